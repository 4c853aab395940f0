"""A list whose rows act as links do."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget

from builder.window.widgets import PRESSING_KEYS, configured

_STYLE = """
LinkList { background: palette(base); border: 1px solid palette(mid); border-radius: 8px;
    padding: 4px; }
LinkList::item { padding: 3px; border-radius: 6px; }
LinkList::item:hover { background: palette(window); }
LinkList::item:selected { background: palette(midlight); }
"""


class LinkList(QListWidget):
    followed = Signal(int)  # a row, by one click or by Enter

    def __init__(self, name: str) -> None:
        super().__init__()
        configured(
            self,
            accessibleName=name,
            styleSheet=_STYLE,
            horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff,
            verticalScrollMode=QListWidget.ScrollMode.ScrollPerPixel,
        )
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(lambda item: self.followed.emit(self.row(item)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS and self.currentRow() >= 0:
            self.followed.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and (item := self.currentItem()):
            item.setSelected(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clearSelection()
