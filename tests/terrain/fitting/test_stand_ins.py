from dataclasses import replace

from builder.building.checks import building_problems
from builder.building.stock import Owned
from builder.formats.native import map_file
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.model.symmetry import Mode, Symmetry
from builder.publish import fit_text
from builder.support.progress import Progress
from builder.terrain.fitting.advice import FitRequest, fit_to
from builder.terrain.fitting.stand_ins import make_do

SHORE = [Piece("grass-1", (1, 0)), Piece("grass-1", (0, 1))]


def after(pieces, **stock):
    field = Battlefield(pieces)
    owned = {kind.replace("_", "-"): count for kind, count in stock.items()}
    edit, _ = make_do(field, owned, Progress())
    replayed = Battlefield(pieces)
    replayed.apply(edit)
    assert replayed == field
    return sorted((p.kind, p.level) for p in field.pieces if p not in SHORE)


def test_what_is_owned_stays():
    pieces = [*SHORE, Piece("palm-14", (0, 0)), Piece("ice-1", (2, 0))]
    assert after(pieces, palm_14=1, ice_1=1, water_1=9) == [("ice-1", 1), ("palm-14", 1)]


def test_a_tree_with_no_base_of_its_own_stands_on_a_tile():
    pieces = [*SHORE, Piece("palm-14", (0, 0))]
    assert after(pieces, evergreen_10=1, evergreen_12=1) == [("evergreen-12", 2), ("swamp-1", 1)]


def test_a_plant_that_is_left_out_leaves_no_hole():
    assert after([*SHORE, Piece("palm-14", (0, 0))]) == [("swamp-1", 1)]


def test_water_is_used_as_far_as_it_goes_and_lava_never():
    pieces = [*SHORE, Piece("swamp-water-3", (2, 0))]
    assert after(pieces, water_1=2, lava_1=9) == [("grass-1", 1), ("water-1", 1), ("water-1", 1)]


def test_a_raised_pool_dries_to_the_land_under_it():
    assert after([*SHORE, Piece("water-1", (1, 0), 2)]) == []


def test_only_the_road_that_is_lacking_becomes_plain_land():
    roads = [Piece("road-1", (q, 0)) for q in (2, 3)]
    assert after([*SHORE, *roads], road_1=1) == [("grass-1", 1), ("road-1", 1)]


def test_a_locked_piece_stays_and_so_does_one_that_carries_another():
    tower = [Piece("fortress-wall-end", (1, 0), 2), Piece("wall-walk-1", (1, 0), 11)]
    pieces = [*SHORE, Piece("palm-14", (0, 0), locked=True), *tower]
    kinds = [kind for kind, _ in after(pieces, wall_walk_1=1)]
    assert kinds == ["fortress-wall-end", "palm-14", "wall-walk-1"]


def test_pillars_are_left_out_with_their_wall():
    ground = [Piece("grass-1", (q, 0)) for q in (2, 3)]
    pillars = [Piece("laur-pillar", (q, 0), 2) for q in (2, 3)]
    pieces = [*SHORE, *ground, *pillars, Piece("laur-wall-short", (2, 0), 2)]
    assert after(pieces) == [("grass-1", 1)] * 2


def test_a_swamp_is_built_from_a_box_that_has_none():
    swamp = [Piece("swamp-1", at) for at in ((1, 0), (0, 1))]
    field = Battlefield([*swamp, Piece("palm-14", (0, 0)), Piece("swamp-water-3", (2, 0))])
    request = FitRequest(Owned(("rise-of-the-valkyrie",)), swap_terrain=True, stand_ins=True)
    fitted = fit_to(field, request, Progress())
    assert fitted.fits
    assert set(fitted.field.hexes) == set(field.hexes)
    assert not list(building_problems(fitted.field))
    assert list(fit_text.changes(fitted))[1:3] == [
        "• 3 hexes of Swamp water to Water",
        "• 1 × Palm tree 14 left out",
    ]


def test_water_is_filled_in_on_both_sides_of_a_symmetric_map():
    field = Battlefield(Piece("water-1" if q else "grass-1", (q, 0)) for q in range(-2, 3))
    turned = replace(field.details, symmetry=Symmetry(Mode.HALF_TURN, (0, 0)))
    field.apply(Edit("", (field.details,), (turned,)))
    make_do(field, {"water-1": 3, "grass-1": 9}, Progress())
    west, east = sorted(piece.at[0] for piece in field.pieces if piece.kind == "water-1")
    assert west == -east


def test_a_requirement_that_making_do_breaks_is_told_but_not_one_that_was_broken_before():
    pond = map_file.dumps(Battlefield([*SHORE, Piece("water-1", (0, 0))]))
    scenario = b"""scenarios:
  - name: Thirst
    regions: {pool: {spaces: [[0, 0]]}}
    requires: [{of: pool, in: {terrain: water}}, {of: pool, count: 8}]
"""
    field = map_file.loads(pond + scenario)

    def fitted(stock):
        return fit_to(field, FitRequest(Owned(loose=stock), True, stand_ins=True), Progress())

    dry = fitted({"grass-1": 3})
    [told] = fit_text.as_data(dry)["unmet"]
    assert dry.fits and told.startswith("Thirst: Pool: 0 of 1 on water")
    assert f"• {told}" in fit_text.changes(dry)
    swapped = fitted({"sand-1": 2, "water-1": 1})
    assert swapped.swapped == 2 and not swapped.unmet


def test_the_ground_that_replaces_a_hives_base_is_listed():
    owned = Owned(loose={"water-1": 6})
    request = FitRequest(owned, swap_terrain=True, stand_ins=True)
    fitted = fit_to(Battlefield([Piece("hive", (0, 0))]), request, Progress())
    assert list(fit_text.changes(fitted))[1:3] == [
        "• 6 hexes of Swamp water to Water",
        "• 1 × Marro hive left out",
    ]
