"""The balance report in plain sentences, each with the spaces that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from builder.analysis.balance import Balance, Lane, Side, longest_lanes
from builder.analysis.landmarks import Landmark, usual_level
from builder.analysis.race import NEVER, Trip
from builder.model.grid import SpaceId, hex_name
from builder.shapes.mesh import Bools
from builder.support.wording import counted, series

TOURNAMENT_SPACES = 24
# Two counts are called uneven when they differ by more than both of these.
_SLACK, _SLACK_SHARE = 2, 0.15
# They are called even when they differ by no more than either of these.
_TRIFLE, _TRIFLE_SHARE = 1, 0.05


class Fairness(StrEnum):
    UNEVEN = "uneven"
    NOTE = "note"
    EVEN = "even"


@dataclass(frozen=True)
class Finding:
    topic: str
    fairness: Fairness
    text: str
    space_ids: tuple[SpaceId, ...] = ()
    lines: tuple[tuple[SpaceId, ...], ...] = ()  # sight lines and routes


def findings(balance: Balance) -> list[Finding]:
    """What is uneven comes first."""
    if not len(balance.board):
        return [Finding("zones", Fairness.NOTE, "The map has no spaces yet.")]
    found = [*_zones(balance), *(_contests(balance) if len(balance.sides) > 1 else ())]
    found += [*_views(balance), *_lanes(balance), *_approaches(balance), *_out_of_reach(balance)]
    return sorted(found, key=lambda finding: list(Fairness).index(finding.fairness))


def caption(balance: Balance) -> str:
    """What the figures rest on."""
    card, runner, limit = balance.sight.card, balance.race.card, balance.sight.limit
    moves = f"Move {card.move}, " if runner == card else ""
    stand_in = "" if moves else f" Moves are those of {runner.name}."
    reach = "at any distance" if limit is None else f"up to {counted(limit, 'space')} away"
    return (
        f"For {card.name} ({moves}Range {card.range}), {balance.rules.name} rules.{stand_in} "
        f"Sight is sampled, {reach}, with no other figures on the map."
    )


def _zones(balance: Balance) -> Iterator[Finding]:
    sides, board = balance.sides, balance.board
    if len(sides) < 2:
        have = "only one start zone" if sides else "no start zones"
        yield Finding(
            "zones", Fairness.NOTE, f"The map has {have}. Mark two or more to compare sides."
        )
    if not sides:
        return
    sizes = [int(side.zone.spaces.sum()) for side in sides]
    space_ids = board.ids_in(_union([side.zone.spaces for side in sides]))
    norm = f"{TOURNAMENT_SPACES} is the tournament norm."
    if len(set(sizes)) > 1:
        text = f"The start zones differ in size: {_by_side(sides, sizes)} spaces. {norm}"
        yield Finding("zones", Fairness.UNEVEN, text, space_ids)
    else:
        fairness = Fairness.EVEN if sizes[0] == TOURNAMENT_SPACES else Fairness.NOTE
        who = "Each" if len(sides) > 1 else "The"
        text = f"{who} start zone has {counted(sizes[0], 'space')}; {norm}"
        yield Finding("zones", fairness, text, space_ids)
    cramped = [side for side in sides if not side.hive.size]
    if not cramped:
        room = tuple(board.space_ids[number] for side in sides for number in side.hive)
        yield Finding("hive", Fairness.EVEN, "The Marro Hive fits in every start zone.", room)
    elif len(cramped) == len(sides):
        yield Finding("hive", Fairness.NOTE, "The Marro Hive fits in no start zone.", space_ids)
    else:
        text = f"The Marro Hive does not fit in the start zone of {_names(cramped)}."
        lacking = board.ids_in(_union([side.zone.spaces for side in cramped]))
        yield Finding("hive", Fairness.UNEVEN, text, lacking)


def _contests(balance: Balance) -> Iterator[Finding]:
    levels, sides = balance.board.levels, balance.sides
    if balance.peaks:
        top = levels[balance.peaks[0].middle]
        highest = [peak for peak in balance.peaks if levels[peak.middle] == top]
        article = "the" if len(highest) == 1 else "a"
        yield _race_to(balance, "peaks", f"{article} highest peak (level {top})", highest)
    else:
        yield Finding("peaks", Fairness.NOTE, "No ground rises above the map's usual level.")
    if balance.glyphs:
        yield _race_to(balance, "glyphs", "a glyph", balance.glyphs)
    high = f"high ground (above level {usual_level(balance.board)})"
    for topic, what, spaces in (
        ("ground", "ground", balance.board.is_open),
        ("high-ground", high, balance.high_ground),
        ("cover", "jungle cover", balance.cover),
    ):
        if spaces.any():
            shares = [side.first & spaces for side in sides]
            words = f"Each side reaches {{}} of {what} first", f"{{}} more {what} first"
            yield _compared(balance, topic, shares, *words, ("reaches", "reach"))
    if any(side.rival_peaks.any() for side in sides):
        where = "in sight of peaks that another side reaches no later"
        words = f"Each start zone has {{}} {where}", f"{{}} more start spaces {where}"
        yield _compared(balance, "exposure", [s.exposed for s in sides], *words, ("has", "have"))
    if any(side.exposed_in_range.any() for side in sides):
        where = f"within Range {balance.sight.card.range} and sight of a rival's peak"
        words = f"Each start zone has {{}} {where}", f"{{}} more start spaces {where}"
        shares = [side.exposed_in_range for side in sides]
        yield _compared(balance, "exposure-in-range", shares, *words, ("has", "have"))


def _compared(
    balance: Balance, topic: str, shares: list[Bools], same: str, more: str, verbs: tuple[str, str]
) -> Finding:
    """`same` takes the count, and `more` the leading sides with their verb."""
    sides, counts = balance.sides, [int(share.sum()) for share in shares]
    if _fairness(counts) is Fairness.EVEN:
        text = same.format(_about(counts, "space")) + "."
        return Finding(topic, Fairness.EVEN, text, balance.board.ids_in(_union(shares)))
    leading = [number for number, count in enumerate(counts) if count == max(counts)]
    fairness = _fairness(counts)
    who = f"{_names([sides[number] for number in leading])} {verbs[len(leading) > 1]}"
    text = more.format(who if fairness is Fairness.UNEVEN else f"{who} slightly")
    space_ids = balance.board.ids_in(_union([shares[number] for number in leading]))
    return Finding(topic, fairness, f"{text}: {_by_side(sides, counts)} spaces.", space_ids)


def _race_to(balance: Balance, topic: str, what: str, goals: list[Landmark]) -> Finding:
    spaces, sides = _union([goal.spaces for goal in goals]), balance.sides
    space_ids = balance.board.ids_in(spaces)
    how, trips = "on foot", [travel.to(spaces) for travel in balance.race.walking]
    if not any(trips):
        how, trips = "by flying", [travel.to(spaces) for travel in balance.race.flying]
    if not any(trips):
        return Finding(topic, Fairness.NOTE, f"No side can reach {what}.", space_ids)
    costs = [trip.cost for trip in trips if trip]
    is_tie = len({trip and trip.turns for trip in trips}) == 1
    if is_tie and _fairness(costs) is Fairness.EVEN:
        text = f"Each side reaches {what} {how} {_effort(trips[0])}."
        if min(costs) < max(costs):
            text = f"Each side reaches {what} {how} in the same turn (cost {_about(costs)})."
        return Finding(topic, Fairness.EVEN, text, space_ids)
    ranks = [(trip.turns, trip.cost) if trip else (NEVER, NEVER) for trip in trips]
    ahead = [side for side, rank in zip(sides, ranks, strict=True) if rank == min(ranks)]
    efforts = [_effort(trip) for trip in trips]
    is_sooner = min(ranks)[0] < max(ranks)[0]
    verbs = (
        ("reaches", "reach")
        if is_sooner
        else ("has the cheapest way to", "have the cheapest way to")
    )
    lead = f"{_names(ahead)} {verbs[len(ahead) > 1]} {what} {how}{' first' * is_sooner}"
    text = f"{lead}: {_by_side(sides, efforts)}."
    return Finding(topic, Fairness.UNEVEN if is_sooner else Fairness.NOTE, text, space_ids)


def _effort(trip: Trip | None) -> str:
    if trip and trip.cost:
        return f"in {counted(trip.turns, 'turn')} (cost {trip.cost})"
    return "from the start" if trip else "never"


def _views(balance: Balance) -> Iterator[Finding]:
    if balance.peaks:
        views = [balance.seen_from(peak.spaces) | peak.spaces for peak in balance.peaks]
        most = max(view.sum() for view in views)
        best = [p for p, view in zip(balance.peaks, views, strict=True) if view.sum() == most]
        board = balance.board
        share = f"{most / board.is_open.sum():.0%} of the map"
        where = hex_name(board.spaces[best[0].middle].at)
        text = f"The widest view from a peak, at {where}, takes in {share}."
        if len(best) > 1:
            text = f"The widest views, from {len(best)} peaks, each take in {share}."
        yield Finding("views", Fairness.NOTE, text, board.ids_in(_union([p.spaces for p in best])))


def _lanes(balance: Balance) -> Iterator[Finding]:
    board, sides = balance.board, [side for side in balance.sides if side.lanes]
    lanes: list[Lane] = [side.lanes[0] for side in sides]
    lengths = [lane.length for lane in lanes]
    if len(sides) < 2:
        lanes = longest_lanes(balance.sight, board.is_open, np.arange(len(board)))[:1]
        if not lanes:
            return
        fairness = Fairness.NOTE
        text = f"The longest open fire lane is {counted(lanes[0].length, 'space')}"
    elif _fairness(lengths) is Fairness.EVEN:
        fairness = Fairness.EVEN
        text = f"Each side's longest open fire lane is {_about(lengths, 'space')}"
    else:
        fairness = _fairness(lengths)
        text = f"The longest open fire lanes differ: {_by_side(sides, lengths)} spaces"
    lines = tuple((board.space_ids[lane.start], board.space_ids[lane.end]) for lane in lanes)
    yield Finding("lanes", fairness, f"{text}.", sum(lines, ()), lines)


def _approaches(balance: Balance) -> Iterator[Finding]:
    sides, board = balance.sides, balance.board
    if len(sides) < 2:
        return
    if cut_off := [side for side in sides if not side.approach]:
        text = f"{_names(cut_off)} cannot walk to another side's start zone."
        space_ids = board.ids_in(_union([side.zone.spaces for side in cut_off]))
        yield Finding(
            "approach", Fairness.NOTE if cut_off == sides else Fairness.UNEVEN, text, space_ids
        )
        return
    ways = [side.approach for side in sides if side.approach]
    lines = tuple(tuple(board.space_ids[number] for number in way.path) for way in ways)
    exposures = [way.exposure for way in ways]
    costs = [way.cost for way in ways]
    if _fairness(exposures) is _fairness(costs) is Fairness.EVEN:
        fairness = Fairness.EVEN
        text = (
            f"Each side's most covered approach costs {_about(costs)} move and crosses "
            f"{_about(exposures, 'enemy line')} of fire, with jungle cover on "
            f"{_about([way.covered for way in ways], 'step')}."
        )
    else:
        fairness = Fairness.UNEVEN if _fairness(exposures) is Fairness.UNEVEN else Fairness.NOTE
        text = (
            f"The most covered approaches differ. Enemy lines of fire crossed: "
            f"{_by_side(sides, exposures)}. Move cost: {_by_side(sides, costs)}."
        )
    yield Finding("approach", fairness, text, sum(lines, ()), lines)


def _out_of_reach(balance: Balance) -> Iterator[Finding]:
    board, race = balance.board, balance.race
    for spaces, how in (
        (board.is_open & ~race.by_air, "cannot be safely reached, even by flying"),
        (race.by_air & ~race.on_foot, "can be reached only by flying"),
    ):
        if spaces.any():
            text = f"{counted(int(spaces.sum()), 'space')} {how}."
            yield Finding("reach", Fairness.NOTE, text, board.ids_in(spaces))


def _fairness(counts: list[int]) -> Fairness:
    gap = max(counts) - min(counts)
    if gap <= max(_TRIFLE, _TRIFLE_SHARE * max(counts)):
        return Fairness.EVEN
    return Fairness.UNEVEN if gap > max(_SLACK, _SLACK_SHARE * max(counts)) else Fairness.NOTE


def _about(counts: list[int], unit: str = "") -> str:
    """One figure for counts that are as good as equal."""
    middle = (min(counts) + max(counts) + 1) // 2
    return "about " * (len(set(counts)) > 1) + (counted(middle, unit) if unit else str(middle))


def _union(masks: list[Bools]) -> Bools:
    return np.any(masks, axis=0)


def _by_side(sides: list[Side], values: Sequence[object]) -> str:
    return ", ".join(f"{s.zone.name} {value}" for s, value in zip(sides, values, strict=True))


def _names(sides: list[Side]) -> str:
    return series(side.zone.name for side in sides)
