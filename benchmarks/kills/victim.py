"""The real program, led into some work. It prints each thing as soon as that has happened.

`python -m benchmarks.kills.victim MAP WORK...`. Once it is `ready`, the work `closing` closes the
window, and `logout` ends the event loop, as the loss of the desktop does.
"""

import os
import sys
import time
from itertools import count
from multiprocessing import active_children
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer

from builder.bots.playtesting.schedule import MAX_GAMES, PlaytestRequest
from builder.building.stock import Owned
from builder.editor.commands import change_details
from builder.editor.playing.ready_game import ready_game
from builder.model.armies import read_army
from builder.terrain.fitting.advice import FitRequest
from builder.window import app
from builder.window.fitting.panel import FitPanel

SEED = 11
_ARMY = "krug, syvarris"
_ENDINGS = "closing", "logout"
_edits = count(1)


def tell(what, number=0):
    print(what, number, time.time(), flush=True)


def edit(workspace):
    change_details(workspace.editor, "Rename", name=str(number := next(_edits)))
    tell("edit", number)


def editing(workspace):
    window = workspace.window
    QTimer(window, interval=50, timeout=lambda: window.isVisible() and edit(workspace)).start()
    return lambda: True


def game(workspace):
    play = workspace.play
    play.recorded.connect(lambda: tell("action", len(play.sitting.game.actions)))
    play.start(ready_game(workspace.editor.field, [_ARMY] * 2, workspace.rules.rule_set, SEED))
    for player in range(2):
        play.seat_bot(player, True)
    workspace.bots.hurry()
    return lambda: len(play.sitting.game.actions) >= 8


def fit(workspace):
    """With a box too few, so that the search is a long one."""
    owned = workspace.editor.owned = Owned(workspace.editor.field.details.boxes[:1])
    panel = workspace.sidebars.show(FitPanel)
    panel.run.start(FitRequest(owned, seconds=100))
    return lambda: panel.bar.value() >= 3 or not panel.run.is_running


def playtest(workspace):
    runs, army = workspace.playtests, read_army(_ARMY, workspace.editor.field.cards)
    runs.changed.connect(lambda: runs.report and tell("games", runs.report.games))
    runs.start(PlaytestRequest((army,), MAX_GAMES, SEED))
    return lambda: runs.report is not None


def starting(workspace):
    """Its workers have only just been started."""
    playtest(workspace)
    return active_children


def lead(workspace, kinds):
    edit(workspace)
    conditions = [globals()[kind](workspace) for kind in kinds if kind not in _ENDINGS]

    def look():
        if all(is_met() for is_met in conditions):
            timer.stop()
            tell("ready")
            if "closing" in kinds:
                workspace.prompts.ask = lambda *_: "Save"
                workspace.window.close()
            elif "logout" in kinds:
                edit(workspace)
                QCoreApplication.exit(1)

    timer = QTimer(workspace.window, interval=5, timeout=look)
    timer.start()


def _fail(error):
    sys.__excepthook__(type(error), error, error.__traceback__)
    os._exit(1)


def main(path, *kinds):
    def greet(workspace, *_):
        workspace.prompts.report = _fail
        lead(workspace, kinds)

    app._greet = greet
    return app.run(Path(path))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
