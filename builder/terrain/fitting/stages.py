"""The order of the searches: with the tiles at hand, then with swaps, then with tiles to buy."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.building.inventory import stock_of
from builder.building.stability import is_steady
from builder.model.catalogue import Kind
from builder.model.pieces import Piece
from builder.support.progress import Progress
from builder.terrain.fitting.placements import TilePlacement, as_laid, placements
from builder.terrain.fitting.running import Runner
from builder.terrain.fitting.search import BOUGHT, SWAPS, UNSTEADY, Search
from builder.terrain.fitting.site import Site
from builder.terrain.fitting.supply import Supply
from builder.terrain.fitting.swaps import Alike, each_alone

# In CP-SAT's units of work, each a second or two.
_TIDYING = 0.15  # for a map that builds already
_POLISHING = 0.3
_LESSENING = 1.5

_MOST_STARTS = 20  # more than the longest search has time for


class Tiling(NamedTuple):
    tiles: list[Piece]
    cannot: bool  # it is proven that the tiles at hand are not enough
    least: bool  # it is proven that no fewer could be bought
    fewest_swaps: bool
    timed_out: bool


class Stages:
    def __init__(
        self, site: Site, stock: Mapping[str, int], seconds: float, seed: int, progress: Progress
    ) -> None:
        self._site, self._stock, self._progress = site, stock, progress
        self._runner = Runner(seconds, seed, progress)
        self._given = [as_laid(site, tile, not is_steady(site.field, tile)) for tile in site.tiles]
        self._overlaps = sum(len(each.cells) for each in self._given) > len(site.was)
        if self._overlaps:  # of two terrains in one cell, only one is the space's
            self._given = [
                each for each in self._given if each.piece.locked or site.shows(each.piece)
            ]
        self._stands = not any(each.is_excused for each in self._given)
        self._cannot = False
        self._swept: Search | None = None  # a search with tiles to buy, from the latest stage

    def run(self, alike: Alike | None) -> Tiling:
        """With no `alike`, every space keeps its terrain."""
        tries = [(each_alone(), 0.4), (alike, 0.7)] if alike else [(each_alone(), 0.7)]
        for groups, self._runner.share in tries:
            supply = Supply(self._site, self._stock, groups)
            if search := self._with_tiles_at_hand(supply):
                _lessen(search, SWAPS)
                return self._tiling(supply, search)
        self._runner.share = 1
        return self._tiling(supply, self._with_tiles_to_buy(supply))

    def _with_tiles_at_hand(self, supply: Supply) -> Search | None:
        site, runner, needs_swaps = self._site, self._runner, self._cannot
        self._cannot, self._swept = supply.is_hopeless(), None
        if self._cannot:
            return None
        builds = self._stands and not self._overlaps and stock_of(site.tiles) <= supply.tiles
        candidates = self._placements(supply.owned, supply.alike)
        kept = self._given if builds else self._past_holding(supply, candidates)
        search = Search(site, supply, _with(kept, candidates), runner)
        if builds:
            search.offer(self._given)
        elif not search.find(range(1)):
            self._swept = self._shopping(supply)
            self._swept.floor[UNSTEADY] = len(kept)
            self._swept.sweep()
            if self._swept.lacks_least:
                search = self._swept
            else:
                search.find(range(1, _MOST_STARTS))
        self._cannot = search.is_impossible
        if search.best is None:
            return None
        runner.share, search.floor[SWAPS] = 1, int(needs_swaps)
        search.polish(_TIDYING if builds else _POLISHING)
        return search

    def _with_tiles_to_buy(self, supply: Supply) -> Search:
        search = self._swept or self._shopping(supply)
        search.floor[BOUGHT] = int(self._cannot and self._stands)
        if self._swept or not search.find(range(1)):
            search.sweep()
        if search.best is None:
            search.find(range(1, _MOST_STARTS))
        search.polish(_POLISHING)
        for measure in (UNSTEADY, BOUGHT, SWAPS):
            _lessen(search, measure)
        self._cannot |= search.floor[BOUGHT] > 0
        return search

    def _shopping(self, supply: Supply) -> Search:
        """It starts from the map as it is, so there is an answer however soon time runs out."""
        candidates = _with(self._given, self._placements(supply.obtainable, supply.alike))
        search = Search(self._site, supply, candidates, self._runner, may_buy=True)
        if not self._overlaps:
            search.offer(self._given)
        return search

    def _placements(self, kinds: list[Kind], alike: Alike) -> list[TilePlacement]:
        return placements(self._site, kinds, alike.__getitem__, self._progress)

    def _past_holding(self, supply: Supply, candidates: list[TilePlacement]) -> list[TilePlacement]:
        """The map's unsteady tiles in cells where no tile, owned or not, could rest on anything."""
        unsteady = [each for each in self._given if each.is_excused]
        bare = self._site.needed.intersection(cell for each in unsteady for cell in each.cells)
        if bare := bare.difference(*(each.cells for each in candidates)):
            every = self._placements(supply.obtainable, supply.alike)
            bare = bare.difference(*(each.cells for each in every))
        return [each for each in unsteady if each.piece.locked or not bare.isdisjoint(each.cells)]

    def _tiling(self, supply: Supply, search: Search) -> Tiling:
        return Tiling(
            self._site.tiles if search.best is None else supply.pieces_for(search.best),
            self._cannot,
            search.is_least(BOUGHT),
            search.best is None or search.is_least(SWAPS),
            self._runner.timed_out,
        )


def _lessen(search: Search, measure: int) -> None:
    if not search.is_least(measure):
        search.lessen(measure, _LESSENING)
        search.polish(_POLISHING if search.is_least(measure) else _LESSENING)


def _with(given: list[TilePlacement], candidates: list[TilePlacement]) -> list[TilePlacement]:
    """The map's own tiles, and every placement that is not one of them over again."""
    own = {(frozenset(e.cells), e.piece.kind) for e in given if e.piece.locked or not e.is_excused}
    return given + [
        each
        for each in candidates
        if each.any_terrain or (frozenset(each.cells), each.piece.kind) not in own
    ]
