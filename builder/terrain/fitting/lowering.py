"""Lowers the hills where a fit lacks tiles, for a map that has more land than its owner has."""

from collections.abc import Iterable

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.pieces import Piece
from builder.terrain.brushes import Changes
from builder.terrain.fitting.result import LABEL
from builder.terrain.sculpting import Sculpted, sculpted
from builder.terrain.surface import ground_at


def lowered(field: Battlefield, missing: Iterable[Piece]) -> Sculpted:
    """By one level, over the missing land tiles and their twins, as the Lower brush would.

    Water and the first level stay, so no space is lost.
    """
    symmetry = field.details.symmetry
    motions = symmetry.motions if symmetry else []
    hexes = {at for piece in missing if piece.spec.role is Role.LAND for at in piece.hexes}
    hexes |= {motion.of_hex(at) for motion in motions for at in hexes}
    changes: Changes = {
        at: ground._replace(level=ground.level - 1)
        for at in sorted(hexes)
        if (ground := ground_at(field, at)) and ground.level > 1 and not ground.is_water
    }
    return sculpted(field, changes, motions=motions, label=LABEL)
