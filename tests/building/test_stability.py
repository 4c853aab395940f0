import pytest

from builder.building.checks import building_problems
from builder.building.live_checks import LiveChecks
from builder.building.stability import is_balanced, is_steady, linked_groups, unsteady_tiles
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece


def singles(*hexes, level=1, terrain="grass"):
    return [Piece(f"{terrain}-1", at, level) for at in hexes]


@pytest.mark.parametrize(
    ("kind", "under", "balanced"),
    [
        ("grass-2", [(0, 0), (1, 0)], True),
        ("grass-2", [(0, 0)], False),  # its centre is on the support's edge
        ("grass-3", [(0, 0)], False),  # and here on its corner
        ("grass-3", [(0, 0), (1, 0)], True),
        ("grass-7", [(0, 1)], True),  # the middle hex
        ("grass-7", [(0, 0), (0, 2)], True),  # two opposite hexes
        ("grass-7", [(0, 0), (1, 0)], False),
        ("road-5", [(0, 0), (4, 0)], True),
        ("road-5", [(0, 0), (1, 0)], False),
    ],
)
def test_a_tile_balances_when_its_centre_is_over_its_supports(kind, under, balanced):
    tile = Piece(kind, (0, 0), 2)
    assert is_balanced(Battlefield([tile, *singles(*under)]), tile) == balanced


def test_water_bears_water_but_no_land():
    land, water = Piece("grass-1", (0, 0), 2), Piece("water-1", (1, 0), 2)
    field = Battlefield([land, water, *singles((0, 0), (1, 0), terrain="water")])
    assert unsteady_tiles(field) == [land]


def test_an_overhang_is_held_by_a_link_to_balanced_land_and_not_by_another_overhang():
    ledge = Piece("grass-2", (0, 0), 2)
    ground = singles((0, 0), (-1, 0))
    assert is_steady(Battlefield([ledge, *ground, Piece("grass-1", (-1, 0), 2)]), ledge)
    assert not is_steady(Battlefield([ledge, *ground, Piece("grass-2", (-2, 0), 2)]), ledge)


def test_one_face_does_not_hold_a_large_overhang():
    ledge = Piece("grass-7", (0, 0), 2)
    field = Battlefield([ledge, *singles((0, 0), (0, -1)), *singles((0, -1), level=2)])
    assert not is_steady(field, ledge)


def test_tiles_link_side_by_side_and_stacked_but_not_across_a_step():
    step = [*singles((0, 0)), *singles((1, 0), level=2)]
    assert len(linked_groups(Battlefield(step))) == 2
    assert len(linked_groups(Battlefield([*step, *singles((1, 0))]))) == 1


def test_a_tile_that_touches_nothing_is_warned_of_until_it_is_linked():
    field = Battlefield(singles((0, 0)))
    live = LiveChecks(field)
    assert live.problems == []
    field.apply(Edit("Add", added=singles((1, 0), (3, 0))))
    assert [(p.rule, p.severity, p.at) for p in live.problems] == [("unlinked", "warning", (3, 0))]
    field.apply(Edit("Erase", removed=singles((1, 0))))
    assert [p.at for p in live.problems] == [(0, 0), (3, 0)]
    field.apply(Edit("Add", added=singles((1, 0), (2, 0), terrain="water")))
    assert live.problems == building_problems(field) == []
