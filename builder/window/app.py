"""Starts the window, and shuts it down in order."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from builder import __version__
from builder.game.game import Game
from builder.support.resources import shipped
from builder.window.files.leftovers import unsaved_maps
from builder.window.main_window import MainWindow
from builder.window.memory import keep_the_heap_small
from builder.window.preflight import WITHOUT_A_WINDOW
from builder.window.termination import rescue_on_termination
from builder.window.workspace import Workspace


def prepare(app: QApplication) -> None:
    # Background work holds the interpreter for this long at most before the window gets it back.
    sys.setswitchinterval(0.0005)
    keep_the_heap_small()
    gc.freeze()  # the modules last anyway, and a collection that skips them is a short pause
    app.setApplicationName("Hexsight")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("hexsight")
    app.setWindowIcon(QIcon(str(shipped("assets") / "hexsight.svg")))


def run(map_path: Path | None, game: Game | None = None, plays: bool = False) -> int:
    """The path may be a saved game's. With `plays` and no game, it asks for a new one."""
    qInstallMessageHandler(_on_qt_message)
    prepare(app := QApplication(["hexsight"]))
    window = MainWindow()
    notes = window.workspace.files.load(map_path) if map_path else []
    if game:
        window.workspace.play.start(game)
    sys.excepthook = lambda _, error, __: window.workspace.prompts.report(error)
    rescue_on_termination(window, window.workspace.rescue)
    if not (map_path or game):
        window.cover.put_on()
    window.show()
    QTimer.singleShot(0, lambda: _greet(window.workspace, notes, map_path is not None, plays))
    status = app.exec()
    if window.isVisible():  # it was never closed, as when the desktop ends under it
        window.workspace.jobs.close()
        window.workspace.rescue()
    return status


def _greet(workspace: Workspace, notes: list[str], has_map: bool, plays: bool) -> None:
    workspace.files.tell(notes)
    if plays and not workspace.play.sitting:
        workspace.begin_game()
    elif has_map and unsaved_maps(workspace.prompts, lambda _: None):
        workspace.prompts.say("Unsaved work from an earlier run is kept under File > First screen.")


def _on_qt_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        cause = text.strip().partition("\n")[0]
        print(
            f"hexsight: the window cannot go on. {cause} {WITHOUT_A_WINDOW}",
            file=sys.stderr,
            flush=True,
        )
        os._exit(2)
    if os.environ.get("HEXSIGHT_DEBUG"):
        print(text, file=sys.stderr)
