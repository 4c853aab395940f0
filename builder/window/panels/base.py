"""What every side panel is."""

from typing import ClassVar, Literal

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from builder.editor.editor import Editor
from builder.window.signals import Changed, Signals
from builder.window.widgets import fill


class LiveWidget(QWidget):
    """Refreshes when it is shown, and on the changes that it watches for as long as it is."""

    watches: ClassVar[Changed]

    def __init__(self, editor: Editor, signals: Signals) -> None:
        super().__init__()
        self.editor, self.field, self.signals = editor, editor.field, signals
        signals.on(self.watches, self._refresh_if_shown)

    def refresh(self) -> None:
        """Bring the widgets, and their marks in the scene, up to date."""

    def refresh_soon(self, *_: object) -> None:
        self.signals.queue(self._refresh_if_shown)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh_soon()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class Panel(LiveWidget):
    """It is made when its tab is first shown."""

    title: ClassVar[str]
    side: ClassVar[Literal["left", "right"]] = "right"
    scrolls: ClassVar[bool] = True  # false for one that fits itself to the height it has

    def __init__(self, editor: Editor, signals: Signals) -> None:
        super().__init__(editor, signals)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(9, 8, 9, 8)
        self.column.setSpacing(6)
        self.foot = QVBoxLayout()

    def put_at_foot(self, *parts: QWidget | QLayout) -> None:
        """Controls that must stay where they are, however long the results above them grow."""
        self.foot.setContentsMargins(9, 4, 9, 8)
        self.foot.setSpacing(6)
        fill(self.foot, *parts)

    def withdraw(self) -> None:
        """The panel was hidden: take its marks off the scene, and stop its jobs."""

    def chosen(self) -> None:
        """The user clicked its tab: take up the tool that goes with it, if one does."""

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # a minimised window keeps its panels
            self.withdraw()
