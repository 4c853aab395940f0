"""Tracing a card in the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from builder.model import library
from builder.model.figures import Figure
from builder.window.dialogs.card import CardDialog
from builder.window.tracing.dialog import TraceDialog
from tests.support.card_pictures import card_scan, saved, tight_crop
from tests.support.window import ROW


@pytest.fixture
def opened(user, tmp_path):
    made = []

    def open_it(pixels, card=None):
        dialog = TraceDialog(user.editor, user.workspace.prompts, user.workspace.tools, card)
        made.append(dialog)
        dialog.show()
        dialog.open_picture(saved(pixels, tmp_path / "card.png"))
        user.wait_until(lambda: dialog.jobs.is_idle)
        return dialog

    yield open_it
    for dialog in made:
        dialog.reject()


def drag(user, dialog, tool, *spots, button=Qt.MouseButton.LeftButton):
    dialog.radios[tool].click()
    pixels = [dialog.canvas.to_screen().map(QPointF(*spot)).toPoint() for spot in spots]
    QTest.mousePress(dialog.canvas, button, pos=pixels[0])
    QTest.mouseRelease(dialog.canvas, button, pos=pixels[-1])
    user.wait_until(lambda: dialog.jobs.is_idle)
    return dialog.tracing.diagrams


def middle(mask):
    return np.median(np.argwhere(mask), axis=0)[::-1]


def test_keeping_changes_the_library_and_the_figures_on_the_map(user, opened):
    user.start(*ROW, Figure("sonlen", (0, 0)))
    dialog = opened(tight_crop(), user.field.card("sonlen"))
    dialog.form.ruler.setValue(52)
    user.wait_until(lambda: dialog.jobs.is_idle)
    dialog.accept()
    for card in (user.field.card("sonlen"), library.cards()["sonlen-sotm"]):
        assert (card.miniatures[0].head_mm, card.range) == (52, 6)


def test_a_dot_is_moved_added_and_removed(user, opened):
    dialog = opened(tight_crop())
    (before,) = dialog.tracing.diagrams
    head, chest = before.dots[0], middle(before.red)
    assert drag(user, dialog, "dot", head, chest)[0].dots == pytest.approx(chest[None], abs=4)
    assert len(drag(user, dialog, "dot", head)[0].dots) == 2
    assert len(drag(user, dialog, "dot", head, button=Qt.MouseButton.RightButton)[0].dots) == 1
    assert len(drag(user, dialog, "dot", head - (60, 0))[0].dots) == 1
    assert "must be on a figure" in dialog.error.text()


def test_a_patch_changes_its_ink_and_undo_takes_that_back(user, opened):
    dialog = opened(tight_crop())
    (before,) = dialog.tracing.diagrams
    drag(user, dialog, "nothing", middle(before.red))
    assert "No red is left" in dialog.error.text() and not dialog.undo.isEnabled()
    column, row = middle(before.grey) - (0, 60)
    assert drag(user, dialog, "red", (column, row))[0].red[int(row), int(column)]
    dialog.undo.click()
    user.wait_until(lambda: dialog.jobs.is_idle)
    assert np.array_equal(dialog.tracing.diagrams[0].grey, before.grey)


def test_a_staff_is_given_to_the_other_figure_of_a_new_squad(user, opened):
    dialog = opened(card_scan(figures=2))
    column, row = (middle(dialog.tracing.diagrams[0].grey) - (0, 40)).astype(int)
    dialog.owner.setCurrentIndex(1)
    assert drag(user, dialog, "part", (column, row))[1].grey[row, column]
    dialog.accept()
    assert "name" in dialog.error.text() and not library.cards()
    dialog.form.name.setText("Fen Scouts")
    dialog.accept()
    assert len(library.cards()["fen-scouts"].miniatures) == 2


def test_a_picture_with_no_diagram_is_explained_and_cannot_be_kept(opened):
    dialog = opened(np.full((300, 300, 3), 240, np.uint8))
    assert "no Hit Zone diagram" in dialog.error.text()
    dialog.accept()
    assert dialog.isVisible() and not library.cards()


def test_the_card_dialog_hands_over_what_was_typed(user, tmp_path, monkeypatch):
    def use(dialog):
        dialog.open_picture(saved(tight_crop(), tmp_path / "crop.png"))
        user.wait_until(lambda: dialog.jobs.is_idle)
        dialog.accept()
        return dialog.result()

    monkeypatch.setattr(TraceDialog, "exec", use)
    dialog = CardDialog(user.editor, user.workspace.prompts, user.workspace.tools)
    dialog.name.setText("Warden")
    dialog.numbers["life"].setValue(7)
    dialog.from_photo.click()
    card = user.field.card("warden")
    assert (card.life, len(card.miniatures)) == (7, 1)


def test_tracing_asks_for_the_picture_and_a_new_card_is_shot_at_with_two_clicks(
    user, tmp_path, monkeypatch
):
    def use(dialog):
        dialog.show()
        user.wait_until(lambda: bool(dialog.tracing) and dialog.jobs.is_idle)
        QTest.keyClicks(dialog.focusWidget(), "Warden")
        dialog.form.stats["defense"].setValue(6)
        dialog.accept()
        assert not dialog.error.text()
        return dialog.result()

    user.start(*ROW)
    panel = user.panel("Attack")
    user.file = saved(tight_crop(), tmp_path / "crop.png")
    monkeypatch.setattr(TraceDialog, "exec", use)
    user.act("trace")
    assert panel.banner.text() == "Click a space for Warden"
    user.click((4, 0))
    assert panel.banner.text() == "Click a space for the attacker"
    user.click((0, 0))
    user.settle()
    shot = user.workspace.referee.shot
    assert (shot.attacker.at, shot.defender.card, len(user.field.figures)) == ((0, 0), "warden", 1)
    assert user.field.card("warden").defense == 6
