from builder.editor.hex_cursor import HexCursor, stops_at
from builder.editor.settling import clipped
from builder.editor.tools.holding import place_under
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.symmetry import Mode, Symmetry

EAST = 0
GROUND = [Piece("grass-1", (q, 0)) for q in range(4)]
ROOF = [Piece("rock-1", (q, 0), 8) for q in (1, 2)]
TOWER = [Piece("rock-1", (0, 0), level) for level in range(1, 7)]


def everything(item):
    return True


def place(field, cursor):
    return place_under(field, cursor.pointer(field, everything))


def test_it_walks_over_a_roof_unless_it_has_gone_down_under_it():
    field = Battlefield([*GROUND, *ROOF])
    on_top = HexCursor().stepped(field, everything, EAST)
    under = on_top.climbed(field, everything, -1)
    assert (place(field, on_top), place(field, under)) == (((1, 0), 8), ((1, 0), 1))
    assert place(field, under.stepped(field, everything, EAST)) == ((2, 0), 1)
    assert under.climbed(field, everything, -5).climbed(field, everything, 1) == on_top


def test_a_figure_its_start_zone_and_its_tile_can_each_be_pointed_at():
    things = [GROUND[0], Piece("start-orange", (0, 0), 2), Figure("sonlen", (0, 0))]
    stops = stops_at(Battlefield(things), (0, 0), everything)
    assert [(stop.surface, stop.item) for stop in stops] == [(GROUND[0], each) for each in things]


def test_bare_table_and_a_cut_through_a_stack_have_one_stop():
    field = Battlefield(TOWER)
    assert [stop.item for stop in stops_at(field, (5, 5), everything)] == [None]
    assert [stop.item for stop in stops_at(field, (0, 0), lambda p: p.level <= 3)] == [TOWER[2]]


def test_a_ladder_goes_on_the_side_pointed_at_and_its_rungs_can_be_reached():
    field = Battlefield([*TOWER, GROUND[1]])
    east = HexCursor().round_the_rim(1).pointer(field, everything)
    ladder = clipped(field, Piece("ladder", (0, 0)), east.surface, east.point)
    assert (ladder.at, ladder.level) == ((1, 0), 2)
    field = Battlefield([*TOWER, GROUND[1], ladder])
    assert {place(field, HexCursor((1, 0), depth))[1] for depth in range(4)} >= {1, 2}


def test_the_rim_leads_back_to_the_middle_and_offers_six_corners_for_symmetry():
    field, centres = Battlefield(GROUND), set()
    for steps in range(13):
        point = HexCursor().round_the_rim(steps).pointer(field, everything).point
        centres.add(Symmetry.near(Mode.THIRD_TURN, point[:2], 0))
    assert len(centres) == 7
    assert HexCursor().round_the_rim(13) == HexCursor()
