"""New, open, save and recover, with a question before any work is discarded."""

import time
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QInputDialog

from builder.editor.autosave import abandoned_work
from builder.formats import files
from builder.formats.share_link import read_link
from builder.formats.table import NATIVE, READABLE_SUFFIXES
from builder.model.battlefield import Battlefield
from builder.model.resources import shipped
from builder.window.dialogs.choosers import file_to_open, file_to_write
from builder.window.dialogs.gallery import Gallery
from builder.window.widgets import ask
from builder.window.workspace import Workspace


class FileCommands:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._document = workspace, workspace.document

    def greet(self, notes: list[str], has_map: bool) -> None:
        """Once the window is up: offer lost work back, or on a first start the shipped maps."""
        preferences = self._workspace.preferences
        is_first = not preferences.get("greeted", False)
        preferences.set("greeted", True)
        if not self._offer_recovery():
            self._tell(notes)
            if is_first and not has_map:
                self.browse(cancel="Start with an empty table")

    def new(self) -> None:
        if self.may_discard():
            self._document.start(Battlefield())
            self._workspace.begin_anew()

    def choose(self) -> None:
        if path := file_to_open(self._workspace, "Open a map", "Maps", READABLE_SUFFIXES):
            self.open(path)

    def browse(self, cancel: str = "Cancel") -> None:
        gallery = Gallery(self._workspace, cancel)
        if gallery.run():
            self.open(gallery.path)

    def open_link(self) -> None:
        copied = QGuiApplication.clipboard().text().strip()
        link, given = QInputDialog.getText(
            self._workspace.window,
            "Open a share link",
            "Paste a Hexoscape share link. It is read here, with no network.",
            text=copied if files.is_link(copied) else "",
        )
        if given and link.strip():
            self.open_pasted(link)

    def open_pasted(self, link: str) -> None:
        field, notes = read_link(link)
        if self.may_discard():
            self._document.start(field, modified=True)
            self._workspace.begin_anew()
            self._tell(notes)

    def open(self, path: Path) -> None:
        if self._document.is_modified:
            files.read(path)  # a bad file is refused before the question about saving
        if self.may_discard():
            self._tell(self.load(path))

    def load(self, path: Path) -> list[str]:
        notes = self._document.open(path)
        if path.is_file() and not path.resolve().is_relative_to(shipped("maps")):
            self._workspace.preferences.remember_file(path)
        self._workspace.begin_anew()
        return notes

    def save(self) -> bool:
        """An imported or shipped map has no path of its own, so it is never overwritten."""
        self._finish_typing()
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        self._finish_typing()
        kinds = {NATIVE.suffix: NATIVE.title}
        path = file_to_write(self._workspace, "Save the map", kinds, self._document.title)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        self._finish_typing()
        self._workspace.tool.cancel()
        if not self._document.is_modified:
            return True
        question = f"Save the changes to “{self._document.title}”?"
        answer = ask(
            self._workspace.window, "Unsaved changes", question, "Save", "Discard", "Cancel"
        )
        return self.save() if answer == "Save" else answer == "Discard"

    def _write(self, path: Path) -> bool:
        self._document.save(path)
        self._workspace.autosave.flush()
        self._workspace.preferences.remember_file(path)
        self._workspace.said.emit(f"Saved {path.name}")
        return True

    def _finish_typing(self) -> None:
        """A text field makes its edit when it loses the focus."""
        if widget := QApplication.focusWidget():
            widget.clearFocus()
            widget.setFocus()

    def _tell(self, notes: list[str]) -> None:
        if notes:
            text = f"“{self._document.title}” is open, but take note:"
            ask(self._workspace.window, "Opened", text, info="\n\n".join(notes[:12]))

    def _offer_recovery(self) -> bool:
        found, recovered = abandoned_work(), False
        try:
            for work in found:
                when = time.strftime("%d %B at %H:%M", time.localtime(work.saved_at))
                question = f"Hexsight closed with “{work.title}” unsaved. It was kept on {when}."
                answer = ask(
                    self._workspace.window,
                    "Recover work",
                    question,
                    "Recover",
                    "Discard",
                    "Not now",
                )
                if answer == "Discard":
                    work.discard()
                elif answer == "Recover":
                    work.restore(self._document, self._workspace.autosave)
                    self._workspace.begin_anew()
                    recovered = True
                    break
        finally:
            for work in found:
                work.keep_for_later()
        return recovered
