"""The tool in the user's hand, and what it points at."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from builder.editor.editor import Editor
from builder.editor.tools.base import Pointer, Tool
from builder.editor.tools.figures import AddFigureTool, SightTool
from builder.editor.tools.place import PlaceTool
from builder.editor.tools.sculpt import SculptTool
from builder.model.figures import Figure
from builder.model.motions import Placed
from builder.support.errors import Refusal
from builder.terrain.brushes import BrushKind
from builder.terrain.surface import is_thin
from builder.window.keyboard.bindings import KeyBindings
from builder.window.signals import Changed, Signals

PEN_SIZES = (1, 2, 3, 7, 24)  # hexes; each has a key, which gives a brush the size of that rank


class Toolbox(QObject):
    taken = Signal()  # a tool was taken up; sent at once
    emptied = Signal()  # the tool was put down, and the mode's plain one is wanted
    added = Signal()  # a card's figures were put on the map
    hovered = Signal(object)  # a Pointer, or None when the cursor leaves the viewport
    clicked = Signal(object)  # a Pointer, before the tool hears of the click

    def __init__(self, editor: Editor, signals: Signals, keys: KeyBindings) -> None:
        super().__init__(signals)
        self._editor, self._signals = editor, signals
        self.keys = keys  # which spell out what a tool says
        self.hint_instead: Callable[[], str] = str  # of the tool's own, if it gives any
        self.place_tool = PlaceTool(editor)
        self.sculpt_tool = SculptTool(editor)
        self.tool: Tool = SightTool(editor)
        self.offered: tuple[type[Tool], ...] = (Tool,)  # by the window's mode
        self.pointer: Pointer | None = None
        self.team, self.whole_squad = "", True  # for the figures that are added

    @property
    def hint(self) -> str:
        return self.keys.spelled(self.hint_instead() or self.tool.hint)

    def use(self, tool: Tool) -> None:
        if not isinstance(tool, self.offered):
            raise Refusal("Terrain is changed only in Design mode.")
        self.tool.cancel()
        before, self.tool = self.tool, tool
        self.taken.emit()
        self._signals.send(Changed.PEN if tool is before else Changed.PEN | Changed.TOOL)
        if tool.paints != before.paints:
            self._signals.send(Changed.PAINTING)

    def put_down(self) -> None:
        self.emptied.emit()

    def take_pen(self, kind: str) -> None:
        self.place_tool.take(kind)
        self.use(self.place_tool)

    def take_brush(self, **settings: Any) -> None:
        """`settings` are the fields of the brush to change."""
        self.sculpt_tool.brush = replace(self.sculpt_tool.brush, **settings)
        self.use(self.sculpt_tool)

    def take_brush_terrain(self, terrain: str) -> None:
        """With a brush that uses it. Raise is kept only while there is no ground to paint."""
        if is_thin(terrain):
            self.take_brush(effect=BrushKind.DIG, water=terrain)
        else:
            effect = BrushKind.PAINT if self._editor.field.hexes else BrushKind.RAISE
            self.take_brush(effect=effect, land=terrain)

    def take_card(self, card: str) -> None:
        tool = AddFigureTool(self._editor, card, self.team, self.whole_squad)
        tool.added = self.added.emit
        self.use(tool)

    def pick_up(self, item: Placed | None) -> None:
        """Make more of something that is on the map."""
        if isinstance(item, Figure):
            self.use(AddFigureTool(self._editor, item.card, item.team, whole_squad=False))
        elif item:
            self.place_tool.pick_up(item)
            self.use(self.place_tool)
