"""Keeps unsaved work in the user's data folder, and finds what a killed program left there."""

import json
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock

from builder.editor.document import Document
from builder.formats import files
from builder.model.atomic import make_folder, write_atomically
from builder.model.edits import Edit
from builder.model.errors import HexsightError
from builder.model.user_folders import data_folder

QUIET_SECONDS = 1.0  # after the latest edit
LONGEST_SECONDS = 15.0  # after the first edit not yet kept, however busy the user is


def _folder() -> Path:
    return data_folder() / "autosave"


class _Slot:
    """One running program's files. The system frees the lock when that program dies."""

    def __init__(self, name: str) -> None:
        self.map, self.about = (_folder() / f"{name}{suffix}" for suffix in (".yaml", ".json"))
        self.lock: BaseFileLock = FileLock(_folder() / f"{name}.lock", timeout=0)

    def empty(self) -> None:
        for path in (self.map, self.about):
            with suppress(OSError):
                path.unlink()

    def remove(self) -> None:
        self.empty()
        self.lock.release(force=True)
        with suppress(OSError):
            Path(self.lock.lock_file).unlink()


class Autosave:
    def __init__(self, document: Document, clock: Callable[[], float] = time.monotonic) -> None:
        self._document, self._clock = document, clock
        self._slot = _Slot(uuid.uuid4().hex)
        self._edited: tuple[float, float] | None = None  # first and latest
        document.field.subscribe(self._note)

    @property
    def is_pending(self) -> bool:
        return self._edited is not None

    def tick(self) -> None:
        """Call now and then while `is_pending`. It waits for a gesture to end."""
        if self._edited and not self._document.is_previewing:
            first, latest = (self._clock() - moment for moment in self._edited)
            if latest >= QUIET_SECONDS or first >= LONGEST_SECONDS:
                self.flush()

    def flush(self) -> None:
        """Keep the map now; or drop the copy, if nothing is unsaved."""
        self._edited = None
        document = self._document
        if not document.is_modified:
            self._slot.empty()
            return
        make_folder(_folder())
        try:
            self._slot.lock.acquire()
        except OSError as error:
            raise HexsightError(f"cannot autosave in {_folder()}: {error.strerror}.") from None
        about = {
            "title": document.title,
            "origin": str(document.origin.absolute()) if document.origin else "",
            "saves_back": document.path is not None,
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


@dataclass(frozen=True)
class Abandoned:
    """Work that a program left when it died. It stays locked until it is dealt with."""

    title: str
    saved_at: float  # seconds since the epoch
    origin: Path | None
    saves_back: bool
    slot: _Slot

    def restore(self, document: Document, autosave: Autosave) -> None:
        field = files.load(self.slot.map)
        document.start(field, self.origin, saves_back=self.saves_back, modified=True)
        autosave.flush()
        self.discard()

    def discard(self) -> None:
        self.slot.remove()

    def keep_for_later(self) -> None:
        self.slot.lock.release(force=True)


def abandoned_work() -> list[Abandoned]:
    """Newest first. What a running program holds is left alone."""
    found = []
    for path in _folder().glob("*.yaml"):
        slot = _Slot(path.stem)
        try:
            slot.lock.acquire()
            saved_at = path.stat().st_mtime
        except OSError:  # filelock's Timeout is one
            continue
        about = {}
        with suppress(OSError, ValueError):
            about = dict(json.loads(slot.about.read_bytes()))
        origin = Path(about["origin"]) if about.get("origin") else None
        title, saves_back = about.get("title", "Untitled"), about.get("saves_back", False)
        found.append(Abandoned(title, saved_at, origin, saves_back, slot))
    return sorted(found, key=lambda work: -work.saved_at)
