"""Keeps unsaved work in the user's data folder."""

import json
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from builder.editor.document import Document
from builder.formats import files
from builder.model.edits import Edit
from builder.support.atomic import make_folder, write_atomically
from builder.support.errors import HexsightError
from builder.support.user_folders import data_folder

QUIET_SECONDS = 0.2  # after the latest edit
LONGEST_SECONDS = 2.0  # after the first edit not yet kept, however busy the user is
# A save holds up the window, so both waits grow with a map that takes longer than this to save.
_QUICK_SECONDS, _MOST_STRETCH = 0.04, 6


def autosave_folder() -> Path:
    return data_folder() / "autosave"


class Slot:
    """One running program's files. The system frees the lock when that program dies."""

    def __init__(self, path: Path) -> None:
        self.map, self.about = path, path.with_suffix(".json")
        self.lock: BaseFileLock = FileLock(path.with_suffix(".lock"), timeout=0)

    def release(self) -> None:
        self.lock.release(force=True)

    def empty(self) -> None:
        for path in (self.map, self.about):
            with suppress(OSError):
                path.unlink()

    def remove(self) -> None:
        self.empty()
        self.release()
        with suppress(OSError):
            Path(self.lock.lock_file).unlink()


class Autosave:
    def __init__(self, document: Document, clock: Callable[[], float] = time.monotonic) -> None:
        self._document, self._clock = document, clock
        self._slot = Slot(autosave_folder() / f"{uuid.uuid4().hex}.yaml")
        self._edited: tuple[float, float] | None = None  # first and latest
        self._stretch = 1.0
        document.field.subscribe(self._note)

    @property
    def is_pending(self) -> bool:
        return self._edited is not None

    def tick(self) -> None:
        """Call now and then while `is_pending`. It waits for a gesture to end."""
        if self._edited:
            first, latest = ((self._clock() - moment) / self._stretch for moment in self._edited)
            if latest >= QUIET_SECONDS or first >= LONGEST_SECONDS:
                self.catch_up()

    def catch_up(self) -> None:
        """Keep the edits that are waiting, unless a gesture is under way."""
        if self._edited and not self._document.is_previewing:
            began = self._clock()
            self.flush()
            self._stretch = min(max((self._clock() - began) / _QUICK_SECONDS, 1), _MOST_STRETCH)

    def flush(self) -> None:
        """Keep the map now; or drop the copy, if nothing is unsaved."""
        self._edited = None
        document = self._document
        if not document.is_modified:
            self._slot.empty()
            return
        make_folder(autosave_folder())
        try:
            self._slot.lock.acquire()
        except OSError as error:
            raise HexsightError(
                f"cannot autosave in {autosave_folder()}: {error.strerror}."
            ) from None
        about = {
            "title": document.title,
            "origin": str(document.origin.absolute()) if document.origin else "",
            "saves_back": document.path is not None,
            "fingerprint": document.fingerprint,
        }
        write_atomically(self._slot.about, json.dumps(about).encode())
        files.save(document.field, self._slot.map)

    def close(self) -> None:
        """For an orderly exit, once the user has saved or given up the work."""
        self._document.field.unsubscribe(self._note)
        self._slot.remove()

    def _note(self, _: Edit) -> None:
        now = self._clock()
        self._edited = (self._edited[0] if self._edited else now, now)
