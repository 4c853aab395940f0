"""`python -m benchmarks.kills [ROUNDS]`. It needs signals, so it does not run on Windows."""

import os
import random
import shutil
import signal
import sys
import tempfile
from itertools import product
from pathlib import Path

from benchmarks.kills.saves import killed_saves
from benchmarks.kills.trials import kill_command, kill_window
from benchmarks.measuring import report
from benchmarks.screen import use_virtual_screen
from builder.formats.files import load
from builder.support.resources import shipped

MAP = shipped("maps") / "long-vale.yaml"


def window_trials(folder, rounds):
    ways = {"SIGKILL": signal.SIGKILL, "SIGTERM": signal.SIGTERM}
    ways |= {"Closing": "closing", "Logout": "logout"}
    chance, lingered = random.Random(1), []
    for (way, how), work in product(ways.items(), ("game", "fit", "playtest", "starting")):
        # Only SIGKILL gives no notice, so with the others the user edits to the last moment.
        kinds = [work] if how == signal.SIGKILL else [work, "editing"]
        pauses = [
            chance.uniform(0, 2) * (way.startswith("SIG") and work != "starting")
            for _ in range(rounds)
        ]
        trials = [_trial(folder, kinds, how, pause) for pause in pauses]
        lost = sum(each.edits_lost + each.actions_lost for each in trials)
        report(f"{way}, {work}: edits and actions lost in {rounds} trials", lost, "", 0)
        if work == "playtest":
            report(
                "  Reports that came back", sum(bool(t.playtest) for t in trials), "", None, rounds
            )
            report("  Most games to play again", max(each.games_lost for each in trials), "")
        lingered += [each.lingered for each in trials if each.workers]
    report(f"Longest that a worker outlived the window, of {len(lingered)}", max(lingered), "s", 1)
    busy = [
        _trial(folder, ["editing"], signal.SIGKILL, chance.uniform(2, 4)) for _ in range(rounds)
    ]
    oldest = max(each.seconds_lost for each in busy)
    report("SIGKILL during edits with no pause: age of the oldest one lost", oldest, "s", 2.5)


def _trial(folder, kinds, how, pause):
    home = os.environ["HEXSIGHT_HOME"] = tempfile.mkdtemp(dir=folder)
    return kill_window(shutil.copy(MAP, home), kinds, how, pause)


def command_trials(folder):
    out, box = folder / "fitted.yaml", load(MAP).details.boxes[0]
    fit, playtest = ["fit", MAP, out, "--own", box, "--seconds", 100], ["playtest", MAP]
    for how in (signal.SIGKILL, signal.SIGTERM):
        fitting, playing = kill_command(fit, how, 3), kill_command(playtest, how, 10)
        faults = out.exists() + (fitting.status != -how)
        report(f"{how.name}, `fit`: files half made, or searches that went on", faults, "", 0)
        report(f"{how.name}, `playtest`: its workers outlived it by", playing.lingered, "s", 1)
    report("SIGTERM, `playtest`: reports printed", " games" in playing.output, "", at_least=1)


if __name__ == "__main__":
    use_virtual_screen()
    with tempfile.TemporaryDirectory() as scratch:
        window_trials(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 3)
        command_trials(Path(scratch))
        killed_saves(Path(scratch))
