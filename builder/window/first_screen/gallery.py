"""The shipped battlefields and the rulebook's examples, to start from."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidgetItem

from builder.formats.files import load
from builder.support.resources import shipped
from builder.support.text import excerpt
from builder.window.first_screen.link_list import LinkList
from builder.window.first_screen.pictures import stored_picture
from builder.window.widgets import configured, plain_tip, single_shot

THUMB = QSize(196, 116)
_SUMMARY = 300  # characters of a map's notes


def battlefields() -> list[Path]:
    return sorted(shipped("maps").glob("*.yaml"))


def shipped_maps() -> list[Path]:
    """The battlefields, then the examples."""
    return battlefields() + sorted(shipped("maps").glob("*/*.yaml"))


class Gallery(LinkList):
    """Each map's name and notes are read after the screen is up, so that it opens at once."""

    picked = Signal(Path)

    def __init__(self) -> None:
        super().__init__("Battlefields and examples")
        self.paths, self._described = shipped_maps(), 0
        configured(
            self,
            viewMode=LinkList.ViewMode.IconMode,
            movement=LinkList.Movement.Static,
            resizeMode=LinkList.ResizeMode.Adjust,
            textElideMode=Qt.TextElideMode.ElideRight,
            iconSize=THUMB,
            gridSize=THUMB + QSize(18, 34),
        )
        for path in self.paths:
            icon = QIcon(picture := stored_picture(path.stem))
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
            item = QListWidgetItem(icon, path.stem.replace("-", " ").title(), self)
            item.setSizeHint(THUMB + QSize(14, 32))
        self.followed.connect(lambda row: self.picked.emit(self.paths[row]))
        self._reader = single_shot(self, 20, self._describe_next)
        self._reader.start()

    def show_examples(self, shown: bool) -> None:
        for row in range(len(battlefields()), self.count()):
            self.setRowHidden(row, not shown)

    def _describe_next(self) -> None:
        details, item = load(self.paths[self._described]).details, self.item(self._described)
        item.setText(details.name)
        item.setToolTip(plain_tip(f"{details.name}\n{excerpt(details.notes, _SUMMARY)}"))
        self._described += 1
        if self._described < len(self.paths):
            self._reader.start()
