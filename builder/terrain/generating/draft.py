"""A land while it is being dressed: what stands on it, what is left, and where figures can walk."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from builder.building.checks import problems_of
from builder.building.inventory import stock_of
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.motions import Motion
from builder.model.pieces import Piece
from builder.model.spaces import Space, all_spaces
from builder.terrain.generating.land import Land

Pieces = tuple[Piece, ...]
Side = frozenset[Hex]  # the two hexes that share it

_HIGHEST_STEP = 3  # levels: a figure of Height 4 climbs no more
_LOW_WALL = 2  # levels that a road wall or a battlement rises above its tile
_WET = 2  # what it costs, over a plain step, that water ends a move


class Hindrance(NamedTuple):
    """What some pieces do to a walker."""

    filled: frozenset[Hex] = frozenset()
    walled: frozenset[Side] = frozenset()
    fenced: frozenset[Side] = frozenset()  # by a wall that can be climbed

    def along_with(self, pieces: Iterable[Piece]) -> "Hindrance":
        filled, walled, fenced = set(self.filled), set(self.walled), set(self.fenced)
        for piece in pieces:
            kind = piece.spec
            if kind.is_solid:
                filled |= set(piece.hexes) - set(map(piece.hex_of, kind.hollow))
            if kind.barrier:
                sides = fenced if kind.clips_on else walled
                sides |= {frozenset((at, grid.neighbour(at, side))) for at, side in piece.edges}
        return Hindrance(frozenset(filled), frozenset(walled), frozenset(fenced))


class Draft:
    """Walking is estimated here from heights alone, which is quick enough to try each piece by."""

    def __init__(self, land: Land, stock: Counter[str]) -> None:
        self.land = land
        self.field = Battlefield(land.tiles)
        self.ground: dict[Hex, Space] = {space.at: space for space in all_spaces(self.field)}
        self.motions: Sequence[Motion] = land.symmetry.motions if land.symmetry else ()
        self.homes = frozenset(at for home in land.homes for at in home)
        self.left = stock - stock_of(land.tiles)
        self.placed: list[Pieces] = []  # each with its twins
        self.hindrance = Hindrance()
        self._steps = {at: list(self._steps_from(at)) for at in self.ground}

    def orbit(self, at: Hex) -> list[Hex]:
        """A hex and its images."""
        return list(dict.fromkeys([at, *(motion.of_hex(at) for motion in self.motions)]))

    def add(self, pieces: Pieces) -> bool:
        """Places them all, unless one is not in stock or breaks a building rule.

        A piece with a base of its own takes the place of the water in its layer.
        """
        based = ((piece, at) for piece in pieces if piece.spec.base for at in piece.hexes)
        water = tuple(
            tile
            for piece, at in based
            for tile in self.field.column(at)
            if is_puddle(tile) and tile.level == piece.level
        )
        edit, left = Edit("Dress", water, pieces), self.left + stock_of(water)
        if stock_of(pieces) - left or len(set(pieces + water)) < len(pieces + water):
            return False
        self.field.apply(edit)
        if any(problems_of(self.field, piece) for piece in pieces):
            self.field.apply(edit.inverse())
            return False
        self.left = left - stock_of(pieces)
        self.placed.append(pieces)
        self.hindrance = self.hindrance.along_with(pieces)
        return True

    def walks(self, starts: Collection[Hex], hindrance: Hindrance | None = None) -> dict[Hex, int]:
        """The move cost from the nearest of `starts` to each hex that can be reached."""
        filled, walled, fenced = hindrance or self.hindrance
        by_walls = {at for side in walled | fenced for at in side}
        costs: dict[Hex, int] = {}
        pending = sorted((0, at) for at in starts)
        while pending:
            cost, at = heapq.heappop(pending)
            if at in costs:
                continue
            costs[at] = cost
            for to, price in self._steps[at]:
                if to in costs or to in filled:
                    continue
                side = frozenset((at, to)) if at in by_walls else None
                if side not in walled:
                    heapq.heappush(pending, (cost + price + _LOW_WALL * (side in fenced), to))
        return costs

    def width(self, hindrance: Hindrance) -> int:
        """How many ways lead from the first start zone to the others and share no space."""
        from scipy.sparse import csgraph, csr_array  # slow to import

        # A hex is an entrance and an exit, with room for one between them.
        entrances = {at: 2 + 2 * n for n, at in enumerate(self.ground)}
        first, plenty = set(self.land.homes[0]), len(entrances)
        links = []
        for at, entrance in entrances.items():
            if at in self.homes:
                links.append((0, entrance + 1, plenty) if at in first else (entrance, 1, plenty))
            elif at not in hindrance.filled:
                links.append((entrance, entrance + 1, 1))
            ways = (to for to, _ in self._steps[at] if {at, to} not in hindrance.walled)
            links += [(entrance + 1, entrances[to], plenty) for to in ways]
        tails, heads, rooms = np.array(links, dtype=np.int32).T
        graph = csr_array((rooms, (tails, heads)), shape=(2 + 2 * plenty,) * 2)
        return int(csgraph.maximum_flow(graph, 0, 1).flow_value)

    def _steps_from(self, at: Hex) -> Iterable[tuple[Hex, int]]:
        for to in grid.neighbours(at):
            if (space := self.ground.get(to)) and space.terrain != "lava":
                rise = max(0, space.level - self.ground[at].level)
                if rise <= _HIGHEST_STEP:
                    yield to, 1 + rise + _WET * space.terrain.endswith("water")


def is_puddle(tile: Piece) -> bool:
    """Whether it is a one-hex thin tile, such as water."""
    return tile.spec.role is Role.THIN and len(tile.spec.cells) == 1
