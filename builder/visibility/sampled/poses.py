"""How the two figures of each pair stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from builder.model import grid
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.space_index import SpaceIndex
from builder.model.standing import gaze
from builder.shapes.mesh import Bools, Floats, Ints


class Pairs(NamedTuple):
    """Numbers of spaces, and the count for Range between them."""

    sources: Ints
    targets: Ints
    distances: Ints

    def where(self, chosen: Bools | Ints | slice) -> "Pairs":
        return Pairs(self.sources[chosen], self.targets[chosen], self.distances[chosen])

    def reversed(self) -> "Pairs":
        return Pairs(self.targets, self.sources, self.distances)

    @staticmethod
    def joined(batches: Iterable["Pairs"]) -> "Pairs":
        """In half-width numbers, since a large map has tens of millions."""
        columns = zip(np.empty((3, 0), np.int32), *batches, strict=True)
        narrow: list[Any] = [np.concatenate(column, dtype=np.int32) for column in columns]
        return Pairs(*narrow)


@dataclass(frozen=True)
class Poses:
    """Where n figures stand. A row vector times `axes` turns from the figure to the world."""

    spaces: Ints
    positions: Floats
    axes: Floats
    headings: Floats  # (2, n): east and north

    def turned_in(self, which: Ints, ways: Floats) -> Floats:
        """(m, 3) directions of the scene, as the m figures named see them."""
        cos, sin = self.headings.astype(ways.dtype).take(which, axis=1)
        turned = ways.copy()
        turned[:, 0] = ways[:, 0] * cos + ways[:, 1] * sin
        turned[:, 1] = ways[:, 1] * cos - ways[:, 0] * sin
        return turned

    def to_local(self, which: Ints, points: Floats) -> Floats:
        """(m, k, 3) points of the scene, as the m figures named see them."""
        return (points - self.positions[which, None]) @ self.axes[which].transpose(0, 2, 1)


class Facings(NamedTuple):
    attacker: Floats
    defender: Floats
    possible: Bools  # false where a larger figure lacks level ground, or the two would overlap


class Placements:
    """The ways in which one card stands on each space."""

    def __init__(self, index: SpaceIndex, card: Card) -> None:
        self.index, self.card = index, card
        self.is_free = card.hexes == 1
        self._gazes = np.array([grid.heading(turn + gaze(card)) for turn in range(6)])
        cells = [[grid.turned(cell, turn) for cell in card.cells] for turn in range(6)]
        self.middles: Floats = np.array([grid.middle(each) for each in cells])
        under = np.arange(len(index))[:, None, None].repeat(6, axis=1)
        if not self.is_free:
            found = [
                index.numbers.get((grid.add(at, cell), level), -1)
                for at, level in index.space_ids
                for each in cells
                for cell in each
            ]
            under = np.array(found, dtype=np.intp).reshape(len(index), 6, card.hexes)
        self.under: Ints = under  # space, turn, then the spaces that it covers
        self.level: Bools = np.all((under >= 0) & index.is_open[under], axis=2)
        self.heights: Floats = index.points[under, 2].max(axis=2)

    def figure(self, space: int, turn: float) -> Figure:
        return Figure(self.card.id, *self.index.space_ids[space], float(turn))

    def poses(self, spaces: Ints, turns: Floats, origin: Floats) -> Poses:
        positions = self.index.points[spaces] - origin
        positions[:, 2] = self.heights[spaces, turns.astype(np.intp) % 6]
        cos, sin = np.cos(turns * np.pi / 3), -np.sin(turns * np.pi / 3)
        axes = np.zeros((len(spaces), 3, 3))
        axes[:, 0, 0], axes[:, 0, 1], axes[:, 1, 0], axes[:, 1, 1] = cos, sin, -sin, cos
        axes[:, 2, 2] = 1
        return Poses(spaces, positions, axes, np.array([cos, sin]))

    def nearest_turn(self, spaces: Ints, towards: Floats, taken: Ints) -> tuple[Ints, Bools]:
        """The whole turn on level ground that most nearly faces a way, clear of (n, k) spaces."""
        clashes = (self.under[spaces][..., None] == taken[:, None, None]).any(axis=(2, 3))
        usable = self.level[spaces] & ~clashes
        # Leaning a little clockwise settles ties alike in every direction.
        leaning = towards + 1e-4 * towards[:, ::-1] * (1, -1)
        return np.where(usable, leaning @ self._gazes.T, -np.inf).argmax(axis=1), usable.any(axis=1)


def face_each_other(attacker: Placements, defender: Placements, pairs: Pairs) -> Facings:
    """One-hex figures turn as they do for `hexsight sight`, larger ones as nearly as they can."""
    points = attacker.index.points[:, :2]
    across = points[pairs.targets] - points[pairs.sources]
    possible = np.ones(len(across), dtype=bool)
    own = theirs = np.zeros(len(across), dtype=np.intp)
    if not attacker.is_free:
        own, possible = attacker.nearest_turn(pairs.sources, across, pairs.targets[:, None])
    if not defender.is_free:
        taken = attacker.under[pairs.sources, own]
        theirs, stands = defender.nearest_turn(pairs.targets, -across, taken)
        possible = possible & stands
    across = across + defender.middles[theirs] - attacker.middles[own]
    return Facings(
        _turn_along(across) if attacker.is_free else own.astype(float),
        _turn_along(-across) if defender.is_free else theirs.astype(float),
        possible,
    )


def _turn_along(ways: Floats) -> Floats:
    turns = np.round(-np.arctan2(ways[:, 1], ways[:, 0]) * 3 / np.pi % 6, 3) % 6
    return np.where(np.hypot(*ways.T) < 1, 0, turns)
