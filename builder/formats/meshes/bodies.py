"""What the mesh formats share."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from builder.model.battlefield import Battlefield
from builder.model.grid import hex_name
from builder.model.pieces import Piece
from builder.shapes.mesh import Floats, Ints
from builder.shapes.placing import Body, bodies


def y_up(vectors: Floats) -> Floats:
    """Our x east, y north, z up becomes x east, y up, z south."""
    return vectors[..., [0, 2, 1]] * np.array([1, 1, -1])


def distinct(vectors: Floats) -> tuple[Floats, Ints]:
    """The distinct rows, and the place of each row among them."""
    found, places = np.unique(vectors + 0.0, axis=0, return_inverse=True)
    return found, places.ravel()


def rows(layout: str, array: Floats | Ints) -> str:
    """A line of text for each row."""
    return (layout * len(array)) % tuple(array.ravel().tolist())


def named_bodies(field: Battlefield) -> Iterator[tuple[str, Body]]:
    """Every body under a name of its own, such as `palm-14 2,1 L1`."""
    seen: Counter[str] = Counter()
    for body in bodies(field):
        item = body.item
        what = item.kind if isinstance(item, Piece) else item.name or item.card
        name = f"{what} {hex_name(item.at)} L{item.level:g}"
        seen[name] += 1
        yield name + (f" ({seen[name]})" if seen[name] > 1 else ""), body
