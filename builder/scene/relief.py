"""Heights and seams, for a view from straight above, where nothing else shows them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.grid import HEX_RADIUS, Hex
from builder.model.pieces import Piece
from builder.model.spaces import level_of_top, top_z
from builder.scene.labels import drops_below_signs
from builder.scene.map_nodes import Showing
from builder.scene.marks import Label, Mark, hex_band, mark

_INK = "#14110d"
_SEAM = 1.3  # mm, on each of the two tiles
_STEPS = (4.0, 6.0, 8.0)  # mm, at the foot of a step of one level, of two, and of more
_HOVER = 0.3  # mm, under other marks


class TileTop(NamedTuple):
    tile: Piece
    level: int
    z: float


class Relief:
    """Of the highest tile that is shown in each hex."""

    def __init__(self, field: Battlefield, showing: Showing) -> None:
        self.tops: dict[Hex, TileTop] = {}
        self._drops = drops_below_signs(field, showing)
        tiles = [piece for piece in field.pieces if piece.spec.is_tile and showing.shows(piece)]
        for tile in sorted(tiles, key=lambda tile: tile.level, reverse=True):
            if bare := [at for at in tile.hexes if at not in self.tops]:
                top = TileTop(tile, level_of_top(tile), top_z(field, tile))
                self.tops |= dict.fromkeys(bare, top)

    def labels(self, but: Collection[Hex] = ()) -> list[Label]:
        return [
            Label(
                str(top.level), (*grid.centre(at), top.z), drop=self._drops.get((at, top.level), 0)
            )
            for at, top in self.tops.items()
            if at not in but
        ]

    def marks(self) -> Iterator[Mark]:
        """A thin line where tiles meet, and at the foot of a step a band that widens with it."""
        if not self.tops:
            return
        places = {at: place for place, at in enumerate(self.tops)}
        beside = np.array([[places.get(n, -1) for n in grid.neighbours(at)] for at in places])
        tiles = np.array([id(top.tile) for top in self.tops.values()])
        levels = np.array([top.level for top in self.tops.values()])
        middles = np.array([(*grid.centre(at), top.z + _HOVER) for at, top in self.tops.items()])
        rise = np.where(beside < 0, 0, levels[beside] - levels[:, None]).clip(0, len(_STEPS))
        is_seam = (beside < 0) | (tiles[beside] != tiles[:, None])
        edges = [(is_seam, _SEAM, 0.85)]
        edges += [(rise == step, width, 0.62) for step, width in enumerate(_STEPS, 1)]
        for is_edge, width, opacity in edges:
            hexes, sides = np.nonzero(is_edge)
            if len(hexes):
                band = hex_band(HEX_RADIUS - width, HEX_RADIUS)
                triangles = band[sides] + middles[hexes, None, None]
                yield mark(triangles.reshape(-1, 3, 3), _INK, opacity)
