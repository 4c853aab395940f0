import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.scene.map_nodes import Showing
from builder.scene.relief import Relief

# Along one row: a double tile, a single one level with it, a stack of three, and water.
ROW = Battlefield(
    [
        Piece("grass-2", (0, 0)),
        Piece("sand-1", (2, 0)),
        *(Piece("rock-1", (3, 0), level) for level in (1, 2, 3)),
        Piece("water-1", (4, 0)),
    ]
)


def inked(relief, q, mm):
    """How many marks lie on the row's middle line, so far east of the edge after hex `q`."""
    point = np.array([(q + 0.5) * grid.HEX_WIDTH + mm, 0.1])
    count = 0
    for mark in relief.marks():
        a = mark.triangles[..., :2] - point
        b = np.roll(a, 1, axis=1)
        sides = np.sign(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])
        count += (abs(sides.sum(axis=1)) == 3).any()
    return count


def levels(relief):
    return [label.text for label in sorted(relief.labels(), key=lambda label: label.point)]


def test_a_seam_lies_between_tiles_and_not_inside_one():
    relief = Relief(ROW, Showing())
    assert [inked(relief, q, mm) for q in (0, 1) for mm in (-0.5, 0.5)] == [0, 0, 1, 1]


def test_a_step_is_shaded_at_its_foot_and_a_higher_one_more_widely():
    relief = Relief(ROW, Showing())
    assert [inked(relief, q, mm) for q, mm in ((1, 3), (2, -3), (2, 3), (3, 3))] == [0, 1, 0, 1]
    assert (inked(relief, 2, -6), inked(relief, 3, 6)) == (0, 1)


def test_levels_are_those_of_the_highest_tile_that_is_shown():
    assert levels(Relief(ROW, Showing())) == ["1", "1", "1", "3", "0"]
    assert levels(Relief(ROW, Showing(top_level=2))) == ["1", "1", "1", "2", "0"]
    assert not list(Relief(Battlefield(), Showing()).marks())
