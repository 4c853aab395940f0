import math
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from builder.building.checks import building_problems
from builder.building.inventory import stock_used
from builder.building.stability import linked_groups, unsteady_tiles
from builder.formats.files import load
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.model.space_index import SpaceIndex
from builder.model.tiling import tiled
from builder.support.errors import HexsightError
from builder.support.progress import Cancelled, Progress
from builder.terrain.fitting import search
from builder.terrain.fitting.solve import MAX_TILE_HEXES, fit
from builder.terrain.fitting.swaps import terrains_alike

FLOWER = grid.within((0, 0), 1)
ROW = [(q, 0) for q in range(4)]
NO_HURRY = 3600


def singles(hexes, level=1, terrain="grass"):
    return [Piece(f"{terrain}-1", at, level) for at in hexes]


def spaces(field):
    index = SpaceIndex(field)
    return {(s.at, s.level): (s.terrain, index.ceiling(s.at, s.level)) for s in index.spaces}


def fitted(pieces, stock, **options):
    """The fit and the map that it makes, once both are seen to keep every promise."""
    before = Battlefield(pieces)
    found = fit(before, stock, seconds=NO_HURRY, **options)
    assert before == Battlefield(pieces)
    after = before.copy()
    after.apply(found.edit)
    expected = spaces(before)
    for swap in found.swapped:
        terrain, ceiling = expected[swap.at, swap.level]
        assert terrain == swap.was
        expected[swap.at, swap.level] = swap.now, ceiling
    assert spaces(after) == expected
    assert stock_used(after) - Counter(stock) == found.short
    assert found.fits == (not found.short)
    assert all(piece in after for piece in found.missing)
    assert unsteady_tiles(after) == list(found.unsteady)
    assert len(linked_groups(after)) <= len(linked_groups(before))
    assert len(building_problems(after)) <= len(building_problems(before))
    return found, after


def test_seven_hexes_become_one_tile_even_when_singles_would_do():
    found, after = fitted(singles(FLOWER), {"grass-7": 1, "grass-1": 7})
    assert (found.fits, found.proven, after.kind_counts) == (True, True, {"grass-7": 1})


def test_a_map_with_the_fewest_pieces_is_left_as_it_is():
    pieces = [Piece("rock-7", (0, 0), name="Keep"), Piece("grass-7", (0, 0), 2)]
    pieces += [Piece("grass-2", (-2, 0), 1), Piece("grass-2", (2, 0), 1)]
    found, _ = fitted(pieces, {"rock-7": 1, "sand-7": 5, "grass-7": 5, "grass-2": 5})
    assert found.fits
    assert not found.edit


def test_hidden_hexes_take_any_terrain_or_are_hollow():
    hill = singles(FLOWER) + singles(FLOWER, 2)
    assert fitted(hill, {"grass-7": 1, "sand-7": 1})[0].fits
    _, after = fitted(hill, {"grass-7": 1, "rock-1": 1})
    assert Piece("rock-1", (0, 0)) in after  # only under the middle does one hex balance it


def test_water_is_no_support():
    found, _ = fitted(singles(FLOWER) + singles(FLOWER, 2), {"grass-7": 1, "water-1": 7})
    assert (found.short, found.proven, found.least) == ({"grass-1": 1}, True, True)


def test_a_support_alone_is_not_enough_where_the_map_would_fall_apart():
    pieces = singles([*FLOWER, (2, 0)]) + singles(FLOWER, 2)
    assert not fitted(pieces, {"grass-7": 1, "grass-1": 2})[0].fits
    assert fitted(pieces, {"grass-7": 1, "grass-1": 3})[0].fits


def test_enough_hexes_in_the_wrong_shapes_is_proven_not_to_fit():
    found, _ = fitted(singles(ROW), {"grass-3": 1, "grass-7": 1, "grass-2": 1})
    assert (found.fits, found.proven, found.least) == (False, True, True)
    assert found.short == {"grass-2": 1}
    assert [piece.kind for piece in found.missing] == ["grass-2"]


def test_with_no_stock_the_list_is_the_fewest_pieces():
    found, _ = fitted(singles(FLOWER) + singles([(2, 0)], terrain="water"), {})
    assert found.short == {"grass-7": 1, "water-1": 1}
    assert found.proven and found.least


def test_a_cave_keeps_its_floor_and_its_headroom():
    pillars = [piece for level in range(1, 5) for piece in singles([(0, 0), (2, 0)], level)]
    roof = [Piece("grass-2", (0, 0), 5), Piece("grass-1", (2, 0), 5), *singles(ROW[:3], 6)]
    pieces = [*pillars, *singles([(1, 0)], terrain="sand"), *roof]
    found, after = fitted(pieces, {"rock-1": 20, "rock-2": 9, "grass-1": 3, "sand-1": 1})
    assert found.fits
    assert spaces(after)[(1, 0), 1] == ("sand", 4)


