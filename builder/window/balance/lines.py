"""Lines that highlight their spaces on the map, and that stay in place when their words change."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QVBoxLayout, QWidget

from builder.model.grid import SpaceId
from builder.rules.board import Board
from builder.window.balance.marks import highlight_marks
from builder.window.view.display import Display
from builder.window.widgets import PRESSING_KEYS, TextLabel

_STYLE = """
ReportLine { border: 1px solid transparent; border-radius: 5px; }
ReportLine:hover, ReportLine:focus { border-color: palette(mid); }
ReportLine[chosen="true"] { background: palette(midlight); }
"""
_LAYER = "finding"
_ANY_HEIGHT = 16_777_215  # Qt's QWIDGETSIZE_MAX
_NESTING = 4  # layouts between a line and the scrolled panel


class ReportLine(QFrame):
    def __init__(self, highlight: "Highlight") -> None:
        super().__init__()
        self._highlight = highlight
        self.board: Board | None = None
        self.space_ids: Sequence[SpaceId] = ()
        self.lines: Sequence[Sequence[SpaceId]] = ()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def free_height(self) -> None:
        self.setMinimumHeight(0)
        self.setMaximumHeight(_ANY_HEIGHT)

    def mark(self, is_chosen: bool) -> None:
        self.free_height()
        self.setProperty("chosen", is_chosen)
        self.style().unpolish(self)
        self.style().polish(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._highlight.choose(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS:
            self._highlight.choose(self)
        else:
            super().keyPressEvent(event)


class Highlight(QObject):
    """The one chosen line of a panel."""

    drawn = Signal(bool)  # whether any space is highlighted

    def __init__(self, panel: QWidget, display: Display) -> None:
        super().__init__(panel)
        self._display = display
        self.chosen: ReportLine | None = None

    def choose(self, line: ReportLine | None) -> None:
        """Choosing the same line again lets go of it."""
        if self.chosen:
            self.chosen.mark(False)
        self.chosen = None if line is self.chosen else line
        if self.chosen:
            self.chosen.mark(True)
        self.draw()

    def draw(self) -> None:
        line = self.chosen
        marks = (
            highlight_marks(line.board, line.space_ids, line.lines) if line and line.board else []
        )
        self._display.set_marks(_LAYER, marks)
        self.drawn.emit(bool(marks))

    @contextmanager
    def keeping_still(self, panel: QWidget) -> Iterator[None]:
        """If the panel is scrolled, what is being read stays put while lines above it change."""
        frame = panel.parentWidget()
        scroller = frame and frame.parentWidget()
        if not (isinstance(scroller, QScrollArea) and scroller.verticalScrollBar().value()):
            yield
            return

        def top_of(line: QWidget) -> int:
            return line.mapTo(panel, QPoint()).y()

        bar = scroller.verticalScrollBar()
        seen = [
            each for each in panel.findChildren(ReportLine) if not each.visibleRegion().isEmpty()
        ]
        seen.sort(key=lambda line: (line is not self.chosen, top_of(line)))
        places = [(line, top_of(line) - bar.value()) for line in seen]
        yield
        for _ in range(_NESTING):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for line, place in places:
            if not line.isHidden():
                bar.setValue(top_of(line) - place)
                break


SomeLine = TypeVar("SomeLine", bound=ReportLine)


class LineList(QWidget, Generic[SomeLine]):
    """A line lasts as long as its key does, and so stays chosen.

    Under the cursor the lines keep their places and heights, and new ones wait at the end.
    """

    def __init__(self, highlight: Highlight, make: Callable[[Highlight], SomeLine]) -> None:
        super().__init__()
        self._highlight, self._make = highlight, make
        self.by_key: dict[Hashable, SomeLine] = {}
        self._gone: list[SomeLine] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setStyleSheet(_STYLE)

    def arrange(self, keys: Sequence[Hashable]) -> list[SomeLine]:
        """The line for each key. Keys that repeat are told apart by their order."""
        keys = [(key, keys[:place].count(key)) for place, key in enumerate(keys)]
        old = self.by_key
        self.by_key = {key: old.pop(key, None) or self._make(self._highlight) for key in keys}
        for line in old.values():
            if line is self._highlight.chosen:
                self._highlight.choose(None)
            line.setEnabled(False)
            self._gone.append(line)
        if keys and self.underMouse():
            self._hold()
        else:
            self._settle()
        return list(self.by_key.values())

    def leaveEvent(self, event: QEvent) -> None:
        self._settle()

    def _hold(self) -> None:
        for line in (*self.by_key.values(), *self._gone):
            if self._column.indexOf(line) < 0:
                self._column.addWidget(line)
                line.show()
            else:
                line.setFixedHeight(line.height())

    def _settle(self) -> None:
        while self._gone:
            self._column.removeWidget(line := self._gone.pop())
            line.hide()
            line.deleteLater()
        for place, line in enumerate(self.by_key.values()):
            line.free_height()
            if self._column.indexOf(line) != place:
                self._column.removeWidget(line)
                self._column.insertWidget(place, line)
                line.show()


class Badge(TextLabel):
    """A sign on a coloured disc."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(18, 18)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def sign(self, sign: str, colour: str, meaning: str) -> None:
        if sign != self.text():
            self.say(sign)
            self.setToolTip(meaning)
            look = f"background: {colour}; color: white; font-weight: bold; border-radius: 9px"
            self.setStyleSheet(f"Badge {{ {look} }}")
