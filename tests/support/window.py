"""Maps and gestures that the window's tests share."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from builder.model.pieces import Piece

ROW = [Piece("grass-1", (q, 0)) for q in range(7)]
WALL = [Piece("rock-1", (3, 0), level) for level in range(2, 9)]


def choose(choice, title):
    """Pick from a drop-down box, as the user does."""
    place = choice.findText(title)
    assert place >= 0
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def activate(user):
    """Give the window the keyboard, with the focus on the map."""
    user.window.activateWindow()
    user.wait_until(user.window.isActiveWindow)
    user.workspace.viewport.setFocus()


def press(user, keys):
    """Keys separated by spaces, through the window's shortcuts as from a keyboard."""
    for key in keys.split():
        pressed = QKeySequence(key)[0]
        QTest.keyClick(user.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())
        for _ in range(3):
            QTest.qWait(0)
