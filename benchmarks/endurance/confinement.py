"""Keeps a window that is used at random inside one folder, and away from other programs."""

import os
import sys
import tempfile
from pathlib import Path

_STARTS = {"os.exec", "os.startfile", "os.system", "subprocess.Popen", "webbrowser.open"}
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1}  # and their paths


class OutOfBounds(Exception):
    """Not an `OSError`, so that the program does not take it for a folder that is read-only."""


def confine(folder: Path) -> None:
    """For the rest of this process. Call it once Xvfb has started, and before Qt does."""
    from PySide6.QtGui import QDesktopServices

    homes = folder.resolve(), Path(os.environ["HEXSIGHT_HOME"]).resolve()
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(folder)
    os.chdir(folder)  # where a name that is typed at random leads
    sys.dont_write_bytecode = True
    QDesktopServices.openUrl = lambda _: True

    def require_inside(path):
        if not isinstance(path, int) and path != os.devnull:
            whole = Path(os.fsdecode(path)).resolve()
            if not any(map(whole.is_relative_to, homes)):
                raise OutOfBounds(f"the window tried to change {whole}")

    def audit(event, arguments):
        if event in _STARTS:
            raise OutOfBounds(f"the window tried to start {arguments[0]}")
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            require_inside(arguments[0])
        for path in arguments[: _CHANGES.get(event, 0)]:
            require_inside(path)

    sys.addaudithook(audit)


def keep_links_in(window) -> None:
    """Qt follows a label's links by itself, with no call that Python could refuse."""
    from PySide6.QtCore import QObject, QUrl, Slot
    from PySide6.QtGui import QDesktopServices

    class Nowhere(QObject):
        @Slot(QUrl)
        def go(self, _):
            pass

    nowhere = Nowhere(window)
    for scheme in ("file", "ftp", "http", "https", "mailto"):
        QDesktopServices.setUrlHandler(scheme, nowhere, "go")
