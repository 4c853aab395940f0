"""Writes a map that the original VirtualScape opens."""

from collections import Counter
from dataclasses import replace

from builder.formats.exchange import Options, Written
from builder.formats.notes import listing, losses
from builder.formats.offset_grid import Frame
from builder.formats.virtualscape import records as hsc
from builder.formats.virtualscape import rich_text
from builder.formats.virtualscape.pieces import (
    first_hex,
    foreign_record,
    plain_record,
    records_of,
    written_as,
)
from builder.formats.virtualscape.records import Header, Record
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import space_at

_GRID = 100
_MAX_SCENARIO_BYTES = 99_999


def write(field: Battlefield, options: Options) -> Written:
    details = field.details
    records, pieces = _merge_warehouses(sorted(field.pieces, key=reading_order))
    records += [record for piece in pieces for record in records_of(piece)]
    modelled = [figure for figure in field.figures if _has_model(field, figure)]
    records += [_figure_record(field, figure) for figure in modelled]

    hexes = [*field.hexes, *(at for figure in modelled for at in field.hexes_of(figure))]
    hexes += [at for piece in pieces for written in written_as(piece) for at in written.hexes]
    frame = Frame.around(hexes, origin_included=True)
    if max(frame.columns, frame.rows) > _GRID:
        frame = Frame.around(hexes)
    frame.require_within_limits()
    records = [record._replace(at=grid.add(record.at, frame.shift)) for record in records]

    notes = _piece_notes(pieces) + losses(field, ["name", "author", "players", "notes"], [Figure])
    others = (field.title_of(f) for f in field.figures if not _has_model(field, f))
    notes += listing("Only figures that came from VirtualScape are written. Left out", others)
    if any(figure.team or any(figure.nudge) or figure.turn % 1 for figure in modelled):
        notes.append("Figures lose their teams, nudges and part turns.")
    if max(frame.columns, frame.rows) > _GRID:
        notes.append(f"The map is larger than VirtualScape's grid of {_GRID} by {_GRID} hexes.")
    text = details.notes[:_MAX_SCENARIO_BYTES]
    while len(scenario := rich_text.from_plain(text)) > _MAX_SCENARIO_BYTES:
        text = text[: len(text) * _MAX_SCENARIO_BYTES // len(scenario) - 1]
    if text != details.notes:
        notes.append(f"The notes are cut to the {len(text):,} characters that VirtualScape holds.")
    header = Header(details.name, details.author, details.players, scenario)
    return Written(hsc.pack(header, records), notes)


def _merge_warehouses(pieces: list[Piece]) -> tuple[list[Record], list[Piece]]:
    """One record holds a warehouse and its floor. Returns those, and the other pieces."""
    left = Counter(pieces)
    records = []
    for piece in pieces:
        if piece.spec.hsc in hsc.WAREHOUSES and not piece.name and piece.level % 1 == 0:
            floor = replace(piece, kind="concrete-6").moved(levels=-1)
            if left[floor]:
                left.subtract([floor, piece])
                records.append(plain_record(piece))
    return records, list(left.elements())


def _piece_notes(pieces: list[Piece]) -> list[str]:
    foreign = {piece for piece in pieces if foreign_record(piece)}
    lacking = (piece.title for piece in pieces if not piece.spec.hsc and piece not in foreign)
    halves = (piece.title for piece in pieces if piece.level % 1)
    return [
        *listing("Written as stand-ins, which Hexsight turns back into pieces", lacking),
        *listing("VirtualScape has no half levels, and shows these lower", halves),
        *listing(
            "Written back as they came, so only the program that made them may open the file",
            (piece.title for piece in pieces if piece in foreign),
        ),
    ]


def _has_model(field: Battlefield, figure: Figure) -> bool:
    """VirtualScape fails on a figure whose model folder it does not ship."""
    return "folder" in dict(figure.source) and field.card(figure.card).hexes <= 2


def _figure_record(field: Battlefield, figure: Figure) -> Record:
    hexes = field.hexes_of(figure)
    space = space_at(field, figure.at, figure.level)
    return Record(
        hsc.FIGURES[len(hexes) - 1],
        round(figure.turn) % 6,
        first_hex(hexes),
        int(space.tile.level) if space and space.tile.spec.is_tile else figure.level,
        colour=(255, 255, 255),
        texts=(figure.name, str(dict(figure.source)["folder"])),
    )
