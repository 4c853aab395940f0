"""Finds a tiling, lessens what it lacks, and then improves it one part of the map at a time."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import LinearExpr

from builder.building.inventory import stock_of
from builder.model import grid
from builder.model.grid import Hex
from builder.terrain.fitting.formulation import Formulation
from builder.terrain.fitting.linking import Links
from builder.terrain.fitting.placements import TilePlacement
from builder.terrain.fitting.running import Runner
from builder.terrain.fitting.site import Site
from builder.terrain.fitting.supply import Supply

_FIRST_WORK = 3.0  # in CP-SAT's units, each a second or two
_WINDOW_WORK = 0.06
_WINDOW_OVERHEAD = 1e-4  # the work of making a window's model, for each of its placements
_WINDOW_CELLS = 110
_DISTRICT_CELLS = 300
_DISTRICT_WORK = 1.0
_MENDINGS = 4
_TERRAIN_WORK = 0.5
_GUIDE_BELOW = 20  # what a search is for outweighs its guide, at its largest, so many times


class TilingCost(NamedTuple):
    """Each matters more than all those after it."""

    unsteady: int
    bought: int
    swaps: int
    bought_hexes: int
    pieces: int
    new_pieces: int


UNSTEADY, BOUGHT, SWAPS, _, PIECES, _ = range(6)
_WEIGHTS = TilingCost(10**8, 10**6, 4000, 400, 40, 1)
_ROUGH_WEIGHTS = TilingCost(400, 40, 2, 0, 1, 0)  # for finding, where fine ones only slow it


class Search:
    """`best` is the cheapest linked tiling that it has seen."""

    def __init__(
        self,
        site: Site,
        supply: Supply,
        candidates: Sequence[TilePlacement],
        runner: Runner,
        may_buy: bool = False,
    ) -> None:
        self._site, self._supply, self._candidates = site, supply, candidates
        self._runner, self._may_buy = runner, may_buy
        self._links, self._chance = Links(site), random.Random(runner.seed)
        # Terrains that may stand in for each other multiply the placements for little gain. So
        # the whole map is searched with their tiles pooled, and terrains are dealt out after.
        variants: dict[object, list[TilePlacement]] = {}
        for each in candidates:
            is_apart = each.any_terrain or each.is_excused or each.piece.locked
            key = each if is_apart else (frozenset(each.cells), supply.pool(each.piece.kind))
            variants.setdefault(key, []).append(each)
        self._variants = {each: group for group in variants.values() for each in group}
        self._pooled = [min(group, key=lambda each: each.swaps) for group in variants.values()]
        self.best: list[TilePlacement] | None = None
        self.cost = TilingCost(*[10**9] * len(_WEIGHTS))
        self.is_impossible = False
        self.floor = [0, 0, 0]  # proven: the least of the first three costs, given those before

    @property
    def _is_pooled(self) -> bool:
        return len(self._pooled) < len(self._candidates)

    @property
    def lacks_least(self) -> bool:
        return self.is_least(UNSTEADY) and self.is_least(BOUGHT)

    def is_least(self, measure: int) -> bool:
        return self.cost[measure] <= self.floor[measure]

    def offer(self, tiling: list[TilePlacement]) -> bool:
        """Keeps it if it is the best so far. False if it falls apart."""
        if not self._links.hold(cell for each in tiling for cell in each.cells):
            return False
        pieces = self._supply.pieces_for(tiling)
        bought = stock_of(pieces) - self._supply.tiles
        sizes = {piece.kind: len(piece.spec.cells) for piece in pieces}
        cost = TilingCost(
            sum(each.is_excused for each in tiling),
            bought.total(),
            sum(each.swaps for each in tiling),
            sum(sizes[kind] * count for kind, count in bought.items()),
            len(pieces),
            len(set(pieces).difference(self._site.tiles)),
        )
        if cost < self.cost:
            self.best, self.cost = tiling, cost
        return True

    def find(self, starts: range) -> bool:
        """Whether it found a tiling or proved that there is none. Each start works longer."""
        for start in starts:
            end = self._runner.work + _FIRST_WORK * 2**start
            while self._runner.work < end:
                if not self._runner.has_time():
                    return False
                posed, costs = self._pose(self._pooled, self._is_pooled)
                # Asking for few pieces finds a tiling far sooner than asking for nothing.
                posed.model.minimize(LinearExpr.weighted_sum(costs, _ROUGH_WEIGHTS))
                solver, status = self._runner.solve(
                    posed.model, end - self._runner.work, True, start
                )
                self.is_impossible = status == cp_model.INFEASIBLE
                tiling = _tiling(posed, solver, status)
                if self.is_impossible or (tiling is not None and self._take(tiling)):
                    return True
                if tiling is None:
                    break
        return False

    def lessen(self, measure: int, work: float) -> None:
        """Works on one of the first three costs over the whole map, for a proof of the least."""
        end = self._runner.work + work
        most = len(self._site.cells) + 1  # pieces, whose count guides the search here too
        while self.best is not None and not self.is_least(measure):
            if self._runner.work >= end or not self._runner.has_time():
                return
            is_pooled = self._is_pooled and measure != SWAPS
            posed, costs = self._pose(self._pooled if is_pooled else self._candidates, is_pooled)
            posed.model.add(costs[measure] < self.cost[measure])
            for earlier in range(measure):
                posed.model.add(costs[earlier] <= self.cost[earlier])
            guide = costs[BOUGHT if measure == UNSTEADY else PIECES]
            posed.model.minimize(costs[measure] * _GUIDE_BELOW * most + guide)
            gap = (_GUIDE_BELOW - 1) * most
            solver, status = self._runner.solve(posed.model, end - self._runner.work, gap=gap)
            bound = math.ceil((solver.best_objective_bound - most) / (_GUIDE_BELOW * most))
            if status == cp_model.INFEASIBLE or bound > self.cost[measure]:
                bound = self.cost[measure]
            self.floor[measure] = max(self.floor[measure], bound)
            tiling = _tiling(posed, solver, status)
            if tiling is None or self._take(tiling):
                return

    def _take(self, tiling: list[TilePlacement]) -> bool:
        """Gives a tiling of the whole map its terrains and mends it. False if it falls apart."""
        if self._is_pooled:
            dealt, _ = self._lay_again(tiling, [], _TERRAIN_WORK)
            if dealt is None:  # a tile that may not be swapped was counted as if it might
                self._pooled = list(self._candidates)
                return False
            tiling = dealt
        return self.offer(tiling) or self._mend(tiling)

    def polish(self, work: float) -> None:
        """Lays the tiles of one small window after another again, until a round gains nothing."""
        end, before = self._runner.work + work, None
        while self.best is not None and self.cost != before:
            before = self.cost
            for window in self._round(_WINDOW_CELLS):
                if self._runner.work >= end or not self._runner.has_time():
                    return
                self._lay_again(self.best, window)

    def sweep(self) -> None:
        """For a map too large to search whole: solves one district after another afresh."""
        before = None
        while self.best is not None and self.cost[:SWAPS] != before:
            before = self.cost[:SWAPS]
            for district in self._round(_DISTRICT_CELLS):
                if self.lacks_least or not self._runner.has_time():
                    return
                posed, costs = self._pose(self._near(self.best, district))
                posed.model.minimize(LinearExpr.weighted_sum(costs, _ROUGH_WEIGHTS))
                gap = _ROUGH_WEIGHTS.bought // 2
                solver, status = self._runner.solve(posed.model, _DISTRICT_WORK, gap=gap)
                if tiling := _tiling(posed, solver, status):
                    self._take(tiling)

    def _round(self, size: int) -> Iterator[list[Hex]]:
        """Windows of about so many cells that overlap and cover the map, in the seed's order."""
        hexes = sorted({at for at, _ in self._site.cells})
        waiting = set(hexes)
        for centre in self._chance.sample(hexes, len(hexes)):
            if centre in waiting:
                window = self._window(centre, size)
                is_whole = len(window) == len(hexes)
                waiting -= set(window if is_whole else window[: len(window) * 2 // 3 + 1])
                yield window

    def _window(self, centre: Hex, size: int = _WINDOW_CELLS) -> list[Hex]:
        """The nearest hexes first."""
        cells = sorted(self._site.cells, key=lambda cell: grid.distance(cell[0], centre))
        return list(dict.fromkeys(at for at, _ in cells[:size]))

    def _mend(self, tiling: list[TilePlacement]) -> bool:
        """Tries to link a tiling that falls apart, by changing it only near its loose parts."""
        for _ in range(_MENDINGS):
            if not self._runner.has_time():
                break
            rings = sorted(self._links.gaps, key=len)[:-1]  # the largest part is not loose
            window = [at for ring in rings for at in self._window(ring[0][0])]
            mended, is_linked = self._lay_again(tiling, window)
            if is_linked or mended is None:
                return is_linked
            tiling = mended
        return False

    def _lay_again(
        self, tiling: list[TilePlacement], window: list[Hex], work: float = _WINDOW_WORK
    ) -> tuple[list[TilePlacement] | None, bool]:
        candidates = self._near(tiling, window)
        posed, costs = self._pose(candidates, hint=tiling)
        posed.model.minimize(LinearExpr.weighted_sum(costs, _WEIGHTS))
        solver, status = self._runner.solve(posed.model, work)
        self._runner.work += _WINDOW_OVERHEAD * len(candidates)
        found = _tiling(posed, solver, status)
        return found, found is not None and self.offer(found)

    def _near(self, tiling: list[TilePlacement], window: list[Hex]) -> list[TilePlacement]:
        """The tiling's own placements in any terrain, and every other one in the window."""
        # A tile that reaches into the window may be replaced as a whole.
        inside = set(window)
        free = {cell for cell in self._site.cells if cell[0] in inside}
        free.update(*(each.cells for each in tiling if not free.isdisjoint(each.cells)))
        near = [each for each in self._candidates if free.issuperset(each.cells)]
        return list(dict.fromkeys([v for each in tiling for v in self._variants[each]] + near))

    def _pose(
        self,
        candidates: Sequence[TilePlacement],
        is_pooled: bool = False,
        hint: list[TilePlacement] | None = None,
    ) -> tuple[Formulation, list[LinearExpr]]:
        """The model, and an expression for each part of `TilingCost`."""
        posed = Formulation(
            self._site, self._supply, candidates, self._links.wanted, self._may_buy, is_pooled
        )
        laid, bought = list(posed.laid.values()), list(posed.bought.values())
        if hint is not None:
            chosen = set(hint)
            for each, literal in posed.laid.items():
                posed.model.add_hint(literal, each in chosen)
        return posed, [
            LinearExpr.weighted_sum(laid, [int(each.is_excused) for each in candidates]),
            LinearExpr.sum(bought),
            LinearExpr.weighted_sum(laid, [each.swaps for each in candidates]),
            LinearExpr.weighted_sum(bought, [len(shape) for (_, shape), _ in posed.bought]),
            LinearExpr.sum(laid),
            LinearExpr.weighted_sum(laid, [int(not each.is_old) for each in candidates]),
        ]


def _tiling(
    posed: Formulation, solver: cp_model.CpSolver, status: cp_model.CpSolverStatus
) -> list[TilePlacement] | None:
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return [each for each, laid in posed.laid.items() if solver.boolean_value(laid)]
