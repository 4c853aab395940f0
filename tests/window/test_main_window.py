"""Keys, focus, tabs, errors and the theme."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMenu

from builder.formats.files import load, save
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.support.resources import shipped
from builder.window.dialog import Dialog
from tests.support.window import ROW, WALL


def test_a_button_that_vanishes_leaves_the_keys_to_the_map(user):
    user.start(Piece("grass-1", (0, 0), 3))
    user.panel("Map")
    fix = user.panel("Problems").fix
    user.window.activateWindow()
    fix.setFocus()
    user.wait_until(fix.hasFocus)
    fix.click()
    user.settle()
    assert not fix.isEnabled() and user.workspace.viewport.hasFocus()


def test_a_new_map_opens_ready_for_building(user):
    user.panel("Map")
    user.panel("Sight")
    user.act("new")
    assert user.workspace.sidebars["left"].current.title == "Pieces"
    assert user.workspace.tools.tool is user.workspace.tools.place_tool


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_map(user, home):
    user.click((0, 0))
    user.workspace.prompts.attempt(lambda: 1 / 0)
    assert "still open" in user.messages.pop() and len(user.field.pieces) == 1
    assert load(next((home / "autosave").glob("*.yaml"))) == user.field


def test_an_idle_window_has_no_timer_running(user):
    user.workspace.files.open(shipped("maps") / "heron-pool.yaml")

    def is_at_rest():
        # Both at once: work that ends starts timers, and timers start work.
        timers = user.window.findChildren(QTimer)
        return user.workspace.jobs.is_idle and not any(timer.isActive() for timer in timers)

    def stays_at_rest():
        was_at_rest = is_at_rest()
        user.settle()  # a paint that is still queued can start a timer
        return was_at_rest and is_at_rest()

    user.wait_until(stays_at_rest)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_theme_reaches_the_panels_and_the_table(user, theme):
    user.act(f"theme.{theme}")
    user.settle()
    shot = user.window.grab().toImage()
    for point in (QPoint(1090, 45), user.workspace.viewport.geometry().center() + QPoint(260, 60)):
        assert (shot.pixelColor(point).lightness() < 110) is (theme == "dark")


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_map(user, tmp_path):
    save(Battlefield(ROW), tmp_path / "good.hsc")
    (tmp_path / "cut.hsc").write_bytes((tmp_path / "good.hsc").read_bytes()[:-9])
    for name in ("good.hsc", "cut.hsc"):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        user.window.dropEvent(QDropEvent(QPointF(), *how))
        user.settle()
    assert len(user.field.pieces) == 7 and len(user.messages) == 1 and "cut.hsc" in user.messages[0]
    assert user.workspace.preferences.recent_files == [tmp_path / "good.hsc"]


def test_select_all_leaves_out_what_is_cut_away_and_the_status_bar_counts(user):
    user.start(*ROW, *WALL)
    bar = user.window.statusBar()
    user.wait_until(lambda: bar.size_text.text().startswith("7 spaces"))
    user.workspace.display.show(top_level=2)
    user.act("all")
    assert user.editor.selection.items == {*ROW, WALL[0]}
    assert bar.selected.text() == "8 pieces selected"
    user.act("invert")
    assert not user.editor.selection and not bar.selected.isVisible()


def test_a_start_hex_has_one_level_in_the_status_bar_and_in_problems(user):
    for ground, level in (("grass-1", 1), ("water-1", 0)):  # as the rules number their spaces
        zone = Piece("start-red", (0, 0), 2)
        user.start(Piece(ground, (0, 0)), zone, zone)
        user.move(user.pixel((0, 0)))
        assert f"level {level} " in user.window.statusBar().hex.text()
        [problem] = [each for each in user.editor.checks.problems if each.rule == "overlap"]
        assert f"0,0 on level {level} " in problem.message
        assert problem.as_data()["level"] == 2


def test_a_file_cannot_be_dropped_behind_a_dialog(user, tmp_path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(tmp_path / "row.yaml")])

    def is_welcome():
        how = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        event = QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, dragged, *how)
        user.window.dragEnterEvent(event)
        return event.isAccepted()

    assert is_welcome()
    (dialog := Dialog(user.window, "Figure")).open()
    assert not is_welcome()
    dialog.close()


def test_a_hint_with_too_little_room_ends_in_an_ellipsis(user):
    hint = user.window.statusBar().hint
    hint.setFixedWidth(2000)
    assert hint.fitted == hint.text()
    hint.setFixedWidth(150)
    assert hint.fitted.startswith("Click") and hint.fitted.endswith("…")
    assert "middle click picks a piece" in hint.toolTip()


def test_a_menu_at_the_windows_corner_opens_inside_the_window(user, monkeypatch):
    """Its place is read before Qt fits it to the screen, which Qt cannot do under Wayland."""
    places, window = [], user.window
    monkeypatch.setattr(QMenu, "popup", lambda menu, at: places.append(QRect(at, menu.sizeHint())))
    whole = QRect(window.mapToGlobal(QPoint()), window.size())
    for point in (whole.bottomRight() - QPoint(5, 5), whole.center()):
        user.workspace.prompts.show_menu({"One": print, "Two": print}, point)
    assert whole.contains(places[0]) and places[1].topLeft() == whole.center()
