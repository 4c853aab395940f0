from dataclasses import replace

import pytest

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.rules.board import Board
from builder.rules.conditions import Conditions
from builder.rules.movement import reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import rule_set
from tests.support.layouts import (
    FLAT,
    ROAD,
    SONLEN,
    SWAMP,
    WATER,
    column,
    costs,
    figure,
    moves,
    plain,
    reach,
    row,
)

RAELIN = figure("raelin-the-kyrie-warrior-sotm", 0, team="a")  # Move 6, flying
GRIMNAK = figure("grimnak", 0)  # Move 5, on 0,0 and 1,0


@pytest.mark.parametrize(
    ("spaces", "expected"),
    [
        ([1] * 8, {1: 1, 2: 2, 3: 3, 4: 4, 5: 5}),
        ([1, 3, 1, 2], {1: 3, 2: 4}),
        ([1, None, 1], {}),
        ([1, WATER, 1], {1: 1}),
        ([1, SWAMP, SWAMP, 1, 1, 1], {1: 1, 2: 2, 3: 4, 4: 5}),
        ([1, (1, "snow"), (1, "ice"), 1], {1: 1, 2: 2, 3: 3}),
        ([ROAD] * 10, {q: q for q in range(1, 9)}),
        ([1] + [ROAD] * 9, {q: q for q in range(1, 6)}),
        ([ROAD] * 7 + [1], {q: q for q in range(1, 7)}),
    ],
)
def test_costs_on_foot(spaces, expected):
    assert costs(row(*spaces), SONLEN) == expected


def test_question_12_climb_to_one_below_height_and_fall_from_height():
    assert costs(row(1, 5), SONLEN) == {1: 5}
    assert costs(row(1, 6), SONLEN, modifier=5) == {}
    assert costs(row(1, 6), SONLEN, "summary", modifier=5) == {1: 6}


@pytest.mark.parametrize(
    ("top", "landing", "dice"),
    [(5, 1, 0), (6, 1, 1), (16, 1, 3), (26, 1, None), (26, WATER, 0), (5, SWAMP, 1)],
)
def test_falls(top, landing, dice):
    assert moves(row(top, landing), figure("sonlen", 0, top))[1, 0].fall_dice == dice


def test_spiders_climb_and_fall_by_three_times_their_height():
    found = moves(row(1, 6, 1), figure("fyorlag-spiders", 0))
    assert (found[2, 0].cost, found[2, 0].fall_dice) == (7, 0)


def test_a_safer_way_is_offered_beside_a_fall():
    move = moves([*row(6, 1), *column((0, 1), 3)], figure("sonlen", 0, 6))[1, 0]
    assert (move.cost, move.fall_dice, move.safer.cost, move.safer.fall_dice) == (1, 1, 2, 0)
    assert [place.at for place in move.safer.path] == [(0, 0), (0, 1), (1, 0)]


def test_question_13_a_moat():
    assert costs(row(WATER, WATER, WATER), figure("sonlen", 0, 0)) == {1: 1}
    assert costs(row(1, WATER, 2), figure("sonlen", 1, 0)) == {0: 2, 2: 3}
    assert costs(row(1, 1, WATER, 1, 1), GRIMNAK) == {3: 4, 4: 4}
    assert costs(row(1, 1, WATER, WATER, 1, 1), GRIMNAK) == {2: 2, 3: 2}


def test_question_14_half_in_water_only_on_one_level():
    assert costs(row(1, 1, WATER), GRIMNAK) == {}
    assert costs(row(1, 1, (1, "water")), GRIMNAK) == {2: 1}


def test_either_end_leads_and_only_it_pays_for_a_climb():
    found = moves(row(2, 2, 1, 1, 1), figure("grimnak", 2))
    assert {q: move.cost for (q, _), move in found.items()} == {0: 3, 1: 3, 4: 1}
    assert [place.at for place in found[0, 0].path] == [(2, 0), (1, 0), (0, 0)]
    assert (found[0, 0].figure.at, found[0, 0].figure.turn) == ((1, 0), 3)


def test_lava_stops_and_calls_for_the_d20_but_is_closed_in_the_basic_game():
    lava = row(1, (0, "lava"), 1)
    assert [(at, m.risk.lava_rolls) for at, m in moves(lava, SONLEN).items()] == [((1, 0), 1)]
    assert [m.risk.lava_rolls for m in moves(lava, RAELIN).values()] == [1, 0]
    assert moves(row(1, 1, (0, "lava"), 1, 1), GRIMNAK)[4, 0].risk.lava_rolls == 1
    assert costs(lava, SONLEN, "basic") == {}


