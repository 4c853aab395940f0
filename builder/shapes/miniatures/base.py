"""The base that a figure stands on."""

import numpy as np

from builder.model import grid
from builder.model.cards import FOOTPRINT_OF_HEXES
from builder.model.catalogue import footprints
from builder.model.miniatures import BASE_THICKNESS
from builder.shapes import solids
from builder.shapes.mesh import BASE, Colour, Part, make_part
from builder.shapes.tiles import slab

_RADIUS = {1: 16.0, 2: 18.0}


def base_middle(hexes: int) -> grid.Point:
    return grid.middle(footprints()[FOOTPRINT_OF_HEXES[hexes]])


def figure_base(hexes: int, ground: Colour) -> list[Part]:
    """A disc, or two joined, with a dark rim and ground on top. The hive stands on tiles."""
    if hexes not in _RADIUS:
        cells = footprints()[FOOTPRINT_OF_HEXES[hexes]]
        return slab(BASE, cells, "swamp-water", BASE_THICKNESS / grid.LEVEL_HEIGHT, raised=False)
    radius = _RADIUS[hexes]
    angles = (np.arange(24) + 0.5) * np.pi / 12
    circle = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(24)])
    centres = np.outer(circle[:, 0] > 0, (grid.HEX_WIDTH * (hexes - 1), 0, 0))
    profile = ((radius, 0), (radius, 3), (radius - 1.2, BASE_THICKNESS))
    triangles = solids.skin([centres + circle * out + (0, 0, z) for out, z in profile])
    on_top = (triangles[..., 2] == BASE_THICKNESS).all(axis=1)
    return [
        make_part(BASE, triangles[on_top], ground, pattern="grain"),
        make_part(BASE, triangles[~on_top], "#35302b"),
    ]
