"""The limits on a file and its pieces, and reading a file within them."""

import os
from pathlib import Path

from builder.model.limits import MAX_FILE_BYTES, MAX_PIECES
from builder.support.errors import HexsightError, did_you_mean


def require_piece_count(count: int) -> None:
    if count > MAX_PIECES:
        raise HexsightError(f"it has {count:,} pieces, past the limit of {MAX_PIECES:,}.")


def require_size(size: int, what: str = "it") -> None:
    if size > MAX_FILE_BYTES:
        raise HexsightError(f"{what} is past the size limit of {MAX_FILE_BYTES >> 20} MB.")


def contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise HexsightError("this is a folder. Name a map file in it.")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            require_size(size)
            data = file.read(size or MAX_FILE_BYTES + 1)  # a pipe has no size
    except FileNotFoundError:
        hint = did_you_mean(path.name, (other.name for other in path.parent.glob("*")))
        raise HexsightError(f"there is no such file.{hint or ' Check the path.'}") from None
    except OSError as error:
        cause = error.strerror
        raise HexsightError(f"cannot read it ({cause}). Check its path and permissions.") from None
    require_size(len(data))
    return data
