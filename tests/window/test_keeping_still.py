"""Whatever is on show before a result arrives is in the same place afterwards."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QTabBar,
    QWidget,
)

from builder.building.stock import Owned
from builder.game.actions import Decline
from builder.game.settings import Player
from builder.model.armies import read_army
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.window.balance.panel import CritiquePanel
from builder.window.generating import candidates
from builder.window.generating.dialog import GenerateDialog
from builder.window.play import bot_seats
from builder.window.playtest.armies import PlaytestArmiesDialog
from tests.support import games, quick_maps
from tests.support.layouts import figure, plain
from tests.support.window import ROW, WALL, choose
from tests.window.conftest import deliver_events

ZONES = Piece("start-red", (-3, 0), 2), Piece("start-blue", (3, 0), 2)
CONTROLS = QAbstractButton | QAbstractSpinBox | QComboBox | QTabBar


def places(user, window):
    """A list may grow at its foot, which moves no row."""
    found = {}
    for each in window.findChildren(QWidget):
        corner = each.mapTo(window, QPoint())
        if not each.isVisible():
            continue
        if isinstance(each, CONTROLS) or each is user.workspace.viewport:
            found[each] = QRect(corner, each.size())
        elif isinstance(each, QAbstractItemView):
            found[each] = corner, each.viewport().width(), each.verticalScrollBar().value()
    return found


@contextmanager
def keeping_still(user, window=None):
    window = window or user.window
    deliver_events()
    before = places(user, window)
    yield
    user.settle()
    moved = [
        (type(each).__name__, each.property("text"), before[each], place)
        for each, place in places(user, window).items()
        if before.get(each, place) != place
    ]
    assert before and not moved


def add(user, *pieces):
    user.editor.document.do(Edit("Place", added=pieces))


def test_problems_stock_and_the_status_bar(user):
    user.editor.owned = Owned(loose={"grass-1": len(ROW)})
    user.start(*ROW)
    stock, problems = user.panel("Map").stock, user.panel("Problems")
    floating = [Piece("rock-1", (q, 4), 5) for q in range(0, 60, 2)]
    with keeping_still(user):
        add(user, *floating)
        user.wait_until(lambda: "short" in stock.owned.text())
    problems.list.setCurrentRow(20)
    chosen = problems.list.currentItem().text()
    place = problems.list.visualItemRect(problems.list.currentItem())
    add(user, Piece("palm-14", (9, -3)))  # an error, which is listed first
    user.settle()
    assert (problems.list.currentRow(), problems.list.currentItem().text()) == (21, chosen)
    assert problems.list.visualItemRect(problems.list.currentItem()) == place


def test_the_critique_an_overlay_and_the_balance_report(user):
    user.start(*plain(3), *ZONES)
    panel = user.workspace.sidebars.show(CritiquePanel)
    with keeping_still(user):
        user.wait_until(lambda: panel.critique.critique is not None)
    panel.tabs.setCurrentIndex(1)
    panel.overlays.choice.setCurrentIndex(panel.overlays.choice.findData("sees"))
    panel.refresh()
    with keeping_still(user):
        user.wait_until(lambda: panel.overlays.overlay is not None)
    for page in (1, 2):
        panel.tabs.setCurrentIndex(page)
        with keeping_still(user):
            add(user, Piece("glyph-hidden", (-2, page), 2))


def test_sight_attack_and_moves(user):
    user.start(*ROW, figure("sonlen", 0), figure("marro-stingers", 6))
    for title in ("Sight", "Attack", "Move"):
        user.panel(title)
        with keeping_still(user):
            add(user, *WALL)
        user.act("undo")


def test_a_fit(user):
    user.start(*ROW[:2])
    user.editor.owned = Owned(loose={"sand-2": 1})
    panel = user.panel("Fit")
    with keeping_still(user):
        panel.fit.click()
    verdict = panel.verdict.text()
    with keeping_still(user):
        panel.fit.click()
        panel.refresh()
        assert verdict in panel.verdict.text() and "Updating" in panel.verdict.text()


def test_a_playtest_and_its_comparison(user, monkeypatch):
    user.workspace.files.start(games.plain(*ZONES, radius=3))
    panel, army = user.panel("Playtest"), read_army("hero", user.field.cards)
    monkeypatch.setattr(PlaytestArmiesDialog, "run", lambda box: not setattr(box, "armies", [army]))
    choose(panel.armies, "Choose…")
    panel.games.setValue(2)
    with keeping_still(user):
        panel.start.click()
    with keeping_still(user):
        add(user, Piece("grass-1", (0, 0), 2))
    panel.compare.click()
    with keeping_still(user):
        user.wait_until(lambda: len(panel.zones.bars) == 4)


def test_the_generator(user, monkeypatch):
    monkeypatch.setattr(candidates, "generate_in_worker", quick_maps.one_tile)
    user.editor.owned = Owned(("rise-of-the-valkyrie",))
    box = GenerateDialog(user.window, user.editor, user.workspace.preferences, lambda _: True)
    box.show()
    try:
        with keeping_still(user, box):
            user.wait_until(lambda: all(each.picture for each in box.candidates.listed))
            box.playtest.status.say("The chosen map did best.")
    finally:
        box.reject()


def test_a_game_while_a_bot_plays(user, monkeypatch):
    monkeypatch.setattr(bot_seats, "PAUSES_MS", {})
    field = games.plain(games.red("hero", -4, 0), games.blue("hero", 4, 0), radius=5)
    game = games.new_game(field, players=(Player("Red"), Player("Blue", bot=True)))
    games.begin_round(game)
    (play := user.workspace.play).start(game)
    log = user.panel("Game").log
    log.setFixedHeight(70)
    play.take(Decline())
    deliver_events()
    log.verticalScrollBar().setValue(1)
    left, right = user.workspace.sidebars.values()
    with keeping_still(user, left), keeping_still(user, right):
        while play.question and play.take(Decline()):
            pass
    assert game.table.figure(1).at != (4, 0) and log.verticalScrollBar().value() == 1


def test_in_play_the_status_bar_is_about_the_games_battlefield(user):
    user.start(*ROW)
    field = games.plain(games.red("hero", -1, 0), games.blue("hero", 1, 0), radius=2)
    user.workspace.play.start(games.new_game(field))
    user.settle()
    bar = user.window.statusBar()
    assert bar.size_text.text().startswith("19 spaces") and not bar.problems.isVisible()
    user.act("mode.design")
    assert bar.size_text.text().startswith("7 spaces") and bar.problems.isVisible()
