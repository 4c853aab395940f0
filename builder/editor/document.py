"""The open map: its file, its history, and the edit that a gesture is previewing."""

from pathlib import Path

from builder.formats import files
from builder.formats.table import NATIVE
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.history import History
from builder.model.resources import shipped

_NOTHING = Edit("")


class Document:
    """`field` is the same object for the document's life, so views subscribe to it once."""

    def __init__(self) -> None:
        self.field = Battlefield()
        self.history = History(self.field)
        self.origin: Path | None = None  # the file it came from or was last saved to
        self.path: Path | None = None  # where Save writes; none for new, imported and shipped maps
        self._saved_step: Edit | None = None
        self._preview = _NOTHING

    @property
    def title(self) -> str:
        return self.field.details.name or (self.origin.stem if self.origin else "Untitled")

    @property
    def is_modified(self) -> bool:
        return self.history.next_undo is not self._saved_step

    @property
    def is_previewing(self) -> bool:
        return self._preview is not _NOTHING

    def open(self, path: Path) -> list[str]:
        """Returns the reader's notes. A file that cannot be read leaves this map as it was."""
        loaded = files.read(path)
        is_ours = loaded.format == NATIVE.id and path.suffix.lower() in NATIVE.suffixes
        is_shipped = path.resolve().is_relative_to(shipped("maps"))
        self.start(loaded.field, path, saves_back=is_ours and not is_shipped)
        return loaded.notes

    def start(
        self,
        field: Battlefield,
        origin: Path | None = None,
        *,
        saves_back: bool = False,
        modified: bool = False,
    ) -> None:
        """Take over another map's contents, with a fresh history."""
        self.cancel()
        self.history = History(self.field)
        self.origin, self.path = origin, origin if saves_back else None
        self._saved_step = _NOTHING if modified else None
        self.field.apply(Edit("Open", removed=tuple(self.field.items), added=tuple(field.items)))

    def save(self, path: Path) -> None:
        self.cancel()
        files.save(self.field, path, NATIVE.id)
        self.origin = self.path = path
        self._saved_step = self.history.next_undo

    def do(self, edit: Edit) -> None:
        self.commit()
        self.history.do(edit)

    def undo(self) -> None:
        self.cancel()
        self.history.undo()

    def redo(self) -> None:
        self.cancel()
        self.history.redo()

    def preview(self, more: Edit) -> None:
        """Apply part of a gesture. All its parts become one step on `commit`."""
        if more:
            self._preview = self._preview.then(more) if self.is_previewing else more
            self.field.apply(more)

    def commit(self) -> None:
        edit, self._preview = self._preview, _NOTHING
        if edit:
            self.history.record(edit)

    def cancel(self) -> None:
        edit, self._preview = self._preview, _NOTHING
        if edit:
            self.field.apply(edit.inverse())
