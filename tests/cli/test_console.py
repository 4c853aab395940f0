import ctypes
import sys
from types import SimpleNamespace

import pytest

from builder.cli.main import main

MAP = """\
name: "Glade\\e]0;title\\a"
pieces: [{kind: grass-7, at: [0, 0]}]
figures: [{card: sonlen, at: [0, 0], name: "Elf\\e[2J"}]
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "map.yaml").write_text(MAP)
    return tmp_path / "map.yaml"


def status_with_no_console(*arguments):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        main([str(argument) for argument in arguments])
    return stopped.value.code


@pytest.mark.parametrize(
    "arguments", [["info"], ["moves", "--figure", "sonlen"], ["moves", "--figure", "Elf"]]
)
def test_a_maps_text_cannot_steer_the_terminal(hexsight, path, arguments):
    _, out, err = hexsight(*arguments, path)
    assert "Elf\ufffd[2J" in out + err
    assert not {"\x1b", "\a"} & set(out + err)


@pytest.mark.parametrize("command", ["info", "check", "analyse"])
def test_commands_run_with_no_console(path, command):
    assert status_with_no_console(command, path) == 0


def test_on_windows_a_failure_with_no_console_is_shown_in_a_box(hexsight, path, monkeypatch):
    assert hexsight("check", path)[0] == 0  # its imports must not see the wrong platform
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, icon: shown.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert status_with_no_console("check", path) == 0
    assert status_with_no_console("check", path.with_name("absent.yaml")) == 2
    [message] = shown
    assert "absent.yaml: there is no such file" in message


def test_a_path_that_the_system_refuses_gets_one_message(hexsight, path):
    status, out, err = hexsight("analyse", path, "--csv", path.with_name("x" * 300))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "x" * 300 in err
