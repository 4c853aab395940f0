"""A plain solid, for a piece that has no shape of its own."""

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind, Role
from builder.model.grid import LEVEL_HEIGHT
from builder.shapes import solids
from builder.shapes.mesh import Shape, make_part

_WALL_THICKNESS = 4.0


def plain_solid(kind: Kind) -> Shape:
    """Its true footprint or sides, at its rule height."""
    pieces = []
    for at, side in kind.edges:
        outer, inner = grid.corners(at), grid.corners(at, grid.HEX_RADIUS - _WALL_THICKNESS)
        after = (side + 1) % 6
        outline = [outer[side], outer[after], inner[after], inner[side]]
        pieces.append(solids.prism(outline, 0, kind.height * LEVEL_HEIGHT))
    if not kind.edges:
        heights = kind.cell_heights or [kind.height] * len(kind.cells)
        for at, height in zip(kind.cells, heights, strict=True):
            low = height - 1 if at in kind.hollow else 0
            top = max(height * LEVEL_HEIGHT, 2)
            pieces.append(solids.prism(grid.corners(at), low * LEVEL_HEIGHT, top))
    colour = "#d65fb4" if kind.role is Role.UNKNOWN else "#9c9a94"
    return Shape([make_part("solid", np.concatenate(pieces), colour)], approximate=True)
