"""The Build and Figures menus."""

from functools import partial

from builder.editor.tools.erase import EraseTool
from builder.editor.tools.select import SelectTool
from builder.model.catalogue import terrains
from builder.model.symmetry import Mode
from builder.terrain.brushes import BrushKind
from builder.window import edit_commands as edit
from builder.window.actions.action import Action, Menu, Test, has_map, switch
from builder.window.armies.dialog import set_up_armies
from builder.window.cards.adding import AddFiguresDialog
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.dialogs.card import CardDialog
from builder.window.dialogs.levels import LevelDialog
from builder.window.fitting.panel import start_fit
from builder.window.mode_switch import ModeName
from builder.window.palette.panel import PalettePanel
from builder.window.panels.problems import ProblemsPanel
from builder.window.playtest.panel import PlaytestPanel
from builder.window.scenarios.panel import ScenariosPanel
from builder.window.scenarios.template_dialog import TemplateDialog
from builder.window.toolbox import PEN_SIZES
from builder.window.tracing.opening import trace_card
from builder.window.workspace import Workspace

_BRUSH_KEYS = {
    BrushKind.RAISE: "U",
    BrushKind.LOWER: "D",
    BrushKind.FLATTEN: "H",
    BrushKind.SMOOTH: "O",
    BrushKind.PAINT: "Y",
    BrushKind.DIG: "Shift+W",
}
_TERRAIN_KEYS = {
    "grass": "G",
    "rock": "R",
    "sand": "S",
    "water": "W",
    "swamp": "P",
    "swamp-water": "Shift+P",
}


def _symmetry(mode: Mode | None) -> Action:
    def is_on(w: Workspace) -> bool:
        return (w.editor.symmetry and w.editor.symmetry.mode) is mode

    name = mode.lower().replace(" ", "-") if mode else "off"
    return Action(
        f"symmetry.{name}",
        f"{mode}…" if mode else "Off",
        partial(edit.set_symmetry, mode=mode),
        checked=is_on,
    )


def _brush(effect: BrushKind) -> Action:
    run = partial(edit.sculpt, effect=effect)
    return Action(f"brush.{effect.name.lower()}", effect.label, run, _BRUSH_KEYS[effect])


def _new_scenario(w: Workspace) -> None:
    TemplateDialog(w.sidebars.show(ScenariosPanel), w.editor.document).run()


def _holds(tool: type) -> Test:
    return lambda w: isinstance(w.tools.tool, tool)


def _set_up_armies(w: Workspace) -> None:
    """Two armies make a position, which is the referee's."""
    before = w.editor.field.revision
    set_up_armies(w.window, w.editor)
    if w.editor.field.revision != before:
        w.mode.enter(ModeName.REFEREE)
        w.tools.put_down()


# fmt: off
BUILD: Menu = ("&Build", [
    Action("select", "Select", lambda w: w.use_select_tool(), "V",
           checked=_holds(SelectTool), icon="select"),
    Action("place", "Place", edit.place, "B",
           checked=lambda w: w.tools.tool is w.tools.place_tool, icon="place"),
    Action("sculpt", "Sculpt", edit.sculpt, "Shift+B",
           checked=lambda w: w.tools.tool is w.tools.sculpt_tool, icon="sculpt"),
    Action("erase", "Erase", lambda w: w.tools.use(EraseTool(w.editor)), "X",
           checked=_holds(EraseTool), icon="erase"),
    None,
    Action("search", "Search the pieces",
           lambda w: w.sidebars.show(PalettePanel).start_search(), "Ctrl+F"),
    ("Brush", [_brush(effect) for effect in BrushKind]),
    ("Pen", [
        Action("pick-up", "Pick up the piece under the cursor", edit.pick_up, "I"),
        *(Action(f"pen.{terrain}", terrains()[terrain].name,
                 partial(edit.pen_terrain, terrain=terrain), keys)
          for terrain, keys in _TERRAIN_KEYS.items()),
        Action("pen.plant", "Next Jungle Piece", edit.next_plant, "J"),
        None,
        *(Action(f"pen.{hexes}", f"{hexes}-hex tile", partial(edit.pen_size, hexes=hexes),
                 str(key))
          for key, hexes in enumerate(PEN_SIZES, 1)),
    ]),
    ("Symmetry", [
        *(_symmetry(mode) for mode in (None, *Mode)),
        None,
        Action("symmetry.find", "Find this map's symmetry, and turn it on",
               lambda w: w.symmetry_bar.turn_on()),
        Action("symmetry.differences", "Show where the halves differ",
               lambda w: w.symmetry_bar.toggle_differences(),
               checked=lambda w: w.symmetry_bar.shows_differences),
        Action("symmetry.copy", "Copy one half over the other…",
               lambda w: w.symmetry_bar.copy_half()),
    ]),
    Action("lock", "Build on one level", edit.toggle_lock, "K",
           checked=lambda w: w.editor.locked_level, icon="lock",
           tip="Put pieces on one level only, as under an overhang"),
    switch("legal_hexes", "Highlight legal hexes for Jungle Pieces", True),
    None,
    Action("level.insert", "Insert a level…",
           lambda w: LevelDialog(w.window, w.editor, inserts=True).run(), enabled=has_map),
    Action("level.delete", "Delete a level…",
           lambda w: LevelDialog(w.window, w.editor, inserts=False).run(), enabled=has_map),
    Action("fix-all", "Fix all problems",
           lambda w: w.sidebars.show(ProblemsPanel).make_all_fixes(), enabled=has_map),
    None,
    Action("boxes", "Boxes and pieces I own…", lambda w: BoxesDialog(w.window, w.editor).run()),
    Action("fit", "Fit to my boxes…", lambda w: start_fit(w.sidebars),
           "Ctrl+Shift+F", has_map),
    Action("playtest", "Playtest with bots", lambda w: w.sidebars.show(PlaytestPanel).begin(),
           enabled=has_map),
    Action("scenario", "New scenario from a template…", _new_scenario),
])
FIGURES: Menu = ("Fi&gures", [
    Action("armies", "Armies…", _set_up_armies, "Ctrl+Shift+A",
           icon="armies"),
    Action("figures", "Add figures…",
           lambda w: AddFiguresDialog(w.window, w.editor.field, w.tools).run(), "A",
           icon="figure"),
    Action("card", "New card…", lambda w: CardDialog(w.editor, w.prompts, w.tools).run()),
    Action("trace", "Trace a card from a photo…",
           lambda w: trace_card(w.editor, w.prompts, w.tools)),
])
# fmt: on
