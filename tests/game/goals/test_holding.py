"""Battle, Siege, Underground, and goals that users write."""

import re
from pathlib import Path

import pytest

from builder.game.actions import ChooseOption, UsePower
from builder.game.events import PowerUsed
from builder.publish.game_log import sentence
from builder.scenarios.templates import load_templates, own_templates_folder
from tests.support.games import blue, events_of, figure_at, red
from tests.support.scenario_games import (
    begin,
    game_on,
    kill,
    marks,
    move,
    offers,
    outcome,
    put,
    report,
    staged,
    wait_for,
)

RED, BLUE = 0, 1
POINTS = [(-6, 0), (0, -6), (6, -6), (6, 0), (0, 6)]
SIDES = [(RED, "Red"), (BLUE, "Blue")]


def started(scenario, spaces, **settings):
    field = staged(scenario, red("hero", -1, 0), blue("hero", 1, 0), spaces=spaces)
    game = begin(game_on(field, **settings))
    return game, figure_at(game, -1, 0), figure_at(game, 1, 0)


def battle():
    return started("battle", {"victory-points": POINTS})


def holders(game):
    return {mark.space[0]: mark.team for mark in report(game).marks if mark.kind == "held"}


def test_a_point_covers_2_spaces_and_stays_taken_until_an_enemy_enters():
    game, own, foe = battle()
    put(game, own, -3, 0)
    assert holders(game) == {}
    put(game, own, -4, 0)
    put(game, own, -1, 0)
    assert holders(game) == {(-6, 0): "Red"}
    put(game, foe, -5, 0)
    assert holders(game) == {(-6, 0): "Blue"}
    put(game, own, -4, -1)
    assert holders(game) == {}  # contested


@pytest.mark.parametrize(("player", "team"), SIDES)
def test_a_majority_kept_until_the_same_turn_of_the_next_round_wins_a_battle(player, team):
    game, *heroes = battle()
    wait_for(game, 1, 2, player)
    for at in POINTS[:3]:
        put(game, heroes[player], *at)
    assert not wait_for(game, 2, 2, player).result
    assert f"{team}: 3 of 5 Victory points held, claimed in round 1" in report(game).standing
    assert outcome(wait_for(game)) == (team, "hold")
    assert (game.result.rounds, game.state.turns_taken) == (2, 2 + player)


def test_a_majority_that_is_lost_and_regained_starts_its_round_again():
    game, own, foe = battle()
    for at in POINTS[:3]:
        put(game, own, *at)
    wait_for(game, 1, 3, RED)
    put(game, foe, *POINTS[0])
    put(game, foe, 1, 0)
    put(game, own, *POINTS[0])
    assert not wait_for(game, 2, 3, RED).result
    assert outcome(wait_for(game)) == ("Red", "hold")


def siege():
    return started(
        "siege", {"defenders-objectives": POINTS[:3], "attackers-objectives": POINTS[3:]}
    )


def test_the_besieger_wins_at_once_on_three_objectives_and_the_defender_does_not():
    game, own, foe = siege()
    for at in POINTS:
        put(game, foe, *at)
    put(game, foe, 1, 0)
    for at in POINTS[2:]:
        assert not game.result
        put(game, own, *at)
    assert outcome(game) == ("Red", "hold")


def test_the_defender_never_retreats_and_wins_when_the_besieger_does():
    game, own, foe = siege()
    put(game, own, -6, 3)
    put(game, foe, 6, -3)
    assert not offers(wait_for(game, 1, 1, BLUE))
    wait_for(game, 1, 2, RED).act(UsePower("Retreat", own))
    assert outcome(game) == ("Blue", "destruction")


def test_a_siege_that_dies_down_goes_to_the_defender():
    game, _, _ = siege()
    assert outcome(wait_for(game)) == ("Blue", "survive")


FOOT, ENTRANCES, VAULT = (6, -6), [(-3, 0), (-3, 3), (-5, 2)], (5, -5)


