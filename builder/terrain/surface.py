"""The ground as a height and a terrain for each hex."""

import math
from functools import cache
from typing import NamedTuple

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order

FILLER = "grass"  # under water, where nothing suggests another land


class Ground(NamedTuple):
    """`level` is the rules' number: land on the table is level 1, water on the table level 0."""

    level: int
    terrain: str

    @staticmethod
    def in_layer(layer: int, terrain: str) -> "Ground":
        return Ground(layer - is_thin(terrain), terrain)

    @property
    def layer(self) -> int:
        """The layer that its top tile is in."""
        return self.level + self.is_water

    @property
    def is_water(self) -> bool:
        """Or any other terrain of thin tiles."""
        return is_thin(self.terrain)


@cache
def is_thin(terrain: str) -> bool:
    """Whether its tiles are thin, as those of water and lava are."""
    return any(kind.role is Role.THIN and kind.terrain == terrain for kind in kinds().values())


def top_piece(field: Battlefield, at: Hex) -> Piece | None:
    """The highest tile or Jungle Piece in a hex."""
    layered = [p for p in field.column(at) if p.spec.is_tile or p.spec.role is Role.JUNGLE]
    top = max((piece.level for piece in layered), default=0)
    return max((p for p in layered if p.level == top), key=reading_order, default=None)


def ground_at(field: Battlefield, at: Hex) -> Ground | None:
    """None on the bare table. A Jungle Piece's base is ground, since it fills a hex in a layer."""
    piece = top_piece(field, at)
    if piece is None:
        return None
    kind, under = piece.spec, math.floor(piece.level - 1)
    if kind.role is Role.JUNGLE:
        return Ground(under + 1, kind.base)
    return Ground(math.floor(under + kind.height), kind.terrain)


def is_plain_land(terrain: str) -> bool:
    """Whether it is land that comes in large tiles as well as single hexes."""
    return not is_thin(terrain) and f"{terrain}-24" in kinds()


def filler_for(*terrains: str) -> str:
    """The first of these that suits the layers out of sight."""
    return next(filter(is_plain_land, terrains), FILLER)
