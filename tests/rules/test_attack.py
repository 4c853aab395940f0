from fractions import Fraction

import numpy as np
import pytest

from builder.formats.files import load
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.pieces import Piece
from builder.rules.attack import is_allowed, judge_attack
from builder.rules.board import Board
from builder.rules.conditions import Conditions, RangeCap
from builder.rules.contest import AttackOptions, Contest
from builder.rules.firing_positions import firing_positions
from builder.rules.occupancy import Occupancy
from builder.rules.position import take_position
from builder.rules.rule_sets import rule_set
from builder.scenarios.checks import check
from builder.shapes.stored_meshes import stored_mesh
from builder.support.resources import shipped
from builder.visibility.occluder_scene import OccluderScene
from tests.support.layouts import FLAT, SONLEN, column, figure, plain, row, ruling

STINGER = figure("marro-stingers", 4, turn=3, team="b")
BUSH = Piece("underbrush-9", (4, 1))


@pytest.mark.parametrize(
    ("example", "attacker", "defender", "extra"),
    [
        ("05", "Sonlen", "Marro Drudge", {"jungle": 1}),
        ("06", "Sonlen", "Marro Stinger", {"jungle": 1, "height": 1}),
        ("07", "Sonlen", "Marro Stinger", {"jungle": 1, "height": 1}),
        ("08", "Sonlen", "Marro Drudge 1", {"height": 1}),
        ("08", "Sonlen", "Marro Drudge 2", {}),
        ("08", "Sonlen", "Marro Drudge 3", {}),
        ("08", "Marro Drudge 1", "Sonlen", {"jungle": 1}),
        ("09", "Sonlen", "Marro Stinger", {"jungle": 1, "height": 1}),
        ("10", "Marro Drudge", "Sonlen", {}),
    ],
)
def test_the_rulebooks_examples(example, attacker, defender, extra):
    [path] = (shipped("maps") / "examples").glob(f"example-{example}-*.yaml")
    field = load(path)
    figures = take_position(field, attacker, defender)
    found = judge_attack(Occupancy(Board(field)), OccluderScene(field), *figures, rule_set())
    assert check(field) == []
    assert found.allowed
    assert {d.source: d.count for d in found.defense[1:] if d.count} == extra


@pytest.mark.parametrize(
    ("attack", "defense", "chance", "mean"),
    [
        (1, 1, "1/3", 0.3333),
        (2, 2, "4/9", 0.5556),
        (3, 3, "55/108", 0.75),
        (4, 3, "283/432", 1.1505),
        (4, 4, "5/9", 0.9321),
        (4, 5, "25/54", 0.7469),
    ],
)
def test_the_odds_table(attack, defense, chance, mean):
    found = ruling(FLAT, SONLEN, STINGER, dice=attack, defense_modifier=defense - 3)
    assert found.wound_chance == found.destroy_chance == Fraction(chance)
    assert float(found.mean_wounds) == pytest.approx(mean, abs=5e-5)
    assert sum(found.odds) == 1


@pytest.mark.parametrize(
    ("card", "options", "extra"),
    [
        ("fyorlag-spiders", {}, 1),
        ("deathwalker-9000", {}, 1),
        ("grimnak", {}, 0),
        ("marro-stingers", {"special": True}, 1),
        ("marro-stingers", {"rules": "basic"}, 0),
    ],
)
def test_who_gets_the_jungle_die(card, options, extra):
    found = ruling([*FLAT, BUSH], SONLEN, figure(card, 4), **options)
    assert [d.count for d in found.defense if d.source == "jungle"] == [extra]


def test_either_end_of_a_large_figure_may_touch_the_jungle():
    assert ruling([*FLAT, BUSH], SONLEN, figure("major-q10", 3)).defense_dice == 5 + 1
    assert ruling([*FLAT, BUSH], SONLEN, figure("major-q10", 2)).defense_dice == 5


@pytest.mark.parametrize(
    ("under", "level", "extra"), [(2, 10, 1), (2, 11, 0), (4, 1, 1), (5, 1, 0)]
)
def test_a_raised_plant_is_measured_from_the_surface_under_it(under, level, extra):
    plant = [*column((4, 1), under), Piece("underbrush-9", (4, 1), under + 1)]
    found = ruling([*row(1, 1, 1, 1, level), *plant], SONLEN, figure("marro-stingers", 4, level))
    assert [d.count for d in found.defense if d.source == "jungle"] == [extra]


