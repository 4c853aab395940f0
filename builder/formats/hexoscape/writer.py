"""Writes Hexoscape's current generation."""

import hashlib
import json
import re
from collections import Counter
from typing import Any

from builder.building.boxes import boxes
from builder.formats.exchange import Options, Written
from builder.formats.hexoscape.bases import settled
from builder.formats.hexoscape.reader import OURS
from builder.formats.notes import listing, losses
from builder.formats.offset_grid import Frame
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kind_named
from builder.model.pieces import Piece, reading_order

Json = dict[str, Any]

_LARGEST_TABLE = 40
_HIGHEST_ALTITUDE = 100
_LABEL_LENGTH = 3


def write(field: Battlefield, options: Options) -> Written:
    document, notes = document_of(field)
    notes += losses(field, ["name", "author", "notes", "boxes"])
    return Written(json.dumps(document, separators=(",", ":")).encode(), notes)


def document_of(field: Battlefield) -> tuple[Json, list[str]]:
    """The map as Hexoscape's JSON, and what Hexoscape will show differently of its pieces."""
    details, frame = field.details, Frame.around(field.hexes)
    frame.require_within_limits()
    everything = sorted((piece.moved(frame.shift) for piece in field.pieces), key=reading_order)
    markers = [piece for piece in everything if piece.kind.startswith("objective")]
    pieces = [piece for piece in everything if not piece.kind.startswith("objective")]
    entries = [_entry(piece, f"p{number}") for number, piece in enumerate(pieces)]
    about: Json = {
        "id": hashlib.sha256(repr((details, everything)).encode()).hexdigest()[:13],
        "name": details.name,
        "author": details.author,
        "version": 1,
        "shape": "rectangle",
        "width": frame.columns,
        "length": frame.rows,
        "setsUsed": [boxes()[box].hexoscape for box in details.boxes if box in boxes()],
        "mapNotes": details.notes,
        "mapPortraitBase64": "",
    }
    if markers:
        about["objectiveMarkers"] = _markers(markers)
    document = {"hexMap": about, "boardPieces": [e for e in entries if e["inventoryID"]]}

    rebased = Counter(pieces) - Counter(settled(pieces))
    ours = {
        "players": details.players,
        "pieces": [entry for entry in entries if not entry["inventoryID"]],
        "bases_as_stored": bool(rebased),
    }
    if any(ours.values()):
        document[OURS] = {key: value for key, value in ours.items() if value}

    changed = [piece for piece in pieces if _id_of(piece) != piece.spec.hexoscape]
    notes = [
        *listing("Hexoscape lacks, and leaves out", (p.title for p in pieces if not _id_of(p))),
        *listing(
            "Hexoscape lacks, and shows a like piece for",
            (piece.title for piece in changed if not _source_id(piece)),
        ),
        *listing(
            "Hexoscape does not keep the names or colours of",
            (piece.title for piece in pieces if piece.spec.hexoscape and piece.name),
        ),
        *listing(
            "Hexoscape will add or merge a base for",
            (piece.title for piece in rebased.elements() if not piece.spec.is_tile),
        ),
        *listing(
            f"Marker labels are cut to {_LABEL_LENGTH} characters",
            (marker.name for marker in markers if len(marker.name) > _LABEL_LENGTH),
        ),
        *listing(
            "Hexoscape needs a label, and shows a number on",
            (marker.title for marker in markers if not marker.name),
        ),
        *listing("Unknown boxes are left out", (b for b in details.boxes if b not in boxes())),
    ]
    if max(frame.columns, frame.rows) > _LARGEST_TABLE:
        notes.append(f"The map is wider than the {_LARGEST_TABLE} hexes of Hexoscape's table.")
    if any(piece.level - 1 > _HIGHEST_ALTITUDE for piece in pieces):
        notes.append(f"The map is higher than Hexoscape's limit of {_HIGHEST_ALTITUDE} levels.")
    return document, notes


def _source_id(piece: Piece) -> str:
    source = dict(piece.source)
    return str(source.get("id", "")) if source.get("format") == "hexoscape" else ""


def _id_of(piece: Piece) -> str:
    """Its own id, that of a like piece, or nothing."""
    kind = piece.spec
    if own := kind.hexoscape or _source_id(piece):
        return own
    if kind.is_tile:
        return kind_named(f"{kind.terrain}-1").hexoscape
    return kind_named("glyph-hidden").hexoscape if kind.is_marker else ""


def _entry(piece: Piece, uid: str) -> Json:
    entry = {
        "uid": uid,
        "inventoryID": _id_of(piece),
        "altitude": _plain(piece.level - 1),
        "rotation": _plain(piece.turn),
        "pieceCoords": _cube(piece),
    }
    if piece.spec.hexoscape and piece.name:
        entry[OURS] = {"name": piece.name}
    elif not piece.spec.hexoscape and not _source_id(piece):
        entry[OURS] = {"kind": piece.kind, "name": piece.name}
    return entry


def _markers(pieces: list[Piece]) -> list[Json]:
    labels = [piece.name[:_LABEL_LENGTH] for piece in pieces]
    unused = (str(number) for number in range(1, 100) if str(number) not in labels)
    return [
        _marker(piece, label or next(unused, "?"), f"m{number}")
        for number, (piece, label) in enumerate(zip(pieces, labels, strict=True), 1)
    ]


def _marker(piece: Piece, label: str, uid: str) -> Json:
    source = dict(piece.source)
    is_number = re.fullmatch("[1-9][0-9]?", label)
    marker: Json = {
        "uid": uid,
        "anchor": _cube(piece) | {"altitude": _plain(piece.level - 1)},
        "size": len(piece.hexes),
        "rotation": int(piece.turn),
        "style": "white" if source.get("style") == "white" else "black",
        "content": {
            "kind": "number" if is_number else "text",
            "value": int(label) if is_number else label,
        },
    }
    if "name" in source:
        marker["name"] = str(source["name"])
    if label != piece.name:
        marker[OURS] = {"name": piece.name, "shown": label}
    return marker


def _cube(piece: Piece) -> Json:
    q, r = piece.at
    return {"q": q, "r": r, "s": -q - r}


def _plain(number: float) -> float:
    return number if number % 1 else int(number)
