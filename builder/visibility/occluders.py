"""Bodies that rays can be cast at, in world space."""

from collections.abc import Sequence
from functools import cached_property
from operator import le
from weakref import WeakKeyDictionary

import numpy as np

from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Bools, Floats, Ints, Shape
from builder.shapes.placing import Body
from builder.visibility.caster import Caster, caster_for

_shape_casters: WeakKeyDictionary[Shape, Caster] = WeakKeyDictionary()


class MovableOccluder:
    """One plant or figure. Rays are moved into its shape's frame, so placing it builds nothing."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.bodies: Sequence[Body] = (body,)

    @property
    def triangles(self) -> Floats:
        return self.body.triangles

    @property
    def bounds(self) -> Floats:
        return self.body.bounds

    @cached_property
    def circle(self) -> tuple[complex, float]:
        """The middle and radius of a circle round it, seen from above."""
        return complex(*self.body.position[:2]), shape_radius(self.body.shape)

    def owners(self, hits: Ints) -> Ints:
        return np.zeros_like(hits)

    def cast(self, origins: Floats, directions: Floats, lengths: Floats) -> tuple[Floats, Ints]:
        body = self.body
        caster = shape_caster(body.shape)
        return caster.cast(body.to_local(origins), directions @ body.matrix, lengths)

    def blocked(self, origins: Floats, directions: Floats, lengths: Floats) -> Bools:
        body = self.body
        caster = shape_caster(body.shape)
        return caster.blocked(body.to_local(origins), directions @ body.matrix, lengths)


class MergedOccluder:
    """Many bodies in one tree. Tiles go here, since their seams close only in a shared frame."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self.bodies = bodies
        corners = np.concatenate([body.bounds for body in bodies])
        self.bounds: Floats = np.array([corners.min(axis=0), corners.max(axis=0)])

    @cached_property
    def triangles(self) -> Floats:
        return np.concatenate([body.triangles for body in self.bodies])

    @cached_property
    def circle(self) -> tuple[complex, float]:
        low, high = (complex(*corner[:2]) for corner in self.bounds)
        return (low + high) / 2, abs(high - low) / 2

    @cached_property
    def caster(self) -> Caster:
        return caster_for(self.triangles)

    def owners(self, hits: Ints) -> Ints:
        """For each of its triangles named, the body's place in `bodies`."""
        return np.searchsorted(np.cumsum([len(b.shape) for b in self.bodies]), hits, side="right")

    def cast(self, origins: Floats, directions: Floats, lengths: Floats) -> tuple[Floats, Ints]:
        return self.caster.cast(origins, directions, lengths)

    def blocked(self, origins: Floats, directions: Floats, lengths: Floats) -> Bools:
        return self.caster.blocked(origins, directions, lengths)


Occluder = MovableOccluder | MergedOccluder


def shape_caster(shape: Shape) -> Caster:
    """A caster in the shape's own frame, kept as long as the shape is."""
    if shape not in _shape_casters:
        _shape_casters[shape] = caster_for(shape.triangles)
    return _shape_casters[shape]


@shape_cache(maxsize=512)
def shape_radius(shape: Shape) -> float:
    """How far a shape reaches from the upright axis that it turns about."""
    return float(np.linalg.norm(shape.triangles[..., :2], axis=2).max(initial=0))


def boxes_meet(a: Floats, b: Floats) -> bool:
    """Whether two (2, 3) bounds overlap."""
    (low, high), (other_low, other_high) = a.tolist(), b.tolist()
    return all(map(le, low + other_low, other_high + high))


def may_meet(body: Body, bounds: Floats) -> bool:
    """As `boxes_meet`, but first without placing the body's triangles."""
    (x, y, _), radius = body.position, shape_radius(body.shape) + 0.01
    (west, south, _), (east, north, _) = bounds.tolist()
    is_near = west - radius <= x <= east + radius and south - radius <= y <= north + radius
    return is_near and boxes_meet(body.bounds, bounds)


def widened(bounds: Floats, margin: float) -> Floats:
    return bounds + np.array([[-margin], [margin]])


def stop_rays(
    obstructions: Sequence[Occluder], eye: Floats, directions: Floats, lengths: Floats
) -> tuple[Ints, Ints]:
    """For each ray, the first obstruction in the list that stops it and the triangle, or -1."""
    stopped_by, triangle = np.full((2, len(directions)), -1)
    flying = np.arange(len(directions))
    for place, obstruction in enumerate(obstructions):
        if not flying.size:
            break
        _, hit = obstruction.cast(eye, directions.take(flying, axis=0), lengths[flying])
        stopped = hit >= 0
        stopped_by[flying[stopped]], triangle[flying[stopped]] = place, hit[stopped]
        flying = flying[~stopped]
    return stopped_by, triangle


def nearest_stops(
    obstructions: Sequence[Occluder], eye: Floats, directions: Floats, lengths: Floats
) -> tuple[Ints, Ints]:
    """As `stop_rays`, but the one nearest the eye, for unit rays.

    No order of the list would do: a chunk of tiles lies both before and behind a plant on it.
    """
    stopped_by, triangle = np.full((2, len(directions)), -1)
    reach = lengths.copy()
    for place, obstruction in enumerate(obstructions):
        flying = np.flatnonzero(reach >= distance_to(obstruction.bounds, eye))
        if flying.size:
            gone, hit = obstruction.cast(eye, directions.take(flying, axis=0), reach[flying])
            stopped = flying[is_hit := hit >= 0]
            stopped_by[stopped], triangle[stopped], reach[stopped] = (
                place,
                hit[is_hit],
                gone[is_hit],
            )
    return stopped_by, triangle


def distance_to(bounds: Floats, point: Floats) -> float:
    return float(np.linalg.norm(point.clip(*bounds) - point))