def underground(**settings):
    spaces = {"shaft": [FOOT, *ENTRANCES], "vault": [VAULT], "caves": [FOOT, VAULT]}
    return started("underground", spaces, **settings)


def test_the_shaft_is_shut_until_the_marked_token_is_turned_over():
    game, own, _ = underground()
    assert marks(game, "face-down") == set(ENTRANCES) and not game.state.conditions.links
    put(game, own, *ENTRANCES[0])
    game.act(ChooseOption("Blank"))
    assert marks(game, "face-down") == set(ENTRANCES[1:]) and not game.state.conditions.links
    put(game, own, *ENTRANCES[1])
    game.act(ChooseOption("Marked"))
    assert marks(game, "link") == {FOOT, ENTRANCES[1]} and not marks(game, "face-down")
    move(wait_for(game, 1, 2, RED), own, *VAULT)
    assert game.state.figures[own].figure.at == VAULT


def test_the_last_token_must_be_the_marked_one():
    game, own, _ = underground()
    for at in ENTRANCES[:2]:
        put(game, own, *at)
        game.act(ChooseOption("Blank"))
    put(game, own, *ENTRANCES[2])
    assert game.state.conditions.links == (((FOOT, 1), (ENTRANCES[2], 1)),)


@pytest.mark.parametrize(("player", "team"), SIDES)
def test_the_figure_on_the_vault_as_round_10_ends_wins(player, team):
    game, *heroes = underground()
    put(game, heroes[player], *VAULT)
    assert outcome(wait_for(game)) == (team, "hold") and game.result.rounds == 10


def test_with_the_vault_empty_points_decide_and_destruction_still_wins():
    game, own, foe = underground()
    put(game, own, *VAULT)
    put(game, own, -1, 0)
    assert outcome(wait_for(game)) == ("", "rounds")
    game, own, foe = underground()
    kill(game, foe)
    assert outcome(game) == ("Red", "destruction")


def own_template(text):
    own_templates_folder().mkdir()
    (own_templates_folder() / "own.yaml").write_text(text, encoding="utf-8")
    templates = load_templates()
    assert not templates.mistakes
    return templates.named("own").scenario


def test_the_manuals_king_of_the_hill_is_won_as_it_says():
    manual = (Path(__file__).parents[3] / "docs/reference/scenarios.md").read_text(encoding="utf-8")
    [text] = re.findall(r"```yaml\n(name: King of the hill.*?)```", manual, re.S)
    game, own, _ = started(own_template(text), {"crown": [(-4, 4)]})
    put(game, own, -2, 0)
    move(wait_for(game, 1, 2, RED), own, -3, 3)
    assert not wait_for(game, 2, 2, RED).result
    assert outcome(wait_for(game)) == ("Red", "hold") and game.state.turns_taken == 2


def test_a_region_is_held_as_a_whole_and_may_count_only_as_a_round_ends():
    text = (
        "name: Yard\nregions: {yard: {}, x: {colour: red}}\nwins: {hold: yard, when: end-of-round}"
    )
    game, own, _ = started(own_template(text), {"yard": [(-4, 4), (-4, 3)]})
    put(game, own, -4, 4)
    assert not wait_for(game, 1, 3, BLUE).result
    assert outcome(wait_for(game)) == ("Red", "hold") and game.result.rounds == 1


def test_tokens_are_collected_by_landing_and_a_users_name_for_them_stays_text():
    text = 'name: Hunt\nmarkers: {keys: {name: "{figure} {0}"}}\nwins: {collect: keys, count: 2}'
    game, _, foe = started(own_template(text), {"keys": [(3, 0), (4, 0), (5, 0)]})
    put(game, foe, 3, 0)
    assert marks(game, "token") == {(4, 0), (5, 0)} and not game.result
    put(game, foe, 4, 0)
    assert outcome(game) == ("Blue", "collect")
    assert sentence(game.table, events_of(game, PowerUsed)[0]).count("Hero") == 1
