"""The balance report as a table with a column for each side."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from builder.analysis.balance import Balance
from builder.analysis.race import Trip
from builder.model.grid import SpaceId, hex_name
from builder.shapes.mesh import Bools


@dataclass(frozen=True)
class Row:
    group: str
    label: str
    values: list[str]  # one for each side
    space_ids: tuple[SpaceId, ...]
    lines: tuple[tuple[SpaceId, ...], ...] = ()  # sight lines and routes


def comparison(balance: Balance) -> list[Row]:
    return [*_counts(balance), *_fire(balance), *_trips(balance)] if balance.sides else []


def _counts(balance: Balance) -> Iterator[Row]:
    sides, board = balance.sides, balance.board

    def count(group: str, label: str, shares: list[Bools]) -> Row:
        space_ids = board.ids_in(np.any(shares, axis=0))
        return Row(group, label, [f"{share.sum():,}" for share in shares], space_ids)

    group = "Start zone"
    yield count(group, "Spaces", [side.zone.spaces for side in sides])
    room = tuple(board.space_ids[number] for side in sides for number in side.hive)
    yield Row(group, "Hive fits", ["yes" if side.hive.size else "no" for side in sides], room)
    yield count(group, "Seen from rivals' peaks", [side.exposed for side in sides])
    label = f"… within Range {balance.sight.card.range}"
    yield count(group, label, [side.exposed_in_range for side in sides])
    for label, spaces in (
        ("Spaces", board.is_open),
        ("High ground", balance.high_ground),
        ("Jungle cover", balance.cover),
    ):
        yield count("Reached first", label, [side.first & spaces for side in sides])


def _fire(balance: Balance) -> Iterator[Row]:
    sides, space_ids = balance.sides, balance.board.space_ids
    for rank, label in enumerate(("Longest", "Second", "Third")):
        lanes = [side.lanes[rank] if rank < len(side.lanes) else None for side in sides]
        lines = tuple((space_ids[lane.start], space_ids[lane.end]) for lane in lanes if lane)
        lengths = [str(lane.length) if lane else "–" for lane in lanes]
        yield Row("Open fire lanes", label, lengths, sum(lines, ()), lines)
    ways = [side.approach for side in sides]
    if any(ways):
        paths = tuple(tuple(space_ids[number] for number in way.path) for way in ways if way)
        for label, measure in (
            ("Move cost", "cost"),
            ("Lines of fire crossed", "exposure"),
            ("Steps in jungle cover", "covered"),
        ):
            values = [str(getattr(way, measure)) if way else "–" for way in ways]
            yield Row("Covered approach", label, values, sum(paths, ()), paths)


def _trips(balance: Balance) -> Iterator[Row]:
    board = balance.board
    for how, travels in (("Walk", balance.race.walking), ("Fly", balance.race.flying)):
        for goal in balance.glyphs + balance.peaks:
            yield Row(
                f"{how}: cost (turns)",
                f"{goal.name} at {hex_name(board.spaces[goal.middle].at)}",
                [_effort(travel.to(goal.spaces)) for travel in travels],
                board.ids_in(goal.spaces),
            )


def _effort(trip: Trip | None) -> str:
    return f"{trip.cost} ({trip.turns})" if trip else "never"