def test_a_palm_keeps_two_faces_and_its_support():
    palm = Piece("palm-14", (0, 0))
    ledge = [(1, 0), (0, 1), (1, 1)]
    pieces = [palm, *singles(ledge), *singles(ledge, 2)]
    _, after = fitted(pieces, {"palm-14": 1, "grass-3": 1, "rock-2": 1})
    assert {(1, 0), (0, 1)} == {at for p in after.pieces if p.kind == "rock-2" for at in p.hexes}
    raised = [*singles(FLOWER), *singles(FLOWER[1:], 2), replace(palm, level=2)]
    _, after = fitted(raised, {"palm-14": 1, "grass-2": 9, "grass-1": 9})
    assert any(piece.level == 1 for piece in after.column((0, 0)))


def test_a_ladder_keeps_the_wall_behind_it():
    tower = [piece for level in (1, 2, 3) for piece in singles(FLOWER, level)]
    pieces = [*tower, *singles([(2, 0)]), Piece("ladder", (2, 0), 2, 3)]
    _, after = fitted(pieces, {"grass-7": 1, "grass-1": 9, "ladder": 1})
    assert sorted(piece.level for piece in after.column((1, 0))) == [1, 2, 3]


def test_a_locked_tile_stays_and_counts():
    locked = Piece("grass-1", (0, 0), locked=True)
    found, after = fitted([locked, *singles(FLOWER[1:])], {"grass-7": 1, "grass-2": 3})
    assert found.short == {"grass-1": 1}
    assert found.missing == (locked,)
    assert after.kind_counts == {"grass-1": 1, "grass-2": 3}


def test_an_obstacle_takes_its_base_out_of_the_stock():
    pieces = [Piece("glacier-1", (0, 0)), Piece("ice-1", (1, 0))]
    assert fitted(pieces, {"glacier-1": 1, "ice-1": 1})[0].short == {"ice-1": 1}
    assert fitted(pieces, {"glacier-1": 1, "ice-1": 2})[0].fits


def test_a_floating_tile_is_given_a_support():
    found, after = fitted(singles([(0, 0)]) + singles([(1, 0)], 2), {"grass-1": 3})
    assert found.fits
    assert Piece("grass-1", (1, 0)) in after


def test_a_tile_that_nothing_can_hold_stays_and_is_named():
    floating = Piece("grass-1", (0, 0), 6)
    found, _ = fitted([*singles(ROW), floating], {"grass-2": 2, "grass-1": 1})
    assert (found.fits, found.unsteady) == (True, (floating,))


def test_a_tile_that_tips_in_any_build_keeps_what_it_rests_on():
    ledge = Piece("grass-2", (0, 0), 2, locked=True)
    pieces = [ledge, *singles([(0, 0)]), Piece("void-marker", (1, 0))]
    found, after = fitted(pieces, {"grass-2": 1, "grass-1": 5, "void-marker": 1})
    assert found.unsteady == (ledge,)
    assert Piece("grass-1", (0, 0)) in after


def test_two_tiles_in_one_place_become_one_or_are_named():
    assert fitted(singles(ROW + ROW), {"grass-2": 2})[0].fits
    clash = Battlefield([Piece("grass-1", (0, 0)), Piece("water-3", (0, 0), locked=True)])
    with pytest.raises(HexsightError, match="overlaps"):
        fit(clash, {"grass-1": 1, "water-3": 1})


def test_the_fewest_spaces_are_swapped_and_only_when_asked():
    stock = {"grass-2": 1, "grass-1": 1, "sand-1": 1, "sand-2": 2}
    assert not fitted(singles(ROW), stock)[0].fits
    found, _ = fitted(singles(ROW), stock, swap_terrain=True)
    assert found.fits and found.fewest_swaps
    assert [(swap.was, swap.now, swap.level) for swap in found.swapped] == [("grass", "sand", 1)]


@pytest.mark.parametrize("terrain", ["water", "lava", "road", "snow", "lava-field", "shadow"])
def test_terrain_with_rules_of_its_own_is_never_swapped(terrain):
    stock = {"grass-1": 1, "swamp-water-1": 1}
    found, _ = fitted(singles([(0, 0)], terrain=terrain), stock, swap_terrain=True)
    assert (found.short, found.proven) == ({f"{terrain}-1": 1}, True)
    alike = terrains_alike(Battlefield())["grass"]
    assert terrain not in alike and {"rock", "sand", "swamp", "dungeon"} <= alike


