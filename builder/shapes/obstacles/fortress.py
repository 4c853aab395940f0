"""Fortress bases, walls and doorways."""

from collections.abc import Sequence

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind
from builder.model.grid import LEVEL_HEIGHT, Hex
from builder.shapes import masonry, solids
from builder.shapes.mesh import Part, Shape, make_part, rgb
from builder.shapes.obstacles.moulded import mould_parts

_STONE = "#a3a29b"
_FREE_CORNER = 19.5  # mm from the middle of the hex, where no neighbour joins
_EAST_AND_WEST = (0, 3)


def wall(kind: Kind, joins: Sequence[int]) -> Shape:
    """A column that fills the whole of each side in `joins`, under a cap the size of the hex."""
    return Shape([_column((0, 0), joins, 0, round(kind.height))])


def doorway(kind: Kind, mould: str) -> Shape:
    """Two columns, with a cap across the hex between them and the mould's arch under it."""
    levels = round(kind.height)
    columns = [
        _column(at, _EAST_AND_WEST, levels - 1 if at in kind.hollow else 0, levels)
        for at in kind.cells
    ]
    return Shape(columns + mould_parts(mould))


def _column(at: Hex, joins: Sequence[int], low: int, high: int) -> Part:
    """Joined corners are those of the hex exactly, so that neighbours leave no slit."""
    whole, inset = np.array(grid.corners(at)), np.array(grid.corners(at, _FREE_CORNER))
    joined = np.array([[k in joins or (k - 1) % 6 in joins] for k in range(6)])
    shaft = np.where(joined, whole, inset)
    courses = [(shaft, float(level)) for level in range(low, high)]
    courses += [(whole, high - 0.5), (whole, high)]
    rings = [np.column_stack([ring, np.full(6, level * LEVEL_HEIGHT)]) for ring, level in courses]
    up, along = np.indices((len(rings) - 1, 6))
    shades = 0.84 + 0.04 * solids.skin_values(masonry.scatter(along + at[0], up) % 6)
    shades[-6:] = 1.05
    colours = rgb(_STONE) * shades[:, None, None]
    return make_part("wall", solids.skin(rings), colours)
