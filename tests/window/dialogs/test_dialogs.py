"""Dialogs take the keys, say why they refuse, and make their edit."""

import math

import pytest
import trimesh
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from builder.model.cards import Card
from builder.window.actions.file_menu import export_dialog
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.dialogs.card import CardDialog
from builder.window.dialogs.scan import ScanDialog
from tests.support.tolerances import PATIENCE
from tests.support.window import ROW


def shown(dialog, qtbot):
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog, timeout=PATIENCE * 1000):
        dialog.show()
    return dialog


def test_a_dialog_starts_in_its_first_field_and_enter_accepts_it(user, qtbot):
    user.start(*ROW)
    dialog = shown(export_dialog(user.workspace, "link"), qtbot)
    assert dialog.focusWidget() is dialog.kinds
    dialog.activateWindow()
    user.wait_until(dialog.isActiveWindow)
    QTest.keyClick(dialog.kinds, Qt.Key.Key_Return)
    assert dialog.result() == dialog.DialogCode.Accepted


@pytest.mark.parametrize(
    "make",
    [
        lambda w: CardDialog(w.editor, w.prompts, w.tools),
        lambda w: ScanDialog(w.editor.document, w.prompts, "grass-1"),
    ],
)
def test_a_dialog_grows_to_hold_its_error(user, qtbot, make):
    dialog = shown(make(user.workspace), qtbot)
    dialog.error.say("A long message. " * 20)
    user.wait_until(lambda: dialog.view.geometry().bottom() < dialog.error.y())


def test_a_card_is_made_from_a_mesh_by_clicking_and_painting(user, tmp_path):
    user.file = tmp_path / "imp.stl"
    trimesh.creation.box((1, 1, 3)).export(user.file)
    dialog = CardDialog(user.editor, user.workspace.prompts, user.workspace.tools)
    dialog.show()
    dialog.name.setText("Imp")
    dialog.body.setCurrentIndex(dialog.body.count() - 1)
    dialog.body.activated.emit(dialog.body.currentIndex())
    QTest.mouseClick(dialog.view, Qt.MouseButton.LeftButton)
    dialog.accept()
    assert "Hit Zone is empty" in dialog.error.text() and not user.field.of(Card)
    dialog.brushes["paint"].click()
    QTest.mouseClick(dialog.view, Qt.MouseButton.LeftButton)
    dialog.accept()
    [card] = user.field.of(Card)
    assert (card.id, len(card.mesh), sum(card.mesh.hit_zone)) == ("imp", 12, 1)
    assert math.hypot(*card.mesh.target_point[:2]) > 7.9

    scan = ScanDialog(user.editor.document, user.workspace.prompts, "palm-14")
    next(b for b in scan.findChildren(QPushButton) if "STL" in b.text()).click()
    scan.accept()
    assert user.editor.document.history.next_undo.label == "Replace shape"


def test_a_click_on_a_boxs_name_counts_one_or_none_and_spares_a_larger_count(user):
    dialog = BoxesDialog(user.window, user.editor)
    item, count = dialog.boxes.rows["ticalla-jungle"], dialog.counts["ticalla-jungle"]
    for before, after in ((0, 1), (1, 0), (3, 3)):
        count.setValue(before)
        dialog.boxes.itemClicked.emit(item, 0)
        assert count.value() == after
