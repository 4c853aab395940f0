"""Every action runs, and the dialog that it opens draws, whichever PySide6 is installed."""

from collections import Counter
from itertools import combinations

from PySide6.QtWidgets import QDialog, QInputDialog

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.window.actions.action import actions_in
from builder.window.actions.table import MENUS
from builder.window.bindables import bindables
from tests.support.window import ROW

ACTIONS = [action for menu in MENUS for action in actions_in(menu)]
ITEMS = [*(Piece("grass-1", (q, 0)) for q in range(3)), Figure("sonlen", (0, 0))]


def test_every_action_runs_without_an_unexpected_error(user, monkeypatch):
    dialogs = set()

    def look_and_cancel(dialog):
        dialog.show()
        dialog.grab()
        dialogs.add(type(dialog).__name__)
        dialog.reject()
        return QDialog.DialogCode.Rejected

    monkeypatch.setattr(QDialog, "exec", look_and_cancel)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("", False))
    for action_id, action in user.window.menus.actions.items():
        if action_id != "quit":
            user.editor.document.start(Battlefield(ITEMS))
            user.act("mode.design")
            user.act("all")
            if not action.isVisible():
                user.act("mode.referee")
                user.editor.combatants.guess()
            action.trigger()
    user.workspace.playtests.stop()  # or this would wait for all its games
    user.settle()
    assert {"ExportDialog", "CardDialog"} <= dialogs
    assert not [message for message in user.messages if "went wrong" in message]


def test_no_two_actions_share_an_id_or_compete_for_a_key(qapp):
    assert max(Counter(action.id for action in ACTIONS).values()) == 1
    clashes = [
        (one.id, other.id)
        for one, other in combinations(bindables(), 2)
        if set(one.standard) & set(other.standard) and one.competes_with(other)
    ]
    assert not clashes


def test_the_turn_keys_turn_the_figure_under_the_cursor_or_say_why_not(user):
    user.start(*ROW, Figure("sonlen", (3, 0)))
    said = []
    user.workspace.prompts.said.connect(said.append)
    user.act("turn-right")
    assert "Select something" in said[0]
    user.move(user.pixel((3, 0)))
    user.act("turn-right")
    assert user.field.figures[0].turn == 0.5


def test_only_tiles_can_change_terrain(user):
    user.start(Piece("palm-14", (0, 0)))
    user.act("all")
    assert not user.window.menus.actions["terrain.rock"].isEnabled()


def test_copy_and_paste_between_maps_with_a_question_before_discarding(user):
    user.click((0, 0))
    user.act("all")
    user.act("copy")
    user.act("new")
    assert len(user.messages) == 1 and user.field.pieces
    user.answers = ["Discard"]
    user.act("new")
    user.act("paste")
    user.click((3, 1))
    assert user.field.pieces == [Piece("grass-7", (3, 0))]
