"""What the Edit and Build menus do, where that takes more than a call on the editor."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog

from builder.editor import clipboard, commands
from builder.editor.combatants import CombatRole
from builder.editor.settling import layer_on
from builder.editor.tools.centre import CentreTool
from builder.editor.tools.figures import SightTool
from builder.editor.tools.half import CopyHalfTool
from builder.editor.tools.holding import figure_at
from builder.editor.tools.stamp import StampTool
from builder.formats.files import is_link
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kinds
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.symmetry import Mode
from builder.model.tiling import tile_kinds
from builder.support.errors import Refusal
from builder.terrain.brushes import BrushKind
from builder.window.palette.panel import PalettePanel
from builder.window.sculpting.panel import SculptPanel
from builder.window.signals import Changed
from builder.window.toolbox import PEN_SIZES
from builder.window.workspace import Workspace


def can_undo(w: Workspace) -> bool:
    if w.mode.is_play:
        return bool(w.play.sitting and w.play.sitting.can_undo)
    return w.editor.document.history.next_undo is not None


def undo(w: Workspace) -> None:
    if w.mode.is_play:
        w.play.undo()
        return
    _guard_terrain(w, w.editor.document.history.next_undo, "undo")
    w.editor.document.undo()


def redo(w: Workspace) -> None:
    _guard_terrain(w, w.editor.document.history.next_redo, "redo")
    w.editor.document.redo()


def delete(w: Workspace) -> None:
    if w.mode.is_referee:
        if not (figure := _pointed_figure(w)):
            raise Refusal("Point at the figure to remove, then press the key again.")
        w.editor.change("Remove figure", [figure])
        w.prompts.say(f"Removed {w.editor.field.title_of(figure)}. Undo brings it back.")
    else:
        commands.delete(w.editor)


def copy(w: Workspace) -> None:
    QGuiApplication.clipboard().setText(clipboard.to_text(_selected(w)))


def cut(w: Workspace) -> None:
    taken = clipboard.excerpt(w.editor.field, commands.picked_up(w.editor).items)
    QGuiApplication.clipboard().setText(clipboard.to_text(taken))
    commands.cut(w.editor)


def paste(w: Workspace) -> None:
    text = QGuiApplication.clipboard().text()
    if is_link(text.strip()):
        w.files.open_pasted(text)
    else:
        w.tools.use(StampTool(w.editor, clipboard.from_text(text)))


def duplicate(w: Workspace) -> None:
    w.tools.use(StampTool(w.editor, _selected(w)))


def save_stamp(w: Workspace) -> None:
    name, given = QInputDialog.getText(w.window, "Save as a stamp", "Name of the stamp")
    if given:
        path = clipboard.save_stamp(_selected(w, name.strip() or "Stamp"))
        w.signals.send(Changed.STAMPS)
        w.sidebars.show(PalettePanel).rewind()
        w.prompts.say(f"The stamp “{path.stem}” is at the top of the Pieces list.")


def turn(w: Workspace, steps: int) -> None:
    """What the tool holds, or else the selection, or else the figure under the cursor."""
    editor = w.editor
    if w.mouse.turn(steps) or w.mode.is_play:
        return
    if w.mode.is_referee:  # the selection is not shown there
        figure = _pointed_figure(w) or editor.combatants.figures.get(CombatRole.ATTACKER)
        editor.selection.set([figure] if figure else [])
    elif not editor.selection and (figure := _pointed_figure(w)):
        editor.selection.set([figure])
    if not editor.selection:
        raise Refusal("Select something to turn, or point at a figure.")
    commands.turn(editor, steps)


def nudge(w: Workspace, side: int) -> None:
    """Move the selection one hex. `side` is as seen on the screen."""
    commands.move(w.editor, grid.neighbour((0, 0), w.viewport.side_on_map(side)))


def next_figure(w: Workspace) -> None:
    """In a game. The keyboard's cursor goes with the choice."""
    w.play.select_next()
    chosen = [figure for figure in w.display.field.figures if figure.id == w.play.selected]
    if chosen and w.cursor.is_shown:
        w.cursor.go_to(chosen[0])


