"""The tool's hint, the hex under the cursor, the map's size and its count of problems."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar, QToolButton, QWidget

from builder.building.measures import size_of
from builder.editor.editor import Editor
from builder.editor.tools.base import Pointer
from builder.editor.tools.figures import AddFigureTool, SightTool
from builder.editor.tools.holding import figure_at
from builder.editor.tools.move import MoveTool
from builder.editor.tools.select import SelectTool
from builder.model.figures import Figure
from builder.model.spaces import all_spaces, shown_level, spaces_at
from builder.scene import marks
from builder.support.wording import counted, series
from builder.window.signals import Changed, Signals
from builder.window.theme import swatch
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.widgets import plain_tip, single_shot

_ROUND_A_COUNT = 40  # pixels, for its icon and margins


class _ElidedLabel(QLabel):
    """Text that is too long ends in an ellipsis; Qt would cut it off unmarked."""

    @property
    def fitted(self) -> str:
        return self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self._room.width()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self._room, self.alignment(), self.fitted)

    @property
    def _room(self) -> QRect:
        return self.contentsRect().adjusted(self.margin(), 0, 0, 0)


class StatusBar(QStatusBar):
    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        tools: Toolbox,
        display: Display,
        warnings: QWidget,
        show_problems: Callable[[], object],
    ) -> None:
        super().__init__(sizeGripEnabled=False)
        self._editor, self._tools, self._display = editor, tools, display
        self._measured = editor.field
        self.hint, self.hex, self.selected, self.size_text = (
            _ElidedLabel(textFormat=Qt.TextFormat.PlainText, margin=3) for _ in range(4)
        )
        self.hint.setProperty("role", "faint")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.selected.setStyleSheet("font-weight: 600")
        self.selected.hide()
        self.hex.setMaximumWidth(360)
        self.problems = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.problems.setIcon(swatch(marks.GOOD))
        self.problems.clicked.connect(lambda: show_problems())
        self.addWidget(self.hint, 1)
        for widget in (self.hex, self.selected, self.size_text):
            self.addPermanentWidget(widget)
        # These come last and have one width, so that no change of words moves them.
        for count, widest in ((warnings, "Critique: no warnings"), (self.problems, "888 problems")):
            count.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + _ROUND_A_COUNT)
            self.addPermanentWidget(count)
        measurer = single_shot(self, 150, self._measure)
        signals.on(Changed.MAP, lambda: measurer.start())
        hinted = Changed.TOOL | Changed.PEN | Changed.MAP | Changed.ACTION | Changed.KEYS
        signals.on(hinted, self._show_hint)
        signals.on(Changed.GAME | Changed.TOOL, self._follow_battlefield)
        signals.on(Changed.SELECTION | Changed.TOOL, self._count_selected)
        signals.on(Changed.PROBLEMS, self._count_problems)
        self._tools.hovered.connect(self._hover)

    def _show_hint(self) -> None:
        self.hint.setText(self._tools.hint)
        self.hint.setToolTip(plain_tip(self._tools.hint))

    def _count_problems(self) -> None:
        problems = self._editor.checks.problems
        self.problems.setText(counted(len(problems), "problem") if problems else "No problems")
        colours = {"error": marks.BAD, "warning": marks.CAUTION}
        self.problems.setIcon(swatch(colours[problems[0].severity] if problems else marks.GOOD))

    def _follow_battlefield(self) -> None:
        """A game has its own, and the open map's problems are nothing to it."""
        self.problems.setVisible(not self._display.is_game)
        if self._display.field is not self._measured:
            self._measure()

    def _measure(self) -> None:
        field = self._measured = self._display.field
        size, spaces = size_of(field), counted(len(all_spaces(field)), "space")
        self.size_text.setText(f"{spaces} · {size}" if size.rows else "Empty table")

    def _count_selected(self) -> None:
        items = self._editor.selection.items
        figures = sum(isinstance(item, Figure) for item in items)
        counts = {"piece": len(items) - figures, "figure": figures}
        self.selected.setText(
            series(counted(n, what) for what, n in counts.items() if n) + " selected"
        )
        self.selected.setVisible(bool(items) and issubclass(SelectTool, self._tools.offered))

    def _hover(self, pointer: Pointer | None) -> None:
        if pointer is None:
            self.hex.clear()
            return
        field = self._tools.tool.field
        is_asking = isinstance(self._tools.tool, SightTool | MoveTool | AddFigureTool)
        figure = figure_at(field, pointer) if is_asking else pointer.item
        if isinstance(figure, Figure):
            where = "hex {},{}".format(*figure.at)
            self.hex.setText(f"{field.title_of(figure)} · {where} · level {figure.level}")
            return
        parts = ["Hex {},{}".format(*pointer.at)]
        item = pointer.item
        levels: list[float] = [s.level for s in spaces_at(field, pointer.at) if s.tile == item]
        if item:  # a building's upper floor is a space of its own
            parts.append(f"level {max(levels, default=shown_level(item, field)):g}")
            parts.append(field.title_of(item))
        self.hex.setText(" · ".join(parts))
