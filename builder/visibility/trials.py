"""One shot as other tables might stand: plants and figures turned, and figures of other sizes.

Rays are moved into each shape's frame, so all the trials are cast at once and build nothing.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

import numpy as np

from builder.model import grid
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import CANOPY, UP, Bools, Floats, Ints, Shape, rotation, turn_matrix, unit
from builder.shapes.placing import Body
from builder.visibility.answers import Doubt
from builder.visibility.bending import bent_round
from builder.visibility.figure_parts import eyes_and_body, target_and_shield
from builder.visibility.occluders import MergedOccluder, shape_caster, shape_radius
from builder.visibility.query import bystanders, eyes_of
from builder.visibility.verdict import Shot

TRIALS = 12
UNKNOWNS = (Doubt.PLANTS, Doubt.FACING, Doubt.SIZE)
_SCALE, _DEPTH = 0.1, 0.2  # how far each estimate may be out
# Which are smaller and which larger, in four trials. A large bystander meets a small defender.
_ATTACKER, _DEFENDER, _BYSTANDER = (-1, 1, -1, 1), (-1, 1, 1, -1), (1, -1, -1, 1)
_SPINS = (0, 13, 205)  # degrees
_SWING = 25.0  # mm by which a spun canopy or a larger figure may reach farther
_ROUND_A_RAY = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])


@dataclass(frozen=True)
class Trial:
    number: int
    varied: tuple[Doubt, ...] = UNKNOWNS


@dataclass(frozen=True)
class TrialRays:
    """Each array is (trials, aims, 5): a ray to the target, and four parallel ones round it."""

    free: Bools  # past the attacker's and the defender's own parts
    past_terrain: Bools
    past_others: Bools  # terrain, plants and bystanders

    @property
    def arrived(self) -> Bools:
        return self.free & self.past_others


@dataclass(frozen=True)
class _Places:
    """Where one shape is in each trial."""

    matrices: Floats
    offsets: Floats

    def to_world(self, points: Floats) -> Floats:
        return points @ self.matrices.swapaxes(1, 2) + self.offsets[:, None]

    def to_local(self, starts: Floats, ways: Floats) -> tuple[Floats, Floats]:
        """For (trials, n, 3) rays."""
        inverse = np.linalg.inv(self.matrices.swapaxes(1, 2))  # contiguous, so quick to multiply by
        return (starts - self.offsets[:, None]) @ inverse, ways @ inverse

    def blocked(self, shape: Shape, starts: Floats, ways: Floats, flying: Bools) -> Bools:
        stopped = np.zeros_like(flying)
        if len(shape) and flying.any():
            starts, ways = (_only(flying, each) for each in self.to_local(starts, ways))
            stopped[flying] = shape_caster(shape).blocked(starts, ways, np.ones(len(ways)))
        return stopped


class Trials:
    def __init__(self, shot: Shot) -> None:
        scene, self._shot = shot.occluders, shot
        figures = scene.field.figures if shot.figures is None else shot.figures
        standing = bystanders(scene.field, figures, shot.attacker, shot.defender)
        shooter, victim = scene.figure(shot.attacker), scene.figure(shot.defender)
        self._shooter, self._victim = shooter.body, victim.body
        eyes = eyes_of(scene, shot.attacker, shot.defender, shot.options)[0]
        self.eyes = [shooter.body.to_local(eye) for eye in eyes]
        others = {scene.figure(figure): figure for figure in standing}
        line = complex(*eyes[0][:2]), victim.circle[0], victim.circle[1] + _SWING
        self._terrain: list[MergedOccluder] = []
        self._plants: list[Body] = []
        self._others: list[tuple[Figure, Body]] = []
        for each in scene.near_line(*line, list(others)):
            if isinstance(each, MergedOccluder):
                self._terrain.append(each)
            elif each in others:
                self._others.append((others[each], each.body))
            else:
                self._plants.append(each.body)

    def cast(
        self, trials: Sequence[Trial], eye: Floats, aims: int, spread: float, bent: bool
    ) -> TrialRays:
        """`spread` is the mm between parallel rays. Unless leaves are `bent`, they hide more."""
        shot = self._shot
        shooter = self._figure_places(shot.attacker, self._shooter, trials, _ATTACKER, 0)
        victim = self._figure_places(shot.defender, self._victim, trials, _DEFENDER, 1)
        target, shield = target_and_shield(self._victim.shape, shot.options)
        ends = victim.to_world(_aims(target, aims))
        starts = np.broadcast_to(shooter.to_world(eye[None]), ends.shape)
        local = (each.reshape(-1, 3) for each in victim.to_local(starts, ends - starts))
        reach = shape_caster(target).shares_gone(*local).reshape(len(trials), -1, 1)
        ways = (ends - starts) * reach * 0.9999

        free = np.ones(ways.shape[:2], dtype=bool)
        own_body = eyes_and_body(self._shooter.shape, shot.options)[1]
        free &= ~shooter.blocked(own_body, starts, ways, free)
        free &= ~victim.blocked(shield, starts, ways, free)

        sideways = unit(np.cross(ways, UP))
        across = np.stack([sideways, unit(np.cross(sideways, ways))], axis=2)
        bundles = starts[:, :, None] + spread * _ROUND_A_RAY @ across
        starts, ways = bundles.reshape(len(trials), -1, 3), ways.repeat(len(_ROUND_A_RAY), axis=1)
        flying = np.ones(ways.shape[:2], dtype=bool)
        for chunk in self._terrain:
            if count := int(flying.sum()):
                flying[flying] = ~chunk.blocked(
                    _only(flying, starts), _only(flying, ways), np.ones(count)
                )
        past_terrain = flying.copy()
        for plant in self._plants:
            if flying.any():
                self._stop_at_plant(plant, trials, starts, ways, flying, bent)
        for place, (figure, body) in enumerate(self._others):
            if flying.any():
                places = self._figure_places(figure, body, trials, _BYSTANDER, 5 + 6 * place)
                flying &= ~places.blocked(body.shape, starts, ways, flying)
        size = bundles.shape[:3]
        return TrialRays(
            np.broadcast_to(free[..., None], size), past_terrain.reshape(size), flying.reshape(size)
        )

    def _figure_places(
        self,
        figure: Figure,
        body: Body,
        trials: Sequence[Trial],
        growth: Sequence[int],
        pace: int,
    ) -> _Places:
        """`pace` is the twelfths of a circle that it turns from one trial to the next."""
        card = self._shot.occluders.field.card(figure.card)
        step = 0 if figure.is_facing_set or not pace else {1: pace / 2, 2: 3}.get(card.hexes, 0)
        bearing = _depth_bearing(card, figure.pose)
        changes = []
        for trial in trials:
            number = trial.number
            steps = number // 4 if card.hexes == 2 else number  # each way round meets each size
            turn = steps * step % 6 if Doubt.FACING in trial.varied else 0
            is_resized = Doubt.SIZE in trial.varied and body.shape.source is not None
            scale = 1 + _SCALE * growth[number % 4] * is_resized
            depth = 1 + _DEPTH * (number // 4 - 1) * is_resized
            changes.append(_change(turn, scale, depth, bearing))
        middle = np.array([*grid.middle(card.cells), 0])
        matrices = body.matrix @ np.array(changes)
        return _Places(matrices, body.to_world(middle) - matrices @ middle)

    def _stop_at_plant(
        self,
        plant: Body,
        trials: Sequence[Trial],
        starts: Floats,
        ways: Floats,
        flying: Bools,
        bent: bool,
    ) -> None:
        order = _order(plant.item.at)
        picks = [order[t.number] if Doubt.PLANTS in t.varied else None for t in trials]
        turns = [plant.turn if pick is None else pick % 6 for pick in picks]
        matrices = np.array([turn_matrix(turn) for turn in turns])
        places = _Places(matrices, np.tile(plant.position, (len(trials), 1)))
        rooted = plant.without(CANOPY)
        figures = [self._shooter, self._victim, *(body for _, body in self._others)]
        close = [each for each in figures if bent and _may_touch(plant, each)]
        if close:
            for turn in set(turns):
                these = flying & (np.array(turns) == turn)[:, None]
                if these.any():
                    shape = bent_round(replace(rooted, turn=turn), close).shape
                    flying &= ~places.blocked(shape, starts, ways, these)
        else:
            flying &= ~places.blocked(rooted.shape, starts, ways, flying)
        if self._shot.options.canopies and plant.shape.canopy_axis:
            crown = plant.shape.canopy_axis[0]
            spins = _spins(plant.shape)[[(pick or 0) // 2 % len(_SPINS) for pick in picks]]
            spun = matrices @ spins
            places = _Places(spun, places.offsets + (matrices - spun) @ crown)
            flying &= ~places.blocked(plant.only(CANOPY).shape, starts, ways, flying)


def _only(flying: Bools, vectors: Floats) -> Floats:
    """`vectors[flying]`, several times quicker."""
    return vectors.reshape(-1, 3).compress(flying.ravel(), axis=0)


def _may_touch(plant: Body, figure: Body) -> bool:
    reach = shape_radius(plant.shape) + shape_radius(figure.shape)
    return math.dist(plant.position[:2], figure.position[:2]) < reach


def _depth_bearing(card: Card, pose: int) -> float:
    """The direction that the card's diagram cannot show, in degrees."""
    return miniature.bearing if (miniature := card.miniature(pose)) else 0


