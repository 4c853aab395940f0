"""A dark box that keeps its place along an edge of the viewport."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

MARGIN = 8
_STYLE = """
#box { background: rgba(28, 33, 38, 232); border-radius: 7px; }
QLabel { color: white; background: none; }
"""


class ViewBox(QFrame):
    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.viewport = viewport
        self.setObjectName("box")
        self.setStyleSheet(_STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        viewport.installEventFilter(self)

    def place(self) -> None:
        """Take its size and place, after its contents or the viewport have changed."""

    def enterEvent(self, event: QEnterEvent) -> None:
        """Qt does not tell a parent that the mouse has left it for its child."""
        QApplication.sendEvent(self.viewport, QEvent(QEvent.Type.Leave))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place()
        return False
