"""The edges of pieces, as marks that leave their terrain readable."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.grid import HEX_RADIUS, Hex
from builder.model.pieces import Piece
from builder.model.spaces import top_z
from builder.scene.marks import Mark, hex_fill, mark, tint
from builder.shapes.mesh import Colour, Floats
from builder.shapes.placing import Body

_WIDTH = 2.4  # mm, across the top and again down the side
_CLEAR = 0.4  # mm off a surface, clear of it in the depth buffer


def edges(field: Battlefield, tile: Piece, colour: Colour, through: bool = False) -> Mark:
    """A band round the top of a tile."""
    origin = np.array([*grid.centre(tile.at), top_z(field, tile)])
    return mark(_rim(tile.kind, tile.turn) + origin, colour, 1, through)


def uppermost(tiles: Collection[Piece]) -> set[Piece]:
    """Those that no other of them covers in any hex."""
    tops: dict[Hex, float] = {}
    for tile in tiles:
        tops |= {at: tile.level for at in tile.hexes if tile.level > tops.get(at, 0)}
    return {tile for tile in tiles if all(tops[at] == tile.level for at in tile.hexes)}


def x_ray(field: Battlefield, body: Body, colour: Colour) -> Iterator[Mark]:
    """A piece as plain to see behind terrain as in front of it."""
    piece = body.item
    if isinstance(piece, Piece) and piece.spec.is_tile:
        for at in piece.hexes:
            fill = hex_fill(at, top_z(field, piece), colour, 0.35)
            yield replace(fill, shows_through=True, behind=1)
        yield replace(edges(field, piece, colour, through=True), behind=1)
    else:
        yield replace(tint(body, colour, 0.45, through=True), behind=0.7)


@cache
def _rim(kind: str, turn: float) -> Floats:
    hexes, triangles = Piece(kind, (0, 0), turn=turn).hexes, []
    for at, side in grid.borders(hexes):
        inner, outer = (grid.corners(at, HEX_RADIUS + out) for out in (-_WIDTH, _CLEAR))
        ends = side, (side + 1) % 6
        profile = (inner, _CLEAR), (outer, _CLEAR), (outer, -_WIDTH)
        (a, b), (c, d), (e, f) = ([(*ring[end], z) for end in ends] for ring, z in profile)
        triangles += [(a, c, d), (a, d, b), (c, e, f), (c, f, d)]
    return np.array(triangles)
