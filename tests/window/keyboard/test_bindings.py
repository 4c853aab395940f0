import re
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from builder.editor.editor import Editor
from builder.editor.key_names import TURN_KEYS
from builder.support.errors import Refusal
from builder.support.user_folders import settings_folder
from builder.window.bindables import bindables
from builder.window.keyboard.bindings import KeyBindings
from builder.window.preferences import Preferences
from builder.window.signals import Signals

ROOT = Path(__file__).parents[3]


@pytest.fixture
def loaded(qapp):
    """Reads the settings as a new run would."""
    owner = QObject()

    def loaded(stored=None):
        if stored:
            settings_folder().mkdir(parents=True, exist_ok=True)
            (settings_folder() / "window.ini").write_text(f"[keys]\n{stored}\n")
        signals = Signals(owner, Editor())
        keys = KeyBindings(signals, Preferences(signals))
        keys.load(bindables(), ["&File"])
        return keys

    return loaded


def test_chosen_keys_and_no_key_last_until_they_are_reset(loaded):
    keys = loaded()
    keys.bind("turn-left", ["Ctrl+,", "Volume Down"])
    keys.bind("top", [])
    keys = loaded()
    assert (keys.of("turn-left"), keys.of("top")) == (("Ctrl+,", "Volume Down"), ())
    assert not keys.problems
    keys.reset_all()
    assert (loaded().of("turn-left"), loaded().of("top")) == (("Q",), ("T",))


def test_a_key_is_taken_only_from_actions_of_the_same_mode(loaded):
    keys = loaded()
    keys.bind("ask.swap", ["X"])  # Referee's; Erase is Design's
    assert keys.of("erase") == ("X",)
    keys.bind("top", ["X", "Del"])
    assert (keys.of("erase"), keys.of("ask.swap"), keys.of("delete")) == ((), (), ("Backspace",))
    assert not loaded().problems


@pytest.mark.parametrize("keys", [["Alt+F"], ["Tab"], ["Shift+Left"], list("ABCDE")])
def test_keys_that_would_break_menus_or_panels_are_refused(loaded, keys):
    with pytest.raises(Refusal):
        loaded().bind("save", keys)


@pytest.mark.parametrize(
    "line", ["undo=Ctrl+Banana", "undo=", "undo=@Size(1 2)", "undo=Tab", "undo=F9", "gone=F8"]
)
def test_a_bad_stored_key_is_said_and_the_others_stand(loaded, line):
    keys = loaded(f"top=F9\n{line}\nzoom.in=F10, F11")
    [problem] = keys.problems
    assert line.partition("=")[0] in problem
    assert [keys.of(each) for each in ("top", "undo", "zoom.in")] == [
        ("F9",),
        ("Ctrl+Z",),
        ("F10", "F11"),
    ]


def test_a_stored_key_wins_over_a_standard_one_and_that_is_said(loaded):
    keys = loaded("top=Ctrl+K")
    assert (keys.of("top"), keys.of("commands")) == (("Ctrl+K",), ("Ctrl+Shift+P",))
    assert "Ctrl+K" in keys.problems[0]


def test_a_hint_names_the_chosen_key_or_else_the_menu_entry(loaded):
    keys = loaded("turn-left=F9\nturn-right=none")
    assert keys.spelled(f"{{undo}}: {TURN_KEYS}") == "{undo}: F9 and “Edit > Turn right”"


def test_every_key_that_a_hint_names_is_that_of_an_action(loaded):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "builder").rglob("*.py"))
    named = set(re.findall(r"""key_for\(["']([^"']+)["']\)""", source))
    assert "game.hint" in named and named <= set(loaded().actions)
