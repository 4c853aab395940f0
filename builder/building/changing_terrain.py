"""The same hexes in another terrain, from the tiles that the user has left."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, groupby

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import terrains
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.model.stacking import supports
from builder.model.tiling import tile_kinds, tiled
from builder.support.errors import Refusal
from builder.support.graphs import components

_MOST_STEPS = 400  # of one search for a cover, which also bounds its depth


def in_terrain(tile: Piece, terrain: str) -> list[Piece]:
    """A tile of the same shape, or smaller ones where the terrain has none."""
    for kind in tile_kinds(terrain):
        if kind.cells == tile.spec.cells:
            return [Piece(kind.id, tile.at, tile.level, tile.turn)]
    filling = tiled(tile.hexes, terrain, tile.level)
    if sum(len(piece.hexes) for piece in filling) < len(tile.hexes):
        raise Refusal(f"{terrains()[terrain].name} tiles cannot cover {tile.title} exactly.")
    return filling


def from_stock(
    field: Battlefield, tiles: Mapping[Piece, int], terrain: str, left: Counter[str]
) -> list[Piece]:
    """As `in_terrain`, in other sizes where a tile's own has run out.

    `tiles` gives how many times each is laid, since symmetry repeats it.
    """
    plain = {tile: in_terrain(tile, terrain) for tile in sorted(tiles, key=reading_order)}
    left = left.copy()
    laid: list[Piece] = []

    def lay(pieces: list[Piece] | None, copies: int) -> bool:
        wanted = Counter([piece.kind for piece in pieces or ()] * copies)
        if pieces is None or wanted - left:
            return False
        left.subtract(wanted)
        laid.extend(pieces)
        return True

    def recut(group: list[Piece]) -> bool:
        hexes, copies = {at for tile in group for at in tile.hexes}, tiles[group[0]]
        shares = {kind: n // copies for kind, n in left.items()}
        return lay(_cover(field, hexes, terrain, group[0].level, shares), copies)

    def pool(tile: Piece) -> tuple[float, int]:
        return tile.level, tiles[tile]

    # Tiles keep their shapes first. Then neighbours may share a larger tile, or each is cut up.
    rest = [tile for tile in plain if not lay(plain[tile], tiles[tile])]
    for _, alike in groupby(sorted(rest, key=pool), pool):
        for patch in _patches(list(alike)):
            if len(patch) == 1 or not recut(patch):
                laid.extend([new for tile in patch if not recut([tile]) for new in plain[tile]])
    return laid


def _patches(tiles: list[Piece]) -> Iterator[list[Piece]]:
    """The groups of tiles that touch one another."""
    owners = {at: tile for tile in tiles for at in tile.hexes}

    def beside(tile: Piece) -> Iterator[Piece]:
        return (owners[at] for own in tile.hexes for at in grid.neighbours(own) if at in owners)

    return (sorted(patch, key=reading_order) for patch in components(owners.values(), beside))


def _cover(
    field: Battlefield, hexes: set[Hex], terrain: str, level: float, left: dict[str, int]
) -> list[Piece] | None:
    """An exact cover from what is left, with none in mid-air; None if a short search fails."""
    kinds = [kind for kind in tile_kinds(terrain) if left.get(kind.id, 0) > 0]
    if sum(left[kind.id] * len(kind.cells) for kind in kinds) < len(hexes):
        return None
    # The first free hex can only be a tile's first, so each turn has one placement.
    shapes = [
        Piece(kind.id, grid.subtract((0, 0), min(cells)), level, turn)
        for kind in kinds
        for turn, cells in grid.distinct_turns(kind.cells)
    ]
    steps = count()

    def search(free: set[Hex]) -> list[Piece] | None:
        if not free:
            return []
        first = min(free)
        for piece in shapes:
            kind, taken = piece.kind, {grid.add(first, cell) for cell in piece.hexes}
            fits = left[kind] and taken <= free
            if fits and (level == 1 or supports(field, piece.moved(first))):
                if next(steps) > _MOST_STEPS:
                    return None
                left[kind] -= 1
                if (others := search(free - taken)) is not None:
                    return [piece.moved(first), *others]
                left[kind] += 1
        return None

    return search(hexes)
