"""How the window talks to the user: passing messages, questions, errors and the choice of files."""

import re
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from builder.support.errors import HexsightError, Refusal
from builder.window.preferences import Preferences
from builder.window.signals import Changed, Signals
from builder.window.widgets import ask, menu_text, sentence

Options = Mapping[str, Callable[[], object]]  # of a menu, by title


def file_stem(title: str) -> str:
    return re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", title).strip(" .")[:80] or "map"


class Prompts(QObject):
    said = Signal(str)

    def __init__(
        self,
        window: QWidget,
        signals: Signals,
        preferences: Preferences,
        rescue: Callable[[], None],
    ) -> None:
        """`rescue` puts the work somewhere safe after an unexpected error."""
        super().__init__(window)
        self.window, self.ask, self.say = window, partial(ask, window), self.said.emit
        self._signals, self._preferences, self._rescue = signals, preferences, rescue
        self._is_reporting = False

    def attempt(self, action: Callable[..., object], *arguments: object) -> None:
        """Run something that the user asked for, and tell them if it fails."""
        try:
            action(*arguments)
        except Exception as error:
            self.report(error)
        self._signals.send(Changed.ACTION)

    def guarded(self, action: Callable[[], object]) -> Callable[[], None]:
        """The action as an attempt, for a button or a menu to call."""
        return partial(self.attempt, action)

    def report(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            self.say(sentence(str(error)))
        elif not self._is_reporting:  # a fault in painting would otherwise pile up dialogs
            self._is_reporting = True
            try:
                self._show_error(error)
            finally:
                self._is_reporting = False

    def show_menu(self, options: Options, point: QPoint, *more: QAction) -> None:
        menu = QMenu(self.window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, action in options.items():
            menu.addAction(menu_text(title), self.guarded(action))
        menu.addSeparator()
        menu.addActions([action for action in more if action.isEnabled()])
        if not menu.isEmpty():
            menu.popup(self._within_window(point, menu.sizeHint()))

    def _within_window(self, point: QPoint, size: QSize) -> QPoint:
        """Under Wayland, Qt cannot tell where the screen ends. A menu opens up or left instead."""
        window, corner = self.window, self.window.mapFromGlobal(point)
        if corner.x() + size.width() > window.width():
            corner.setX(max(0, corner.x() - size.width()))
        if corner.y() + size.height() > window.height():
            corner.setY(max(0, corner.y() - size.height()))
        return window.mapToGlobal(corner)

    def file_to_open(self, title: str, what: str, suffixes: tuple[str, ...]) -> Path | None:
        filters = f"{what} ({' '.join(f'*{suffix}' for suffix in suffixes)});;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self.window, title, self._folder(), filters)
        return self._remembered(Path(name)) if name else None

    def file_to_write(self, title: str, kinds: dict[str, str], stem: str) -> Path | None:
        """`kinds` maps a suffix to its description. The name always ends in one of them."""
        filters = {f"{what} (*{suffix})": suffix for suffix, what in kinds.items()}
        start = Path(self._folder()) / f"{file_stem(stem)}{next(iter(kinds))}"
        name, chosen = QFileDialog.getSaveFileName(
            self.window, title, str(start), ";;".join(filters)
        )
        if not name:
            return None
        path = Path(name)
        if path.suffix.lower() not in kinds:
            path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
            # The file dialog asked only about the name as it was typed.
            question = f"{path.name} already exists. Replace it?"
            if path.exists() and self.ask(title, question, "Replace", "Cancel") == "Cancel":
                return None
        return self._remembered(path)

    def _folder(self) -> str:
        return self._preferences.get("folder", str(Path.home()))

    def _remembered(self, path: Path) -> Path:
        self._preferences.set("folder", str(path.parent))
        return path

    def _show_error(self, error: BaseException) -> None:
        if isinstance(error, HexsightError):
            self.ask("Hexsight", sentence(str(error)))
            return
        with suppress(Exception):
            self._rescue()
        text = "Something went wrong in Hexsight. Your map is still open, and you can save it."
        details = "".join(traceback.format_exception(error))
        self.ask("Unexpected error", text, info=repr(error)[:300], details=details)
