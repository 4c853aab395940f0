"""The balance report as JSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import asdict

from builder.analysis.balance import Balance, Side
from builder.analysis.comparison import comparison
from builder.analysis.critique.judging import critique_beside
from builder.analysis.critique.results import Critique
from builder.analysis.findings import findings
from builder.analysis.landmarks import Landmark
from builder.analysis.race import NOBODY, TIED, Trip
from builder.model.grid import SpaceId


def as_data(balance: Balance) -> dict[str, object]:
    sight, board, critique = balance.sight, balance.board, critique_beside(balance)
    return {
        "card": sight.card.id,
        "rules": balance.rules.id,
        "range_limit": sight.limit,
        "sampled": True,
        "critique": critique_data(critique),
        "critique_basis": critique.basis,
        "measures": {
            rule: {"label": each.label, "value": each.value, "worse_than": each.worse_than}
            for rule, each in critique.measures.items()
        },
        "spaces": _spaces(balance),
        "zones": [_zone(balance, number, side) for number, side in enumerate(balance.sides)],
        "peaks": [
            _landmark(balance, peak)
            | {
                "spaces": _space_ids(board.ids_in(peak.spaces)),
                "sees": int((balance.seen_from(peak.spaces) & ~peak.spaces).sum()),
            }
            for peak in balance.peaks
        ],
        "findings": [
            {
                "topic": f.topic,
                "tone": f.fairness.value,
                "text": f.text,
                "spaces": _space_ids(f.space_ids),
            }
            for f in findings(balance)
        ],
    }


def critique_data(critique: Critique) -> list[dict[str, object]]:
    return [
        {
            "rule": remark.rule,
            "severity": remark.severity.value,
            "title": remark.title,
            "text": remark.text,
            "standing": remark.standing,
            "why": remark.why,
            "advice": remark.advice,
            "spaces": _space_ids(remark.spaces),
        }
        for remark in critique.findings
    ]


def report_json(balance: Balance) -> bytes:
    return json.dumps(as_data(balance)).encode()


def spaces_csv(balance: Balance) -> bytes:
    """One row for each space."""
    columns = ["level", "terrain", "sees", "seen_by", "jungle_die", "first", "turns", "reach"]
    rows = [
        [*space["at"], *(space[column] for column in columns)]  # type: ignore[misc]
        for space in _spaces(balance)
    ]
    return _csv([["q", "r", *columns], *rows])


def zones_csv(balance: Balance) -> bytes:
    """One row for each measure, and one column for each side."""
    head = ["group", "measure", *(side.zone.name for side in balance.sides)]
    return _csv([head, *([row.group, row.label, *row.values] for row in comparison(balance))])


def _spaces(balance: Balance) -> list[dict[str, object]]:
    sight, race = balance.sight, balance.race
    names = {TIED: "tied"} | {number: zone.kind for number, zone in enumerate(race.zones)}
    first, turns, on_foot, by_air = race.first, race.turns.min(axis=0), race.on_foot, race.by_air
    return [
        {
            "at": list(space.at),
            "level": space.level,
            "terrain": space.terrain,
            "sees": int(sight.sees[place]),
            "seen_by": int(sight.seen_by[place]),
            "jungle_die": bool(balance.cover[place]),
            "first": names.get(first[place]),
            "turns": int(turns[place]) if race.zones and first[place] != NOBODY else None,
            "reach": "walking" if on_foot[place] else "flying" if by_air[place] else "none",
        }
        for place, space in enumerate(balance.board.spaces)
    ]


def _zone(balance: Balance, number: int, side: Side) -> dict[str, object]:
    space_ids, way = balance.board.space_ids, side.approach

    def trips(goals: list[Landmark]) -> list[dict[str, object]]:
        return [
            _landmark(balance, goal)
            | {
                "walking": _trip(balance.race.walking[number].to(goal.spaces)),
                "flying": _trip(balance.race.flying[number].to(goal.spaces)),
            }
            for goal in goals
        ]

    return {
        "zone": side.zone.kind,
        "name": side.zone.name,
        "spaces": int(side.zone.spaces.sum()),
        "hive_fits": bool(side.hive.size),
        "glyphs": trips(balance.glyphs),
        "peaks": trips(balance.peaks),
        "spaces_first": int(side.first.sum()),
        "high_ground_first": int((side.first & balance.high_ground).sum()),
        "jungle_cover_first": int((side.first & balance.cover).sum()),
        "exposed": int(side.exposed.sum()),
        "exposed_in_range": int(side.exposed_in_range.sum()),
        "fire_lanes": [
            {
                "length": lane.length,
                "from": _space_id(space_ids[lane.start]),
                "to": _space_id(space_ids[lane.end]),
            }
            for lane in side.lanes
        ],
        "approach": way
        and asdict(way) | {"path": _space_ids(space_ids[place] for place in way.path)},
    }


def _landmark(balance: Balance, landmark: Landmark) -> dict[str, object]:
    return {"name": landmark.name} | _space_id(balance.board.space_ids[landmark.middle])


def _trip(trip: Trip | None) -> dict[str, int] | None:
    return asdict(trip) if trip else None


def _space_id(space_id: SpaceId) -> dict[str, object]:
    return {"at": list(space_id[0]), "level": space_id[1]}


def _space_ids(space_ids: Iterable[SpaceId]) -> list[dict[str, object]]:
    return [_space_id(space_id) for space_id in space_ids]


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) for cell in row] for row in rows)
    # Without a byte order mark, spreadsheets misread anything but ASCII.
    text = file.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", "replace")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a glyph's name that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