def test_glyphs_stop_speed_and_trap():
    assert costs([*FLAT, Piece("glyph-hidden", (2, 0), 2)], SONLEN) == {1: 1, 2: 2}
    friend = figure("shiori", 11, team="a")
    assert max(costs([*FLAT, Piece("glyph-valda", (11, 0), 2), friend], SONLEN)) == 7
    assert max(costs([*FLAT, Piece("glyph-valda", (0, 0), 2)], SONLEN)) == 5
    trap = [*FLAT, Piece("glyph-proftaka", (0, 0), 2)]
    assert costs([*trap, friend], SONLEN) == {}
    assert max(costs([*trap, figure("shiori", 1, team="a")], SONLEN)) == 5


def test_a_house_rule_on_walls_decides_whether_a_friend_frees_a_trapped_figure():
    # The ruin's top is level 7: Height 7 on level 1 and Height 5 on level 3 both reach 8.
    items = [*row(3, 1, 1, 1), Piece("ruin-2", (1, 0), 2), Piece("glyph-proftaka", (0, 0), 4)]
    items.append(figure("deathwalker-9000", 1, team="a"))
    trapped = figure("sonlen", 0, level=3, team="a")
    assert reach(items, trapped).move == 5
    assert reach(items, trapped, replace(rule_set(), wall_measured_for_each=False)).move == 0


def test_friends_are_passed_unless_engaged_and_enemies_never():
    friend, enemy = figure("syvarris", 2, team="a"), figure("marro-drudge", 2, team="b")
    assert list(costs([*FLAT, friend], SONLEN)) == [1, 3, 4, 5]
    assert list(costs([*FLAT, enemy], SONLEN)) == [1]
    beside = [*column((2, 1), 1), figure("marro-drudge", 2, r=1)]
    assert list(costs([*FLAT, friend, *beside], SONLEN)) == [1]
    ghost = moves([*FLAT, enemy], figure("shiori", 0))
    assert (ghost[6, 0].cost, ghost[6, 0].risk.leaving) == (6, ())


def test_stealth_flying_spares_a_take_off_but_not_a_walk():
    enemy = figure("marro-drudge", 0)

    def rolls(card, **how):
        return moves([*FLAT, enemy], figure(card, 1), **how)[4, 0].risk.leaving

    assert rolls("cyprien-esenwein") == ()
    assert rolls("cyprien-esenwein", flying=False) == (enemy,)
    assert rolls("raelin-the-kyrie-warrior-rotv") == (enemy,)


def test_question_7_circling_an_enemy_is_free_and_leaving_is_not():
    enemy = figure("marro-drudge", 1)
    found = moves([*plain(3, but=[(0, 1)]), *column((0, 1), 2), enemy], SONLEN)
    assert found[0, 1].risk.leaving == found[2, 0].risk.leaving == ()
    assert found[-1, 0].risk.leaving == (enemy,)


def test_an_enemy_passed_on_the_way_rolls_too():
    enemy = figure("marro-drudge", 2, r=1)
    found = moves([*FLAT, *column((2, 1), 1), enemy], SONLEN)
    assert [len(found[q, 0].risk.leaving) for q in (2, 3, 4)] == [0, 0, 1]


def test_flying_passes_over_everything_but_empty_table():
    course = [*row(1, WATER, 1, None, 20, 1, 1, 1), Piece("underbrush-9", (3, 0))]
    course += [figure("marro-drudge", 2), Piece("glyph-hidden", (5, 0), 2)]
    found = moves(course, RAELIN)
    assert {q: (m.cost, m.risk.weight) for (q, _), m in found.items()} == {
        q: (q, 0) for q in (1, 4, 5, 6)
    }
    assert costs(course, RAELIN, flying=False) == {1: 1}
    assert costs(row(1, None, 1), RAELIN) == {}
    assert len(moves([*FLAT, figure("marro-drudge", 1)], RAELIN)[2, 0].risk.leaving) == 1


def test_a_jungle_piece_cannot_be_entered():
    assert costs([*FLAT, Piece("underbrush-9", (2, 0), 2)], SONLEN) == {1: 1}


