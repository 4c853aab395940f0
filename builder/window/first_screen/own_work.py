"""The user's own work on the first screen: what was left unfinished, and the recent files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidgetItem, QWidget

from builder.window.files.leftovers import Leftover
from builder.window.first_screen.link_list import LinkList
from builder.window.prompts import Prompts
from builder.window.widgets import TextLabel, button, plain_tip, row, stack

_NONE_YET = "The maps and games that you open or save are listed here."


class OwnWork(QWidget):
    picked = Signal(Path)

    def __init__(
        self,
        prompts: Prompts,
        leftovers: Callable[[], list[Leftover]],
        choose: Callable[[], object],
    ) -> None:
        super().__init__()
        self._prompts, self._find = prompts, leftovers
        self._leftovers: list[Leftover] = []
        self._paths: list[Path] = []
        self.unfinished, self.recent = LinkList("Continue"), LinkList("Recent files")
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.discard = button("Discard…", self._choose_discard, "Throw one of these away")
        self.open = button("Open a file…", prompts.guarded(choose))
        self._upper, self._empty = QWidget(), QWidget()
        heading = row(TextLabel("Continue", "heading"), self.discard, stretch=0)
        stack(self._upper, heading, self.unfinished)
        stack(self._empty, TextLabel(_NONE_YET, "faint"), None)
        heading = row(TextLabel("Recent", "heading"), self.open, stretch=0)
        column = stack(self, self._upper, heading, self.recent, self._empty)
        for part, share in ((self._upper, 3), (self.recent, 2), (self._empty, 1)):
            column.setStretchFactor(part, share)
        self.unfinished.followed.connect(lambda at: self._act(self._leftovers[at].take_up))
        self.recent.followed.connect(lambda at: self.picked.emit(self._paths[at]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = self.unfinished.currentRow() if self.unfinished.hasFocus() else -1
        if event.matches(QKeySequence.StandardKey.Delete) and at >= 0:
            self._discard(self._leftovers[at])
        else:
            super().keyPressEvent(event)

    def list_recent(self, paths: list[Path]) -> None:
        self._paths = paths
        self.recent.clear()
        for path in paths:
            QListWidgetItem(path.name, self.recent).setToolTip(plain_tip(str(path)))
        self.recent.setVisible(bool(paths))
        self._empty.setVisible(not paths)

    def list_leftovers(self, shown: bool = True) -> None:
        self._leftovers = self._find() if shown else []
        self.unfinished.clear()
        for each in self._leftovers:
            text = f"{each.title}\N{LINE SEPARATOR}{each.state}"
            QListWidgetItem(text, self.unfinished).setToolTip(
                plain_tip(f"{each.title}\n{each.state}")
            )
        self._upper.setVisible(bool(self._leftovers))
        self.discard.setVisible(any(each.discard for each in self._leftovers))

    def _act(self, action: Callable[[], object]) -> None:
        self._prompts.attempt(action)
        if self.isVisible():
            self.list_leftovers()

    def _choose_discard(self) -> None:
        options = {
            f"{number}. {each.title} ({each.state})": lambda each=each: self._discard(each)
            for number, each in enumerate(self._leftovers, 1)
            if each.discard
        }
        self._prompts.show_menu(options, self.discard.mapToGlobal(self.discard.rect().bottomLeft()))

    def _discard(self, work: Leftover) -> None:
        question = f"Discard “{work.title}”? This cannot be undone."
        if work.discard and self._prompts.ask("Discard", question, "Discard", "Keep") == "Discard":
            self._act(work.discard)
