import gc
import os

import numpy as np
import pytest

# These tests need no display; test_app.py brings its own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.spaces import spaces_at
from builder.window.main_window import MainWindow
from builder.window.modes import MODES
from tests.support.tolerances import PATIENCE

PANELS = {kind.title: kind for mode in MODES for kind in mode.panels}
LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def deliver_events():
    """Several rounds, since events post others. A timed wait gets through fewer when busy."""
    for _ in range(4):
        QTest.qWait(0)


class User:
    """Works a window with mouse events and menu actions, and answers its message boxes."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.workspace, self.editor = window.workspace, window.workspace.editor
        self.field = window.workspace.editor.field
        self.messages = []  # the text of each message box that came up
        self.answers = []  # the buttons to press, in turn; the last button when there are none
        self.file = ""  # what the file dialogs return

    def wait_until(self, condition):
        """pytest-qt alone would take None for success."""
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE * 1000)

    def settle(self):
        """Wait until nothing is being drawn or worked out."""
        workspace, viewport = self.workspace, self.workspace.viewport
        for _ in range(2):
            deliver_events()
            self.wait_until(
                lambda: (
                    viewport.frames.is_idle
                    and not (viewport.is_flying or workspace.referee.is_busy)
                    and not (workspace.play_view.is_busy or workspace.bots.is_busy)
                    and workspace.jobs.is_idle
                )
            )

    def start(self, *items):
        self.workspace.files.start(Battlefield(items))
        self.settle()

    def act(self, action_id):
        deliver_events()
        assert self.window.menus.actions[action_id].isEnabled()
        self.window.menus.actions[action_id].trigger()
        deliver_events()

    def panel(self, title):
        panel = self.workspace.sidebars.show(PANELS[title])
        panel.chosen()
        self.settle()
        return panel

    def pixel(self, at, above=0):
        spaces, viewport = spaces_at(self.workspace.display.field, at), self.workspace.viewport
        point = np.array([[*grid.centre(at), (spaces[-1].z if spaces else 0) + above]])
        return QPoint(*viewport.camera.project(point, viewport.extent)[0][0].round().astype(int))

    def move(self, pixel, held=Qt.MouseButton.NoButton, keys=NO_KEY):
        point = QPointF(pixel)
        event = QMouseEvent(
            QMouseEvent.Type.MouseMove, point, point, Qt.MouseButton.NoButton, held, keys
        )
        QApplication.sendEvent(self.workspace.viewport, event)
        deliver_events()

    def drag(self, *pixels, button=LEFT, keys=NO_KEY, release=True):
        self.move(pixels[0])
        QTest.mousePress(self.workspace.viewport, button, keys, pixels[0])
        for pixel in pixels[1:]:
            self.move(pixel, button, keys)
        if release:
            QTest.mouseRelease(self.workspace.viewport, button, keys, pixels[-1])
        deliver_events()

    def click(self, at, above=0, **how):
        self.drag(self.pixel(at, above), **how)

    def answer(self, box):
        self.messages.append(box.text())
        buttons = {button.text(): button for button in box.buttons()}
        (buttons[self.answers.pop(0)] if self.answers else box.escapeButton()).click()


@pytest.fixture(scope="session", autouse=True)
def _short_collections():
    """As the program does, since every window collects garbage soon after it opens."""
    gc.freeze()


@pytest.fixture
def user(qtbot, monkeypatch):
    """A `User` at a fresh window. An unexpected error in the window fails the test."""
    window = MainWindow()
    window.workspace.preferences.choose("quality", "fast")
    window.showNormal()
    window.resize(1100, 640)
    person = User(window, qtbot)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: person.answer(box))
    for chooser in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, chooser, lambda *_: (str(person.file), ""))
    person.settle()
    yield person
    faults = [message for message in person.messages if "went wrong" in message]
    person.answers = ["Discard"]
    if window.isVisible():
        window.close()
    window.deleteLater()
    deliver_events()
    assert not faults
