from dataclasses import replace
from random import Random

import pytest

from benchmarks.surfaces import pieces_for
from builder.building.stock import Owned
from builder.editor.tools.base import Pointer
from builder.editor.tools.sculpt import SculptTool
from builder.model import grid
from builder.model.figures import Figure
from builder.model.limits import MAX_COORDINATE
from builder.model.pieces import Piece
from builder.model.scenarios import Feature, Form, Scenario
from builder.model.spaces import all_spaces, spaces_at
from builder.model.symmetry import Mode, Symmetry
from builder.terrain.brushes import Brush, BrushKind
from builder.terrain.surface import Ground

MIDDLE = (0, 0)


def plain(level=1, radius=4, but=()):
    hexes = set(grid.within(MIDDLE, radius)) - set(but)
    return pieces_for(dict.fromkeys(hexes, Ground(level, "grass")))


def stroke(hand, effect, *path, radius=0, release=True, **terrains):
    tool = SculptTool(hand.editor)
    tool.brush = Brush(effect, radius, **terrains)
    hand.drag(tool, *path, release=release)
    return tool


def tops(hand):
    return {space.at: (space.level, space.terrain) for space in all_spaces(hand.field)}


def others(hand):
    return {(p.kind, p.level) for p in hand.field.pieces if not p.spec.is_tile}


def test_raising_the_table_makes_one_large_tile_and_lowering_takes_it_away(hand):
    stroke(hand, BrushKind.RAISE, MIDDLE, radius=1, land="sand")
    assert [piece.kind for piece in hand.field.pieces] == ["sand-7"]
    stroke(hand, BrushKind.LOWER, MIDDLE, radius=1)
    assert not hand.field.pieces


def test_a_drag_changes_each_hex_once_and_is_one_step(hand):
    hand.start(*plain())
    before = hand.field.copy()
    stroke(hand, BrushKind.RAISE, (-2, 0), (2, 0), (-2, 0))
    assert {at for at, top in tops(hand).items() if top != (1, "grass")} == {
        (q, 0) for q in range(-2, 3)
    }
    assert tops(hand)[MIDDLE] == (2, "grass")
    assert hand.document.history.next_undo.label == "Raise the ground"
    hand.document.undo()
    assert hand.field == before


def test_a_stroke_begun_on_the_table_leaves_no_ridge_on_the_land(hand):
    hand.start(*plain(radius=1))
    stroke(hand, BrushKind.RAISE, (3, 0), MIDDLE, radius=1)
    assert set(tops(hand).values()) == {(1, "grass")}


def test_tiles_show_during_the_drag_and_go_when_it_is_dropped(hand):
    tool = stroke(hand, BrushKind.RAISE, MIDDLE, (1, 0), release=False)
    assert hand.cells() == [MIDDLE, (1, 0)]
    tool.cancel()
    assert not hand.field.pieces


def test_single_hexes_side_by_side_join_into_one_tile(hand):
    for at in grid.within(MIDDLE, 1)[::-1]:
        stroke(hand, BrushKind.RAISE, at)
    assert [piece.kind for piece in hand.field.pieces] == ["grass-7"]


def test_clicks_without_moving_stay_on_one_hex_as_it_rises(hand):
    hand.start(*plain())
    tool, slant = SculptTool(hand.editor), (1, 0, -1)
    tool.brush = Brush(radius=0)
    tool.press(first := Pointer(MIDDLE, (15, 0, 10), direction=slant))
    tool.release(first)
    tool.press(second := Pointer((-1, 0), (-25, 0, 50), direction=slant))
    tool.release(second)
    assert (tops(hand)[MIDDLE][0], tops(hand)[-1, 0][0]) == (3, 1)


def test_flatten_takes_the_height_of_its_first_hex_and_keeps_terrain(hand):
    hand.start(*pieces_for({(q, 0): Ground(n, "rock") for q, n in enumerate((3, 1, 6))}))
    stroke(hand, BrushKind.FLATTEN, MIDDLE, (2, 0))
    assert tops(hand) == {(q, 0): (3, "rock") for q in range(3)}


