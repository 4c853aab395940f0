"""The ship's planked side and bow, with the deck that carries land."""

from collections.abc import Sequence

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind
from builder.model.grid import LEVEL_HEIGHT
from builder.shapes import solids
from builder.shapes.mesh import Shape, make_part, rgb
from builder.shapes.obstacles.moulded import mould_parts

# From the keel up: how far out each plank's lower edge lies, and its paint.
_PLANKS = (
    (7, "#4a3322"),
    (13, "#573c27"),
    (17, "#6d4a2d"),
    (19.5, "#7b5534"),
    (21, "#6d4a2d"),
    (21, "#d0a544"),
    (21, "#7e2a26"),
    (19.5, "#8c332c"),
    (18, "#d0a544"),
    (18, "#4a3322"),
)
_EDGES = np.array([0, 0.14, 0.28, 0.42, 0.56, 0.68, 0.72, 0.84, 0.95, 1])  # shares of its height
_SHELL = 6.0
_DECK = 3.0


def hull(kind: Kind, stations: Sequence[Sequence[float]]) -> Shape:
    """Each station is x, y, the bearing of its outside in degrees, and the height of its rail.

    Stations run clockwise from above. The fittings are the mould of the kind's own name.
    """
    x, y, bearing, rail = np.transpose(stations)
    spine = np.column_stack([x, y])
    outward = np.column_stack([np.cos(np.radians(bearing)), np.sin(np.radians(bearing))])
    outside = np.array([out for out, _ in _PLANKS])
    offsets = np.concatenate([outside, outside[::-1] - _SHELL])
    plan = spine[:, None] + outward[:, None] * offsets[:, None]
    rings = np.dstack([plan, np.outer(rail, np.concatenate([_EDGES, _EDGES[::-1]]))])
    paints = [paint for _, paint in _PLANKS] + ["#8a6540", "#7b5836"] * (len(_PLANKS) // 2)
    plank = solids.skin_values(np.indices((len(rings) - 1, len(offsets)))[1])
    colours = np.array([rgb(paint) for paint in paints])[plank, None]

    top = kind.deck_height * LEVEL_HEIGHT
    inner = spine - outward * 19
    outline = [*(spine + outward * 17), inner[-1], *map(grid.centre, kind.deck), inner[0]]
    deck = [solids.prism(outline, top - _DECK + 0.2, top - 0.2)]
    deck += [solids.prism(grid.corners(at, 25.3), top - _DECK, top) for at in kind.deck]
    return Shape(
        [
            make_part("hull", solids.skin(rings), colours),
            make_part("deck", np.concatenate(deck), "#b08b5a", pattern="grain"),
            *mould_parts(kind.id),
        ]
    )
