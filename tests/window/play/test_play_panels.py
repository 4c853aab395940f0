"""The side panels of Play mode, worked as players would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from builder.game.actions import AttackFigure, Decline, MoveFigure, RollDice
from builder.game.settings import Player
from builder.model.pieces import Piece
from builder.window.cards.picker import CardPicker
from builder.window.new_game.dialog import NewGameDialog
from builder.window.play_panels.dice_entry import DiceEntry
from tests.support.games import blue, figure_at, plain, red
from tests.support.window import choose

LEFT = Qt.MouseButton.LeftButton
DUEL = red("hero", 0, 0), blue("hero", 1, 0)


def press(user, panel, title):
    [found] = [b for b in panel.findChildren(QPushButton) if b.isVisible() and b.text() == title]
    assert found.isEnabled()
    found.click()
    user.settle()


def type_dice(user, text):
    [entry] = [each for each in user.window.findChildren(DiceEntry) if each.isVisible()]
    assert user.window.focusWidget() is entry.typed
    QTest.keyClicks(entry.typed, text)
    QTest.keyClick(entry.typed, Qt.Key.Key_Return)
    user.settle()
    return entry


def card_view(user, game, name):
    [card] = [card.id for card in game.state.cards if card.card == name]
    return user.panel("Armies").cards[card]


def markers_on(view):
    return "".join(marker.label for marker in view.markers.markers)


def attack(user, game):
    user.workspace.play.take(Decline(), AttackFigure(figure_at(game, 0, 0), figure_at(game, 1, 0)))
    user.settle()


def test_a_newcomer_starts_a_game_in_two_clicks(user, monkeypatch):
    user.workspace.files.start(plain())
    user.act("mode.play")
    monkeypatch.setattr(NewGameDialog, "exec", lambda dialog: dialog.accept() or dialog.result())
    user.workspace.play_view.banner.main.click()
    user.settle()
    assert user.workspace.play.question.kind == "place"
    assert len(user.panel("Armies").cards) == len(user.workspace.play.game.state.cards) > 2


def test_markers_take_four_clicks_and_only_their_owner_sees_them(user, start):
    game = start(red("hero", -3, 0), red("archer", -3, 1), blue("troop", 3, 0), ready=False)
    hero, archer = card_view(user, game, "hero"), card_view(user, game, "archer")
    panel = user.panel("Game")
    QTest.mouseClick(hero, LEFT)  # before the hand-over, this places nothing
    press(user, panel, "I am ready")
    press(user, panel, "Hero")
    press(user, panel, "Take one back")
    for view in (archer, hero, archer):
        QTest.mouseClick(view, LEFT)
    user.settle()
    assert (markers_on(archer), markers_on(hero)) == ("13", "2")
    press(user, panel, "Hero")
    assert (markers_on(archer), markers_on(hero)) == ("", "")
    press(user, panel, "I am ready")
    for _ in range(4):
        press(user, panel, "Troop")
    assert (markers_on(archer), markers_on(hero)) == ("??", "??")

    peek = user.panel("Armies").peeks[0]
    QTest.mousePress(peek, LEFT)
    assert (markers_on(archer), markers_on(hero)) == ("13", "2X")
    assert markers_on(card_view(user, game, "troop")) == "????"
    QTest.mouseRelease(peek, LEFT)
    assert markers_on(hero) == "??"

    type_dice(user, "20")
    type_dice(user, "1")
    assert (markers_on(archer), archer.is_active, hero.is_active) == ("1?", True, False)
    assert (panel.round.text(), panel.order.text()) == ("Round 1, turn 1", "Order: Red, Blue")


def test_typed_dice_are_checked_and_settle_the_attack(user, start):
    game = start(*DUEL)
    user.panel("Goals")
    attack(user, game)  # which brings the Game panel back
    for wrong in ("4", "x", "-1", ""):  # there are three dice
        before = len(game.actions)
        assert "from 0 to 3" in type_dice(user, wrong).mistake.text()
        assert len(game.actions) == before
    type_dice(user, "3")
    press(user, user.panel("Game"), "1")
    assert game.actions[-2:] == [RollDice(3), RollDice(1)]
    assert user.panel("Armies").cards[1].left.text() == "Life 2 of 4"
    assert "3 skulls" in user.panel("Game").log.toPlainText()
    assert user.window.focusWidget() is user.workspace.viewport


def test_the_players_wound_heal_return_and_change_the_dice(user, start):
    game = start(*DUEL, blue("archer", 3, 0))
    panel, archer = user.panel("Apply it yourself"), figure_at(game, 3, 0)
    press(user, panel, "Pick…")
    user.click((3, 0))
    assert panel.figures.currentText() == "Blue: Archer"
    for title in ("Add a wound", "Remove a wound", "Add a wound", "Add a wound"):
        press(user, panel, title)
    assert card_view(user, game, "archer").left.text() == "Destroyed"
    press(user, panel, "Return it to a space…")
    user.click((-3, 2))
    assert figure_at(game, -3, 2) == archer
    attack(user, game)
    press(user, user.panel("Apply it yourself"), "One more")
    assert game.question.count == 4 and panel.isVisible()


def test_stepping_back_shows_the_past_and_changes_nothing(user, start):
    game = start(red("hero", -3, 0), blue("hero", 4, 0))
    play, panel = user.workspace.play, user.panel("Game")
    before = panel.log.toPlainText()
    play.take(MoveFigure(figure_at(game, -3, 0), (0, 0), 1))
    user.settle()
    after, actions = panel.log.toPlainText(), list(game.actions)
    press(user, panel, "◀")
    assert figure_at(play.game, -3, 0) == 0
    assert panel.log.toPlainText() == before != after
    panel.steps.slider.setValue(0)
    user.settle()
    assert "initiative" not in panel.log.toPlainText()
    press(user, panel, "▶")
    assert len(play.game.actions) == 1
    press(user, panel, "Now")
    assert (play.game, game.actions, panel.log.toPlainText()) == (game, actions, after)


def test_conceding_asks_first_and_then_ends_the_game(user, start):
    game = start(*DUEL)
    panel = user.panel("Apply it yourself")
    choose(panel.players, "Blue")
    press(user, panel, "Concede…")
    assert game.result is None
    user.answers = ["Concede"]
    press(user, panel, "Concede…")
    assert user.panel("Game").result.text().startswith("Red wins")


def test_the_draft_offers_only_what_can_be_afforded(user, start, monkeypatch):
    zones = [Piece("start-red", (-4, r), 2) for r in range(3)]
    players = Player("Red", drafts=True), Player("Blue")
    game = start(*zones, blue("hero", 4, 0), ready=False, players=players, points=60)
    offered = []

    def pick(picker):
        offered.extend(picker.list.cards)
        return game.field.card("archer")

    monkeypatch.setattr(CardPicker, "choose", pick)
    press(user, user.panel("Game"), "Choose a card…")
    assert max(card.points for card in offered) == 60
    assert card_view(user, game, "archer").left.text() == "To be placed"


def test_names_stay_text(user, start):
    name = "<b>A&B</b>"
    zone = Piece("start-red", (0, 0), 2)
    start(*DUEL, zone, players=(Player(name, zones=("Red",)), Player("Blue")))
    for title in ("Armies", "Game"):
        labels = [each for each in user.panel(title).findChildren(QLabel) if name in each.text()]
        assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    assert name in user.panel("Game").log.toPlainText()
