"""The hexes that a design may use, numbered so that every place for a tile is scored at once."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from builder.model import grid
from builder.model.grid import HEX_RADIUS, HEX_WIDTH, Hex
from builder.model.symmetry import Symmetry

Footprint = tuple[Hex, ...]
Cells = NDArray[np.intp]  # numbers of hexes
Mask = NDArray[np.bool_]  # for each hex, and last for everything outside
Values = NDArray[np.float64]  # likewise
FAR = 99
NEAR_TWIN = 0.8  # the 24-hex tile has no mirror image: one that covers this much of it serves


@dataclass(frozen=True)
class Positions:
    """Every way to lay one footprint, a row for each."""

    cells: Cells  # in the footprint's order
    rim: Cells  # the hex beyond each outer face
    turns: Cells
    suits: Mask  # it is apart from each of its images, or nearly is that image


class Lattice:
    """Those within a rectangle round the symmetry's centre, measured in hex widths."""

    def __init__(self, symmetry: Symmetry | None, width: float, depth: float) -> None:
        x0, y0 = symmetry.centre if symmetry else (0.0, 0.0)
        motions = symmetry.motions if symmetry else []
        self._reach = reach = int(width / 2 + depth / 2) + 10
        spots = {}
        for r in range(-int(depth), int(depth) + 1):
            for q in range(8 - reach, reach - 7):
                x, y = grid.centre((q, r))
                x, y = (x - x0) / HEX_WIDTH, (y - y0) / HEX_WIDTH
                if abs(x) + 0.5 <= width / 2 and abs(y) + HEX_RADIUS / HEX_WIDTH <= depth / 2:
                    spots[q, r] = complex(x, y)
        self.hexes = [at for at in spots if all(m.of_hex(at) in spots for m in motions)]
        self.outside = outside = len(self.hexes)
        self.points = np.array([*(spots[at] for at in self.hexes), 1e3])
        self._axial = np.array(self.hexes)
        self._numbers = np.full((2 * reach + 1, 2 * reach + 1), outside, dtype=np.intp)
        self._numbers[tuple((self._axial + reach).T)] = np.arange(outside)
        self.beside = np.vstack([self._offset(grid.DIRECTIONS), [outside] * 6])
        number = {at: n for n, at in enumerate(self.hexes)}
        moved = [[*(number[m.of_hex(at)] for at in self.hexes), outside] for m in motions]
        self.images = np.array([list(range(outside + 1)), *moved], dtype=np.intp)
        self._positions: dict[Footprint, Positions] = {}

    @property
    def order(self) -> int:
        """How many parts the symmetry has."""
        return len(self.images)

    def mask(self, cells: Iterable[int] | Cells = ()) -> Mask:
        mask = np.zeros(self.outside + 1, dtype=bool)
        mask[list(cells)] = True
        return mask

    def repeated(self, mask: Mask) -> Mask:
        """With its images."""
        return np.asarray(mask[self.images].any(axis=0))

    def faces(self, mask: Mask) -> Cells:
        """How many of each hex's neighbours are in it."""
        return np.asarray(mask[self.beside].sum(axis=1))

    def steps_from(self, mask: Mask, through: Mask | None = None) -> Cells:
        steps, reached = np.where(mask, 0, FAR), mask.copy()
        for step in range(1, FAR):
            new = (self.faces(reached) > 0) & ~reached
            if not (new := new if through is None else new & through).any():
                break
            steps[new] = step
            reached |= new
        return steps

    def positions(self, footprint: Footprint) -> Positions:
        if footprint not in self._positions:
            self._positions[footprint] = self._find_positions(footprint)
        return self._positions[footprint]

    def _find_positions(self, footprint: Footprint) -> Positions:
        cells, rims, turns = [], [], []
        for turn, turned in grid.distinct_turns(footprint):
            rim = [there for at in turned for there in grid.neighbours(at) if there not in turned]
            covered = self._offset(turned)
            inside = (covered < self.outside).all(axis=1)
            cells.append(covered[inside])
            rims.append(self._offset(rim)[inside])
            turns.append(np.full(inside.sum(), turn))
        found = np.vstack(cells)
        suits = np.ones(len(found), dtype=bool)
        for image in self.images[1:]:
            shared = (found[:, :, None] == image[found][:, None, :]).sum(axis=(1, 2))
            suits &= (shared == 0) | (shared >= NEAR_TWIN * len(footprint))
        return Positions(found, np.vstack(rims), np.concatenate(turns), suits)

    def _offset(self, offsets: Iterable[Hex]) -> Cells:
        there = self._axial[:, None, :] + np.array(list(offsets)) + self._reach
        return self._numbers[there[..., 0], there[..., 1]]
