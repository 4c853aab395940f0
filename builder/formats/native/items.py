"""Pieces, start zones, glyphs and figures as entries of the map file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from builder.formats.exchange import proper_turn
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.figures import MAX_NUDGE, Figure
from builder.model.grid import Hex, row_order
from builder.model.limits import MAX_TURN, require_within_limits, turn_in_degrees
from builder.model.miniatures import MAX_POSES
from builder.model.pieces import Piece, Source, reading_order
from builder.model.spaces import space_at
from builder.model.stacking import layer_above
from builder.scenarios.reader import read_card
from builder.support.errors import HexsightError
from builder.support.text import slug
from builder.support.typed_yaml import Node
from builder.support.values import LARGEST

Entry = dict[str, Any]

# By key: the prefix that a kind may leave out, and its role.
MARKER_LISTS = {"start_zones": ("start-", Role.ZONE), "glyphs": ("glyph-", Role.GLYPH)}

_PIECE_KEYS = ("kind", "at", "level", "turn", "name", "locked", "source")
_FIGURE_KEYS = (
    "card",
    "at",
    "level",
    "turn",
    "any_facing",
    "name",
    "team",
    "nudge",
    "pose",
    "source",
)


def read_pieces(node: Node, ground: Battlefield, prefix: str = "") -> list[Piece]:
    """A start zone or glyph with no level goes on the top space of `ground` and these pieces.

    A kind may be written without `prefix`: `red` for `start-red`.
    """
    placed: list[Piece] = []
    loose: list[tuple[Node, Piece]] = []
    for entry in node.items():
        fields = entry.fields(_PIECE_KEYS, required=("kind", "at"))
        piece = _piece(entry, fields, prefix)
        if piece.spec.is_marker and "level" not in fields:
            loose.append((entry, piece))
        else:
            placed.append(piece)
    if loose and placed:
        ground = Battlefield([*ground.pieces, *placed])
    return placed + [_on_top(entry, marker, ground) for entry, marker in loose]


def read_figures(node: Node, ground: Battlefield) -> list[Figure]:
    figures = []
    for entry in node.items():
        fields = entry.fields(_FIGURE_KEYS, required=("card", "at"))
        card, at = read_card(fields["card"], ground), read_hex(fields["at"])
        if "level" in fields:
            level = fields["level"].integer()
        else:
            level = space.level if (space := space_at(ground, at)) else 1
        _require_place(entry, at, level, lowest_level=0)
        turn = _turn(fields["turn"]) if "turn" in fields else 0
        if turn % 1 and ground.card(card).hexes > 1:
            fields["turn"].notice(f"{card} takes only whole turns, so its turn is {round(turn)}.")
            turn = round(turn)
        pose = fields["pose"].integer(0, MAX_POSES - 1) if "pose" in fields else 0
        figure = Figure(card, at, level, turn, source=_source(fields), pose=pose)
        is_open = "any_facing" in fields and fields["any_facing"].flag()
        figure = figure.turned(turn, by_user="turn" in fields and not is_open)
        texts: Entry = {key: fields[key].text() for key in ("name", "team") if key in fields}
        if "nudge" in fields:
            reach = MAX_NUDGE + 1e-6
            east, north = (part.number(-reach, reach) for part in _pair(fields["nudge"]))
            figure = replace(figure, nudge=(east, north))
        figures.append(replace(figure, **texts))
    return figures


def read_hex(node: Node) -> Hex:
    q, r = _pair(node)
    return q.integer(), r.integer()


def piece_entries(pieces: Iterable[Piece]) -> list[Entry]:
    return [
        {"kind": piece.kind, "at": piece.at, "level": piece.level}
        | given(turn=piece.turn, name=piece.name, locked=piece.locked, source=dict(piece.source))
        for piece in sorted(pieces, key=reading_order)
    ]


def figure_entries(figures: Iterable[Figure]) -> list[Entry]:
    return [
        {"card": figure.card, "at": figure.at, "level": figure.level}
        | _facing(figure)
        | given(name=figure.name, team=figure.team, pose=figure.pose)
        | given(nudge=any(figure.nudge) and figure.nudge, source=dict(figure.source))
        for figure in sorted(figures, key=lambda figure: (row_order(figure.at), repr(figure)))
    ]


def given(**values: object) -> Entry:
    """Those values that are not empty or zero."""
    return {key: value for key, value in values.items() if value}


def _facing(figure: Figure) -> Entry:
    if figure.is_facing_set:
        return {"turn": figure.turn}
    return given(turn=figure.turn, any_facing=bool(figure.turn))


def _piece(entry: Node, fields: dict[str, Node], prefix: str) -> Piece:
    kind = prefix + slug(fields["kind"].word())
    if kind not in kinds():
        kind = fields["kind"].choice(kinds(), "piece kind")
    at = read_hex(fields["at"])
    level = _halves(fields["level"], fields["level"].number()) if "level" in fields else 1
    turn = _halves(fields["turn"], _turn(fields["turn"])) % 6 if "turn" in fields else 0
    _require_place(entry, at, level, lowest_level=1)
    proper = proper_turn(kinds()[kind], turn)
    if proper < turn:
        raise fields["turn"].error(f"{kind} takes only whole turns. Use one from 0 to 5.")
    name = fields["name"].text() if "name" in fields else ""
    locked = "locked" in fields and fields["locked"].flag()
    return Piece(kind, at, level, proper, name, _source(fields), locked)


def _on_top(entry: Node, marker: Piece, ground: Battlefield) -> Piece:
    space = space_at(ground, marker.at)
    level = layer_above(ground, space.tile) if space else marker.level
    _require_place(entry, marker.at, level, lowest_level=1)
    return replace(marker, level=level)


def _pair(node: Node) -> list[Node]:
    """`[3, -2]`, or `3,-2` as on the command line."""
    if isinstance(node.value, str):
        parts = [Node(part, node.line) for part in node.value.strip("()[] ").split(",", 2)]
    else:
        parts = node.items()
    if len(parts) != 2:
        raise node.error("expected two numbers in square brackets, such as [3, -2].")
    return parts


def _turn(node: Node) -> float:
    """A script may have saved a turn past a full circle, so that gets a notice and no refusal."""
    turn = node.number(-LARGEST, LARGEST)
    if abs(turn) <= MAX_TURN:
        return turn
    node.notice(f"{turn_in_degrees(turn)} It is read as {turn % 6:g}.")
    return turn % 6


def _halves(node: Node, number: float) -> float:
    if number % 0.5:
        raise node.error(f"{number:g} is not a multiple of 0.5. Use a whole or half number.")
    return number


def _source(fields: dict[str, Node]) -> Source:
    pairs = fields["source"].pairs() if "source" in fields else []
    return tuple((key.word(), value.scalar()) for key, value in pairs)


def _require_place(entry: Node, at: Hex, level: float, lowest_level: int) -> None:
    try:
        require_within_limits(at, level, lowest_level)
    except HexsightError as error:
        raise entry.error(str(error)) from None
