"""Spirits, changing sides, and order markers."""

import pytest

from builder.game.actions import AttackFigure, ChooseCard
from tests.support.games import begin_round, blue, figure_at, new_game, plain, red, roll
from tests.support.powers import (
    attack_dice,
    decline,
    farthest,
    figures_offered,
    hurt,
    pick,
    pick_card_of,
    say_yes,
    turn_of,
)

FAR = blue("hero", -6, 6)


@pytest.mark.parametrize(
    ("viking", "numbers"),
    [("finn", (5, 4, 3)), ("thorgrim", (5, 3, 4)), ("eldgrim", (6, 3, 3))],
)
def test_a_spirit_changes_one_card_for_the_referee(viking, numbers):
    game, own, dying, _, enemy = turn_of(
        red("hero", 0, 0),
        red(f"{viking}-the-viking-champion", 5, 0),
        red("troop", 5, -3),
        blue("hero", -1, 0),
    )
    hurt(game, dying, game.table.life_of(dying))
    assert figures_offered(game) == {own, enemy}  # any unique card
    pick_card_of(game, own)
    spaces = farthest(game, own)
    decline(game)
    attack = attack_dice(game, own, enemy)
    roll(game, 1)
    assert game.question.count == 3  # the enemy's copy of the card is as printed
    roll(game, 1)
    decline(game)
    assert attack_dice(game, enemy, own) == 3
    roll(game, 1)
    assert (spaces, attack, game.question.count) == numbers


def test_misaerx_leaves_life_drain_to_a_revna_warrior():
    warriors = red("misaerx-the-kyrie-warrior", 0, 0), red("kilkorax-the-kyrie-warrior", 3, 0)
    game, misaerx, heir, _ = turn_of(*warriors, FAR)
    assert "Life Drain" not in game.table.card_of(heir).powers
    hurt(game, misaerx, game.table.life_of(misaerx))
    assert "Life Drain" in game.table.card_of(heir).powers


@pytest.mark.parametrize(("result", "owner", "markers"), [(19, 1, 4), (20, 0, 0)])
def test_mind_shackle_takes_a_unique_card_and_its_markers(result, owner, markers):
    squad = blue("izumi-samurai", 1, 0), blue("izumi-samurai", 5, 0)
    game = new_game(plain(red("ne-gok-sa", 0, 0), *squad, blue("troop", -1, 0)))
    own, near, far = (figure_at(game, q, 0) for q in (0, 1, 5))
    decline(begin_round(game, near))
    assert figures_offered(game) == {near}
    pick(game, near)
    roll(game, result)
    assert (game.state.player_of(far), len(game.state.players[1].markers)) == (owner, markers)
    assert game.table.figure(far).is_friend_of(game.table.figure(own)) == (owner == 0)


def test_an_opponent_plays_marcu_for_one_turn_on_seventeen():
    game, marcu, friend, _ = turn_of(red("marcu-esenwein", 0, 0), red("hero", 1, 0), FAR)
    roll(game, 17)
    assert game.question.player == 1
    decline(game)
    assert game.table.occupancy.engaged_with(game.table.figure(marcu), game.table.rules)
    game.act(AttackFigure(marcu, friend))
    roll(game, 0)
    decline(game, 2)
    assert not game.table.occupancy.engaged_with(game.table.figure(marcu), game.table.rules)
    roll(game, 16)
    assert (game.question.kind, game.question.player) == ("move", 0)


def test_the_admiral_passes_markers_to_pirates_after_initiative():
    game, admiral, pirate, *_ = turn_of(
        red("admiral-ej-1m", 0, 0), red("dorim-the-bulkhead-brawler", 3, 0), red("hero", 0, 3), FAR
    )
    own, theirs = (game.state.figures[each].card for each in (admiral, pirate))
    say_yes(game)
    assert game.question.choices == [ChooseCard(theirs)]
    pick_card_of(game, pirate)
    decline(game, 3)
    assert [marker.card for marker in game.state.players[0].markers] == [theirs, own, own, own]
    assert game.question.figures == [pirate]


@pytest.mark.parametrize(("result", "left"), [(15, 4), (16, 3)])
def test_three_spiders_web_away_a_marker_on_sixteen(result, left):
    spiders = (red("fyorlag-spiders", *at) for at in ((1, 0), (0, 1), (-1, 0)))
    game, *_, caught, _ = turn_of(*spiders, blue("hero", 0, 0), blue("archer", 1, 1))
    decline(game)
    pick_card_of(game, caught)
    roll(game, result)
    assert len(game.state.players[1].markers) == left


def test_two_spiders_are_too_few_for_a_web():
    spiders = (red("fyorlag-spiders", *at) for at in ((1, 0), (0, 1), (-3, 0)))
    game, *_ = turn_of(*spiders, blue("hero", 0, 0))
    decline(game)
    assert game.question.kind == "attack"
