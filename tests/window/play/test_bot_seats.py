from threading import Event

import pytest

from builder.editor.playing.adviser import Adviser
from builder.formats.native.game_file import load_game
from builder.game.actions import Decline, MoveFigure, PlaceMarkers
from builder.game.events import DiceRolled, FigureMoved
from builder.game.settings import Player
from builder.model import grid
from builder.window.play import bot_seats
from tests.support.games import blue, red

FAR_APART = red("hero", -4, 0), blue("hero", 4, 0)
AGAINST_A_BOT = Player("Red"), Player("Blue", bot=True)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(bot_seats, "PAUSES_MS", {})


def end_turn(play):
    marker = play.game.state.turn.marker
    while (turn := play.game.state.turn) and play.question and turn.marker == marker:
        play.take(Decline())


def test_a_bot_takes_its_turn_and_then_the_person_is_asked(user, start):
    game, play = start(*FAR_APART, players=AGAINST_A_BOT), user.workspace.play
    end_turn(play)
    assert play.question is None
    user.settle()
    assert play.question.player == 0
    assert grid.distance(game.table.figure(1).at, game.table.figure(0).at) < 8


def test_one_person_has_no_hand_over_and_sees_only_their_own_markers(user, start):
    game = start(*FAR_APART, players=AGAINST_A_BOT, ready=False)
    banner, play = user.workspace.play_view.banner, user.workspace.play
    assert banner.main.text() == "All on my one card"
    banner.main.click()
    user.settle()
    assert game.question.kind == "roll"  # the bot has placed its own, and people type the dice
    assert play.viewer == 0
    assert not any(peek.isVisible() for peek in user.panel("Armies").peeks.values())


def test_two_people_still_hand_over_when_a_bot_plays(user, start):
    players = Player("Red"), Player("Blue"), Player("Green", ("hero",), bot=True)
    game = start(*FAR_APART, players=players, ready=False, dice="seeded")
    assert game.question.kind in ("markers", "place")
    assert user.workspace.play.viewer is None


def test_undo_takes_back_the_persons_action_and_the_bots_after_it(user, start):
    game = start(*FAR_APART, players=AGAINST_A_BOT, ready=False)
    user.workspace.play.take(PlaceMarkers((0, 0, 0, 0)))
    user.settle()
    assert len(game.actions) == 2
    user.act("undo")
    user.settle()
    assert not game.actions


def test_what_only_a_bot_did_cannot_be_undone(user, start):
    game = start(*FAR_APART, players=(Player("Red", bot=True), Player("Blue")), ready=False)
    assert game.can_undo
    assert not user.workspace.play.sitting.can_undo


def test_a_seat_that_changes_is_saved_with_the_game(user, start, tmp_path):
    start(*FAR_APART)
    user.panel("Armies").bots[1].click()
    user.file = path = tmp_path / "ours.hexgame"
    user.act("save")
    assert [player.bot for player in load_game(path).settings.players] == [False, True]


def test_a_person_can_take_over_while_the_bot_thinks(user, start, monkeypatch):
    game, play, go = start(*FAR_APART, players=AGAINST_A_BOT), user.workspace.play, Event()
    monkeypatch.setattr(Adviser, "answer", lambda *_: go.wait(30) and Decline())
    end_turn(play)
    banner, taken = user.workspace.play_view.banner, len(game.actions)
    user.wait_until(lambda: banner.main.text() == "Hurry")
    play.seat_bot(1, False)
    go.set()
    user.settle()
    assert (play.question.player, len(game.actions)) == (1, taken)


def test_bots_pause_after_what_they_do_until_they_are_hurried(user, start, monkeypatch):
    game = start(red("hero", -1, 0), blue("hero", 3, 0), dice="seeded", rounds=1)
    monkeypatch.setattr(bot_seats, "PAUSES_MS", {FigureMoved: 10**8, DiceRolled: 10**8})
    for player in (0, 1):
        user.workspace.play.seat_bot(player, True)
    is_moved = lambda: any(isinstance(each, FigureMoved) for each in game.events)  # noqa: E731
    user.wait_until(lambda: is_moved() and user.workspace.bots.is_busy)
    assert isinstance(game.actions[-1], MoveFigure)
    user.act("game.main")
    user.wait_until(lambda: game.result is not None)


def test_a_hint_changes_nothing_until_it_is_taken(user, start):
    game, banner = start(*FAR_APART), user.workspace.play_view.banner
    taken = len(game.actions)
    banner.hint.click()
    user.settle()
    hint = user.workspace.play.sitting.hint
    assert banner.text.text().startswith("The bot would move")
    assert len(game.actions) == taken
    user.act("game.hint")
    user.settle()
    assert game.table.figure(0).at == hint.space[0]
    assert banner.hint.text() == "Hint"
