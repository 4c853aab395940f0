"""Pieces as VirtualScape records.

VirtualScape crashes on a code that it does not know, so a piece that it lacks is written as
stand-ins that it has. The first of them says in an unused field what they stand for, and the piece
comes back if they are all still in place.
"""

import re
from collections import Counter
from dataclasses import replace

from builder.formats.exchange import proper_turn
from builder.formats.virtualscape import records as hsc
from builder.formats.virtualscape.records import Colour, Record
from builder.model import grid
from builder.model.catalogue import Kind, Role, kind_named, kinds, terrains
from builder.model.grid import Hex
from builder.model.limits import require_within_limits
from builder.model.pieces import Piece
from builder.model.start_zones import team_of

# What a stand-in stands for: kind, offset in q, r and level, turn, and name.
_TAG = re.compile(r"hexsight (\S+) (-?\d) (-?\d) (\d(?:\.5)?) (\d(?:\.5)?) (.*)", re.DOTALL)
_PERSONAL_GREY = (160, 160, 160)
# VirtualScape's own colours for its 2D view, by code or else by the code's thousands.
# fmt: off
_COLOURS: dict[int, Colour] = {
    1: (0, 160, 0), 2: (170, 170, 170), 3: (206, 172, 40), 4: (32, 32, 255), 5: (180, 180, 255),
    6: (255, 64, 64), 7: (160, 32, 32), 8: (160, 160, 160), 9: (255, 255, 255), 10: (0, 85, 0),
    11: (160, 0, 0), 12: (120, 120, 120), 13: (180, 180, 255), 14: (64, 0, 0), 16: (220, 220, 220),
    19: (222, 210, 42), 20: (111, 105, 21), 21: (220, 220, 220), 22: (120, 120, 120),
    23: (193, 121, 65), 24: (120, 255, 120), 25: (0, 0, 0), 26: (220, 220, 220),
    27: (180, 180, 180), 10004: (85, 0, 0), 11006: (220, 220, 220), 11007: (220, 220, 220),
    16001: (190, 190, 190), 16007: (190, 190, 190), 16009: (190, 190, 190), 16301: (80, 80, 80),
    16402: (224, 20, 0), 16403: (0, 100, 0), 24002: (255, 255, 0),
}
# fmt: on
_LOOKALIKES = (
    (r"laur-tree-13", "palm-14"),
    (r"laur-tree-(\d+)", r"palm-\1"),
    (r".*-underbrush-\d+", "underbrush-9"),
    (r"(?:snow|lava|toxic)-((?:evergreen|outcrop)-\d+)", r"\1"),
    (r"warehouse-open(.*)", r"warehouse\1"),
)


def first_hex(hexes: list[Hex]) -> Hex:
    """The hex that VirtualScape stores: the westmost of the northmost row."""
    return min(hexes, key=grid.row_order)


def written_as(piece: Piece) -> list[Piece]:
    """The piece itself, or its stand-ins, which may lie in hexes that it does not take."""
    return [piece] if piece.spec.hsc or foreign_record(piece) else _stand_ins(piece)


def records_of(piece: Piece) -> list[Record]:
    if record := foreign_record(piece):
        return [record]
    kind = piece.spec
    first, *others = map(plain_record, written_as(piece))
    whole = piece.level % 1 == piece.turn % 1 == 0
    holds_name = not piece.name or kind.hsc == hsc.PERSONAL_TILE
    if kind.hsc and kind.hsc not in hsc.WAREHOUSES and whole and holds_name:
        return [first]
    dq, dr = grid.subtract(piece.at, first.at)
    tag = f"hexsight {kind.id} {dq} {dr} {piece.level - first.z:g} {piece.turn:g} {piece.name}"
    return [first._replace(remark=tag), *others]


def restore(records: list[Record]) -> tuple[list[Piece], list[Record]]:
    """The pieces whose stand-ins are all among `records`, and the records that are left."""
    if not any(record.remark for record in records):
        return [], records
    left = Counter(map(_identity, records))
    pieces = []
    for record in records:
        if piece := _tagged_piece(record):
            stand_ins = Counter(map(_identity, records_of(piece)))
            if all(left[key] >= count for key, count in stand_ins.items()):
                left.subtract(stand_ins)
                pieces.append(piece)
    others = []
    for record in records:
        if left[_identity(record)]:
            left[_identity(record)] -= 1
            others.append(record)
    return pieces, others


