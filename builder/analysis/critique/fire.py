"""The rules that need the sight table: who can shoot whom."""

import numpy as np

from builder.analysis import landmarks
from builder.analysis.approach import covered_approach
from builder.analysis.critique.map_facts import SHOOTING_RANGE, MapFacts, Observation
from builder.analysis.race import NEVER
from builder.support.wording import counted, percent

_MOSTLY = 0.75  # a view or a way that is less open than this has real cover
_FEW = 4  # fewer start spaces than this can be left empty or given to a tough figure


def ruling_peak(facts: MapFacts) -> Observation | None:
    """The greatest share of the map that one space of a peak sees."""
    sight = facts.sight
    if not (sight and facts.peaks) or sight.limit is not None:
        return None
    shares = (sight.sees + 1) / facts.size
    views = [float(shares[peak.spaces].max()) for peak in facts.peaks]
    best = max(views)
    ruling = [peak for peak, view in zip(facts.peaks, views, strict=True) if view > best - 0.02]
    who = f"The peak at {facts.place(ruling[0])} sees"
    if len(ruling) > 1:
        who = f"{len(ruling)} peaks each see"
    text = f"{who} {'all' if best == 1 else percent(best)} of the map."
    return Observation(best, text, facts.union([peak.spaces for peak in ruling]), best < _MOSTLY)


def no_sight_blockers(facts: MapFacts) -> Observation | None:
    """The share of shots in range that nothing blocks."""
    everywhere = facts.board.is_open
    near, clear = (facts.per_target(pairs, everywhere) for pairs in (facts.near, facts.shots))
    if not near.any():
        return None
    share = clear.sum() / near.sum()
    text = f"{percent(share)} of all shots within Range {SHOOTING_RANGE} have a clear line."
    most_exposed = (clear > 0) & (clear >= np.quantile(clear[everywhere], 0.8))
    return Observation(share, text, most_exposed, share < _MOSTLY)


def start_under_fire(facts: MapFacts) -> Observation | None:
    """At worst, from how many spaces an enemy's first move can shoot the average start space."""
    shooters = [
        zone.spaces * facts.per_target(facts.shots, facts.race.rival_turns(number) <= 1)
        for number, zone in enumerate(facts.zones)
    ]
    sizes = [int(zone.spaces.sum()) for zone in facts.zones]
    means = [each.sum() / size for each, size in zip(shooters, sizes, strict=True)]
    worst = int(np.argmax(means))
    hit = int(np.count_nonzero(shooters[worst]))
    text = (
        f"An enemy's first move brings {hit} of {facts.zones[worst].name}'s "
        f"{counted(sizes[worst], 'start space')} into sight and Range {SHOOTING_RANGE}."
    )
    if sum(mean > 0.9 * means[worst] for mean in means) == len(means):
        text += " No side is much safer."
    spaces = facts.union([each > 0 for each in shooters])
    return Observation(means[worst], text, spaces, hit < _FEW, 2 * hit > sizes[worst])


def safe_glyph(facts: MapFacts) -> Observation | None:
    """For the safest glyph, the share of spaces in range that can shoot it, and not from below."""
    levels, shots = facts.board.levels, facts.shots
    near = facts.per_target(facts.near, facts.race.on_foot)
    level_shots = shots.where(levels[shots.sources] >= levels[shots.targets])
    threats = facts.per_target(level_shots, facts.race.on_foot)
    glyphs = [glyph for glyph in facts.glyphs if near[glyph.middle]]
    if not glyphs:
        return None
    shares = [threats[glyph.middle] / near[glyph.middle] for glyph in glyphs]
    least, glyph = min(shares), glyphs[int(np.argmin(shares))]
    text = (
        f"Of the {counted(int(near[glyph.middle]), 'space')} within Range {SHOOTING_RANGE} of the "
        f"glyph at {facts.place(glyph)}, {threats[glyph.middle] or 'none'} can shoot its holder "
        "from the same level or above."
    )
    safest = [
        each.spaces for each, share in zip(glyphs, shares, strict=True) if share < least + 0.02
    ]
    return Observation(least, text, facts.union(safest), least > 1 - _MOSTLY)


def no_covered_approach(facts: MapFacts) -> Observation | None:
    """On a side's most covered way in, the share of enemy spaces in range that have a shot."""
    board, race = facts.board, facts.race
    cover = landmarks.jungle_cover(board, race.card, facts.rules)
    ways = {}
    for number, zone in enumerate(facts.zones):
        rivals = race.rival_turns(number)
        theirs = (rivals < race.turns[number]) & (rivals < NEVER)
        near, clear = (facts.per_target(pairs, theirs) for pairs in (facts.near, facts.shots))
        ends = zone.spaces, facts.starts & ~zone.spaces
        way = covered_approach(board, race.card, facts.rules, ends, clear, cover)
        if way and near[path := list(way.path)].any():
            # The jungle die is counted as half a wall.
            exposure = (clear * np.where(cover, 0.5, 1))[path].sum() / near[path].sum()
            ways[number] = float(exposure), path
    if not ways:
        return None
    most = max(exposure for exposure, _ in ways.values())
    worst = [number for number, (exposure, _) in ways.items() if exposure > most - 0.02]
    text = (
        f"{facts.sides(worst, 'has', 'have')} no covered way in: even the best is open to "
        f"{percent(most)} of the enemy's ground within Range {SHOOTING_RANGE}."
    )
    spaces = board.mask(board.space_ids[space] for number in worst for space in ways[number][1])
    return Observation(most, text, spaces, most < _MOSTLY)
