from collections import Counter

from benchmarks.surfaces import pieces_for, surface_of
from builder.building.checks import building_problems
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces
from builder.model.tiling import tiled
from builder.terrain.surface import Ground

FLOWER = grid.within((0, 0), 1)


def kinds(pieces):
    return Counter(piece.kind for piece in pieces)


def test_the_surface_is_the_top_of_each_hex_in_the_levels_of_the_rules():
    pieces = [
        Piece("water-1", (0, 0)),
        Piece("grass-2", (1, 0)),
        Piece("rock-1", (1, 0), 2),
        Piece("evergreen-10", (2, 0), 2),
        Piece("palm-14", (1, 1)),
    ]
    assert surface_of(Battlefield(pieces)) == {
        (0, 0): (0, "water"),
        (1, 0): (2, "rock"),
        (2, 0): (1, "grass"),
        (1, 1): (1, "swamp"),
    }


def test_a_surface_becomes_solid_tiles_with_exactly_its_spaces():
    surface = {at: Ground(4 - grid.distance(at, (0, 0)), "rock") for at in grid.within((0, 0), 3)}
    surface |= {(2, 0): Ground(1, "water"), (4, 0): Ground(0, "water"), (0, 1): Ground(3, "road")}
    field = Battlefield(pieces_for(surface))
    spaces = [(space.at, (space.level, space.terrain)) for space in all_spaces(field)]
    assert sorted(spaces) == sorted(surface.items())
    assert not building_problems(field)


def test_hexes_in_the_shape_of_a_tile_get_that_tile():
    for turn in range(6):
        hexes = Piece("sand-24", (3, -2), 1, turn).hexes
        assert kinds(tiled(hexes, "sand", 1, {})) == {"sand-24": 1}


def test_tiles_in_stock_are_preferred_to_larger_ones():
    assert kinds(tiled(FLOWER, "grass", 1, {})) == {"grass-7": 1}
    stock = {"grass-7": 0, "grass-2": 3, "grass-1": 9}
    assert kinds(tiled(FLOWER, "grass", 1, stock)) == {"grass-2": 3, "grass-1": 1}


def test_with_too_little_stock_the_tiles_stay_large():
    assert kinds(tiled(FLOWER, "grass", 1, {"grass-1": 2})) == {"grass-7": 1}


def test_a_hex_with_nothing_under_it_shares_a_tile_with_one_that_is_held():
    row, hanging = [(q, 0) for q in range(3)], {(2, 0)}
    assert {(1, 0), (2, 0)} in [set(tile.hexes) for tile in tiled(row, "grass", 2, {}, hanging)]
