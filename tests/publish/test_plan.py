import math

import pytest

from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.pieces import Piece
from builder.publish import plan
from builder.publish.drawing import Line, Text

ROW = 44.45 * math.sqrt(3) / 2


def texts(drawing):
    return [mark for mark in drawing.marks if isinstance(mark, Text)]


@pytest.mark.parametrize("part", ["whole", "cut"])
def test_labels_in_line_with_a_hex_give_its_coordinates(part):
    ground = [Piece("grass-1", (q, r)) for q in range(-12, 0) for r in range(20, 30)]
    _, upper = plan.levels(Battlefield([*ground, Piece("rock-1", (-7, 24), 2)]))
    labels = texts(getattr(upper, part).drawing)
    [(x, y)] = [label.at for label in labels if label.text == "R"]
    to_right = [each.text for each in labels if each.at[0] > x and abs(each.at[1] - y) < 1]
    up_the_slant = [
        each.text
        for each in labels
        if each.at[1] < y - ROW / 2 and abs((x - each.at[0]) * 3**0.5 - (y - each.at[1])) < 1
    ]
    assert (up_the_slant, to_right) == (["-7"], ["24"])


def test_the_tile_below_keeps_a_rim_that_shows_in_grey():
    _, upper = plan.levels(Battlefield([Piece("grass-7", (0, 0)), Piece("rock-1", (0, 0), 2)]))
    lines = (mark for mark in upper.whole.drawing.marks if isinstance(mark, Line))
    rims = [line for line in lines if len(set(line.points)) == 18]  # seven hexes have 18 sides
    assert max(bytes.fromhex(rims[-1].stroke[1:])) < 140 and rims[-1].width > 2


def test_a_heading_gives_the_level_of_its_thin_tiles():
    pieces = [Piece("water-1", (0, 0)), Piece("grass-1", (1, 0)), Piece("shadow-1", (1, 0), 2)]
    remarks = [level.whole.remark for level in plan.levels(Battlefield(pieces))]
    assert remarks == ["water counts as level 0", "shadow counts as level 1"]


def test_a_plan_of_several_levels_counts_its_ladder_segments():
    ladder = [Piece("ladder", (0, 0), level) for level in (2, 4, 6)]
    _, upper = plan.levels(Battlefield([Piece("grass-1", (0, 0)), *ladder]))
    assert "×3" in [label.text for label in texts(upper.whole.drawing)]


def test_start_zones_differ_in_shape_as_well_as_in_colour():
    zones = [kind.id for kind in kinds().values() if kind.role is Role.ZONE]
    views = (
        plan.top_view(Battlefield([Piece("grass-1", (0, 0)), Piece(zone, (0, 0), 2)]))
        for zone in zones
    )
    shapes = {str([mark.points for mark in v.marks if isinstance(mark, Line)]) for v in views}
    assert len(shapes) == len(zones) == 8


def test_a_zone_under_an_overhang_shows_its_own_level():
    pieces = [Piece("grass-1", (0, 0)), Piece("start-red", (0, 0), 2), Piece("rock-1", (0, 0), 8)]
    assert [label.text for label in texts(plan.top_view(Battlefield(pieces)))] == ["1"]
