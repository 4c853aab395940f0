"""A strip over the viewport that offers the symmetry found in a map, and marks what differs."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from builder.analysis.halves import Comparison, compare_halves, find_symmetry
from builder.editor.editor import Editor
from builder.editor.tools.half import CopyHalfTool
from builder.model.edits import Edit
from builder.model.grid import LEVEL_HEIGHT, RAISED_TOP
from builder.model.spaces import spaces_at
from builder.model.symmetry import Symmetry
from builder.scene import marks
from builder.support.errors import Refusal
from builder.window.mode_switch import ModeSwitch
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.view.lettering import SYMMETRY_INK
from builder.window.widgets import button, row, stack

_LAYER = "differences"
_MARGIN = 8
_MOST_MARKED = 3000
_MOST_SEARCHED = 5000  # pieces; a larger map is searched only on request, so that it opens quickly
_STYLE = (
    "SymmetryBar { background: rgba(32, 38, 43, 228); border-radius: 6px; }"
    " QLabel { color: white; background: none; }"
)


class SymmetryBar(QFrame):
    def __init__(
        self,
        parent: QWidget,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        display: Display,
        tools: Toolbox,
        mode: ModeSwitch,
    ) -> None:
        super().__init__(parent)
        self._editor, self._signals, self._display = editor, signals, display
        self._tools, self._mode, self._viewport = tools, mode, parent
        self._prompts = prompts
        self.shows_differences = False
        self._is_offering = self._is_unsearched = False
        self._found: Symmetry | None = None
        self.text = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.buttons = {
            "on": button("Turn symmetry on", prompts.guarded(self.turn_on), "Repeat every edit"),
            "where": button("Show where", prompts.guarded(self.toggle_differences)),
            "copy": button("", prompts.guarded(self.copy_half)),
            "close": button("Close", prompts.guarded(self._dismiss)),
        }
        for each in self.buttons.values():
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column = stack(self, self.text, row(*self.buttons.values()))
        column.setContentsMargins(10, 8, 10, 8)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setStyleSheet(_STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        for resized in (parent, self):
            resized.installEventFilter(self)
        editor.field.subscribe(self._on_edit)
        signals.opened.connect(self._on_open)
        mode.entered.connect(lambda: signals.queue(self._refresh))
        signals.on(Changed.PIECES | Changed.GESTURE | Changed.AIDS | Changed.CUTAWAY, self._refresh)

    def turn_on(self) -> None:
        """The symmetry that the strip names, or else the one that the map is nearest to."""
        is_named = self.isVisible() and self._found and not self._editor.symmetry
        self._editor.symmetry = symmetry = self._found if is_named else self._search()
        self._prompts.say(f"{symmetry}. Every edit is now repeated.")

    def toggle_differences(self) -> None:
        if not self.shows_differences:
            self._require_symmetry()
        self.shows_differences = not self.shows_differences
        self._signals.queue(self._refresh)

    def copy_half(self) -> None:
        symmetry, self.shows_differences = self._require_symmetry(), True
        self._tools.use(CopyHalfTool(self._editor, symmetry, self._tools.put_down))
        self._signals.queue(self._refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _require_symmetry(self) -> Symmetry:
        """The one that is on, or else the one that the map is nearest to."""
        return self._editor.symmetry or (self.isVisible() and self._found) or self._search()

    def _search(self) -> Symmetry:
        if not (found := find_symmetry(self._editor.field)):
            raise Refusal("This map is not near any symmetry. Choose one, and click its centre.")
        self._found = found.symmetry
        return found.symmetry

    def _on_open(self) -> None:
        self.shows_differences, self._found = False, None
        self._is_offering = self._is_unsearched = len(self._editor.field.pieces) <= _MOST_SEARCHED
        self._signals.queue(self._refresh)

    def _on_edit(self, edit: Edit) -> None:
        """Building on is an answer too."""
        if edit.pieces:
            self._is_offering = False

    def _dismiss(self) -> None:
        self.shows_differences = self._is_offering = False
        self._signals.queue(self._refresh)

    def _refresh(self) -> None:
        editor = self._editor
        if editor.document.is_previewing:
            return
        if editor.symmetry:  # and if it is turned off, its differences are still the ones shown
            self._found, self._is_offering, self._is_unsearched = editor.symmetry, False, False
        is_wanted = (self._is_offering or self.shows_differences) and self._mode.is_design
        if is_wanted and self._is_unsearched:
            found, self._is_unsearched = find_symmetry(editor.field), False
            self._found = found.symmetry if found else None
        comparison = (
            compare_halves(editor.field, self._found) if is_wanted and self._found else None
        )
        self._mark(comparison if self.shows_differences else None)
        if comparison:
            self._say(comparison)
        self.setVisible(comparison is not None)

    def _say(self, comparison: Comparison) -> None:
        mode, is_on = comparison.symmetry.mode, bool(self._editor.symmetry)
        nearly = "nearly " * bool(comparison.differing)
        heading = f"This map is {nearly}symmetric" if self._is_offering else "Symmetry is off"
        self.text.setText(f"{'Symmetry is on' if is_on else heading}\n{mode}: {comparison.verdict}")
        self.text.setToolTip(f"{comparison.symmetry}. Tile seams and tree heights do not count.")
        self.buttons["on"].setVisible(not is_on)
        self.buttons["where"].setVisible(bool(comparison.differing) and not self.shows_differences)
        self.buttons["copy"].setVisible(bool(comparison.differing))
        self.buttons["copy"].setText(f"Copy one {mode.part}…")

    def _place(self) -> None:
        self.move(_MARGIN, self._viewport.height() - self.height() - _MARGIN)

    def _mark(self, comparison: Comparison | None) -> None:
        found, field = [], self._editor.field
        shows = replace(self._display.showing, hidden=frozenset()).shows  # as before any preview
        for at in sorted(comparison.differing if comparison else ())[:_MOST_MARKED]:
            # A hex with an obstacle has no space, so the mark goes at the obstacle's foot.
            heights = [
                (p.level - 1) * LEVEL_HEIGHT + RAISED_TOP for p in field.column(at) if shows(p)
            ]
            z = max([0, *heights, *(s.z for s in spaces_at(field, at) if shows(s.tile))])
            found += [
                marks.hex_fill(at, z, SYMMETRY_INK, 0.45),
                marks.hex_ring(at, z, SYMMETRY_INK, through=True),
            ]
        self._display.set_marks(_LAYER, found)
