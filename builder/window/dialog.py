"""A modal dialog whose OK runs an action, and stays open to say why if that is refused."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from builder.support.errors import HexsightError
from builder.window.widgets import TextLabel, fill, sentence


class Dialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, verb: str = "OK", cancel: str = "Cancel"
    ) -> None:
        """An empty `verb` or `cancel` leaves that button out."""
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)  # the manual can still be read
        owner = parent.window()  # the main window, or another dialog
        actions = [*owner.actions(), *owner.findChildren(QAction, "manual")]
        self.addActions([each for each in actions if each.objectName() == "manual"])
        self.column = QVBoxLayout()
        self.error = TextLabel(role="caution")
        self.buttons = QDialogButtonBox()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        outer = QVBoxLayout(self)
        outer.addLayout(self.column, 1)
        fill(outer, self.error, self.buttons)
        # Only once it is in the dialog does a default button stay so when the focus moves.
        if verb:
            self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        if cancel:
            self.buttons.addButton(cancel, QDialogButtonBox.ButtonRole.RejectRole)

    def showEvent(self, event: QShowEvent) -> None:
        """Typing starts in the first field, which comes after the buttons in the tab order."""
        super().showEvent(event)
        if not event.spontaneous():
            self.buttons.buttons()[-1].setFocus()
            self.focusNextChild()

    def event(self, event: QEvent) -> bool:
        """Qt does not grow a window for wrapped text, and would let its widgets overlap."""
        is_laid_out = event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize)
        if is_laid_out and (layout := self.layout()) and layout.hasHeightForWidth():
            self.setMinimumHeight(layout.totalMinimumHeightForWidth(self.width()))
        return super().event(event)

    def carry_out(self) -> bool:
        """Do what OK means. False keeps the dialog open, and so does a `HexsightError`."""
        return True

    def try_to(self, action: Callable[[], object]) -> object:
        """The action's result; or None, with its error shown in the dialog."""
        self.error.say("")
        try:
            return action()
        except HexsightError as error:
            self.error.say(sentence(str(error)))
            return None

    def accept(self) -> None:
        if self.try_to(self.carry_out):
            super().accept()

    def run(self) -> bool:
        try:
            return bool(self.exec())
        finally:
            self.deleteLater()
