"""Says how to begin, for as long as the table is empty."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from builder.editor.editor import Editor
from builder.window.mode_switch import ModeSwitch
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.widgets import TextLabel

_PLACE = (
    "Click the table to lay your first tile, and choose other pieces on the left.\n"
    "Or press Sculpt, above, and drag to raise hills.\n"
    "Drag with the right button to look round. The wheel zooms."
)
_SCULPT = "Drag on the table to raise land. Hexsight chooses the tiles."
_OTHER_TOOL = "The table is empty. Press Place or Sculpt, above, to begin."
_NO_MAP = "The table is empty. Choose a map under File > First screen, or build one in Design."
_STYLE = "background: rgba(32, 38, 43, 215); color: white; border-radius: 8px; padding: 10px 14px"
_WIDEST, _ABOVE = 520, 52  # it leaves room for a passing message


class EmptyTable(TextLabel):
    def __init__(
        self, viewport: QWidget, editor: Editor, signals: Signals, tools: Toolbox, mode: ModeSwitch
    ) -> None:
        super().__init__()
        self._viewport, self._field, self._tools, self._mode = viewport, editor.field, tools, mode
        self.setParent(viewport)
        self.setStyleSheet(_STYLE)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        signals.on(Changed.PIECES | Changed.TOOL, self._refresh)
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _refresh(self) -> None:
        tools = self._tools
        by_tool = {tools.place_tool: _PLACE, tools.sculpt_tool: _SCULPT}
        advice = next((text for tool, text in by_tool.items() if tool is tools.tool), _OTHER_TOOL)
        is_empty = not (self._field.hexes or self._mode.is_play)
        self.say((advice if self._mode.is_design else _NO_MAP) * is_empty)
        self._place()

    def _place(self) -> None:
        room = self._viewport.width()
        width = min(_WIDEST, room - 24)
        self.setGeometry((room - width) // 2, _ABOVE, width, self.heightForWidth(width))