def test_a_palm_is_swapped_for_the_nearest_height():
    pieces = [*singles([(1, 0), (0, 1)]), Piece("palm-14", (0, 0)), Piece("palm-14", (1, 1))]
    stock = {"grass-2": 1, "palm-14": 1, "palm-15": 1, "palm-16": 1}
    assert fitted(pieces, stock)[0].short == {"palm-14": 1}
    found, _ = fitted(pieces, stock, swap_terrain=True)
    assert found.fits
    assert [(was.kind, now.kind) for was, now in found.swapped_obstacles] == [
        ("palm-14", "palm-15")
    ]


def hills(seed):
    """Solid columns of random heights and terrains, with a pond, a start zone and a tree."""
    chance = random.Random(seed)
    hexes = grid.within((0, 0), 2)
    tops = {at: (chance.randint(1, 3), chance.choice(["grass", "rock", "water"])) for at in hexes}
    tops[0, 0] = (2, "grass")
    pieces = [Piece("evergreen-10", (0, 0), 3), Piece("start-red", (1, 0), tops[1, 0][0] + 1)]
    for level in (1, 2, 3):
        pieces += tiled([at for at in hexes if tops[at][0] > level], "sand", level)
        for terrain in ("grass", "rock", "water"):
            pieces += tiled([at for at in hexes if tops[at] == (level, terrain)], terrain, level)
    return pieces


def in_single_hexes(pieces):
    tiles = [piece for piece in pieces if piece.spec.is_tile]
    ones = [one for tile in tiles for one in singles(tile.hexes, tile.level, tile.spec.terrain)]
    return ones + [piece for piece in pieces if not piece.spec.is_tile]


@pytest.mark.parametrize("seed", range(8))
def test_random_hills_are_rebuilt_from_their_own_tiles_and_from_fewer_with_a_true_list(seed):
    pieces = hills(seed)
    stock = stock_used(Battlefield(pieces))
    assert fitted(in_single_hexes(pieces), stock)[0].fits
    fewer = Counter({kind: math.ceil(count / 2) for kind, count in stock.items()})
    found, _ = fitted(pieces, fewer, swap_terrain=bool(seed % 2))
    assert sum(found.short.values()) <= (stock - fewer).total()
    assert fitted(pieces, fewer + Counter(found.short), swap_terrain=bool(seed % 2))[0].fits
    if found.least and found.short:
        less = Counter(found.short) - Counter([min(found.short)])
        assert not fitted(pieces, fewer + less, swap_terrain=bool(seed % 2))[0].fits


def test_a_seed_repeats_whatever_the_order_of_the_pieces():
    pieces = hills(3)
    stock, ones = stock_used(Battlefield(pieces)), in_single_hexes(pieces)
    first, again = (fitted(each, stock, seed=5)[0] for each in (ones, ones[::-1]))
    assert first == again
    assert not first.timed_out


@pytest.mark.parametrize("name", ["AoA_2_Heshva_Basin.json", "The_Sunken_Crypt.json"])
def test_a_published_map_is_rebuilt_from_single_hexes(shared, name):
    field = load(shared / "maps" / "hexoscape" / name)
    assert fitted(in_single_hexes(field.pieces), stock_used(field))[0].fits


def test_a_map_that_is_too_large_to_search_whole_is_swept(monkeypatch):
    monkeypatch.setattr(search, "_FIRST_WORK", 0)
    found, after = fitted(singles(grid.within((0, 0), 10)), {"grass-7": 40, "grass-1": 150})
    assert found.fits
    assert after.kind_counts["grass-7"] >= 26  # 331 hexes, of which singles cover at most 150


def test_running_out_of_time_proves_nothing():
    found = fit(Battlefield(singles(FLOWER)), {"grass-7": 1}, seconds=1e-9)
    assert (found.fits, found.proven, found.least, found.timed_out) == (False, False, False, True)


def test_counting_proves_a_hopeless_case_with_no_time_to_search():
    found = fit(Battlefield(singles(FLOWER)), {"grass-3": 2}, seconds=1e-9)
    assert (found.fits, found.proven) == (False, True)


def test_it_can_be_cancelled():
    progress = Progress(lambda share: progress.stopped.set())
    with pytest.raises(Cancelled):
        fit(Battlefield(singles(FLOWER)), {"grass-7": 1}, progress=progress)


def test_a_map_past_the_limit_is_refused():
    field = Battlefield(singles((n % 60, n // 60) for n in range(MAX_TILE_HEXES + 1)))
    with pytest.raises(HexsightError, match=f"at most {MAX_TILE_HEXES:,}"):
        fit(field, {})


def test_a_map_with_no_tiles_fits():
    assert fitted([], {})[0].fits


def test_or_tools_is_loaded_only_to_fit():
    program = """
import importlib, pkgutil, sys
import builder, builder.api, builder.cli.commands as commands, builder.window.workspace
for command in pkgutil.iter_modules(commands.__path__, "builder.cli.commands."):
    importlib.import_module(command.name)
assert "builder.terrain.fitting.solve" in sys.modules and "ortools" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