def test_smooth_wears_a_peak_down_and_leaves_a_plain(hand):
    hand.start(*plain(), Piece("grass-1", MIDDLE, 2), Piece("grass-1", MIDDLE, 3))
    stroke(hand, BrushKind.SMOOTH, MIDDLE, radius=4)
    assert {at: n for at, (n, _) in tops(hand).items() if n != 1} == {MIDDLE: 2}


def test_a_river_cuts_level_through_a_hill_and_a_branch_joins_it(hand):
    hand.start(*plain(2), Piece("rock-7", (0, -1), 3))
    stroke(hand, BrushKind.DIG, (-3, 0), (3, 0))
    stroke(hand, BrushKind.DIG, MIDDLE, (0, 3))
    river = {(q, 0) for q in range(-3, 4)} | {(0, r) for r in range(4)}
    assert {at for at, top in tops(hand).items() if top == (1, "water")} == river
    for at in river:
        column = sorted((p.level, p.spec.terrain) for p in hand.field.column(at))
        assert column == [(1, "grass"), (2, "water")]


@pytest.mark.parametrize(
    ("effect", "filled"), [(BrushKind.PAINT, (1, "sand")), (BrushKind.RAISE, (1, "water"))]
)
def test_water_changes_only_when_the_stroke_begins_on_it(hand, effect, filled):
    hand.start(*plain(but=[MIDDLE]), Piece("water-1", MIDDLE))
    stroke(hand, effect, (1, 0), radius=2, land="sand")
    assert tops(hand)[MIDDLE] == (0, "water")
    stroke(hand, effect, MIDDLE, land="sand")
    assert tops(hand)[MIDDLE] == filled
    assert sum(piece.kind == "water-1" for piece in hand.field.pieces) <= 1


def test_everything_rides_up_and_down(hand):
    marker = Feature("flag", Form.MARKERS, "Flag", space_ids=(((0, -1), 1),))
    hand.start(
        *plain(but=[MIDDLE]),
        Piece("palm-14", MIDDLE),
        Piece("evergreen-10", (1, 0), 2),
        Piece("start-red", (-1, 0), 2),
        Piece("glyph-astrid", (0, 1), 2),
        Figure("syvarris", (1, -1), 1),
        Scenario("raid", "Raid", features=(marker,)),
    )
    for effect, level in ((BrushKind.RAISE, 2), (BrushKind.RAISE, 3), (BrushKind.LOWER, 2)):
        stroke(hand, effect, MIDDLE, radius=2)
        lying = {(kind, level + 1) for kind in ("evergreen-10", "start-red", "glyph-astrid")}
        assert others(hand) == {("palm-14", level), *lying}
        assert hand.field.figures[0].level == level
        assert hand.field.of(Scenario)[0].features[0].space_ids == (((0, -1), level),)
        assert not hand.editor.checks.problems


@pytest.mark.parametrize(
    ("things", "effect", "why"),
    [
        ([Piece("palm-14", MIDDLE)], BrushKind.RAISE, "Palm tree 14 needs two faces attached"),
        ([Piece("grass-1", MIDDLE, locked=True)], BrushKind.PAINT, "Grass 1 is locked"),
        (
            [Piece("grass-1", MIDDLE), Piece("evergreen-15", MIDDLE, 2)],
            BrushKind.RAISE,
            "Large evergreen 15 needs level ground",
        ),
        (
            [Piece("grass-1", MIDDLE), Figure("grimnak", MIDDLE, 1)],
            BrushKind.RAISE,
            "Grimnak needs level ground",
        ),
        (
            [Piece("grass-1", MIDDLE), Piece("start-red", MIDDLE, 2)],
            BrushKind.LOWER,
            "Red start zone would be left with no ground",
        ),
    ],
)
def test_a_hex_is_left_alone_with_the_reason(hand, things, effect, why):
    hand.start(*plain(but=[MIDDLE]), *things)
    before = hand.field.copy()
    tool = stroke(hand, effect, MIDDLE, land="sand")
    assert hand.field == before
    assert tool.hint == f"1 hex left alone: {why}."


