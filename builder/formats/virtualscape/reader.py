"""Reads VirtualScape maps of every version, and the newer dialect."""

import math
import re
from dataclasses import replace
from functools import cache

from builder.formats.exchange import Reading, source_of
from builder.formats.notes import listing, unknown_pieces
from builder.formats.virtualscape import records as hsc
from builder.formats.virtualscape import rich_text
from builder.formats.virtualscape.figure_cards import card_and_pose
from builder.formats.virtualscape.pieces import first_hex, restore
from builder.formats.virtualscape.records import Record
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import shipped_cards
from builder.model.catalogue import kind_named, kinds
from builder.model.details import Details
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.limits import require_within_limits
from builder.model.pieces import Piece
from builder.model.spaces import spaces_at
from builder.support.errors import HexsightError

_OLD_CODES = {24001: 24015, 14001: 14063, 14061: 14063, 14062: 14063}


def read(data: bytes) -> Reading:
    header, records = hsc.unpack(data)
    for number, record in enumerate(records, 1):
        try:
            require_within_limits(record.at, record.z + 1)
        except HexsightError as error:
            raise HexsightError(f"piece {number}: {error}") from None
    notes = []
    try:
        scenario = rich_text.to_plain(header.scenario)
    except HexsightError as error:
        scenario = ""
        notes.append(f"The notes are left out, because {error}.")
    pieces, records = restore(records)
    pieces += [p for record in records if record.code not in hsc.FIGURES for p in _pieces(record)]
    field = Battlefield([Details(header.name, header.author, header.players, scenario), *pieces])
    figures = [_figure(record, field) for record in records if record.code in hsc.FIGURES]
    field.apply(Edit("Open", added=tuple(figures)))
    notes += unknown_pieces(field)
    stand_ins = (field.title_of(f) for f in figures if f.card.startswith("stand-in"))
    notes += listing("Figures whose card Hexsight lacks are shown as stand-ins", stand_ins)
    return Reading(field, notes)


@cache
def _kinds_by_code() -> dict[int | str, str]:
    """By code, and by id in the newer dialect."""
    found: dict[int | str, str] = {kind.hsc: kind.id for kind in kinds().values() if kind.hsc}
    return found | {kind.hsc_id: kind.id for kind in kinds().values() if kind.hsc_id}


def _pieces(record: Record) -> list[Piece]:
    code, colour = record.code, "#{:02x}{:02x}{:02x}".format(*record.colour)
    if code == hsc.START_AREA:
        return [_placed(_zone_kind(record), record)]
    if code in hsc.OBJECTIVES:
        label = record.label or str(hsc.OBJECTIVES.index(code) + 1)
        source = source_of("hsc", code=code, colour=colour)
        return [replace(_placed("objective", record), name=label, source=source)]
    if code == hsc.PERSONAL_TILE:
        kind = f"generic-{record.size or 1}"
        if kind not in kinds():
            raise HexsightError(f"a personal tile has {record.size:,} hexes: the file is damaged.")
        top, side, label, name = record.texts or ("",) * 4
        top, side = ("" if texture == hsc.NO_TEXTURE else texture for texture in (top, side))
        source = source_of("hsc", colour=colour, top=top, side=side, label=label)
        return [replace(_placed(kind, record), name=name, source=source)]
    if code in hsc.GLYPHS and re.fullmatch("[A-Z?]", chr(record.letter)):
        code = 14000 + record.letter
    piece_id = record.texts[0] if record.texts else ""
    known = _kinds_by_code().get(piece_id.split(".")[-1] or _OLD_CODES.get(code, code))
    if known is None:
        source = source_of(
            "hsc",
            code=record.code,
            colour=colour,
            id=piece_id,
            label=record.label,
            letter=record.letter or "",
            rotation="" if 0 <= record.rotation < 6 else record.rotation,
        )
        piece = _placed("glyph-unknown" if code in hsc.GLYPHS else "unknown", record)
        return [replace(piece, name=piece_id or f"VirtualScape piece {code}", source=source)]
    piece = _placed(known, record)
    if code in hsc.WAREHOUSES:
        return [replace(piece, kind="concrete-6"), piece.moved(levels=1)]
    return [piece]


def _placed(kind: str, record: Record) -> Piece:
    turn = (record.rotation + kind_named(kind).hsc_turn) % 6
    piece = Piece(kind, (0, 0), record.z + 1, turn)
    return piece.moved(grid.subtract(record.at, first_hex(piece.hexes)))


def _zone_kind(record: Record) -> str:
    """The colour tells the player. The oldest records have only a name."""
    named = f"start-{record.label.lower()}"
    if not any(record.colour) and named in hsc.ZONE_COLOURS:
        return named
    return min(hsc.ZONE_COLOURS, key=lambda kind: math.dist(hsc.ZONE_COLOURS[kind], record.colour))


def _figure(record: Record, ground: Battlefield) -> Figure:
    name, folder = record.texts or ("", "")
    card_id, pose = card_and_pose(name, folder, hexes=record.code - 18000)
    card = shipped_cards()[card_id]
    under = [space for space in spaces_at(ground, record.at) if space.tile.level == record.z]
    level = under[0].level if under else record.z
    source = source_of("hsc", folder=folder)
    figure = Figure(card.id, (0, 0), level, record.rotation % 6, name, source=source, pose=pose)
    return replace(figure, at=grid.subtract(record.at, first_hex(figure.hexes(card))))
