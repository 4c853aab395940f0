from builder.game import events
from builder.game.actions import (
    AttackFigure,
    ChangeDice,
    ChangeWounds,
    Concede,
    Decline,
    MoveFigure,
    PlaceMarkers,
)
from builder.publish.game_log import SENTENCES, printed_log, sentence
from tests.support.games import begin_round, blue, new_game, plain, red, roll


def lines(game):
    return [line.strip() for line in printed_log(game.table).split("\n")]


def test_every_kind_of_event_has_its_sentence():
    kinds = {kind.__name__ for kind in events.GameEvent.__subclasses__()}
    assert kinds == {kind.__name__ for kind in SENTENCES}


def test_an_attack_is_explained_from_its_dice_to_its_wounds():
    field = plain(red("archer", 0, 0, level=2), blue("hero", 3, 0), heights={(0, 0): 2})
    game = begin_round(new_game(field))
    game.act(Decline())
    game.act(AttackFigure(0, 1))
    roll(game, 3, 1)
    told = lines(game)
    attack = told[told.index("Archer attacks Hero.") :]
    assert any("+1 attack die for height" in line for line in attack)
    assert attack[3:7] == [
        "Archer rolls 3 dice to attack: 3 skulls.",
        "Hero rolls 3 dice to defend: 1 shield.",
        "3 skulls against 1 shield: 2 wounds for Hero.",
        "Hero takes 2 wounds from an attack by Archer, and has 2 of 4 Life left.",
    ]
    assert "Red rolls the d20 for initiative: 20." in told


def test_dice_as_printed_need_no_reason_and_a_last_wound_gives_no_second_count():
    game = begin_round(new_game(plain(red("hero", 0, 0), blue("hero", 1, 0))))
    game.act(ChangeWounds(1, 3))
    game.act(Decline())
    game.act(AttackFigure(0, 1))
    roll(game, 3, 0)
    told = lines(game)
    attack = told[told.index("Hero (Red) attacks Hero (Blue).") :]
    assert attack[1] == "Hero (Red) rolls 3 dice to attack: 3 skulls."
    assert attack[4] == "Hero (Blue) has no Life left after an attack by Hero (Red)."


def test_a_leaving_attack_and_changes_by_hand_are_told():
    game = begin_round(new_game(plain(red("archer", 0, 0), blue("hero", 1, 0))))
    game.act(ChangeWounds(1, 1))
    game.act(MoveFigure(0, (-2, 0), 1))
    game.act(next(game.legal_actions()))
    game.act(ChangeDice(1))
    roll(game, 1)
    game.act(Concede(1))
    assert {
        "By hand, the players add 1 wound to Hero.",
        "By hand, the players change the next roll by +1.",
        "Hero rolls 2 dice for a leaving attack: 1 skull.",
        "Archer moves from 0,0 (level 1) to -2,0 (level 1).",
        "Blue concedes.",
    } <= set(lines(game))
    assert lines(game)[-1].startswith("Red wins in round 1.")


def test_the_log_is_the_same_wherever_the_numbers_are_hidden():
    def after(markers):
        game = new_game(plain(red("archer", 0, 0), red("hero", 0, 1), blue("hero", 3, 0)))
        game.act(PlaceMarkers(markers))
        return lines(begin_round(game, first=1))

    assert after((0, 0, 1, 1)) == after((1, 0, 1, 0))
    assert "Red places two markers on Archer and two markers on Hero." in after((1, 1, 0, 0))


def test_a_scenarios_own_braces_stay_text():
    game = new_game(plain(red("archer", 0, 0), blue("hero", 3, 0)))
    event = events.PowerUsed("Bell", "{figure} rings {0} {figure.x} {", figure=0)
    assert sentence(game.table, event) == "Bell: Archer rings {0} {figure.x} {"