def test_question_1_a_figure_blocks_its_own_view_and_3_part_of_a_target_is_enough():
    assert not ruling(FLAT, figure("deathwalker-9000", 0, turn=3), STINGER).allowed
    peeping = ruling(row(1, 1, 1, 3, 1), figure("sonlen", 0), STINGER)
    assert peeping.allowed
    assert peeping.sight.visible_fraction < 0.8
    assert (peeping.attack_dice, peeping.defense_dice) == (4, 3)


def test_question_4_height_uses_no_range():
    found = ruling(row(1, 1, 1, 1, 1, 11), SONLEN, figure("marro-stingers", 5, 11, turn=3))
    assert (found.allowed, found.distance) == (True, 5)


def test_question_5_adjacent_figures_need_no_sight():
    found = ruling(FLAT, figure("deathwalker-9000", 3, turn=3), STINGER)
    assert (found.allowed, found.adjacent, found.sight) == (True, True, None)


@pytest.mark.parametrize(("level", "adjacent"), [(4, True), (5, False)])
def test_question_6_the_lower_figures_height_decides_adjacency(level, adjacent):
    raelin = figure("raelin-the-kyrie-warrior-rotv", 1, level, turn=3)
    found = ruling(row(1, level), raelin, figure("krav-maga-agents", 0))
    assert (found.adjacent, found.allowed, found.distance) == (adjacent, adjacent, 1)


@pytest.mark.parametrize("special", [False, True])
def test_question_8_an_engaged_shooter_may_attack_nobody_else(special):
    ground = [*FLAT, *column((-1, 0), 1)]
    for team, allowed in [("a", True), ("b", False)]:
        beside = figure("shiori", -1, team=team)
        assert ruling([*ground, beside], SONLEN, STINGER, special=special).allowed == allowed


@pytest.mark.parametrize(("level", "extra"), [(1, 0), (2, 1), (15, 1), (16, 2)])
def test_question_9_height_advantage_is_by_level_alone(level, extra):
    found = ruling(
        row(level, 1, 1, 1, 1), figure("deathwalker-9000", 0, level), figure("sonlen", 4)
    )
    assert (found.attack_dice, found.defense_dice) == (4 + extra, 3)


def test_question_10_a_defender_gets_height_and_11_a_special_attack_does_not():
    high = figure("marro-stingers", 4, 2)
    assert ruling(row(1, 1, 1, 1, 2), SONLEN, high, special=True).defense_dice == 4
    shuriken = {"special": True, "dice": 3, "range": 5, "attack_modifier": 1}
    found = ruling(row(3, 1, 1, 1, 1), figure("shiori", 0, 3), STINGER, **shuriken)
    assert (found.allowed, found.attack_dice) == (True, 3)


@pytest.mark.parametrize(
    ("wall", "cards", "adjacent"),
    [
        (Piece("ruin-2", (1, 0), 2), ("sonlen", "deathwalker-9000"), False),
        (Piece("ruin-2", (1, 0), 2), ("deathwalker-9000", "deathwalker-9000"), True),
        (Piece("battlement", (0, 0), 1), ("fyorlag-spiders", "sonlen"), False),
        (Piece("battlement", (0, 0), 1), ("marrden-nagrubs", "sonlen"), True),
        (Piece("battlement", (0, 0), 20), ("fyorlag-spiders", "sonlen"), True),
    ],
)
def test_both_must_be_taller_than_a_wall_between_them(wall, cards, adjacent):
    assert ruling([*FLAT, wall], figure(cards[0], 0), figure(cards[1], 1)).adjacent == adjacent


def test_range_counts_round_gaps_through_obstacles_and_from_the_nearer_end():
    broken = row(1, 1, None, 1, 1)
    assert (ruling(broken, SONLEN, STINGER).distance, ruling(broken, SONLEN, STINGER).allowed) == (
        None,
        False,
    )
    assert ruling([*broken, *row(None, 1, 1, r=1)], SONLEN, STINGER).distance == 5
    assert ruling([*broken, Piece("palm-14", (2, 0))], SONLEN, STINGER).distance == 4
    assert ruling(FLAT, figure("major-q10", 0), figure("grimnak", 5, turn=3)).distance == 3
    assert [ruling(FLAT, SONLEN, figure("shiori", q)).allowed for q in (6, 7)] == [True, False]


def holding(glyph, team):
    return [*FLAT, Piece(f"glyph-{glyph}", (11, 0), 2), figure("syvarris", 11, team=team)]


