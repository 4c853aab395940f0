"""The submenus that do with the keyboard what is otherwise done with the mouse."""

from collections.abc import Callable
from functools import partial

from builder.window.actions.action import SIDES, Action, Menu
from builder.window.workspace import Workspace


def _on_map(
    name: str, title: str, keys: str, run: Callable[[Workspace], object], overrides: str = ""
) -> Action:
    return Action(name, title, run, keys, in_viewport=True, in_gesture=True, overrides=overrides)


def _step(w: Workspace, side: int) -> None:
    w.cursor.step(side)


def _orbit(way: str, across: int, up: int, keys: str) -> Action:
    return _on_map(f"orbit.{way}", f"Orbit {way}", keys, lambda w: w.cursor.orbit(across, up))


def _pan(way: str, right: int, up: int, keys: str) -> Action:
    return _on_map(f"pan.{way}", f"Pan {way}", keys, lambda w: w.cursor.pan(right, up))


_WAYS = (("left", -1, 0), ("right", 1, 0), ("up", 0, 1), ("down", 0, -1))

# fmt: off
CURSOR: Menu = ("Cursor", [
    Action("cursor.show", "Show the keyboard's cursor", lambda w: w.cursor.toggle(), "F7",
           checked=lambda w: w.cursor.is_shown),
    None,
    *(_on_map(f"cursor.{side}", f"Cursor {way}", keys, partial(_step, side=side), f"move.{side}")
      for way, side, keys in SIDES),
    _on_map("cursor.higher", "Cursor higher in its hex", "Shift+PgUp",
            lambda w: w.cursor.climb(1)),
    _on_map("cursor.lower", "Cursor lower in its hex", "Shift+PgDown",
            lambda w: w.cursor.climb(-1)),
    _on_map("cursor.next", "Cursor to the next figure", "Ctrl+Right",
            lambda w: w.cursor.next_figure(1)),
    _on_map("cursor.previous", "Cursor to the previous figure", "Ctrl+Left",
            lambda w: w.cursor.next_figure(-1)),
    _on_map("cursor.rim", "Point at the next side or corner", ".",
            lambda w: w.cursor.go_round(1)),
    _on_map("cursor.rim-back", "Point at the previous side or corner", ",",
            lambda w: w.cursor.go_round(-1)),
    None,
    _on_map("cursor.click", "Click at the cursor", "Return Space",
            lambda w: w.cursor.click(), "game.main"),
    _on_map("cursor.shift-click", "Shift+click at the cursor", "Shift+Return",
            lambda w: w.cursor.click(shift=True)),
    _on_map("cursor.drag", "Start or end a drag", "Shift+Space", lambda w: w.cursor.drag()),
    _on_map("cursor.shift-drag", "Start or end a Shift+drag", "Ctrl+Shift+Space",
            lambda w: w.cursor.drag(shift=True)),
    Action("cursor.menu", "Right-click at the cursor", lambda w: w.cursor.open_menu(),
           "Shift+F10 Menu", in_viewport=True),
])
CAMERA: Menu = ("Camera", [
    *(_orbit(way, across, up, f"Alt+{way.title()}") for way, across, up in _WAYS),
    None,
    *(_pan(way, right, up, f"Ctrl+Shift+{way.title()}") for way, right, up in _WAYS),
    None,
    Action("zoom.in", "Zoom in", lambda w: w.cursor.zoom(1), "+ =", in_gesture=True),
    Action("zoom.out", "Zoom out", lambda w: w.cursor.zoom(-1), "-", in_gesture=True),
])
FOCUS = [
    Action("focus.next", "Go to the next panel", lambda w: w.focus.next_part(1), "F6"),
    Action("focus.previous", "Go to the previous panel", lambda w: w.focus.next_part(-1),
           "Shift+F6"),
]
# fmt: on
