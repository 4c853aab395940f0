"""Glyphs and start zones, which lie on a space."""

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind
from builder.model.grid import RAISED_TOP
from builder.shapes import solids
from builder.shapes.mesh import Shape, make_part

GLYPH_THICKNESS = 1.5


def glyph(kind: Kind) -> Shape:
    """A flat token with a pale rim."""
    top = RAISED_TOP + GLYPH_THICKNESS
    rim = solids.prism(grid.corners((0, 0), 17.5), RAISED_TOP, top - 0.3)
    face = solids.prism(grid.corners((0, 0), 15), RAISED_TOP, top)
    colour = kind.colour or "#7a1f24"
    return Shape([make_part("glyph", rim, "#e2c27a"), make_part("glyph", face, colour)])


def zone(kind: Kind) -> Shape:
    """A coloured ring. It is only a mark on the map, and blocks nothing."""
    outer, inner = (
        np.column_stack([grid.corners((0, 0), radius), np.full(6, RAISED_TOP + 0.35)])
        for radius in (20.5, 18)
    )
    outer_next, inner_next = np.roll(outer, -1, axis=0), np.roll(inner, -1, axis=0)
    ring = [np.stack([outer, inner, inner_next], 1), np.stack([outer, inner_next, outer_next], 1)]
    return Shape([make_part("start-zone", np.concatenate(ring), kind.colour, closed=False)])
