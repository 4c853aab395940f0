import pytest

import builder
from builder.editor.squads import in_a_team
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.rules.movement import reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.position import take_position
from builder.rules.rule_sets import rule_set, rule_set_for
from builder.scenarios.edits import add_scenario
from builder.scenarios.layout import laid_out
from builder.scenarios.regions import board_of
from builder.scenarios.templates import load_templates

LAWN = [Piece("grass-1", at, 1) for at in grid.within((0, 0), 5)]
TOTEM = (0, 4)
ELF = Figure("sonlen", (0, 0), name="Elf", team="Red")


def guarded(*figures):
    field = Battlefield([*LAWN, Piece("glyph-brandar", TOTEM, 2)])
    field.apply(add_scenario(field, laid_out(field, load_templates().named("jungle-guardians"))))
    field.apply(
        Edit("Add", added=(ELF, Figure("fyorlag-spiders", (1, 0), name="Spider"), *figures))
    )
    return field


def leaving_rolls(field):
    reach = reach_of(Occupancy(board_of(field)), ELF, rule_set_for(field))
    return max(len(move.risk.leaving) for move in reach.moves)


def test_with_no_team_only_figures_of_one_squad_are_friends():
    def are_friends(card, other, team=""):
        return Figure(card, (0, 0)).is_friend_of(Figure(other, (1, 0), team=team))

    assert are_friends("marro-stingers", "marro-stingers")
    assert not are_friends("marro-stingers", "marro-stingers", team="Red")
    assert not are_friends("marro-stingers", "marro-drudge")
    assert not are_friends("sonlen", "sonlen")


def test_a_named_attacker_and_defender_of_one_squad_are_enemies():
    field = Battlefield([*LAWN, Figure("marro-stingers", (-1, 0))])
    attacker, defender = take_position(field, "marro-stingers@0,0", "marro-stingers@1,0")
    assert Occupancy(board_of(field)).engaged_with(attacker, rule_set()) == [defender]


def test_a_team_named_neutral_fights_like_any_other():
    field = Battlefield([*LAWN, ELF, Figure("shiori", (1, 0), name="Other", team="Neutral")])
    assert leaving_rolls(field) == 1
    assert builder.attack(field, "Elf", "Other").allowed
    assert builder.attack(field, "Other", "Elf").allowed


def test_the_spiders_are_neutral_while_the_totem_is_empty():
    field = guarded()
    assert leaving_rolls(field) == 0
    assert "cannot be destroyed" in builder.attack(field, "Elf", "Spider").reasons[0]
    assert not builder.attack(field, "Spider", "Elf").allowed


def test_that_a_neutral_figure_engages_is_marked_as_our_reading():
    field = guarded(Figure("shiori", (-3, 0), team="Blue"))
    ruling = builder.attack(field, "Elf", "Shiori")
    assert not ruling.allowed
    assert "Our reading: a figure that nobody controls" in ruling.reasons[0]


@pytest.mark.parametrize(("holder", "rolls"), [("Red", 0), ("Blue", 1)])
def test_the_spiders_serve_whoever_stands_on_the_totem(holder, rolls):
    field = guarded(Figure("shiori", TOTEM, team=holder))
    assert leaving_rolls(field) == rolls
    assert len(Occupancy(board_of(field)).engaged_with(ELF, rule_set())) == rolls
    assert builder.attack(field, "Elf", "Spider").allowed


def test_a_new_figure_joins_its_start_zone_or_else_the_last_team():
    field = Battlefield([*LAWN, Piece("start-blue", (2, 0), 2), ELF])
    assert in_a_team(field, Figure("shiori", (2, 0))).team == "Blue"
    assert in_a_team(field, Figure("shiori", (3, 0))).team == "Red"
    assert in_a_team(field, Figure("shiori", (2, 0), team="Green")).team == "Green"
    assert in_a_team(guarded(), Figure("fyorlag-spiders", (3, 0))).team == ""
