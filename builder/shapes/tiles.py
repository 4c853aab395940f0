"""Land and thin tiles, and the bases built into other pieces."""

from collections.abc import Sequence

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind, Role, kinds, terrains
from builder.model.grid import HEX_RADIUS, LEVEL_HEIGHT, RAISED_TOP, Hex
from builder.shapes.mesh import BASE, Part, make_part, rgb

_FAN = ((0, 2, 1), (0, 3, 2), (0, 4, 3), (0, 5, 4))
_LAND_BEVEL = 2.6  # mm from a corner of the hex to that of the raised top
_THIN_BEVEL = 1.1


def tile_parts(kind: Kind) -> list[Part]:
    return slab("tile", kind.cells, kind.terrain, kind.height, raised=kind.role is Role.LAND)


def base_parts(kind: Kind) -> list[Part]:
    """The tile built into a piece, if it has one."""
    if not kind.base:
        return []
    tile = next(other for other in kinds().values() if other.terrain == kind.base)
    return slab(BASE, kind.cells, kind.base, tile.height, raised=tile.role is Role.LAND)


def slab(name: str, cells: Sequence[Hex], terrain: str, levels: float, raised: bool) -> list[Part]:
    """A tile's top and its sides, which together are one closed solid.

    The sides stand on the exact hex outline, so touching tiles leave no seam. Shading alone tells
    the tile's outline (dark) from the grooves between its own hexes (light).
    """
    look = terrains()[terrain]
    top, side = rgb(look.top), rgb(look.side)
    shoulder = levels * LEVEL_HEIGHT
    crown = shoulder + (RAISED_TOP if raised else 0)
    inner_radius = HEX_RADIUS - (_LAND_BEVEL if raised else _THIN_BEVEL)
    tops, top_colours, sides, side_colours = [], [], [], []
    for cell in cells:
        outline = grid.corners(cell)
        foot, rim = ([(x, y, z) for x, y in outline] for z in (0.0, shoulder))
        inner = [(x, y, crown) for x, y in grid.corners(cell, inner_radius)]
        tint = top * (0.97 + 0.015 * ((cell[0] * 7 + cell[1] * 3) % 5))
        tops += [[inner[k] for k in corners] for corners in _FAN]
        top_colours += [[tint] * 3] * 4
        sides += [[foot[k] for k in reversed(corners)] for corners in _FAN]
        side_colours += [[side * 0.6] * 3] * 4
        for a in range(6):
            b = (a + 1) % 6
            outer = grid.neighbour(cell, a) not in cells
            if raised:
                groove, lip = (side * 0.45, tint * 0.8) if outer else (tint * 0.72, tint)
            else:
                groove = lip = tint * (0.72 if outer else 0.92)
            tops += [[rim[a], inner[b], rim[b]], [rim[a], inner[a], inner[b]]]
            top_colours += [[groove, lip, groove], [groove, lip, lip]]
            if outer:
                low, high = side * 0.62, side * 1.18
                sides += [[foot[a], rim[b], foot[b]], [foot[a], rim[a], rim[b]]]
                side_colours += [[low, high, low], [low, high, high]]
    return [
        make_part(name, tops, np.array(top_colours), pattern=look.pattern),
        make_part(name, sides, np.array(side_colours)),
    ]
