"""Keeps a map from being replaced unawares by whatever else is written."""

import os
import re
from itertools import count
from pathlib import Path

from builder.formats.recognition import OUR_KEYS, holds_game, unpacked
from builder.formats.size_limits import contents
from builder.formats.table import NATIVE, Format, format_of
from builder.support.atomic import write_atomically
from builder.support.errors import HexsightError
from builder.support.text import decode


def write_output(path: Path, data: bytes, force: bool = False) -> None:
    """Write a file that is not a map, such as a picture or a table."""
    if not force:
        require_no_map(path)
    write_atomically(path, data)


def require_no_map(path: Path, new_data: bytes | None = None) -> None:
    """Refuses a path that holds a map, unless `new_data` is a map of the same format."""
    old = _map_format(stored := stored_at(path))
    if is_game_data(stored) and not (new_data and is_game_data(new_data)):
        raise HexsightError(
            f"cannot write {path}: that is a saved game, and another kind of file would replace it."
            " Choose another name, or on the command line give --force."
        )
    if old and not (new_data and _map_format(new_data) == old):
        raise HexsightError(
            f"cannot write {path}: that is a {old.title}, and another kind of file would replace"
            " it. Choose another name, or on the command line give --force."
        )


def keep_backup(path: Path, new_data: bytes) -> list[str]:
    """Copies a map that is about to change, never over an earlier backup. Says what it did."""
    old = stored_at(path)
    if old == new_data or not _map_format(old):
        return []
    names = (f"{path.name}{f'.{number}' * (number > 1)}.bak" for number in count(1))
    backup = next(path.with_name(n) for n in names if not os.path.lexists(path.with_name(n)))
    write_atomically(backup, old)
    return [f"The map that was there is kept as {backup.name}."]


def stored_at(path: Path) -> bytes:
    """Empty where there is no file that can be read."""
    try:
        return contents(path) if os.path.isfile(path) else b""  # noqa: PTH113 (it never raises)
    except HexsightError:
        return b""


def is_game_data(data: bytes) -> bool:
    try:
        return holds_game(decode(unpacked(data)))
    except HexsightError:
        return False


def _map_format(data: bytes) -> Format | None:
    """By its look alone, since a map with a mistake in it is still somebody's work."""
    try:
        data = unpacked(data)
        row = format_of(data)
        return row if row is not NATIVE or OUR_KEYS.search(decode(data)) else None
    except HexsightError:  # ours may be in an encoding that we cannot read
        return NATIVE if re.search(rb"(?im)^(format|pieces):", data[:4096]) else None
