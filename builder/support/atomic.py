"""The one way that files are written: whole, or not at all."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from builder.support.errors import HexsightError

_READ_ONLY = "the file or its folder is read-only. Save it somewhere else."
_CAUSES = {
    errno.ENOSPC: "the disk is full. Free some space, or save it somewhere else.",
    errno.ENOENT: "its folder does not exist. Create the folder, or choose another.",
    errno.ENOTDIR: "its folder is a file. Choose another folder.",
    errno.EISDIR: "that is a folder. Give the name of a file.",
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.EBUSY: "another program has it open. Close it there, or choose another name.",
    errno.ENAMETOOLONG: "its name is too long. Choose a shorter one.",
}
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.2)  # seconds


def write_atomically(path: Path | str, data: bytes) -> None:
    """Replace a file, keeping its permissions and any link to it. A failure leaves it whole."""
    write_together([(path, data)])


def write_together(files: Iterable[tuple[Path | str, bytes]]) -> None:
    """For files that belong together: none is replaced until all are safely on the disk."""
    with ExitStack() as stack:
        for path, data in files:
            stack.enter_context(_staged(path, data))


@contextmanager
def _staged(path: Path | str, data: bytes) -> Iterator[None]:
    """Writes beside the file, and takes its place if the block ends well."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".hexsight-{os.urandom(6).hex()}.tmp"
    try:
        exists = target.exists()
        if target.is_dir():
            raise OSError(errno.EISDIR, "")
        if exists and not target.is_file():
            raise HexsightError(f"cannot write {path}: it is not an ordinary file.")
        # Renaming over a read-only file would succeed, against its owner's wish.
        if exists and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise OSError(errno.EACCES, "")
        with temporary.open("xb") as file:
            if exists:
                with suppress(OSError):  # some file systems have no permissions
                    shutil.copymode(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield
        _rename(temporary, target)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, f"{error.strerror}. Save it somewhere else.")
        raise HexsightError(f"cannot write {path}: {cause}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    """With its parents, unless it is there already."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HexsightError(
            f"cannot make the folder {folder} ({error.strerror}). Check its path and permissions."
        ) from None


def _rename(temporary: Path, target: Path) -> None:
    """Windows refuses while either file is open: for a moment, if it is only in a virus scanner."""
    for pause in _PAUSES:
        try:
            temporary.replace(target)
            return
        except PermissionError:
            if sys.platform != "win32":
                raise
            time.sleep(pause)
    raise OSError(errno.EBUSY, "")


def _sync_folder(folder: Path) -> None:
    """Makes the new name survive a power cut. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