@lru_cache(maxsize=2048)
def _change(turn: float, scale: float, depth: float, bearing: float) -> Floats:
    axis = turn_matrix(-bearing / 60)[:, 0]
    return turn_matrix(turn) @ (np.eye(3) + (depth - 1) * np.outer(axis, axis)) * scale


@lru_cache(maxsize=1024)
def _order(at: Hex) -> list[int]:
    """Over the trials each plant takes each turn twice, in an order of its own."""
    chance = Random(repr(at))
    return sorted(range(TRIALS), key=lambda _: chance.random())


@shape_cache(maxsize=64)
def _spins(palm: Shape) -> Floats:
    axis = palm.canopy_axis[1] if palm.canopy_axis else UP
    return np.array([rotation(axis, math.radians(degrees)) for degrees in _SPINS])


@shape_cache(maxsize=512)
def _aims(target: Shape, count: int) -> Floats:
    """Its outermost corners, and points spread evenly over its surface."""
    a, b, c = target.triangles.transpose(1, 0, 2)
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1).cumsum()
    steps = np.arange(count) + 0.5
    chosen: Ints = areas.searchsorted(steps / count * areas[-1])
    u, v = np.sqrt(steps * 0.7548777 % 1)[:, None], (steps * 0.5698403 % 1)[:, None]
    spread = (1 - u) * a[chosen] + u * (1 - v) * b[chosen] + u * v * c[chosen]
    corners = target.triangles.reshape(-1, 3)
    outwards = np.mgrid[-1:2, -1:2, 0:2].reshape(3, -1)
    return np.concatenate([corners[np.unique((corners @ outwards).argmax(axis=0))], spread])
