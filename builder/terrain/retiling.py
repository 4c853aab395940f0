"""Rebuilds only the tiles that a change of the ground breaks, and the small ones beside them."""

import math
from collections import defaultdict
from collections.abc import Mapping

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.model.tiling import tiled
from builder.terrain.surface import Ground, filler_for, ground_at, top_piece

_MERGED = 7  # hexes in the largest tile that is taken up to make a larger one
_LOW_GAP = 2  # layers in a hollow that is too low to count as a cave


def retiled(
    field: Battlefield, changes: Mapping[Hex, Ground | None], stock: Mapping[str, int]
) -> Edit:
    """The tiles and plants that give these hexes their new ground. `stock` is what is left."""
    work = _Retiling(field, stock)
    for at in sorted(changes):
        work.shape(at, changes[at])
    work.fill()
    return Edit("", removed=tuple(work.removed)).then(Edit("", added=tuple(work.added)))


class _Retiling:
    def __init__(self, field: Battlefield, stock: Mapping[str, int]) -> None:
        self._field, self._left, self._counts = field, dict(stock), bool(stock)
        self.removed: list[Piece] = []
        self.added: list[Piece] = []
        self._gone: set[Piece] = set()
        self._shaped: set[Hex] = set()
        self._sunk: set[Hex] = set()  # only here may a cave be filled
        self._wanted: defaultdict[float, dict[Hex, str]] = defaultdict(dict)  # by layer
        self._cleared: set[tuple[Hex, float]] = set()
        self._bearing: dict[Hex, set[float]] = {}

    def shape(self, at: Hex, new: Ground | None) -> None:
        """Say what one hex needs in each layer."""
        top, layer = top_piece(self._field, at), new.layer if new else 0
        old_layer = math.floor(top.level) if top else 0
        self._shaped.add(at)
        if layer < old_layer:
            self._sunk.add(at)
        plant = top if top and top.spec.role is Role.JUNGLE else None
        if plant:
            self.removed.append(plant)
            self.added.append(plant.moved(levels=layer - old_layer))
            old_layer -= 1
        terrain = new.terrain if new and not plant else ""
        tiles, kept = self._tiles(at), False
        for tile in tiles:
            if (tile.level, tile.spec.terrain) == (layer, terrain) and not kept:
                kept = True
            elif tile.level >= layer:
                self._clear(tile, at)
        if terrain and not kept:
            self._wanted[layer][at] = terrain
        for under in range(layer - 1, 0, -1):
            is_thin = any(t.spec.role is Role.THIN for t in tiles if math.floor(t.level) == under)
            if under <= old_layer and not is_thin:
                break
            self._make_land(at, under, terrain)
        if plant and layer > 1 and not self._bears(at, layer - 1):
            self._make_land(at, layer - 1)

    def fill(self) -> None:
        """From the top down, since a tile over a hollow asks for more underneath."""
        while self._wanted:
            layer = max(self._wanted)
            wanted = self._wanted.pop(layer)
            for terrain in sorted(set(wanted.values())):
                hexes = {at for at in wanted if wanted[at] == terrain}
                for tile in self._best_tiles(hexes, terrain, layer):
                    self.added.append(tile)
                    self._left[tile.kind] = self._left.get(tile.kind, 0) - 1
                    if not any(self._bears(at, layer - 1) for at in tile.hexes):
                        for at in tile.hexes:
                            if at in self._sunk or not self._is_cave(at, layer):
                                self._make_land(at, int(layer) - 1, terrain)

    def _best_tiles(self, hexes: set[Hex], terrain: str, layer: float) -> list[Piece]:
        """With the small tiles beside them taken up too, if that makes for a better build."""
        around = {near for at in hexes & self._shaped for near in grid.neighbours(at)} - hexes
        beside = {tile for at in around for tile in self._tiles(at) if tile.level == layer}
        small = sorted((t for t in beside if self._may_merge(t, terrain)), key=reading_order)
        more = hexes.union(*(tile.hexes for tile in small))
        hanging = {at for at in more if not self._bears(at, layer - 1)}
        stock = dict(self._left)
        for tile in small:
            stock[tile.kind] = stock.get(tile.kind, 0) + self._counts

        def cost(tiles: list[Piece]) -> tuple[int, int, int]:
            kinds = [tile.kind for tile in tiles]
            short = sum(max(0, kinds.count(k) - max(0, stock.get(k, 0))) for k in set(kinds))
            bare = len(more) - sum(len(tile.spec.cells) for tile in tiles)
            floating = sum(hanging.issuperset(tile.hexes) for tile in tiles)
            return bare, floating, len(tiles) + short * self._counts

        alone = tiled(hexes, terrain, layer, self._left, hanging)
        merged = tiled(more, terrain, layer, stock, hanging) if small else alone
        if not small or cost(merged) >= cost(alone + small):
            return alone
        for tile in small:
            self._take_up(tile)
        return merged

    def _may_merge(self, tile: Piece, terrain: str) -> bool:
        size = len(tile.spec.cells)
        is_plain = tile.kind == f"{terrain}-{size}" and not (tile.name or tile.locked)
        is_single = all(
            sum(other.level == tile.level for other in self._tiles(at)) == 1 for at in tile.hexes
        )
        return size <= _MERGED and is_plain and is_single and tile not in self._gone

    def _tiles(self, at: Hex) -> list[Piece]:
        return [piece for piece in self._field.column(at) if piece.spec.is_tile]

    def _take_up(self, tile: Piece) -> None:
        self._gone.add(tile)
        self.removed += [tile] * self._field.count(tile)
        self._left[tile.kind] = self._left.get(tile.kind, 0) + self._counts

    def _clear(self, tile: Piece, at: Hex) -> None:
        """Take one hex out of a tile. Its other hexes are laid again."""
        wanted = self._wanted[tile.level]
        if tile not in self._gone:
            self._take_up(tile)
            for other in tile.hexes:
                if (other, tile.level) not in self._cleared:
                    wanted.setdefault(other, tile.spec.terrain)
        self._cleared.add((at, tile.level))
        wanted.pop(at, None)
        self._land_layers(at).discard(tile.level)

    def _make_land(self, at: Hex, layer: int, above: str = "") -> None:
        tiles = sorted(self._tiles(at), key=reading_order, reverse=True)
        for tile in tiles:
            if math.floor(tile.level) == layer:
                self._clear(tile, at)
        terrain = filler_for(above, *(tile.spec.terrain for tile in tiles), *self._beside(at))
        self._wanted[layer][at] = terrain
        self._land_layers(at).add(layer)

    def _beside(self, at: Hex) -> list[str]:
        """Only a plant needs it: other hexes have a terrain of their own to go by."""
        if not any(piece.spec.role is Role.JUNGLE for piece in self._field.column(at)):
            return []
        return [each.terrain for n in grid.neighbours(at) if (each := ground_at(self._field, n))]

    def _land_layers(self, at: Hex) -> set[float]:
        """The layers of a hex that will bear a tile."""
        if at not in self._bearing:
            column = self._field.column(at)
            bearers = (p for p in column if p.spec.role is Role.LAND or p.spec.bears)
            self._bearing[at] = {piece.claim(at).high for piece in bearers}
        return self._bearing[at]

    def _bears(self, at: Hex, layer: float) -> bool:
        return layer < 1 or layer % 1 != 0 or layer in self._land_layers(at)

    def _is_cave(self, at: Hex, roof: float) -> bool:
        """Whether filling the hex under this layer would take a space or bury something."""
        under = [piece for piece in self._field.column(at) if piece.level < roof]
        if not under:
            return False
        floor = max(under, key=reading_order)
        return floor.spec.role is not Role.LAND or roof - 1 - floor.level > _LOW_GAP
