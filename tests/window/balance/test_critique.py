from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.analysis.sight_table import SightTable
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.window.mode_switch import ModeName
from tests.support.layouts import figure, plain
from tests.support.tolerances import PATIENCE

ZONES = Piece("start-red", (-5, 0), 2), Piece("start-blue", (5, 0), 2)
NEAR, MIDDLE = (Piece("glyph-hidden", at, 2) for at in [(-5, 1), (0, 0)])
RULE = "glyph-near-one-side", 0


class Tracing:
    """Notes each map whose sight is asked for, and holds the work back while `may_go` is clear."""

    def __init__(self):
        self.sizes, self.may_go = [], Event()
        self.may_go.set()


@pytest.fixture
def tracing(user, monkeypatch):
    noted, update = Tracing(), SightTable.update

    def held(table, board, *more):
        noted.sizes.append(len(board))
        assert noted.may_go.wait(PATIENCE)
        return update(table, board, *more)

    monkeypatch.setattr(SightTable, "update", held)
    yield noted
    noted.may_go.set()


@pytest.fixture
def panel(user):
    user.start(*plain(5), *ZONES, NEAR)
    return user.panel("Critique")


def tile(q):
    return Edit("Build", added=(Piece("grass-1", (q, 0)),))


def do(user, edit):
    user.editor.document.do(edit)
    user.settle()


def test_a_warning_explains_itself_and_stays_on_screen_until_it_is_shown_as_gone(
    user, panel, tracing
):
    view, count = panel.critique, user.workspace.warning_count
    line, before = view.lines.by_key[RULE], len(view.critique.warnings)
    assert line.details.isHidden()
    QTest.mouseClick(line, Qt.MouseButton.LeftButton)
    assert ((-5, 1), 1) in line.space_ids
    assert all(words in line.details.text() for words in ("Why", "Try this", "published maps"))
    tracing.may_go.clear()
    user.editor.document.do(Edit("Move", (NEAR,), (MIDDLE,)))
    user.wait_until(lambda: view.state.text() == "Updating…")
    assert line.isVisible()
    assert str(before) in count.text()
    tracing.may_go.set()
    user.settle()
    assert (view.state.text(), line.trend.text(), panel.highlight.chosen) == ("", "Gone", line)
    assert " ".join(line.figures.text().split()).endswith("9 move → 0 move")
    assert "1 gone" in view.since.text()
    user.act("undo")
    user.settle()
    assert line.trend.text() == "New"


def test_a_gesture_is_one_edit_and_an_abandoned_one_is_none(user, panel, tracing):
    document, view = user.editor.document, panel.critique
    for step in (Edit("Move", (NEAR,), (MIDDLE,)), tile(6)):
        document.preview(step)
        user.settle()
    assert (view.state.text(), tracing.sizes) == ("Updating…", [])
    document.commit()
    user.workspace.signals.deliver()
    user.settle()
    said = view.since.text()
    assert said.startswith("Last edit: 1 gone")
    tracing.sizes.clear()
    document.preview(tile(7))
    user.settle()
    document.cancel()
    user.settle()
    assert (view.since.text(), view.state.text(), tracing.sizes) == (said, "", [])


def test_figures_recompute_nothing(user, panel, tracing):
    panel.overlays.choice.offer([("sees", "")], "sees")
    panel.refresh()
    user.settle()
    tracing.sizes.clear()
    soldier = figure("sonlen", 1)
    do(user, Edit("Add", added=(soldier,)))
    do(user, Edit("Move", (soldier,), (replace(soldier, at=(2, 0)),)))
    assert tracing.sizes == []
    assert panel.overlays.overlay


def test_a_heat_map_stays_during_a_drag_and_skips_to_its_latest_step(user, panel, tracing):
    view = panel.overlays
    view.choice.offer([("sees", "")], "sees")
    panel.refresh()
    user.settle()
    tracing.sizes.clear()
    tracing.may_go.clear()
    for q in (6, 7, 8):
        user.editor.document.preview(tile(q))
        user.workspace.signals.deliver()
        user.wait_until(lambda: bool(tracing.sizes))
        assert set(view.overlay.labels.values()) == {"90"}
    tracing.may_go.set()
    user.settle()
    assert tracing.sizes == [92, 94]
    assert set(view.overlay.labels.values()) == {"93"}
    user.editor.document.cancel()


def test_it_works_only_once_asked_for_and_only_in_design(user, tracing):
    count = user.workspace.warning_count
    user.start(*plain(5), *ZONES, NEAR)
    do(user, tile(6))
    assert (tracing.sizes, count.isVisible()) == ([], False)
    user.panel("Critique")
    user.panel("Problems")
    tracing.sizes.clear()
    do(user, tile(7))
    assert (tracing.sizes, count.isVisible()) == ([93], True)
    user.workspace.mode.enter(ModeName.REFEREE)
    do(user, tile(8))
    assert (tracing.sizes, count.isVisible()) == ([93], False)
    user.workspace.mode.enter(ModeName.DESIGN)
    user.settle()
    assert (tracing.sizes, count.isVisible()) == ([93, 94], True)
    user.start(*plain(4))
    assert (tracing.sizes, count.isVisible()) == ([93, 94], False)


def test_cancelled_work_waits_to_be_started_again(user, panel, tracing):
    view = panel.critique
    tracing.may_go.clear()
    user.editor.document.do(tile(6))
    user.wait_until(view.bar.cancel.isVisible)
    view.bar.cancel.click()
    tracing.may_go.set()
    do(user, tile(7))
    assert view.state.text() == "Out of date"
    view.bar.resume.click()
    user.settle()
    assert (view.state.text(), view.since.text()[:12]) == ("", "Last 2 edits")


def test_the_finding_under_the_cursor_keeps_still_when_a_warning_comes_in(user):
    user.start(*plain(5), *ZONES, MIDDLE)
    panel = user.panel("Critique")
    lines = panel.critique.lines
    *_, line = lines.by_key.values()
    lines.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    place = line.mapTo(panel, QPoint())
    do(user, Edit("Move", (MIDDLE,), (NEAR,)))
    new = lines.by_key[RULE]
    assert new.trend.text() == "New" and new.isVisible()
    assert line.mapTo(panel, QPoint()) == place
    QApplication.sendEvent(lines, QEvent(QEvent.Type.Leave))
    user.settle()
    assert new.y() < line.y()  # warnings come first


def test_an_edit_that_waits_its_turn_is_not_judged_with_a_later_drag(user, panel, tracing):
    document, signals = user.editor.document, user.workspace.signals
    tracing.may_go.clear()
    for q in (6, 7):
        document.do(tile(q))
        signals.deliver()
    document.preview(Edit("Move", (NEAR,), (MIDDLE,)))
    signals.deliver()
    tracing.may_go.set()
    user.settle()
    document.cancel()
    user.settle()
    assert RULE[0] in [warning.rule for warning in panel.critique.critique.warnings]
    assert not panel.critique.is_stale


def test_a_finding_takes_no_spare_room_and_keeps_to_the_top_of_any_that_it_has(user, panel):
    line = panel.critique.lines.by_key[RULE]
    assert line.height() == line.heightForWidth(line.width())
    title = line.title.geometry()
    line.setFixedHeight(300)
    user.settle()
    assert line.title.geometry() == title
