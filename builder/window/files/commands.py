"""New, open, save and recover, with a question before any work is discarded."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QInputDialog

from builder.editor import on_disk
from builder.editor.autosave import Autosave
from builder.editor.editor import Editor
from builder.editor.recovery import Abandoned
from builder.formats import files
from builder.formats.hexoscape.share_link import read_link
from builder.formats.native import game_file
from builder.formats.table import NATIVE, READABLE_SUFFIXES
from builder.game.game import Game
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.support.resources import shipped
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.files.games import GameFiles
from builder.window.files.leftovers import Leftover, unsaved_maps
from builder.window.files.watcher import FileWatcher
from builder.window.play.controller import PlayController
from builder.window.preferences import Preferences
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox


class FileCommands:
    def __init__(
        self,
        editor: Editor,
        autosave: Autosave,
        signals: Signals,
        prompts: Prompts,
        preferences: Preferences,
        tools: Toolbox,
        play: PlayController,
    ) -> None:
        self._play, self.games = play, GameFiles(play, prompts, preferences, self._take_up)
        self._editor, document = editor, editor.document
        self._document, self._autosave, self._signals = document, autosave, signals
        self._prompts, self._preferences, self._tools = prompts, preferences, tools
        self._noticed: tuple[str, str, bool] | None = None  # so that a change is told of once
        self.watcher = FileWatcher(prompts.window, document, signals, self._follow_file)

    def leftovers(self) -> list[Leftover]:
        """Unsaved maps and kept games, newest first."""
        found = unsaved_maps(self._prompts, self._restore) + self.games.leftovers()
        return sorted(found, key=lambda each: -each.saved_at)

    def new(self) -> None:
        if self.may_discard():
            self.start(Battlefield())

    def choose(self) -> None:
        if path := self.choose_path():
            self.open(path)

    def choose_path(self) -> Path | None:
        suffixes = *READABLE_SUFFIXES, game_file.SUFFIX
        return self._prompts.file_to_open("Open a map or a game", "Maps and games", suffixes)

    def generate(self) -> None:
        from builder.window.generating.dialog import GenerateDialog  # slow to import

        def open_map(field: Battlefield) -> bool:
            if may_open := self.may_discard():
                self.start(field, modified=True)
            return may_open

        window, why = self._prompts.window, "Maps are made from your own pieces. Which do you have?"
        if self._editor.owned or BoxesDialog(window, self._editor, why).run():
            GenerateDialog(window, self._editor, self._preferences, open_map).run()

    def open_link(self) -> None:
        copied = QGuiApplication.clipboard().text().strip()
        link, given = QInputDialog.getText(
            self._prompts.window,
            "Open a share link",
            "Paste a Hexoscape share link. It is read here, with no network.",
            text=copied if files.is_link(copied) else "",
        )
        if given and link.strip():
            self.open_pasted(link)

    def open_pasted(self, link: str) -> None:
        field, notes = read_link(link)
        if self.may_discard():
            self.start(field, modified=True)
            self.tell(notes)

    def open(self, path: Path) -> bool:
        """Whether another map is now open."""
        if game_file.is_game(path):
            self.games.open(path)
            return False
        if self._document.is_modified:
            files.read(path)  # a bad file is refused before the question about saving
        if may_open := self.may_discard():
            self.tell(self.load(path))
        return may_open

    def load(self, path: Path) -> list[str]:
        if game_file.is_game(path):
            self.games.open(path)
            return []
        notes = self._document.open(path)
        if path.is_file() and not path.resolve().is_relative_to(shipped("maps")):
            self._preferences.remember_file(path)
        self._signals.opened.emit()
        return notes

    def start(self, field: Battlefield, modified: bool = False) -> None:
        self._document.start(field, modified=modified)
        self._signals.opened.emit()

    def save(self) -> bool:
        """An imported or shipped map has no path of its own, so it is never overwritten."""
        self._finish_typing()
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        self._finish_typing()
        kinds = {NATIVE.suffix: NATIVE.title}
        path = self._prompts.file_to_write("Save the map", kinds, self._document.title)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        self._finish_typing()
        self._tools.tool.cancel()
        self._follow_file()
        if not self._document.is_modified:
            return True
        question = f"Save the changes to “{self._document.title}”?"
        answer = self._prompts.ask("Unsaved changes", question, "Save", "Discard", "Cancel")
        return self.save() if answer == "Save" else answer == "Discard"

    def tell(self, notes: list[str]) -> None:
        if notes:
            text = f"“{self._document.title}” is open, but take note:"
            self._prompts.ask("Opened", text, info="\n\n".join(notes[:12]))

    def _take_up(self, game: Game) -> None:
        """An empty table takes the game's map, so that another game can be played on it."""
        if not (self._editor.field.pieces or self._document.is_modified):
            self.start(game.field)
        self._play.start(game)

    def _write(self, path: Path, over: str | None = None) -> bool:
        try:
            self._document.save(path, over)
        except on_disk.ChangedOnDisk as change:
            return self._resolve(path, change.found)
        self._autosave.flush()
        self._preferences.remember_file(path)
        self._signals.send(Changed.FILE)
        self._prompts.say(f"Saved {path.name}")
        return True

    def _resolve(self, path: Path, found: str) -> bool:
        """Ask what to do about a file that has changed. Returns whether this map was saved."""
        name = path.name
        if found == on_disk.MISSING:
            text = f"{name} has been deleted, moved or renamed."
            answer = self._prompts.ask("File missing", text, "Save it again", "Save as…", "Cancel")
            if answer == "Save it again":
                return self._write(path, found)
            return answer == "Save as…" and self.save_as()
        text = f"{name} has been changed outside this window."
        if self._document.fingerprint == on_disk.UNKNOWN:
            text = f"{name} may have changed since this work was kept."
        choices = {
            "Keep both": f"save your map as {on_disk.unused_path(path).name}, beside it.",
            "Reload": "open what the file holds. Undo brings your map back.",
            "Overwrite": "replace the file with your map. What it holds is lost.",
        }
        try:
            self._document.read_file()
        except HexsightError as error:
            text += f" It does not open now.\n\n{error}"
            del choices["Reload"]
        info = "\n".join(f"{answer}: {meaning}" for answer, meaning in choices.items())
        answer = self._prompts.ask("File changed", text, *choices, "Cancel", info=info)
        if answer == "Keep both":
            return self._write(on_disk.unused_path(path))
        if answer == "Reload":
            self._reload(path)
        return answer == "Overwrite" and self._write(path, found)

    def _restore(self, work: Abandoned) -> None:
        if self.may_discard():
            self._prompts.attempt(work.restore, self._document, self._autosave)
            self._signals.opened.emit()
            self.tell(work.notes)
            self._check_recovered()

    def _check_recovered(self) -> None:
        """Work with no record of its file's content is asked about when it is saved."""
        path, known = self._document.path, self._document.fingerprint
        if path and known not in (on_disk.UNKNOWN, found := on_disk.fingerprint_of(path)):
            self._prompts.attempt(lambda: self._resolve(path, found))

    def _follow_file(self) -> None:
        """Reload a changed file, unless that would replace edits."""
        document, path = self._document, self._document.path
        if not path or document.fingerprint == on_disk.UNKNOWN:
            return
        found, noticed = on_disk.fingerprint_of(path), self._noticed
        if found == document.fingerprint:
            self._noticed = None
            self._set_only_copy(False)
            return
        self._finish_typing()
        self._noticed = document.fingerprint, found, document.has_edits
        news = "has gone" if found == on_disk.MISSING else "has changed"
        if not document.has_edits:
            try:
                self._reload(path)
                return
            except HexsightError:
                self._set_only_copy(True)
                news += "" if found == on_disk.MISSING else ", and does not open"
        if self._noticed != noticed:
            self._prompts.say(f"{path.name} {news}. Save will ask what to do.")

    def _reload(self, path: Path) -> None:
        self._tools.tool.cancel()
        notes = self._document.reload()
        self._prompts.say(" ".join([f"Reloaded {path.name}.", *notes[:1]]))
        self._prompts.attempt(self._autosave.flush)

    def _set_only_copy(self, is_only_copy: bool) -> None:
        if self._document.is_only_copy != is_only_copy:
            self._document.is_only_copy = is_only_copy
            self._prompts.attempt(self._autosave.flush)

    def _finish_typing(self) -> None:
        """A text field makes its edit when it loses the focus."""
        if widget := QApplication.focusWidget():
            widget.clearFocus()
            widget.setFocus()
