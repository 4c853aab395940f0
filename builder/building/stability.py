"""Whether tiles would stand on a real table, and which pieces are linked to one another."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from builder.building.footing import fits_on, holders
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Kind, Role, kind_named
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.model.stacking import carries
from builder.support.graphs import components

_HEXES_A_FACE_HOLDS = 4  # our estimate: no rulebook says how much a link bears


def unsteady_tiles(field: Battlefield) -> list[Piece]:
    """Those that would fall or tip, taking the tiles under them as firm."""
    tiles = {piece for piece in field.pieces if piece.spec.is_tile}
    return sorted((tile for tile in tiles if not is_steady(field, tile)), key=reading_order)


def is_steady(field: Battlefield, tile: Piece) -> bool:
    """It is balanced, or it rests on something and is linked to land that is balanced."""
    if is_balanced(field, tile):
        return True
    faces = sum(
        any(
            other.spec.role is Role.LAND and other.level == tile.level and is_balanced(field, other)
            for other in field.column(at)
        )
        for at in faces_round(tile.hexes)
    )
    return bool(borne_hexes(field, tile)) and faces >= faces_to_hold(tile.spec)


def faces_to_hold(kind: Kind) -> int:
    """How many linked faces hold a tile whose centre is not over its supports."""
    return math.ceil(len(kind.cells) / _HEXES_A_FACE_HOLDS)


def faces_round(hexes: list[Hex]) -> list[Hex]:
    """The hex beyond each outer face: twice, where two faces meet the same hex."""
    return [beside for at in hexes for beside in grid.neighbours(at) if beside not in hexes]


def is_balanced(field: Battlefield, tile: Piece) -> bool:
    """Whether its centre is inside the outline of its supports. On the outline, it tips."""
    if tile.level <= 1:
        return True
    x, y = grid.middle(tile.hexes)
    corners = [(cx - x, cy - y) for at in borne_hexes(field, tile) for cx, cy in grid.corners(at)]
    bearings = sorted(math.atan2(dy, dx) for dx, dy in corners if math.hypot(dx, dy) > 1e-3)
    gaps = [b - a for a, b in pairwise([*bearings, *(b + math.tau for b in bearings[:1])])]
    return max(gaps, default=math.tau) < math.pi - 1e-6


def borne_hexes(field: Battlefield, tile: Piece) -> list[Hex]:
    """The hexes of a raised tile that have something under them. Thin tiles bear no land."""
    under = {
        below
        for below in holders(field, tile)
        if fits_on(tile, below) and (below.spec.role, tile.spec.role) != (Role.THIN, Role.LAND)
    }
    decks = {ship.hex_of(offset) for ship in under for offset in ship.spec.deck}
    return [
        at
        for at in tile.hexes
        if at in decks or any(p in under and carries(p, at, tile.level) for p in field.column(at))
    ]


def tile_count(field: Battlefield) -> int:
    return sum(count for kind, count in field.kind_counts.items() if kind_named(kind).is_tile)


def touching(field: Battlefield, piece: Piece) -> Iterator[Piece]:
    """The solid pieces beside a solid piece in a layer that both fill, on it, or under it."""
    hexes = piece.hexes
    for at in hexes:
        layers = layers_filled(piece, at)
        for there in (at, *(h for h in grid.neighbours(at) if h not in hexes)):
            reach = there == at
            for other in field.column(there):
                if other.spec.is_solid and other != piece:
                    theirs = layers_filled(other, there)
                    if theirs.start < layers.stop + reach and layers.start < theirs.stop + reach:
                        yield other


def layers_filled(piece: Piece, at: Hex) -> range:
    """The whole layers that a solid piece reaches into, in one of its hexes."""
    low, high = piece.claim(at)
    return range(math.floor(low) + 1, math.ceil(high) + 1)


def linked_groups(field: Battlefield) -> list[set[Piece]]:
    """The solid pieces, in groups that touch one another."""
    solid = sorted((piece for piece in field.pieces if piece.spec.is_solid), key=reading_order)
    return list(components(solid, partial(touching, field)))
