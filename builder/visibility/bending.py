"""Low plants may be moved to place a figure, so a leaf in its way is left out."""

from collections.abc import Iterable

import numpy as np

from builder.shapes.caches import shape_cache
from builder.shapes.mesh import LOW_PLANT, Floats, Ints, Shape
from builder.shapes.placing import Body
from builder.visibility.occluders import may_meet, shape_caster


def bent_round(plant: Body, figures: Iterable[Body]) -> Body:
    """The plant without the leaves that would pass through any of the figures."""
    touching = [figure for figure in figures if may_meet(figure, plant.bounds)]
    in_the_way = frozenset[int]().union(*(_leaves_through(plant, each) for each in touching))
    return plant.without_parts(in_the_way)


def passes_through(figure: Shape, triangles: Floats) -> Ints:
    """Which of (n, 3, 3) triangles, in a figure's own frame, meet it. Their leaves bend."""
    low, high = _bounds(figure)
    a, b, c = triangles.transpose(1, 0, 2)
    boxed = (np.minimum(np.minimum(a, b), c) <= high) & (np.maximum(np.maximum(a, b), c) >= low)
    near = np.flatnonzero(boxed.all(axis=1))
    a, b, c = a[near], b[near], c[near]
    # Each edge, and each median, in case a thin limb pierces the middle of a leaf.
    starts = np.concatenate([a, b, c] * 2)
    ends = np.concatenate([b, c, a, (b + c) / 2, (c + a) / 2, (a + b) / 2])
    met = shape_caster(figure).blocked(starts, ends - starts, np.ones(len(starts)))
    return near[met.reshape(6, -1).any(axis=0)]


@shape_cache(maxsize=128)
def _leaves_through(plant: Body, figure: Body) -> frozenset[int]:
    leaves = np.flatnonzero(plant.shape.mask(LOW_PLANT))
    crossing = passes_through(figure.shape, figure.to_local(plant.triangles[leaves]))
    return frozenset(plant.shape.part_index[leaves[crossing]].tolist())


@shape_cache(maxsize=64)
def _bounds(figure: Shape) -> tuple[Floats, Floats]:
    return figure.triangles.min(axis=(0, 1)), figure.triangles.max(axis=(0, 1))
