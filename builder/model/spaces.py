"""The spaces that figures stand on."""

import math
from dataclasses import dataclass

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import LEVEL_HEIGHT, RAISED_TOP, Hex, row_order
from builder.model.ladders import can_use_ladders, rung_at
from builder.model.pieces import Piece
from builder.model.stacking import foot_z


@dataclass(frozen=True, slots=True)
class Space:
    """`level` is the rules' number: land on the table is level 1, water on the table level 0."""

    at: Hex
    level: int
    terrain: str
    z: float  # mm, of the surface that a base stands on
    tile: Piece  # or the building whose upper floor it is


def spaces_at(field: Battlefield, at: Hex) -> list[Space]:
    """The uncovered tiles and upper floors of one hex, lowest first."""
    solids = [(piece, piece.claim(at)) for piece in field.column(at) if piece.spec.is_solid]
    claims = {claim for _, claim in solids}  # a set, so that copies of a piece count once
    undersides = {claim.low for claim in claims}  # a shortcut for the tiles of a plain stack
    uncovered: dict[int, Piece] = {}
    for tile, claim in solids:
        covered = claim.high in undersides or any(
            other.low <= claim.high + 0.5 < other.high + 0.5 for other in claims
        )
        if (tile.spec.is_tile or tile.spec.floor) and not covered:
            uncovered[level_of_top(tile)] = tile
    return [_space_on(field, uncovered[level], at, level) for level in sorted(uncovered)]


def level_of_top(tile: Piece) -> int:
    return math.floor(math.floor(tile.level - 1) + tile.spec.height)


def top_z(field: Battlefield, tile: Piece) -> float:
    """In mm, of the surface that a base stands on."""
    kind = tile.spec
    top = kind.height * LEVEL_HEIGHT + (RAISED_TOP if kind.role is Role.LAND else 0)
    return foot_z(field, tile) + top


def _space_on(field: Battlefield, tile: Piece, at: Hex, level: int) -> Space:
    return Space(at, level, tile.spec.terrain or tile.spec.floor, top_z(field, tile), tile)


def all_spaces(field: Battlefield) -> list[Space]:
    """Every space, as a page is read."""
    hexes = sorted(field.hexes, key=row_order)
    return [space for at in hexes for space in spaces_at(field, at)]


def space_at(field: Battlefield, at: Hex, level: int | None = None) -> Space | None:
    """The space of that level in a hex, or else that of its top tile."""
    matching = [space for space in spaces_at(field, at) if level in (None, space.level)]
    return max(matching, key=lambda space: (space.tile.spec.is_tile, space.level), default=None)


def space_under(field: Battlefield, marker: Piece) -> Space | None:
    """The space that a start zone hex or a glyph lies on."""
    for space in reversed(spaces_at(field, marker.at)):
        layer = space.level if space.tile.spec.floor else space.tile.level
        if 0 < marker.level - layer <= 1:
            return space
    return None


def shown_level(item: Piece | Figure, field: Battlefield | None = None) -> float:
    """The level that people are told: that of the space which a thing makes, or lies on.

    It differs from a piece's layer for thin tiles and markers. Without the map, a marker is taken
    to lie on land.
    """
    if isinstance(item, Figure):
        return item.level
    if item.spec.is_marker:
        space = space_under(field, item) if field else None
        return space.level if space else math.ceil(item.level - 1)
    return level_of_top(item) if item.spec.role is Role.THIN else item.level


def is_buried(field: Battlefield, piece: Piece) -> bool:
    """Whether it is a tile with no space on it."""
    spaces = (space for at in piece.hexes for space in spaces_at(field, at))
    return piece.spec.is_tile and all(space.tile != piece for space in spaces)


def has_footing(field: Battlefield, figure: Figure) -> bool:
    """Whether a figure is wholly on spaces, or on a rung that it may use."""
    return all(space_at(field, at, figure.level) for at in field.hexes_of(figure)) or bool(
        rung_at(field, figure.at, figure.level) and can_use_ladders(field.card(figure.card))
    )


def standing_z(field: Battlefield, figure: Figure) -> float:
    """The height in mm of a figure's base. On a rung, or on nothing, it is as high as land."""
    known, places = field.standing_heights, [(at, figure.level) for at in field.hexes_of(figure)]
    for place in places:
        if place not in known:
            known[place] = space.z if (space := space_at(field, *place)) else None
    heights = [z for place in places if (z := known[place]) is not None]
    return max(heights, default=figure.level * LEVEL_HEIGHT + RAISED_TOP)
