"""Reads Hexoscape maps of every generation."""

import json
import math
import re
from functools import cache
from typing import Any

from builder.building.boxes import boxes
from builder.formats.exchange import Reading, proper_turn, source_of
from builder.formats.hexoscape import bases
from builder.formats.notes import listing, unknown_pieces
from builder.formats.size_limits import require_piece_count
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kind_named, kinds
from builder.model.details import Details
from builder.model.limits import MAX_PIECES, require_within_limits
from builder.model.pieces import Piece
from builder.support.errors import HexsightError
from builder.support.resources import read_asset
from builder.support.text import decode
from builder.support.typed_yaml import MAX_NESTING

OURS = "hexsight"  # the key under which we keep what Hexoscape has no field for
_MAX_VALUES = 13 * MAX_PIECES
_MOST_CAUSES = 3
_DECIMAL = r"(\d{1,9}(?:\.\d{1,9})?)"
_PIECE_STRING = re.compile(rf"{_DECIMAL}([~,-])(-?\d{{1,9}})\2(-?\d{{1,9}})\2{_DECIMAL}\2(\w+)")


class _Malformed(Exception):
    """One piece cannot be read. It is skipped, as Hexoscape skips it."""


def read(data: bytes) -> Reading:
    text = decode(data)
    require_piece_count(text.count('"inventoryID"'))
    return read_document(parse_json(text))


def parse_json(text: str) -> Any:
    if text.count(",") + text.count("[") + text.count("{") > _MAX_VALUES:
        raise HexsightError(f"it holds more than a map at the limit of {MAX_PIECES:,} pieces can.")
    try:
        return json.loads(text, strict=False, parse_int=_short_int)
    except json.JSONDecodeError as error:
        raise HexsightError(
            f"line {error.lineno}, column {error.colno}: this Hexoscape map is cut off or damaged"
            f" ({error.msg.removesuffix(' at').lower()}). Download or copy it again."
        ) from None
    except RecursionError:
        raise HexsightError(f"nesting is past the limit of {MAX_NESTING}.") from None


def read_document(document: Any) -> Reading:
    stored = _mapping(document).get("boardPieces")
    if not isinstance(stored, list | dict):
        raise HexsightError("this Hexoscape map has no 'boardPieces'. Export it again.")
    about, ours = _mapping(document.get("hexMap")), _mapping(document.get(OURS))
    entries = [*stored, *_list(ours.get("pieces"))]
    markers = _list(about.get("objectiveMarkers"))
    require_piece_count(len(entries) + len(markers))

    pieces, skipped, far = [], [], []
    for noun, read_one, listed in (("piece", _piece, entries), ("marker", _marker, markers)):
        for number, entry in enumerate(listed, 1):
            try:
                pieces.append(read_one(entry))
            except _Malformed:
                skipped.append(f"{noun} {number}")
            except HexsightError as error:
                far.append(f"{noun} {number}: {error}")
    if far and not pieces:
        raise HexsightError(far[0])
    if "height" in about:
        pieces = bases.with_walls_at_their_pillars(pieces)
    if not ours.get("bases_as_stored"):
        pieces = bases.settled(pieces)

    sets = [_text(entry) for entry in _list(about.get("setsUsed"))]
    box_of = {box.hexoscape: box.id for box in boxes().values()}
    details = Details(
        name=_text(about.get("name")),
        author=_text(about.get("author")),
        players=_text(ours.get("players")),
        notes=_text(about.get("mapNotes")),
        boxes=tuple(box_of[entry] for entry in sets if entry in box_of),
    )
    field = Battlefield([details, *pieces])
    notes = listing("Skipped, because they are damaged", skipped) + unknown_pieces(field)
    notes += [f"Left out {cause}" for cause in far[:_MOST_CAUSES]]
    if len(far) > _MOST_CAUSES:
        notes.append(f"Left out {len(far) - _MOST_CAUSES:,} more past the limits.")
    notes += listing("Unknown boxes are left out", (entry for entry in sets if entry not in box_of))
    if about.get("mapPortraitBase64"):
        notes.append("The map's picture is left out.")
    return Reading(field, notes)


@cache
def _kinds_by_id() -> dict[str, str]:
    return {kind.hexoscape: kind.id for kind in kinds().values() if kind.hexoscape}


@cache
def _kinds_by_old_id() -> dict[str, str]:
    return read_asset("hexoscape-old-ids.yaml")


def _piece(entry: Any) -> Piece:
    if isinstance(entry, str):
        if not (match := _PIECE_STRING.fullmatch(entry.strip())):
            raise _Malformed
        altitude, _, q, r, rotation, piece_id = match.groups()
        return _identified(piece_id, {"q": q, "r": r}, altitude, rotation, {})
    entry = _mapping(entry)
    return _identified(
        _text(entry.get("inventoryID")),
        _mapping(entry.get("pieceCoords")),
        entry.get("altitude"),
        entry.get("rotation", 0),
        _mapping(entry.get(OURS)),
    )


def _identified(
    piece_id: str, place: dict[str, Any], altitude: Any, rotation: Any, ours: dict[str, Any]
) -> Piece:
    name = _text(ours.get("name"))
    kind = _text(ours.get("kind"))
    if kind not in kinds():
        kind = _kinds_by_id().get(piece_id) or _kinds_by_old_id().get(piece_id, "")
    if kind:
        return _placed(kind, place, altitude, rotation, name=name)
    if not piece_id:
        raise _Malformed
    kind = "glyph-unknown" if piece_id.startswith("y") else "unknown"
    name, source = name or f"Hexoscape piece {piece_id}", source_of("hexoscape", id=piece_id)
    return _placed(kind, place, altitude, rotation, name=name, source=source)


def _marker(entry: Any) -> Piece:
    entry = _mapping(entry)
    anchor = _mapping(entry.get("anchor"))
    kind = "objective-2" if _number(entry.get("size", 1)) == 2 else "objective"
    label = _text(_mapping(entry.get("content")).get("value"))
    ours = _mapping(entry.get(OURS))
    if ours.get("shown") == label:  # or else it has been given another label in Hexoscape
        label = _text(ours.get("name"))
    source = source_of("hexoscape", style=_text(entry.get("style")), name=_text(entry.get("name")))
    rotation = entry.get("rotation", 0)
    return _placed(kind, anchor, anchor.get("altitude"), rotation, name=label, source=source)


def _placed(kind: str, place: dict[str, Any], altitude: Any, rotation: Any, **more: Any) -> Piece:
    q, r, level = _number(place.get("q")), _number(place.get("r")), _number(altitude) + 1
    if q % 1 or r % 1 or level % 0.5 or level < 1 or q + r + _number(place.get("s", -q - r)):
        raise _Malformed
    require_within_limits((int(q), int(r)), level)
    turn = proper_turn(kind_named(kind), _number(rotation) % 6)
    return Piece(kind, (int(q), int(r)), level if level % 1 else int(level), turn, **more)


def _number(value: Any) -> float:
    """Some real files hold numbers as text."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        raise _Malformed from None
    if not math.isfinite(number):
        raise _Malformed
    return number


def _short_int(digits: str) -> float:
    """Python refuses to convert an integer of thousands of digits."""
    return int(digits) if len(digits) < 19 else float(digits)


def _text(value: Any) -> str:
    text = str(value) if isinstance(value, str | int | float) else ""
    return text.encode("utf-8", "replace").decode()  # JSON can hold half a character


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
