"""JSON for scripts, with footprints and spaces worked out, and its JSON Schema."""

import json
from dataclasses import asdict
from typing import Any

from builder.formats.exchange import Options, Written
from builder.formats.notes import losses
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import all_spaces
from builder.support.resources import shipped

SCHEMA_NAME = "hexsight-map.schema.json"


def write(field: Battlefield, options: Options) -> Written:
    pieces = sorted(field.pieces, key=reading_order)
    details = asdict(field.details)
    held = {key: details[key] for key in ("name", "author", "players", "notes", "rules", "boxes")}
    document = {
        "$schema": SCHEMA_NAME,
        "hexsight_export": 1,
        **held,
        "hex_width_mm": grid.HEX_WIDTH,
        "level_height_mm": grid.LEVEL_HEIGHT,
        "pieces": [_piece(piece) for piece in pieces if not piece.spec.is_marker],
        "start_zones": [_piece(piece) for piece in pieces if piece.spec.role is Role.ZONE],
        "glyphs": [_piece(piece) for piece in pieces if piece.spec.role is Role.GLYPH],
        "figures": [_figure(field, figure) for figure in field.figures],
        "spaces": [
            {
                "at": space.at,
                "level": space.level,
                "terrain": space.terrain,
                "centre_mm": [round(mm, 3) + 0.0 for mm in (*grid.centre(space.at), space.z)],
            }
            for space in all_spaces(field)
        ],
    }
    schema = (shipped("assets") / "schema" / SCHEMA_NAME).read_bytes()
    text = ",\n".join(f' "{key}": {_entry_a_line(value)}' for key, value in document.items())
    return Written(
        f"{{\n{text}\n}}\n".encode(), losses(field, held, [Figure]), {SCHEMA_NAME: schema}
    )


def _entry_a_line(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
    return json.dumps(value)


def _piece(piece: Piece) -> dict[str, Any]:
    kind = piece.spec
    return {
        "kind": kind.id,
        "name": piece.title,
        "role": kind.role.value,
        "terrain": kind.terrain or kind.base or None,
        "at": piece.at,
        "level": piece.level,
        "turn": piece.turn,
        "height": kind.height,
        "hexes": piece.hexes,
        "sides": [{"at": at, "side": side} for at, side in piece.edges],
    }


def _figure(field: Battlefield, figure: Figure) -> dict[str, Any]:
    return {
        "card": figure.card,
        "name": field.title_of(figure),
        "team": figure.team,
        "at": figure.at,
        "level": figure.level,
        "turn": figure.turn,
        "nudge_mm": figure.nudge,
        "hexes": field.hexes_of(figure),
    }
