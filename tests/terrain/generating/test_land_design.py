import os
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from builder.building.checks import building_problems
from builder.building.stability import linked_groups, unsteady_tiles
from builder.building.stock import Owned
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.pieces import Piece
from builder.model.symmetry import Mode
from builder.terrain.generating.land import design_land
from builder.terrain.generating.request import Request

VALKYRIE = "rise-of-the-valkyrie"


@cache
def designed(*boxes, **choices):
    request = Request(Owned(boxes), **choices)
    tries = (design_land(request, Random(seed)) for seed in range(10))
    return request, next(filter(None, tries))


def tops(land):
    return {at: tile for tile in sorted(land.tiles, key=lambda t: t.level) for at in tile.hexes}


def hexes_of(land, role):
    return sum(len(tile.hexes) for tile in land.tiles if tile.spec.role is role)


@pytest.mark.parametrize(
    ("boxes", "choices"),
    [
        ((VALKYRIE, "road-to-the-forgotten-forest"), {}),
        ((VALKYRIE, "volcarren-wasteland"), {}),
        ((VALKYRIE,), {"symmetry": "mirror"}),
        ((VALKYRIE,), {"symmetry": "none"}),
        ((VALKYRIE,), {"players": 3}),
        ((VALKYRIE,), {"players": 4}),
        ((VALKYRIE, "swarm-of-the-marro"), {}),
        (("swarm-of-the-marro", "thaelenk-tundra"), {}),
        (("battle-for-the-underdark",), {}),
        (("battle-for-the-wellspring",), {}),
        (("marvel-the-conflict-begins",), {}),
        (("rumble-at-the-rift",), {}),
    ],
    ids=str,
)
def test_a_land_stands_is_fair_and_takes_most_of_its_boxes(boxes, choices):
    request, land = designed(*boxes, **choices)
    field, top = Battlefield(land.tiles), tops(land)
    assert (building_problems(field), unsteady_tiles(field), len(linked_groups(field))) == (
        [],
        [],
        1,
    )
    assert not field.kind_counts - request.stock
    owned = [Piece(kind, (0, 0)) for kind in request.stock.elements()]
    assert hexes_of(land, Role.LAND) > 0.65 * sum(
        len(piece.hexes) for piece in owned if piece.spec.role is Role.LAND
    )

    homes = [at for home in land.homes for at in home]
    assert len(homes) == len(set(homes)) == 48
    assert {(top[at].level, top[at].spec.role) for at in homes} == {(1, Role.LAND)}
    assert not {top[at].spec.terrain for at in homes} & {"lava-field", "toxic"}
    for motion in land.symmetry.motions if land.symmetry else ():
        for at, tile in top.items():
            twin = top[motion.of_hex(at)]
            assert (twin.level, twin.spec.role) == (tile.level, tile.spec.role)


def test_the_symmetry_is_the_one_asked_for():
    assert designed(VALKYRIE, symmetry="mirror")[1].symmetry.mode is Mode.MIRROR
    assert designed(VALKYRIE, players=3)[1].symmetry.mode is Mode.THIRD_TURN
    assert designed(VALKYRIE, symmetry="none")[1].symmetry is None


@pytest.mark.parametrize("table", [(90, 55), (55, 90)])
def test_a_land_stays_on_its_table(table):
    west, south, east, north = grid.extent(tops(designed(VALKYRIE, table=table)[1]))
    assert east - west <= 10 * table[0]
    assert north - south <= 10 * table[1]


def test_relief_water_and_size_follow_the_request():
    low = designed(VALKYRIE, relief="low", water="none")[1]
    high = designed(VALKYRIE, relief="high", water="high")[1]
    assert max(tile.level for tile in low.tiles) < max(tile.level for tile in high.tiles)
    assert hexes_of(low, Role.THIN) == 0
    assert hexes_of(high, Role.THIN) >= 16
    assert len(tops(designed(VALKYRIE, size="small")[1])) < 0.8 * len(tops(low))


def test_a_road_leads_from_each_home():
    land = designed(VALKYRIE, "road-to-the-forgotten-forest")[1]
    paved = {at for at, tile in tops(land).items() if tile.spec.terrain == "road"}
    assert paved == set(land.roads)
    assert all(paved & set(grid.neighbours(at)) for at in paved)
    assert all(min(grid.distance(a, b) for a in home for b in paved) <= 4 for home in land.homes)


def test_the_bases_of_obstacles_are_left_in_the_box():
    used = Battlefield(designed("swarm-of-the-marro", "thaelenk-tundra")[1].tiles).kind_counts
    assert not used.keys() & {"swamp-water-6", "ice-3", "ice-4", "ice-6"}


def test_a_seed_gives_the_same_land_in_another_process():
    program = (
        "from random import Random; from builder.building.stock import Owned\n"
        "from builder.terrain.generating.land import Request, design_land\n"
        f"print(design_land(Request(Owned(('{VALKYRIE}', 'thaelenk-tundra'))), Random(1)))"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True
    )
    here = design_land(Request(Owned((VALKYRIE, "thaelenk-tundra"))), Random(1))
    assert here
    assert there.strip() == repr(here)
