"""A modal dialog whose OK runs an action, and stays open to say why if that is refused."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from builder.model.errors import HexsightError
from builder.window.widgets import Text, sentence


class Dialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, verb: str = "OK", cancel: str = "Cancel"
    ) -> None:
        """An empty `verb` or `cancel` leaves that button out."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.column = QVBoxLayout()
        self.error = Text(role="caution")
        self.buttons = QDialogButtonBox()
        if verb:
            self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        if cancel:
            self.buttons.addButton(cancel, QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        outer = QVBoxLayout(self)
        outer.addLayout(self.column, 1)
        outer.addWidget(self.error)
        outer.addWidget(self.buttons)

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