@pytest.mark.parametrize(
    ("glyph", "team", "expected"),
    [
        ("astrid", "a", (True, 6, 5, 3)),
        ("astrid", "b", (True, 6, 4, 3)),
        ("ulaniva", "a", (True, 6, 5, 3)),
        ("crevcor", "a", (True, 6, 4, 3)),
        ("gerda", "b", (True, 6, 4, 4)),
        ("ivor", "a", (True, 10, 4, 3)),
        ("thorian", "b", (False, 6, 4, 3)),
    ],
)
def test_a_glyph_works_for_the_side_that_holds_it(glyph, team, expected):
    found = ruling(holding(glyph, team), SONLEN, STINGER)
    assert (found.allowed, found.range, found.attack_dice, found.defense_dice) == expected
    special = ruling(holding(glyph, team), SONLEN, STINGER, special=True)
    assert (special.allowed, special.range, special.attack_dice) == (True, 6, 4)


@pytest.mark.parametrize(("glyph", "dice"), [("ulaniva", 5), ("crevcor", 4)])
def test_an_uncommon_hero_counts_as_unique_for_a_glyph(glyph, dice):
    hunter = figure("master-of-the-hunt", 0, team="a")  # Attack 4
    assert ruling(holding(glyph, "a"), hunter, STINGER).attack_dice == dice


def test_card_powers():
    drake = figure("sgt-drake-alexander-sotm", 4)
    assert not ruling(FLAT, SONLEN, drake).allowed
    assert ruling(FLAT, figure("sonlen", 3), drake).allowed
    swamp, drudge = row(1, 1, (1, "swamp-water")), figure("marro-drudge", 2)
    assert (
        ruling(swamp, drudge, SONLEN).attack_dice,
        ruling(swamp, SONLEN, drudge).defense_dice,
    ) == (3, 3)
    assert ruling(FLAT, drudge, SONLEN).attack_dice == 2


def test_shadow_adds_to_jungle():
    assert ruling([*row(1, 1, 1, 1, (1, "shadow")), BUSH], SONLEN, STINGER).defense_dice == 5


def test_the_basic_game_sees_past_the_attackers_head_and_one_skull_destroys():
    back_turned, hero = figure("marro-stingers", 0, turn=3), figure("sonlen", 4)
    assert ruling(FLAT, back_turned, hero).destroy_chance == 0
    basic = ruling(FLAT, back_turned, hero, rules="basic")
    assert basic.allowed
    assert basic.destroy_chance == Fraction(55, 108)


def test_conditions_cap_range_and_link_spaces():
    for exempt, allowed in [((), False), (("sonlen",), True)]:
        dark = Conditions(range_caps={((4, 0), 1): RangeCap(1, frozenset(exempt))})
        assert ruling(FLAT, SONLEN, STINGER, conditions=dark).allowed == allowed
    tunnel = Conditions(links=((((3, 0), 1), ((0, 0), 1)),))
    assert ruling(FLAT, SONLEN, STINGER, conditions=tunnel).distance == 2


def test_the_figures_that_block_are_those_of_the_position_and_not_of_the_map():
    sheet = np.array([[(0, -90, -9), (0, 90, -9), (0, 0, 200)]], dtype=float)
    slab = Card("slab", "Slab", mesh=stored_mesh(sheet, None, np.ones(1, bool), (1, 0, 9)))
    pair, between = (figure("sonlen", -2), figure("marro-stingers", 2, turn=3)), figure("slab", 0)
    for saved, standing in (([between], []), ([], [between])):
        field = Battlefield([*plain(2), slab, *saved])
        question = Occupancy(Board(field), [*pair, *standing]), OccluderScene(field), *pair
        assert judge_attack(*question, rule_set()).allowed == (not standing)
        contest = Contest(*question, rule_set(), AttackOptions())
        assert is_allowed(contest, question[1]) == (not standing)


def test_firing_positions_lie_outside_a_pillars_shadow():
    attacker, defender = figure("sonlen", -3), figure("marro-stingers", 3, turn=3)
    field = Battlefield([*plain(3, but=[(0, 0)]), *column((0, 0), 12), attacker, defender])
    before = field.copy()
    found = {
        p.figure.at: p
        for p in firing_positions(
            Occupancy(Board(field)), OccluderScene(field), attacker, defender, rule_set()
        )
    }
    assert {(-2, 0), (-1, 0)}.isdisjoint(found)
    assert found[-2, 2].ruling.allowed
    assert found[-2, 2].move.cost == 3
    assert found[-3, 3].ruling.distance == 6
    assert field == before
