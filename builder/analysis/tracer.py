"""Sampled sight for batches of pairs. A ray that arrives is proof; "blocked" is only likely."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from builder.analysis.aims import MOST_AIMS, aim_points, middle_of, view_numbers
from builder.analysis.ground import Ground, Pairs
from builder.analysis.poses import Frames, Stances, Turns, face_each_other
from builder.analysis.ray_scene import Layer, RayScene
from builder.analysis.work import Watch
from builder.analysis.yielding import Yielding
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.shapes.mesh import BASE, HIT_ZONE, Bools, Floats, Ints
from builder.shapes.placing import figure_body
from builder.sight import caster
from builder.sight.caster import Caster
from builder.sight.lineup import SightOptions
from builder.sight.obstructions import shape_caster

# A pair's rays are cast in rounds that end at these counts, and it leaves when one arrives.
_ROUNDS = (0, 1, 2, 8, 24, 96, 256, 512, MOST_AIMS)
_TILES_DECIDE_AT = 24  # tiles leave few small gaps: if they stop this many rays, that is the answer
NEAR = 9  # the longest Range on a card; sight within it gets the most rays
_FAR_RAYS = 256
_RAYS_AT_ONCE = {True: 60_000, False: 500}  # with Embree, and without
_STEP_PAST = 0.005  # mm beyond an ignored triangle at which a ray goes on
_MOST_IGNORED = 24

BLOCKED, CLEAR, OPEN = 0, 1, 2  # open: the very middle of the target shows


@dataclass(frozen=True)
class _Batch:
    attackers: Frames
    defenders: Frames
    eyes: Floats
    to_ray: Floats  # (n, 4, 3): takes a point of the defender, and a 1, to its offset from the eye
    aims: Floats  # (views, MOST_AIMS, 4)
    view: Ints


class Tracer:
    """One card looks at another. Threads may share it."""

    def __init__(
        self,
        scene: RayScene,
        ground: Ground,
        attacker: Card,
        defender: Card,
        options: SightOptions,
        with_figures: bool = False,
    ) -> None:
        self.scene, self.ground, self.options = scene, ground, options
        self.attacker, self.defender = Stances(ground, attacker), Stances(ground, defender)
        self.rays_cast: list[int] = []  # by batch, since appending is safe among threads
        field = ground.field
        shooter, victim = (figure_body(field, Figure(c.id, (0, 0))) for c in (attacker, defender))
        self._eye = shooter.shape.target_point
        self._own = shape_caster(
            (shooter.without(HIT_ZONE) if options.from_head else shooter).shape
        )
        if options.any_part:
            self._target, self._shield = victim.without(BASE).shape, victim.only(BASE).shape
        else:
            self._target, self._shield = victim.only(HIT_ZONE).shape, victim.without(HIT_ZONE).shape
        self._middle = middle_of(self._target)
        saved = [figure_body(field, figure) for figure in field.figures if with_figures]
        rest = (scene.others, scene.patch, Layer(saved, scene.origin))
        self._rest = [layer for layer in rest if layer.bodies]
        self._yielding: dict[Layer, tuple[Yielding, Yielding]] = {}
        self._is_loose: dict[Layer, Bools] = {}  # for each triangle
        for layer in (scene.tiles, *self._rest):
            by_shape = {s: Yielding(layer, ground, s) for s in {shooter.shape, victim.shape}}
            own, theirs = self._yielding[layer] = by_shape[shooter.shape], by_shape[victim.shape]
            # One more entry, for the -1 of a ray that hits nothing.
            self._is_loose[layer] = np.append(
                (layer.dead | own.parts | theirs.parts)[layer.part_of], False
            )
        self._has_embree = caster.HAS_EMBREE

    def turns(self, pairs: Pairs) -> Turns:
        return face_each_other(self.attacker, self.defender, pairs)

    def trace(self, pairs: Pairs, watch: Watch) -> Ints:
        """BLOCKED, CLEAR or OPEN for each pair."""
        turns = self.turns(pairs)
        batch = self._batch(pairs, turns)
        answers = np.full(len(turns.possible), BLOCKED)
        past_tiles = np.zeros(len(answers), dtype=bool)
        waiting = np.flatnonzero(turns.possible)
        for first, last in pairwise(_ROUNDS):
            if first == _TILES_DECIDE_AT:
                waiting = waiting[past_tiles[waiting]]
            if first == _FAR_RAYS:
                waiting = waiting[pairs.distances[waiting] <= NEAR]
            for some in self._portions(waiting, last - first, watch):
                arrived = self._cast(batch, some, first, last, past_tiles)
                answers[arrived] = CLEAR if first else OPEN
            waiting = waiting[answers[waiting] == BLOCKED]
        return answers

    def arrivals(self, pairs: Pairs, rays: int, watch: Watch) -> Ints:
        """How many of its first rays reach the target, for each pair."""
        turns = self.turns(pairs)
        batch, counts = self._batch(pairs, turns), np.zeros(len(turns.possible), dtype=np.intp)
        for some in self._portions(np.flatnonzero(turns.possible), rays, watch):
            np.add.at(counts, self._cast(batch, some, 0, rays, np.zeros(len(counts), bool)), 1)
        return counts

    def _portions(self, waiting: Ints, rays_each: int, watch: Watch) -> Iterator[Ints]:
        step = max(1, _RAYS_AT_ONCE[self._has_embree] // rays_each)
        for start in range(0, len(waiting), step):
            watch.check()
            yield waiting[start : start + step]

    def _batch(self, pairs: Pairs, turns: Turns) -> _Batch:
        attackers = self.attacker.frames(pairs.sources, turns.attacker, self.scene.origin)
        defenders = self.defender.frames(pairs.targets, turns.defender, self.scene.origin)
        eyes = attackers.positions + self._eye @ attackers.axes
        offsets = defenders.positions - eyes
        seen_from = -np.einsum("nij,nj->ni", defenders.axes, offsets) - self._middle
        views, view = np.unique(view_numbers(seen_from), return_inverse=True)
        number: Any = np.float32 if self._has_embree else np.float64
        aims = np.ones((len(views), MOST_AIMS, 4), number)
        for place, each in enumerate(views.tolist()):
            aims[place, :, :3] = aim_points(self._target, self._shield, each)
        to_ray = np.concatenate([defenders.axes, offsets[:, None]], axis=1, dtype=number)
        return _Batch(attackers, defenders, eyes.astype(number), to_ray, aims, view)

    def _rays(
        self, batch: _Batch, pairs: Ints, first: int, last: int
    ) -> tuple[Ints, Floats, Floats]:
        """The pair of each ray, its start, and its offset to the target."""
        ways = batch.aims[batch.view[pairs], first:last] @ batch.to_ray[pairs]
        each = last - first
        return pairs.repeat(each), batch.eyes[pairs].repeat(each, axis=0), ways.reshape(-1, 3)

    def _cast(self, batch: _Batch, pairs: Ints, first: int, last: int, past_tiles: Bools) -> Ints:
        """Cast some of each pair's rays, and return the pair of each one that arrives."""
        owners, starts, ways = self._rays(batch, pairs, first, last)
        self.rays_cast.append(len(owners))
        rays = np.arange(len(owners))
        ignored = []
        tiles = self.scene.tiles
        # Once tiles are known not to hide a pair, the layer that most likely does comes first.
        for layer in [tiles, *self._rest] if first < _TILES_DECIDE_AT else [*self._rest, tiles]:
            passed, passing, parts = self._through(layer, batch, owners, starts, ways)
            ignored.append((layer, rays[passing], parts))
            rays, owners = rays[passed], owners[passed]
            starts, ways = starts.take(passed, axis=0), ways.take(passed, axis=0)
            if layer is tiles:
                past_tiles[owners] = True
            if not rays.size:
                return owners
        arrives = np.zeros(len(pairs) * (last - first), dtype=bool)
        arrives[rays[self._past_both_figures(batch, owners, ways)]] = True
        for layer, passing, parts in ignored:
            still = arrives[passing]
            if still.any():
                passing, parts = passing[still], parts[still]
                yielded = self._yields(layer, batch, pairs[passing // (last - first)], parts)
                arrives[passing[~yielded]] = False
        return pairs[np.flatnonzero(arrives) // (last - first)]

    def _through(
        self, layer: Layer, batch: _Batch, owners: Ints, starts: Floats, ways: Floats
    ) -> tuple[Ints, Ints, Ints]:
        """The rays that get through a layer; then those let past a part that may yield, and it."""
        own, theirs = self._yielding[layer]
        sources, targets = batch.attackers.spaces, batch.defenders.spaces
        flying = np.arange(len(owners))
        passed, passing, yielding = [], [flying[:0]], [flying[:0]]
        for _ in range(_MOST_IGNORED):
            hit = layer.caster.first_hits(starts, ways)
            passed.append(flying[hit < 0])
            loose = np.flatnonzero(self._is_loose[layer].take(hit))
            if not loose.size:
                break
            parts, pairs = layer.part_of[hit[loose]], owners[flying[loose]]
            may = own.may_yield(parts, sources[pairs]) | theirs.may_yield(parts, targets[pairs])
            may &= ~layer.dead[parts]
            passing.append(flying[loose[may]])
            yielding.append(parts[may])
            on = loose[may | layer.dead[parts]]
            if not on.size:
                break
            flying, starts, ways = flying[on], starts.take(on, axis=0), ways.take(on, axis=0)
            gone = layer.caster.cast(starts, ways, np.ones(len(ways)))[0]
            gone += _STEP_PAST / np.sqrt(np.einsum("ij,ij->i", ways, ways))
            gone = gone.clip(0, 1 - 1e-6).astype(ways.dtype)[:, None]
            starts, ways = starts + ways * gone, ways * (1 - gone)
        return np.concatenate(passed), np.concatenate(passing), np.concatenate(yielding)

    def _past_both_figures(self, batch: _Batch, owners: Ints, ways: Floats) -> Bools:
        own = np.einsum("nij,nj->ni", batch.attackers.axes[owners], ways)
        axes = batch.defenders.axes[owners]
        eyes = np.einsum("nij,nj->ni", axes, -batch.to_ray[owners, 3])
        shielded = _blocked(shape_caster(self._shield), eyes, np.einsum("nij,nj->ni", axes, ways))
        return ~(shielded | _blocked(self._own, self._eye, own))

    def _yields(self, layer: Layer, batch: _Batch, pairs: Ints, parts: Ints) -> Bools:
        own, theirs = self._yielding[layer]
        cases, case = np.unique(pairs * len(layer.dead) + parts, return_inverse=True)
        pairs, parts = np.divmod(cases, len(layer.dead))
        to_attacker = own.yields(parts, batch.attackers, pairs)
        return (to_attacker | theirs.yields(parts, batch.defenders, pairs))[case]


def _blocked(body: Caster, starts: Floats, ways: Floats) -> Bools:
    return body.blocked(starts, ways, np.ones(len(ways), ways.dtype))
