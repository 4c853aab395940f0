"""The Edit and Select menus."""

from functools import partial

from builder.editor import commands, locking
from builder.model.catalogue import terrains
from builder.support.wording import counted
from builder.window import edit_commands as edit
from builder.window.actions.action import SIDES, Action, Menu, has_pieces, has_selection
from builder.window.fitting import locks
from builder.window.workspace import Workspace


def _has_tiles(w: Workspace) -> bool:
    return any(piece.spec.is_tile for piece in w.editor.selection.pieces)


def _to_terrain(terrain: str) -> Action:
    def run(w: Workspace) -> None:
        if short := commands.change_terrain(w.editor, terrain):
            w.prompts.say(f"That takes {counted(short, 'tile')} more than you have left.")

    return Action(
        f"terrain.{terrain}",
        terrains()[terrain].name,
        run,
        enabled=_has_tiles,
        needs="Select some tiles first",
    )


# fmt: off
EDIT: Menu = ("&Edit", [
    Action("undo", "Undo", edit.undo, "Ctrl+Z", edit.can_undo, icon="undo",
           needs="There is nothing to undo"),
    Action("redo", "Redo", edit.redo, "Ctrl+Shift+Z Ctrl+Y",
           lambda w: w.editor.document.history.next_redo is not None, icon="redo",
           needs="There is nothing to redo"),
    None,
    Action("cut", "Cut", edit.cut, "Ctrl+X", has_selection),
    Action("copy", "Copy", edit.copy, "Ctrl+C", has_selection),
    Action("paste", "Paste", edit.paste, "Ctrl+V"),
    Action("duplicate", "Duplicate", edit.duplicate, "Ctrl+D", has_selection),
    Action("stamp", "Save as a stamp…", edit.save_stamp, enabled=has_selection),
    Action("delete", "Delete", edit.delete, "Del Backspace",
           lambda w: w.editor.selection or w.mode.is_referee, needs="Select something first"),
    Action("escape", "Deselect, or cancel", edit.escape, "Esc", in_gesture=True),
    None,
    Action("turn-left", "Turn left", partial(edit.turn, steps=-1), "Q", icon="turn-left",
           in_gesture=True),
    Action("turn-right", "Turn right", partial(edit.turn, steps=1), "E", icon="turn-right",
           in_gesture=True),
    Action("raise", "Raise", lambda w: commands.raise_by(w.editor, 1), "] Ctrl+Up",
           has_pieces),
    Action("lower", "Lower", lambda w: commands.raise_by(w.editor, -1), "[ Ctrl+Down",
           has_pieces),
    ("Move", [
        Action(f"move.{side}", f"Move {way}", partial(edit.nudge, side=side), keys,
               has_selection, in_viewport=True)
        for way, side, keys in SIDES
    ]),
    ("Change terrain", [_to_terrain(terrain) for terrain in terrains()]),
    None,
    Action("pin.on", "Lock pieces", lambda w: locks.lock(w.editor, w.prompts), "Ctrl+L",
           lambda w: locking.lockable(w.editor.selection.pieces),
           needs="Select some unlocked pieces first"),
    Action("pin.off", "Unlock pieces", lambda w: locking.unlock_selection(w.editor),
           "Ctrl+Shift+L", lambda w: any(p.locked for p in w.editor.selection.pieces),
           needs="Select some locked pieces first"),
    Action("pin.none", "Unlock all pieces", lambda w: locking.unlock_all(w.editor),
           enabled=lambda w: w.pins.any_locked, needs="No piece is locked"),
])
SELECT: Menu = ("&Select", [
    Action("all", "Select all", lambda w: w.editor.selection.all(w.display.showing.shows),
           "Ctrl+A"),
    Action("invert", "Invert the selection",
           lambda w: w.editor.selection.invert(w.display.showing.shows), "Ctrl+I"),
    None,
    Action("same-level", "Select the same level", lambda w: w.editor.selection.same_level(),
           "Shift+L", has_pieces),
    Action("same-kind", "Select the same kind",
           lambda w: w.editor.selection.same_kind(w.display.showing.shows), "Shift+K",
           has_selection),
    Action("hill", "Select the hill", lambda w: w.editor.selection.hill(), "Shift+H",
           has_pieces),
    Action("connected", "Select all that is connected",
           lambda w: w.editor.selection.connected(), "Shift+C", has_pieces),
])
# fmt: on
