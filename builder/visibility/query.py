"""Gathers what one sight line has to get past."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.shapes.mesh import CANOPY, Floats, Ints
from builder.shapes.placing import Body
from builder.visibility.bending import bent_round
from builder.visibility.figure_parts import SightOptions, eyes_and_body, target_and_shield
from builder.visibility.frustum import Frustum, frustums_round
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.occluders import (
    MovableOccluder,
    Occluder,
    boxes_meet,
    distance_to,
    may_meet,
    nearest_stops,
    stop_rays,
    widened,
)
from builder.visibility.target_points import target_points

_SHORT_OF_TARGET = 0.002  # mm, so that a surface flush with the Hit Zone does not hide it


@dataclass(frozen=True, eq=False)
class SightQuery:
    attacker: Body
    eye: Floats
    target: MovableOccluder
    frustums: list[Frustum]
    obstructions: list[Occluder]  # nearest the eye first

    @cached_property
    def reach(self) -> Floats:
        """The (2, 3) box that holds every line from the eye to the target."""
        low, high = self.target.bounds
        return np.array([np.minimum(self.eye, low), np.maximum(self.eye, high)])

    def may_cross(self, bounds: Floats) -> bool:
        """False when no line from the eye to the target enters a (2, 3) box."""
        return boxes_meet(bounds, self.reach) and any(
            frustum.may_hold(bounds) for frustum in self.frustums
        )

    @property
    def bodies(self) -> list[Body]:
        """Everything that might block."""
        return [body for obstruction in self.obstructions for body in obstruction.bodies]

    def aim(self, directions: Floats) -> tuple[Ints, Floats]:
        """Which of (n, 3) unit rays point at the target, and how far away it is along those."""
        reach = float(np.linalg.norm(abs(self.target.bounds - self.eye).max(axis=0))) + 1
        lengths, hit = self.target.cast(self.eye, directions, np.full(len(directions), reach))
        aimed = np.flatnonzero(hit >= 0)
        return aimed, lengths[aimed]

    def stop(self, directions: Floats, lengths: Floats, nearest: bool = False) -> tuple[Ints, Ints]:
        """For rays that end on the target: an obstruction and its triangle in the way, or -1."""
        short = np.maximum(lengths - _SHORT_OF_TARGET, 0)
        return (nearest_stops if nearest else stop_rays)(
            self.obstructions, self.eye, directions, short
        )

    def witness(self, directions: Floats) -> Floats | None:
        """Where the first of these rays that is unobstructed meets the target."""
        aimed, lengths = self.aim(directions)
        clear = np.flatnonzero(self.stop(directions[aimed], lengths)[0] < 0)
        return self.eye + directions[aimed[clear[0]]] * lengths[clear[0]] if clear.size else None


def bystanders(field: Battlefield, figures: Sequence[Figure], *actors: Figure) -> list[Figure]:
    """The figures, except those on a space that one of the actors takes."""
    taken = {(at, actor.level) for actor in actors for at in field.hexes_of(actor)}
    return [
        figure
        for figure in figures
        if taken.isdisjoint((at, figure.level) for at in field.hexes_of(figure))
    ]


def eyes_of(
    occluders: OccluderScene, attacker: Figure, defender: Figure, options: SightOptions
) -> tuple[list[Floats], list[Floats]]:
    """The attacker's Target Points that face the defender, and those that face away."""
    return target_points(occluders.figure(attacker).body, occluders.figure(defender).body, options)


def sight_query(
    occluders: OccluderScene,
    attacker: Figure,
    defender: Figure,
    options: SightOptions,
    figures: Sequence[Figure] | None = None,
    *,
    eye: Floats | None = None,
    margin: float = 0,
) -> SightQuery:
    """The arguments are those of `verdict`. `margin` also keeps what is within that many mm.

    `eye` is one of the attacker's Target Points, by default the one that best faces the defender.
    """
    field = occluders.field
    standing = bystanders(field, field.figures if figures is None else figures, attacker, defender)
    shooter, victim, *others = (occluders.figure(f).body for f in (attacker, defender, *standing))
    eye = eyes_of(occluders, attacker, defender, options)[0][0] if eye is None else eye
    own_body = replace(shooter, shape=eyes_and_body(shooter.shape, options)[1])
    target, shield = (replace(victim, shape=s) for s in target_and_shield(victim.shape, options))
    frustums = frustums_round(eye, target.triangles.reshape(-1, 3))
    open_line = SightQuery(shooter, eye, MovableOccluder(target), frustums, [])

    def in_the_way(bounds: Floats) -> bool:
        return open_line.may_cross(widened(bounds, margin))

    reach = widened(open_line.reach, margin)
    fixed, unbent = occluders.near(*reach[:, :2].flat)
    plants = [plant.body for plant in unbent]
    plants = [
        bent_round(plant, [shooter, victim, *others])
        for plant in plants
        if in_the_way(plant.bounds)
    ]
    if not options.canopies:
        plants = [plant.without(CANOPY) for plant in plants]
    others = [other for other in others if may_meet(other, reach)]
    between: list[Occluder] = [*fixed, *map(MovableOccluder, plants + others)]
    between = [each for each in between if in_the_way(each.bounds)]
    between.sort(key=lambda each: distance_to(each.bounds, eye))
    first, last = (
        [MovableOccluder(body)] if len(body.shape) else [] for body in (own_body, shield)
    )
    return replace(open_line, obstructions=[*first, *between, *last])
