"""What every side panel is."""

from typing import ClassVar, Literal

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from builder.window.workspace import Workspace


class Panel(QWidget):
    """A panel works only while it is visible. It is made when its tab is first shown."""

    title: ClassVar[str]
    side: ClassVar[Literal["left", "right"]] = "right"
    order: ClassVar[int]  # among the tabs on its side
    scrolls: ClassVar[bool] = True  # false for one that fits itself to the height it has

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.editor, self.field = workspace, workspace.editor, workspace.field
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(9, 8, 9, 8)
        self.column.setSpacing(6)
        self._shown_state: object = None
        workspace.changed.connect(self.update_if_stale)

    def state(self) -> object:
        """All that `refresh` depends on; it runs when this changes."""
        return self.field.revision

    def refresh(self) -> None:
        """Bring the widgets, and the panel's marks in the scene, up to date."""

    def withdraw(self) -> None:
        """The panel was hidden: take its marks off the scene, and stop its jobs."""

    def chosen(self) -> None:
        """The user clicked its tab: take up the tool that goes with it, if one does."""

    def update_if_stale(self) -> None:
        if self.isVisible() and (state := [self.state()]) != self._shown_state:
            self._shown_state = state
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.workspace.announce()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # a minimised window keeps its panels
            self._shown_state = None
            self.withdraw()
