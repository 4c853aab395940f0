"""What rests on what, and how high a piece really stands."""

import math

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, tallest
from builder.model.edits import Edit
from builder.model.grid import LEVEL_HEIGHT, Hex
from builder.model.pieces import Piece, reading_order


def supports(field: Battlefield, piece: Piece) -> list[Piece]:
    """The tiles and bearing walls that a piece rests on."""
    lowest = piece.level - tallest() - 1
    return [
        below
        for at in piece.hexes
        for below in field.column(at)
        if lowest <= below.level < piece.level and carries(below, at, piece.level)
    ]


def carries(below: Piece, at: Hex, layer: float) -> bool:
    """Whether a piece holds up what stands in that layer of one of its hexes."""
    kind = below.spec
    if not (kind.is_tile or kind.bears):
        return False
    # A thin tile fills half its layer and carries the next all the same. A pillar carries from its
    # shoulder to its tip.
    slack = kind.height - kind.clearance if kind.clearance else 0.5
    return 0 <= layer - 1 - below.claim(at).high <= slack


def foot_z(field: Battlefield, piece: Piece) -> float:
    """The height of a piece's underside in mm.

    A piece that rests only on thin tiles sinks onto them, except for land and plants in a whole
    layer: those hang from the tiles that they link to.
    """
    linked = piece.spec.role in (Role.LAND, Role.JUNGLE) and piece.level % 1 == 0
    bed = None if linked or piece.spec.clips_on else _thin_bed(field, piece)
    if bed is None:
        return (piece.level - 1) * LEVEL_HEIGHT
    return foot_z(field, bed) + bed.spec.height * LEVEL_HEIGHT


def layer_above(field: Battlefield, piece: Piece) -> float:
    """The layer of whatever rests on a piece. Stacked thin tiles count in half levels."""
    kind = piece.spec
    if kind.role is Role.THIN:
        return piece.level + (kind.height if _thin_bed(field, piece) else 1)
    return math.floor(piece.level) + (kind.clearance or kind.height)


def disturbed_by(field: Battlefield, edit: Edit) -> set[Piece]:
    """The pieces in an edit, and those on the map that it may have raised or sunk."""
    disturbed = set(edit.pieces)
    pending = list(disturbed)
    while pending:
        below = pending.pop()
        for above in {other for at in below.hexes for other in field.column(at)} - disturbed:
            if above.level > below.level:
                disturbed.add(above)
                if above.spec.role is Role.THIN:
                    pending.append(above)
    return disturbed


def _thin_bed(field: Battlefield, piece: Piece) -> Piece | None:
    """The highest tile under a piece that rests on thin tiles alone."""
    under = supports(field, piece) if piece.level > 1 else []
    if not under or any(tile.spec.role is not Role.THIN for tile in under):
        return None
    return max(under, key=reading_order)