def escape(w: Workspace) -> None:
    """Let go of one thing: the playback, the gesture, the question, the selection or the tool."""
    if w.build_sequence.stop() or w.mouse.abandon():
        return
    combatants = w.editor.combatants
    if w.mode.is_play:
        w.play.let_go()
    elif isinstance(w.tools.tool, SightTool):
        (combatants.drop_ghosts if combatants.ghosts else combatants.clear)()
    elif w.editor.selection and not (w.tools.tool.paints or w.mode.is_referee):
        w.editor.selection.set(())
    else:
        w.tools.put_down()


def place(w: Workspace) -> None:
    if w.sidebars["left"].current is SculptPanel:
        w.sidebars["left"].select(PalettePanel)
    w.tools.use(w.tools.place_tool)


def sculpt(w: Workspace, effect: BrushKind | None = None) -> None:
    w.sidebars.show(SculptPanel)
    w.tools.take_brush(effect=effect or w.tools.sculpt_tool.brush.effect)


def pen_terrain(w: Workspace, terrain: str) -> None:
    """Keep the pen's size, as nearly as the terrain allows. A brush takes the terrain instead."""
    if w.tools.tool is w.tools.sculpt_tool:
        w.tools.take_brush_terrain(terrain)
        return
    pen = w.tools.place_tool.pen.spec
    _take_tile(w, terrain, len(pen.cells) if pen.is_tile else 7)


def pen_size(w: Workspace, hexes: int) -> None:
    """A brush takes the size of the same rank."""
    if w.tools.tool is w.tools.sculpt_tool:
        w.tools.take_brush(radius=PEN_SIZES.index(hexes))
    else:
        _take_tile(w, w.tools.place_tool.pen.spec.terrain or "grass", hexes)


def next_plant(w: Workspace) -> None:
    plants = [kind.id for kind in kinds().values() if kind.role is Role.JUNGLE and kind.hsc]
    held = w.tools.place_tool.pen.kind
    w.tools.take_pen(plants[(plants.index(held) + 1) % len(plants) if held in plants else 0])


def pick_up(w: Workspace) -> None:
    if pointer := w.tools.pointer:
        w.tools.pick_up(pointer.item)


def toggle_lock(w: Workspace) -> None:
    """Locks to the layer under the cursor, or else to the one in the box above the map."""
    editor, pointer = w.editor, w.tools.pointer
    level = int(layer_on(editor.field, pointer.surface)) if pointer else w.lock_level.value()
    editor.locked_level = None if editor.locked_level else level


def set_symmetry(w: Workspace, mode: Mode | None) -> None:
    tools = w.tools
    previous = tools.place_tool if isinstance(tools.tool, CentreTool | CopyHalfTool) else tools.tool
    if not mode:
        w.editor.symmetry = None
    tools.use(CentreTool(w.editor, mode, lambda: tools.use(previous)) if mode else previous)


def _pointed_figure(w: Workspace) -> Figure | None:
    return figure_at(w.editor.field, w.tools.pointer) if w.tools.pointer else None


def _guard_terrain(w: Workspace, step: Edit | None, verb: str) -> None:
    if w.mode.is_referee and step and commands.changes_design(step):
        raise Refusal(f"“{step.label}” changed the battlefield. Switch to Design to {verb} it.")


def _take_tile(w: Workspace, terrain: str, hexes: int) -> None:
    nearest = min(tile_kinds(terrain), key=lambda kind: abs(len(kind.cells) - hexes))
    is_thin = nearest.role is Role.THIN and w.tools.place_tool.pen.spec.terrain != terrain
    w.tools.take_pen(f"{terrain}-1" if is_thin else nearest.id)


def _selected(w: Workspace, name: str = "") -> Battlefield:
    return clipboard.excerpt(w.editor.field, w.editor.selection, name)
