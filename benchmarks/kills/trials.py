"""One kill, and what the next start finds in the same `HEXSIGHT_HOME`."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from builder.bots.playtesting.report import PlaytestReport
from builder.editor.game_autosave import kept_games
from builder.editor.playtest_autosave import PlaytestAutosave
from builder.editor.recovery import abandoned_work
from builder.formats.files import load

_ROOT = Path(__file__).parents[2]
_PATIENCE = 300  # seconds


@dataclass
class Aftermath:
    status: int
    workers: int  # at the time of the kill, with the resource tracker
    lingered: float  # seconds from the program's end to that of its last worker
    output: str
    edits_lost: int = 0
    seconds_lost: float = 0  # the age of the oldest such edit
    actions: int = 0  # that the game had taken
    actions_lost: int = 0
    playtest: PlaytestReport | None = None
    games_lost: int = 0


def kill_window(path, kinds, how, pause=0.0):
    """`how` is a signal, sent `pause` seconds into the work; or one of the victim's endings."""
    if isinstance(how, str):
        kinds, how = [*kinds, how], None
    with _started("benchmarks.kills.victim", path, *kinds) as program:
        said = ""
        for line in program.stdout:
            said += line
            if line.startswith("ready"):
                break
        time.sleep(pause)
        found, ended_at = _end(program, how)
    told = {"edit": {}, "action": {}, "games": {}, "ready": {}}
    for what, number, moment in map(str.split, (said + found.output).splitlines()):
        told[what][int(number)] = float(moment)
    unsaved, games = abandoned_work()[0], kept_games()
    field = unsaved[0].field if unsaved else load(path)
    kept = int(field.details.name) if field.details.name.isdigit() else 0
    lost = [moment for number, moment in told["edit"].items() if number > kept]
    found.edits_lost, found.seconds_lost = len(lost), ended_at - min(lost, default=ended_at)
    found.actions = max(told["action"], default=0)
    found.actions_lost = max(0, found.actions - (len(games[0].load().actions) if games else 0))
    report = found.playtest = PlaytestAutosave(field).load()
    found.games_lost = max(0, max(told["games"], default=0) - (report.games if report else 0))
    for work in unsaved:
        work.slot.release()
    return found


def kill_command(arguments, how, busy_seconds):
    """Once it and its workers have used so much processor time."""
    with _started("builder", *arguments) as program:
        while program.poll() is None and _seconds_used(program.pid) < busy_seconds:
            time.sleep(0.05)
        return _end(program, how)[0]


@contextmanager
def _started(module, *arguments):
    """In a session of its own, by which its workers are known even when they are orphans."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with subprocess.Popen(
        command, cwd=_ROOT, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as program:
        try:
            yield program
        finally:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)


def _end(program, how):
    workers, told_at = len(_session(program.pid)) - 1, time.time()
    if how:
        program.send_signal(how)
    status, ended = program.wait(_PATIENCE), time.monotonic()
    while left := _session(program.pid):
        if time.monotonic() - ended > _PATIENCE:
            raise TimeoutError(f"still running: {[each.cmdline() for each in left]}")
        time.sleep(0.005)
    return Aftermath(status, workers, time.monotonic() - ended, program.stdout.read()), told_at


def _session(leader):
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            if os.getsid(pid) == leader and (p := psutil.Process(pid)).status() != "zombie":
                found.append(p)
    return found


def _seconds_used(leader):
    with suppress(psutil.Error):
        return sum(each.cpu_times().user for each in _session(leader))
    return 0