def plain_record(piece: Piece) -> Record:
    """The record of a kind that VirtualScape has."""
    kind, code = piece.spec, piece.spec.hsc
    z = max(0, int(piece.level) - 1 - (code in hsc.WAREHOUSES))
    record = Record(code, int(piece.turn - kind.hsc_turn) % 6, first_hex(piece.hexes), z)
    if code == hsc.START_AREA:
        return record._replace(colour=hsc.ZONE_COLOURS[kind.id], label=team_of(kind.id))
    if code == hsc.PERSONAL_TILE:
        source = dict(piece.source)
        top, side = (str(source.get(key) or hsc.NO_TEXTURE) for key in ("top", "side"))
        texts = (top, side, str(source.get("label", "")), piece.name)
        return record._replace(colour=_colour(piece), size=len(kind.cells), texts=texts)
    colour = _COLOURS.get(code) or _COLOURS[code // 1000]
    return record._replace(colour=colour, letter=code - 14000 if code in hsc.GLYPHS else 0)


def foreign_record(piece: Piece) -> Record | None:
    """The record that an unknown piece or an objective marker was read from, in its new place."""
    source = dict(piece.source)

    def whole(key: str, default: int, limit: int) -> int:
        value = source.get(key)
        return value if isinstance(value, int) and -limit <= value < limit else default

    code = whole("code", 0, 2**31)
    if source.get("format") != "hsc" or not code or code in (hsc.PERSONAL_TILE, *hsc.FIGURES):
        return None
    if code in hsc.OBJECTIVES and not piece.name:  # that record would show a number
        return None
    turn = int(piece.turn)
    rotation = whole("rotation", turn, 2**31)
    return Record(
        code,
        rotation if rotation % 6 == turn else turn,
        piece.at,
        int(piece.level) - 1,
        _colour(piece),
        whole("letter", 0, 256) % 256,
        label=piece.name if code in hsc.OBJECTIVES else str(source.get("label", "")),
        texts=(str(source.get("id", "")),) * (code in hsc.NAMED_BY_ID),
    )


def _stand_ins(piece: Piece) -> list[Piece]:
    kind = piece.spec
    for pattern, lookalike in _LOOKALIKES:
        if match := re.fullmatch(pattern, kind.id):
            return [replace(piece, kind=match.expand(lookalike))]
    if kind.role in (Role.EDGE, Role.SPAN):
        rail = "ladder" if kind.climbable else "battlement"
        edges = piece.edges or [(piece.at, int(piece.turn))]
        return [Piece(rail, at, piece.level, side) for at, side in edges]
    if kind.role is Role.THIN or kind.is_marker:
        single = "glyph-hidden" if kind.is_marker else f"{kind.terrain}-1"
        single = single if kind_named(single).hsc else "water-1"
        return [Piece(single, at, piece.level) for at in piece.hexes]
    source = (("colour", terrains()[kind.terrain].top),) if kind.terrain else ()
    # Hexoscape's import knows a personal tile by a name such as `lavafield3`, or with `pillar` in.
    name = kind.id.replace("-", "") if kind.is_tile else kind.name
    tile = replace(piece, kind=_personal_tile(kind), name=name, source=source)
    if tile.spec.cells == kind.cells:
        return [tile]
    return [replace(tile, at=at) for at in piece.hexes]


def _personal_tile(kind: Kind) -> str:
    same_size = kinds().get(f"generic-{len(kind.cells)}")
    return same_size.id if same_size and same_size.cells == kind.cells else "generic-1"


def _tagged_piece(record: Record) -> Piece | None:
    match = _TAG.fullmatch(record.remark)
    if not match or match[1] not in kinds():
        return None
    at, level = grid.add(record.at, (int(match[2]), int(match[3]))), record.z + float(match[4])
    require_within_limits(at, level)
    return Piece(match[1], at, level, proper_turn(kinds()[match[1]], float(match[5])), match[6])


def _identity(record: Record) -> tuple[object, ...]:
    return record.code, record.rotation, record.at, record.z, record.remark


def _colour(piece: Piece) -> Colour:
    text = str(dict(piece.source).get("colour", ""))
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        return _PERSONAL_GREY
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue
