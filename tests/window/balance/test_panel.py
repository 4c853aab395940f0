import json

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.analysis import sight_table, sightlines
from builder.model.edits import Edit
from builder.model.pieces import Piece
from tests.support.layouts import plain
from tests.support.window import ROW

ZONES = Piece("start-red", (-2, 0), 2), Piece("start-blue", (2, 0), 2)
TOWER = tuple(Piece("rock-1", (0, -1), level) for level in range(2, 9))


@pytest.fixture
def panel(user):
    user.start(*plain(2), *ZONES)
    return user.panel("Critique")


def choose(user, choice, key):
    choice.setCurrentIndex(choice.findData(key))
    choice.activated.emit(choice.currentIndex())
    user.settle()


def press(user, button):
    tabs = user.panel("Critique").tabs
    for page in range(tabs.count()):
        if not button.isVisible():
            tabs.setCurrentIndex(page)
    assert button.isVisible()
    button.click()
    user.settle()


def hexes(overlay, band):
    return {at for at, _ in overlay.board.ids_in(overlay.bands[band].spaces)}


def test_the_viewshed_follows_the_cursor_and_edits_and_can_be_held(user, panel):
    view = panel.overlays
    assert view.overlay is None  # opening the tab leaves the map as it is
    choose(user, view.choice, "viewshed")
    assert "Point at a space" in view.note.text()
    user.move(user.pixel((0, 1)))
    user.settle()
    assert (len(hexes(view.overlay, 0)), hexes(view.overlay, 2)) == (18, {(0, 1)})
    assert "Exact" in view.note.text()
    user.editor.document.do(Edit("Build", added=TOWER))
    user.settle()
    assert (0, -2) in hexes(view.overlay, 1)
    user.click((1, 1))
    user.move(user.pixel((-1, 2)))
    choose(user, panel.reach, "2")
    assert hexes(view.overlay, 2) == {(1, 1)}
    assert (-2, 0) not in hexes(view.overlay, 0) | hexes(view.overlay, 1)


def test_every_overlay_has_a_legend_and_leaves_with_the_panel(user, panel, tmp_path):
    view = panel.overlays
    user.editor.document.do(Edit("Build", added=TOWER))
    user.move(user.pixel((0, 1)))
    titles = set()
    for key in [view.choice.itemData(index) for index in range(1, view.choice.count())]:
        choose(user, view.choice, key)
        assert any(band.spaces.any() for band in view.overlay.bands), key
        titles.add(view.overlay.title)
    assert len(titles) == 9
    user.file = tmp_path / "changes.png"
    press(user, view.save)
    with Image.open(user.file) as picture:
        assert picture.width > 600
    choose(user, view.choice, "sees")
    assert len(user.workspace.display.labels["analysis"]) == 1  # under the cursor
    press(user, view.numbers)
    assert len(user.workspace.display.labels["analysis"]) == 19
    user.panel("Problems")
    assert not user.workspace.display.labels["analysis"]


def test_the_report_highlights_exports_and_outlasts_an_edit(user, panel, tmp_path, monkeypatch):
    report, drawn = panel.report, {}
    monkeypatch.setattr(
        user.workspace.display, "set_marks", lambda layer, marks=(): drawn.update({layer: marks})
    )
    zones = report.findings.by_key["zones", 0]
    assert set(zones.space_ids) == {((-2, 0), 1), ((2, 0), 1)}
    QTest.mouseClick(zones, Qt.MouseButton.LeftButton)
    assert {round(mark.triangles[..., 0].mean() / 44.45) for mark in drawn["finding"]} == {-2, 2}
    zones.setFocus()  # on the map, Space is a click at the cursor
    QTest.keyClick(zones, Qt.Key.Key_Space)
    assert not drawn["finding"]
    user.file = tmp_path / "report.json"
    press(user, report.exports[0])
    assert [zone["spaces"] for zone in json.loads(user.file.read_text())["zones"]] == [1, 1]
    panel.card.hold("sonlen")
    choose(user, panel.card, "sonlen")
    assert report.balance.sight.card.id == "sonlen"
    QTest.mouseClick(zones, Qt.MouseButton.LeftButton)
    user.editor.document.do(Edit("Build", added=(Piece("start-red", (-2, 1), 2),)))
    user.settle()
    assert [side.zone.spaces.sum() for side in report.balance.sides] == [2, 1]
    assert panel.highlight.chosen is zones
    assert ((-2, 1), 1) in zones.space_ids


def test_a_large_map_says_its_cost_and_offers_a_range(user, panel, monkeypatch):
    monkeypatch.setattr(sightlines, "_PATIENCE", {True: 10, False: 10})
    view = panel.overlays
    choose(user, view.choice, "sees")
    assert "19 spaces make 342 sight lines" in view.bar.notice.text()
    assert view.bar.limit.isHidden()  # every pair is within Range 10 already
    press(user, view.bar.go_ahead)
    assert set(view.overlay.labels.values()) == {"18"}
    user.editor.document.do(Edit("Build", added=(Piece("grass-1", (20, 0)),)))
    user.settle()
    assert panel.critique.state.text() == "Out of date"
    assert "20 spaces" in panel.critique.bar.notice.text()
    press(user, panel.critique.bar.limit)
    assert (panel.reach.key, panel.report.balance.sight.limit) == ("10", 10)
    assert not panel.critique.is_stale


def test_the_viewshed_keeps_off_the_map_while_it_is_built(user):
    user.start(*ROW)
    overlays = user.panel("Critique").overlays
    choose(user, overlays.choice, "viewshed")
    user.move(user.pixel((3, 0)))
    user.settle()
    assert overlays.overlay
    user.act("place")
    user.settle()
    assert overlays.overlay is None


def test_the_critique_and_what_an_edit_changed_trace_that_edit_once(user, panel, monkeypatch):
    choose(user, panel.overlays.choice, "changes")
    user.wait_until(lambda: panel.critique.critique and user.workspace.jobs.is_idle)
    traced, trace, before = [], sight_table._table_for, panel.critique.critique
    monkeypatch.setattr(sight_table, "_table_for", lambda *a: traced.append(1) or trace(*a))
    user.editor.document.do(Edit("Build", added=TOWER))
    user.wait_until(lambda: panel.overlays.overlay and panel.critique.critique is not before)
    assert len(traced) == 1
