import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.editor.autosave import Autosave
from builder.editor.document import Document
from builder.model.edits import Edit
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.first_screen.gallery import shipped_maps
from builder.window.first_screen.pictures import picture_path
from builder.window.generating.dialog import GenerateDialog
from builder.window.new_game.dialog import NewGameDialog
from tests.support.window import ROW


@pytest.fixture
def screen(user):
    user.window.activateWindow()
    user.act("first-screen")
    return user.window.cover.first_screen


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)


def pick(screen, stem):
    screen.gallery.setCurrentRow([path.stem for path in screen.gallery.paths].index(stem))
    QTest.keyClick(screen.gallery, Qt.Key.Key_Return)


def test_each_shipped_map_has_its_picture():
    assert all(picture_path(path.stem).is_file() for path in shipped_maps())


def test_design_gives_an_empty_table_that_says_how_to_begin(user, screen):
    press(Qt.Key.Key_Return)
    user.settle()
    advice = user.workspace.empty_table
    assert not screen.isVisible() and advice.isVisible() and "Sculpt" in advice.text()
    user.click((0, 0))
    user.settle()
    assert user.field.pieces and not advice.isVisible()


def test_a_double_click_on_a_card_lays_nothing(user, screen):
    card, window = screen.cards["design"], user.window
    spot = card.mapTo(window, card.rect().bottomRight() - QPoint(8, 8))
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    user.settle()
    assert window.childAt(spot) is user.workspace.viewport
    assert not user.field.pieces


def test_generate_asks_for_the_boxes_first_and_cancel_stays_here(user, screen, monkeypatch):
    shown = []
    for dialog in (BoxesDialog, GenerateDialog):
        monkeypatch.setattr(dialog, "run", lambda self: shown.append(type(self)))
    press(Qt.Key.Key_Tab, Qt.Key.Key_Return)
    assert shown == [BoxesDialog] and screen.isVisible()


def test_a_shot_is_settled_by_a_map_and_two_clicks(user, screen):
    user.start(*ROW)
    user.act("first-screen")
    screen.cards["shot"].click()
    screen.open_map.click()
    user.settle()
    user.click((0, 0))
    user.click((5, 0))
    user.settle()
    assert user.workspace.referee.found.clear


def test_a_shot_can_begin_on_an_empty_table(user, screen):
    user.start(*ROW)
    user.act("first-screen")
    screen.cards["shot"].click()
    screen.lay_tiles.click()
    user.settle()
    user.click((0, 0))
    assert len(user.field.pieces) == 1 and not screen.isVisible()


def test_play_leads_to_a_game_against_a_bot(user, screen, monkeypatch):
    monkeypatch.setattr(NewGameDialog, "run", NewGameDialog.carry_out)
    screen.cards["play"].click()
    pick(screen, "heron-pool")
    you, bot = user.workspace.play.game.settings.players
    assert user.workspace.play.sitting.bots == {1} and you.army and bot.army
    assert not screen.isVisible()


def test_keys_do_not_reach_the_hidden_map(user, screen):
    user.start(*ROW)
    user.act("all")
    user.act("first-screen")
    press(Qt.Key.Key_Delete)
    assert len(user.field.pieces) == len(ROW) and screen.isVisible()
    for _ in range(12):
        press(Qt.Key.Key_Tab)
        assert screen.isAncestorOf(QApplication.focusWidget())
    press(Qt.Key.Key_Escape)
    assert not screen.isVisible() and user.workspace.viewport.hasFocus()


def test_enter_presses_the_button_that_has_the_focus(user, screen):
    screen.cards["shot"].click()
    screen.lay_tiles.setFocus()
    press(Qt.Key.Key_Return)
    assert not screen.isVisible()


def leave_unsaved_work():
    document = Document()
    killed = Autosave(document)
    document.do(Edit("Lay", added=tuple(ROW)))
    killed.flush()
    killed._slot.release()


def test_the_delete_key_discards_unsaved_work_after_a_question(user, home, screen):
    leave_unsaved_work()
    user.act("first-screen")
    screen.own_work.unfinished.setFocus()
    user.answers = ["Keep", "Discard"]
    for left in (1, 0):
        press(Qt.Key.Key_Delete)
        assert len(user.workspace.files.leftovers()) == left
    assert len(user.messages) == 2


def test_unsaved_work_waits_until_it_is_taken_up(user, home):
    leave_unsaved_work()
    user.act("first-screen")
    user.act("new")
    user.act("first-screen")
    left = user.window.cover.first_screen.own_work.unfinished
    assert left.count() == 1 and not user.messages
    left.followed.emit(0)
    assert set(user.field.pieces) == set(ROW) and not left.isVisible()
    assert user.workspace.files.leftovers() == []
