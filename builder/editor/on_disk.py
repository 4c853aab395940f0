"""Tells whether a file still holds what it did, and finds a name that replaces no file."""

import hashlib
import os
from pathlib import Path

from builder.formats.size_limits import contents
from builder.support.errors import HexsightError
from builder.support.wording import numbered

# Fingerprints that are not of any content.
MISSING, UNREADABLE, UNKNOWN = "missing", "unreadable", "unknown"


class ChangedOnDisk(HexsightError):
    """Saving would replace what something else has put in the file. Nothing was written."""

    def __init__(self, path: Path, found: str) -> None:
        super().__init__(f"{path} has changed since it was opened. Save under another name.")
        self.found = found  # the file's fingerprint


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_of(path: Path) -> str:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for some names and folders
        return MISSING
    try:
        return fingerprint(ordinary_contents(path))
    except HexsightError:
        return UNREADABLE


def ordinary_contents(path: Path) -> bytes:
    require_ordinary(path)
    return contents(path)


def require_ordinary(path: Path) -> None:
    """Reading a pipe would wait for ever, or use up what it holds."""
    if not os.path.isfile(path):  # noqa: PTH113 - as above
        raise HexsightError(f"{path}: it is not an ordinary file.")


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def unused_path(wanted: Path) -> Path:
    """`hill.yaml`, or else the first of `hill 2.yaml`, `hill 3.yaml`… that is free."""
    paths = map(wanted.with_stem, numbered(wanted.stem))
    return next(path for path in paths if not os.path.lexists(path))
