"""The ship's planked side and bow, with the deck that carries land."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind
from builder.model.grid import LEVEL_HEIGHT
from builder.shapes import solids
from builder.shapes.mesh import Floats, Shape, make_part
from builder.shapes.obstacles.moulded import mould_parts

# The seams between planks, from the keel up: the share of the hull's height, and how far out.
_SEAMS = ((0, 7), (0.14, 13), (0.28, 17), (0.42, 19.5), (0.56, 21), (0.68, 21), (0.72, 21))
_RAIL_SEAMS = ((0.84, 19.5), (0.95, 18), (1, 18))
_PLANKS = ("#4a3322", "#573c27", "#6d4a2d", "#7b5534", "#6d4a2d")
_RAIL = ("#d0a544", "#7e2a26", "#8c332c", "#d0a544")
_SHELL = 6.0
_DECK = 3.0


def hull(kind: Kind, stations: Sequence[Sequence[float]]) -> Shape:
    """Each station is x, y, the bearing of its outside in degrees, and the height of its rail.

    Stations run clockwise from above. The fittings are the mould of the kind's own name.
    """
    x, y, bearing, rail = np.transpose(stations)
    spine = np.column_stack([x, y])
    outward = np.column_stack([np.cos(np.radians(bearing)), np.sin(np.radians(bearing))])

    def line(share: float, out: float) -> Floats:
        return np.column_stack([spine + outward * out, rail * share])

    planks = []
    for seams, paint in zip(pairwise(_SEAMS + _RAIL_SEAMS), _PLANKS + _RAIL, strict=True):
        section = [*seams, *((share, out - _SHELL) for share, out in reversed(seams))]
        rings = np.stack([line(*corner) for corner in section], axis=1)
        planks.append(make_part("hull", solids.skin(rings), paint))

    top = kind.deck_height * LEVEL_HEIGHT
    inner = spine - outward * 19
    outline = [*(spine + outward * 17), inner[-1], *map(grid.centre, kind.deck), inner[0]]
    deck = [solids.prism(outline, top - _DECK + 0.2, top - 0.2)]
    deck += [solids.prism(grid.corners(at, 25.3), top - _DECK, top) for at in kind.deck]
    return Shape(
        [
            *planks,
            make_part("deck", np.concatenate(deck), "#b08b5a", pattern="grain"),
            *mould_parts(kind.id),
        ]
    )
