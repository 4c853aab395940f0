"""The rules that need no sight: who can stand where, and how soon."""

import numpy as np

from builder.analysis import landmarks
from builder.analysis.chokepoint import chokepoint
from builder.analysis.critique.map_facts import MapFacts, Observation
from builder.analysis.findings import TOURNAMENT_SPACES
from builder.analysis.race import NEVER, TIED
from builder.model import grid
from builder.rules.routes import journeys
from builder.support.wording import counted, percent, series

_FEW = 4  # fewer spaces than this are not worth a remark
_WIDE_ENOUGH = 5  # spaces: more than a squad can hold


def height_near_start(facts: MapFacts) -> Observation | None:
    """How much of the climb from the usual level to the top the average side makes in a turn."""
    levels, usual = facts.board.levels, landmarks.usual_level(facts.board)
    top = int(levels[facts.race.on_foot].max(initial=0))
    if top <= usual:
        return None
    soon = facts.race.turns <= 1
    heights = [int(levels[spaces].max(initial=0)) for spaces in soon]
    climbed = float(np.mean([max(0, height - usual) for height in heights])) / (top - usual)
    best = max(heights)
    ahead = [number for number, height in enumerate(heights) if height == best]
    where = f"a top hill (level {top})" if best == top else f"level {best} of {top}"
    text = f"{facts.sides(ahead, 'is', 'are')} on {where} within one turn."
    spaces = soon[ahead].any(axis=0) & (levels == best)
    return Observation(climbed, text, spaces, is_glaring=best == top)


def glyph_near_one_side(facts: MapFacts) -> Observation | None:
    """The longest head start, in move, that a side has to any glyph."""
    leads = []
    for glyph in facts.glyphs:
        nearest, second = np.sort(facts.costs[:, glyph.middle])[:2].tolist()
        if second < NEVER:
            leads.append((second - nearest, nearest, glyph))
    if not leads:
        return None
    lead, cost, glyph = max(leads, key=lambda each: each[0])
    side = facts.zones[facts.costs[:, glyph.middle].argmin()].name
    move = facts.race.card.move
    lopsided = [each.spaces for gap, _, each in leads if gap > move]
    text = (
        f"{side} reaches the glyph at {facts.place(glyph)} for {cost} move, "
        f"and the next side needs {cost + lead}."
    )
    if len(lopsided) > 1:
        text += f" {len(lopsided)} glyphs are more than a turn nearer to one side."
    return Observation(lead, text, facts.union(lopsided), not lopsided)


def little_contested_ground(facts: MapFacts) -> Observation | None:
    """The share of the map that two sides reach in the same turn."""
    tied = facts.race.first == TIED
    count = int(tied.sum())
    text = (
        f"Only {count:,} of {counted(facts.size, 'space')} are contested: "
        "reached by two sides in the same turn."
        if tied.any()
        else "No space is contested: one side always gets there a turn or more ahead."
    )
    turns = np.sort(facts.race.turns, axis=0)
    if turns[1].min() == NEVER:
        return None  # the sides never meet, which the funnel says
    leads = np.where(turns[1] < NEVER, turns[1] - turns[0], NEVER)
    return Observation(count / facts.size, text, leads == leads.min(), count >= TOURNAMENT_SPACES)


def funnel(facts: MapFacts) -> Observation | None:
    """The fewest spaces that, if held, shut a side off from the others."""
    gaps = [
        (gap, zone)
        for zone in facts.zones[: 1 if len(facts.zones) == 2 else None]
        for others in [facts.starts & ~zone.spaces]
        if (gap := chokepoint(facts.board, facts.race.card, facts.rules, zone.spaces, others))
        is not None
    ]
    if not gaps:
        return None
    gap, zone = min(gaps, key=lambda each: each[0].sum())
    if not (width := int(gap.sum())):
        return Observation(0, f"{zone.name} cannot walk to another start zone at all.", zone.spaces)
    text = f"Every way on foot from {zone.name} to an enemy passes through "
    text += "one space." if width == 1 else f"one of {width} spaces."
    return Observation(width, text, gap, width >= _WIDE_ENOUGH)


def ground_for_few(facts: MapFacts) -> Observation | None:
    """The share of high ground that needs wings, or has no room for a two-hex base."""
    board, race = facts.board, facts.race
    high = landmarks.high_ground(board)
    if (high & ~race.on_foot).any():
        high &= board.mask(
            journeys(board, race.card, board.ids_in(race.on_foot), facts.rules, True)
        )
    if not high.any():
        return None
    lone = [patch[0] for patch in landmarks.plateaus(board, high) if len(patch) == 1]
    winged = high & ~race.on_foot
    cramped = board.mask(board.space_ids[number] for number in lone) & ~winged
    kinds = [
        f"{spaces.sum():,} {words}"
        for spaces, words in (
            (winged, "can be reached only by flying"),
            (cramped, "can hold only a one-hex figure"),
        )
        if spaces.any()
    ]
    text = f"Of {counted(int(high.sum()), 'space')} of high ground, {series(kinds)}."
    count = int((winged | cramped).sum())
    is_top = not (high & ~winged & ~cramped)[board.levels == board.levels[high].max()].any()
    return Observation(count / high.sum(), text, winged | cramped, count < _FEW and not is_top)


def unused_ground(facts: MapFacts) -> Observation | None:
    """The share of the map that is over two turns out of the way between any two sides."""
    costs, move = facts.costs, facts.race.card.move
    detours = np.full(len(facts.board), NEVER)
    prizes = [landmark.middle for landmark in facts.glyphs + facts.peaks]
    for one in range(len(costs)):
        for other in range(one):
            through = costs[one] + costs[other]
            if through.min() < NEVER:
                detours = np.minimum(detours, through - through.min())
    if detours.min() == NEVER:
        return None
    hexes = [facts.board.spaces[number].at for number in [*prizes, *np.flatnonzero(facts.starts)]]
    wanted = {near for at in hexes for near in grid.within(at, 2)}
    idle = np.array([space.at not in wanted for space in facts.board.spaces])
    idle &= facts.race.on_foot & (detours > 2 * move) & ~landmarks.high_ground(facts.board)
    count = int(idle.sum())
    text = (
        f"{counted(count, 'space')} ({percent(count / facts.size)} of the map) lie over two "
        "turns out of the way, on low ground with no glyph, peak or start zone near."
    )
    return Observation(count / facts.size, text, idle, count < max(3 * _FEW, facts.size / 20))


def large_footprint(facts: MapFacts) -> Observation | None:
    """The area of table that the map takes, in square metres, turned as suits it best."""
    board = facts.board
    sizes = []
    for turns in range(3):
        left, top, right, bottom = grid.extent(grid.turned(at, turns) for at in board.solid_hexes)
        sizes.append(sorted((abs(right - left), abs(bottom - top))))
    short, long = min(sizes, key=lambda size: size[0] * size[1])
    text = (
        f"The map takes {long / 10:.0f} × {short / 10:.0f} cm of table "
        f"({long / 25.4:.0f} × {short / 25.4:.0f} inches)."
    )
    rim = [any(near not in board.in_hex for near in grid.neighbours(s.at)) for s in board.spaces]
    return Observation(long * short / 1e6, text, np.array(rim))