def test_a_wall_is_climbed_and_a_fall_is_measured_from_its_top():
    wall = Piece("battlement", (1, 0), 4, 3)
    move = moves([*row(4, 1), wall], figure("sonlen", 0, 4))[1, 0]
    assert (move.cost, move.fall_dice) == (3, 1)
    assert costs([*row(1, 1), Piece("ruin-2", (1, 0), 2)], SONLEN, modifier=9) == {}


def test_question_18_ladders_are_for_small_and_medium_figures():
    cliff = [*row(1, 7), *(Piece("ladder", (0, 0), level) for level in (2, 4, 6))]
    climbing = reach(cliff, SONLEN)
    assert [(m.level, m.cost) for m in climbing.rungs + climbing.moves] == [
        (2, 1),
        (4, 2),
        (6, 3),
        (7, 4),
    ]
    assert costs(cliff, figure("deathwalker-9000", 0)) == {}
    assert costs(cliff, figure("deathwalker-9000", 0), modifier=2) == {1: 7}
    assert costs([*row(1, 7), Piece("rope-ladder", (1, 0), 7, 3)], SONLEN) == {1: 4}


def test_nobody_passes_through_a_roof():
    cave = [*row(1, 1), Piece("rock-2", (0, 0), 12)]
    assert [(move.at, move.level) for move in reach(cave, RAELIN).moves] == [((1, 0), 1)]


def test_conditions():
    def space_id(q):
        return (q, 0), 1

    wintry = row(1, (1, "snow"), (1, "ice"), 1)
    assert costs(wintry, SONLEN, conditions=Conditions(heavy_snow=True)) == {1: 2, 2: 3, 3: 4}
    assert costs(wintry, SONLEN, conditions=Conditions(slippery_ice=True)) == {1: 1, 2: 3, 3: 4}
    mixed = Conditions(
        {space_id(1): 2}, frozenset({space_id(2)}), links=((space_id(11), space_id(1)),)
    )
    assert costs(FLAT, SONLEN, conditions=mixed) == {1: 3, 11: 4, 10: 5}
    marked = [*FLAT, Piece("glyph-hidden", (1, 0), 2)]
    assert max(costs(marked, SONLEN, conditions=Conditions(glyphs_are_markers=True))) == 5


def test_the_rules_see_the_figures_that_they_are_given_and_not_the_maps():
    field = Battlefield([*row(1, 1, 1, 1), SONLEN, figure("shiori", 1)])
    elsewhere = Occupancy(Board(field), [SONLEN, blocker := figure("shiori", 3)])
    assert [move.at for move in reach_of(elsewhere, SONLEN, rule_set()).moves] == [(1, 0), (2, 0)]
    nearer = elsewhere.moved(replace(blocker, at=(2, 0)))
    assert [figure.at for figure in nearer.figures] == [(0, 0), (2, 0)]


@pytest.mark.parametrize("kind", ["glyph-hidden-treasure", "glyph-heroic-rune", "objective"])
def test_treasure_glyphs_and_markers_do_not_end_a_move(kind):
    marker = Piece(kind, (1, 0), 2)
    assert max(costs([*FLAT, marker], SONLEN)) == 5
    assert max(costs([*FLAT, Piece("glyph-gerda", (1, 0), 2), marker], SONLEN)) == 1


def test_a_two_hex_figure_flips_for_nothing():
    grimnak = figure("grimnak", 3)
    found = reach(FLAT, grimnak)
    assert (found.flip.cost, found.flip.figure.at, found.flip.figure.turn) == (0, (4, 0), 3)
    assert found.positions[0] is found.flip
    assert reach(FLAT, SONLEN).flip is None


def test_house_rules_for_flying_over_glyphs_and_climbing_ruins():
    strict = replace(rule_set(), fly_over_glyphs=False, climb_over_ruins=False)
    glyph = [*FLAT, Piece("glyph-gerda", (2, 0), 2)]
    assert max(costs(glyph, RAELIN)) > 2 == max(costs(glyph, RAELIN, strict))
    ruin = Piece("ruin-2", (0, 0), 2)
    inside, side = ruin.edges[0]
    outside = grid.neighbour(inside, side)
    ground = [Piece("grass-1", inside), Piece("grass-1", outside), ruin]
    climber = figure("sonlen", inside[0], r=inside[1])
    tall = replace(rule_set(), climb_beyond_height=5)
    assert moves(ground, climber, tall, modifier=5)[outside].cost == 7
    assert not moves(ground, climber, replace(tall, climb_over_ruins=False), modifier=5)
