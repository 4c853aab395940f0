"""The program itself, on a virtual screen, worked by real mouse and key events."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
import pytest

from builder.formats.files import load
from builder.support.resources import shipped
from tests.support.tolerances import PATIENCE

TOOLS = ("Xvfb", "xdotool", "openbox")
PROGRAM = (
    [os.environ["HEXSIGHT_COMMAND"]]
    if "HEXSIGHT_COMMAND" in os.environ
    else [sys.executable, shipped("maps").parent / "main.py"]
)

# With no bindings openbox grabs no clicks, so a key cannot overtake one.
NO_BINDINGS = '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'


class Desktop:
    def __init__(self, stack, folder):
        self._stack, self._folder, self._processes = stack, folder, []
        self._environment = {
            k: v for k, v in os.environ.items() if k not in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY")
        }
        server = self._start(
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1280x720x24",
            stdout=subprocess.PIPE,
        )
        self._environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        ready, settings = folder / "ready", folder / "openbox.xml"
        settings.write_text(NO_BINDINGS)
        self._start("openbox", "--config-file", settings, "--startup", f"touch '{ready}'")
        until(ready.exists)

    def _start(self, *command, **how):
        how = {"stderr": subprocess.DEVNULL} | how
        process = self._stack.enter_context(
            subprocess.Popen(command, env=self._environment, cwd=self._folder, **how)
        )
        self._stack.callback(process.terminate)
        self._processes.append(process)
        return process

    def _activity(self):
        """How often each thread on the desktop has slept, or None while any has work to do."""
        running = [psutil.Process(each.pid) for each in self._processes if each.poll() is None]
        try:
            threads = [psutil.Process(thread.id) for each in running for thread in each.threads()]
            if all(thread.status() == psutil.STATUS_SLEEPING for thread in threads):
                return [thread.num_ctx_switches() for thread in threads]
        except psutil.NoSuchProcess:
            pass
        return None

    def settle(self):
        """Wait until every event is dealt with. A thread that waits for a core is not asleep."""
        until(lambda: (before := self._activity()) and before == self._activity())

    def launch(self, *arguments):
        return self._start(*PROGRAM, *arguments, stderr=subprocess.PIPE, text=True)

    def _xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def do(self, *words):
        self.settle()
        self._xdotool(*words)

    def wait_for(self, title):
        until(lambda: self._xdotool("getactivewindow", "getwindowname").startswith(title))

    def click(self, x, y):
        self.do("mousemove", x, y)
        self.do("click", 1)

    def answer_file_dialog(self, keys, title, path):
        self.do("key", keys)
        self.wait_for(title)
        self.do("key", "ctrl+a", "type", path)
        self.do("key", "Return")

    def quit(self, app):
        self.do("key", "ctrl+q")
        assert (app.wait(PATIENCE), app.stderr.read()) == (0, "")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def desktop(tmp_path):
    if not all(map(shutil.which, TOOLS)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {', '.join(TOOLS)}")
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)


def test_build_undo_save_reopen_and_quit(desktop, tmp_path):
    path = tmp_path / "two tiles.yaml"
    app = desktop.launch()
    desktop.wait_for("Untitled –")
    desktop.do("key", "Return")  # Design a map
    desktop.click(580, 400)
    desktop.do("key", "r")
    desktop.do("key", "1")
    desktop.click(580, 400)
    desktop.click(400, 250)
    desktop.do("key", "ctrl+z")
    desktop.answer_file_dialog("ctrl+s", "Save the map", path)
    desktop.wait_for("two tiles –")
    assert {(p.kind, p.level) for p in load(path).pieces} == {("grass-7", 1), ("rock-1", 2)}

    desktop.do("key", "ctrl+n")
    desktop.wait_for("Untitled –")
    desktop.answer_file_dialog("ctrl+o", "Open a map", path)
    desktop.wait_for("two tiles –")
    desktop.do("key", "ctrl+a")
    desktop.do("key", "Delete")
    desktop.wait_for("two tiles*")
    desktop.do("key", "ctrl+s")
    desktop.wait_for("two tiles –")
    assert load(path).pieces == []
    desktop.quit(app)


def test_the_demo_opens_a_shipped_map_and_work_survives_a_kill(desktop, home, tmp_path):
    app = desktop.launch("demo")
    desktop.wait_for("Heron Pool –")
    desktop.do("key", "F2")
    desktop.do("key", "w")
    desktop.click(330, 640)
    until(lambda: list((home / "autosave").glob("*.yaml")))
    app.kill(), app.wait()

    app = desktop.launch()
    desktop.wait_for("Untitled –")
    desktop.click(150, 415)  # under Continue
    desktop.wait_for("Heron Pool*")
    desktop.answer_file_dialog("ctrl+s", "Save the map", tmp_path / "back.yaml")
    desktop.wait_for("Heron Pool –")
    assert load(tmp_path / "back.yaml").kind_counts["water-1"] == 9  # the box's eight, and ours
    desktop.quit(app)
    assert not list((home / "autosave").glob("*.yaml"))
