"""Widgets whose contents can change without moving what is round them."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QScrollBar, QWidget

from builder.window.widgets import TextLabel, configured

Held = TypeVar("Held", bound=QWidget)
Scrolled = TypeVar("Scrolled", bound=QAbstractScrollArea)


class _QuietScrollBar(QScrollBar):
    """With nothing to scroll, it looks like the rest of its area."""

    def __init__(self, area: QAbstractScrollArea) -> None:
        super().__init__()
        self._ground = area.viewport().backgroundRole()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum() > self.minimum():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), self.palette().brush(self._ground))


def with_room_to_scroll(area: Scrolled) -> Scrolled:
    """A scroll bar that came and went would wrap the text anew, and move everything."""
    area.setVerticalScrollBar(_QuietScrollBar(area))
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def keeping_its_room(widget: Held) -> Held:
    """Even while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
    return widget


class Scroller(QScrollArea):
    """It scrolls only up and down, and leaves the keyboard to the view or the dice."""

    def __init__(self, inside: QWidget) -> None:
        super().__init__(widgetResizable=True)
        configured(self, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus)
        with_room_to_scroll(self).setWidget(inside)


class SteadyLabel(TextLabel):
    """It has room for so many lines, even while it is empty."""

    def __init__(self, lines: int, role: str = "") -> None:
        super().__init__(role=role)
        keeping_its_room(self).setMinimumHeight(lines * self.fontMetrics().lineSpacing() + 2)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
