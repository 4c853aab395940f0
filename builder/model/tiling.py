"""Quickly covers hexes of one layer with few tiles, minding the stock and what holds them up."""

from collections.abc import Iterable, Mapping, Set
from functools import cache
from typing import NamedTuple

from builder.model import grid
from builder.model.catalogue import Kind, kinds
from builder.model.grid import Hex
from builder.model.pieces import Piece

_LARGE = 4  # hexes from which a tile is packed in rows; smaller ones fill the gaps


class _Lie(NamedTuple):
    """One way that a tile can lie, as offsets from a hex that it covers."""

    turn: int
    anchor: Hex
    cells: tuple[Hex, ...]


class _Tile(NamedTuple):
    kind: str
    size: int
    from_first: tuple[_Lie, ...]  # from its first hex, as a page is read
    from_any: tuple[_Lie, ...]


def tile_kinds(terrain: str) -> list[Kind]:
    """The plain tiles of a terrain, largest first."""
    tiles = [k for k in kinds().values() if k.is_tile and k.id == f"{terrain}-{len(k.cells)}"]
    return sorted(tiles, key=lambda kind: -len(kind.cells))


def tiled(
    hexes: Iterable[Hex],
    terrain: str,
    level: float,
    stock: Mapping[str, int] | None = None,
    hanging: Set[Hex] = frozenset(),
) -> list[Piece]:
    """Tiles on exactly these hexes, except that wood, which comes in pairs, may leave some bare.

    Tiles in `stock` are preferred, and then the largest that fit.
    `hanging` hexes have nothing underneath: each shares a tile with one that has, where it can.
    """
    free, left, laid = set(hexes), dict(stock or {}), list[Piece]()
    tiles = _tiles(terrain)

    def put(tile: _Tile, at: Hex, lies: Iterable[_Lie], held: bool) -> bool:
        q, r = at
        for lie in lies:
            for dq, dr in lie.cells:
                if (q + dq, r + dr) not in free:
                    break
            else:
                covered = {(q + dq, r + dr) for dq, dr in lie.cells}
                if not (held and covered <= hanging):
                    free.difference_update(covered)
                    left[tile.kind] = left.get(tile.kind, 0) - 1
                    laid.append(Piece(tile.kind, grid.add(at, lie.anchor), level, lie.turn))
                    return True
        return False

    def cover(in_stock: bool) -> None:
        def usable(tile: _Tile) -> bool:
            return not in_stock or (tile.size > 1 and left.get(tile.kind, 0) > 0)

        for tile in filter(usable, tiles):
            if _LARGE <= tile.size <= len(free):
                for at in sorted(free, key=grid.row_order):
                    if at in free and usable(tile):
                        put(tile, at, tile.from_first, held=False)
        small = [tile for tile in tiles if tile.size < _LARGE]
        if any(map(usable, small)):
            for at in _corners_first(free):
                if at in free:
                    any(put(t, at, t.from_any, held=False) for t in small if usable(t))

    for at in _corners_first(free & hanging):
        if at in free:
            any(put(t, at, t.from_any, held=True) for t in tiles if t.size <= len(free))
    cover(in_stock=True)
    if len(free) <= left.get(tiles[-1].kind, 0):
        for at in sorted(free):
            put(tiles[-1], at, tiles[-1].from_any, held=False)
    cover(in_stock=False)
    return laid


def _corners_first(hexes: Set[Hex]) -> list[Hex]:
    """A hex with few neighbours has few ways to share a tile, so it chooses first."""
    return sorted(hexes, key=lambda at: (sum(n in hexes for n in grid.neighbours(at)), at))


@cache
def _tiles(terrain: str) -> list[_Tile]:
    tiles = []
    for kind in tile_kinds(terrain):
        lies: dict[frozenset[Hex], _Lie] = {}
        for turn in range(6):
            turned = [grid.turned(cell, turn) for cell in kind.cells]
            for origin in turned:
                cells = [grid.subtract(cell, origin) for cell in turned]
                # Far hexes are the likeliest not to be free, so they are tried first.
                cells.sort(key=lambda cell: -grid.distance(cell, (0, 0)))
                lie = _Lie(turn, grid.subtract((0, 0), origin), tuple(cells))
                lies.setdefault(frozenset(cells), lie)
        first = tuple(lie for lie in lies.values() if min(lie.cells, key=grid.row_order) == (0, 0))
        tiles.append(_Tile(kind.id, len(kind.cells), first, tuple(lies.values())))
    return tiles