def test_a_large_obstacle_rises_once_the_drag_has_covered_it(hand):
    hand.start(*plain(), Piece("evergreen-15", MIDDLE, 2))
    stroke(hand, BrushKind.RAISE, MIDDLE, (1, 0), (1, 1), (0, 1))
    assert others(hand) == {("evergreen-15", 3)}


def test_a_cave_stays_when_its_roof_is_raised_or_the_ground_beside_it_is_dug(hand):
    pillar = [Piece("rock-1", MIDDLE, level) for level in range(2, 8)]
    hand.start(*plain(), *pillar, Piece("rock-7", (0, -1), 8))
    stroke(hand, BrushKind.RAISE, (1, 0))
    stroke(hand, BrushKind.DIG, (2, 0), (2, 1))
    assert [space.level for space in spaces_at(hand.field, (1, 0))] == [1, 9]
    assert [space.level for space in spaces_at(hand.field, (0, 1))] == [1, 8]
    assert tops(hand)[2, 0] == (0, "water")
    assert "overhang" in stroke(hand, BrushKind.LOWER, MIDDLE).hint


def test_lowering_a_hollow_hill_leaves_no_hole(hand):
    hand.start(Piece("grass-1", MIDDLE), Piece("grass-1", MIDDLE, 2), Piece("rock-2", MIDDLE, 3))
    stroke(hand, BrushKind.LOWER, (1, 0))
    assert tops(hand) == {MIDDLE: (3, "rock"), (1, 0): (2, "rock")}
    assert hand.cells(1) == [MIDDLE, (1, 0)]


def test_tiles_that_are_used_up_give_way_to_those_still_owned(hand):
    hand.editor.owned = Owned(loose={"grass-7": 1, "grass-2": 3, "grass-1": 1})
    stroke(hand, BrushKind.RAISE, MIDDLE, radius=1)
    stroke(hand, BrushKind.RAISE, MIDDLE, radius=1)
    assert hand.field.kind_counts == hand.editor.owned.loose


def test_the_ground_stops_at_the_limit_of_a_map(hand):
    tool = stroke(hand, BrushKind.RAISE, (MAX_COORDINATE, 0), radius=1)
    assert max(q for q, _ in hand.cells()) == MAX_COORDINATE
    assert tool.hint.startswith("2 hexes left alone")


IMAGES = {
    Mode.HALF_TURN: lambda q, r: (-q, -r),
    Mode.THIRD_TURN: lambda q, r: (-q - r, q),
    Mode.MIRROR: lambda q, r: (-q - r, r),
}


@pytest.mark.parametrize("mode", IMAGES)
def test_symmetric_strokes_give_a_symmetric_surface_where_they_cross_too(hand, mode):
    hand.start(*plain(2, radius=5))
    hand.editor.symmetry, chance = Symmetry.near(mode, (0, 0)), Random(4)
    for effect in [*BrushKind] * 3:
        path = chance.sample(grid.within(MIDDLE, 4), 2)
        stroke(hand, effect, *path, radius=chance.randrange(2), land="rock")
        assert tops(hand) == {IMAGES[mode](*at): top for at, top in tops(hand).items()}
    assert len(set(tops(hand).values())) > 3


def test_the_image_of_a_hex_that_is_left_alone_is_left_alone(hand):
    hand.start(*plain(but=[(2, 0)]), replace(Piece("grass-1", (2, 0)), locked=True))
    hand.editor.symmetry = Symmetry.near(Mode.HALF_TURN, (0, 0))
    tool = stroke(hand, BrushKind.PAINT, (2, 0), (3, 0), land="sand")
    assert {at for at, (_, terrain) in tops(hand).items() if terrain == "sand"} == {(3, 0), (-3, 0)}
    assert tool.feedback.outline == {(3, 0), (-3, 0)}
