"""The live list of problems, each with its obvious fix."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.building.fixes import fix_for
from builder.building.inventory import stock_table
from builder.building.problems import Problem
from builder.editor.editor import Editor
from builder.editor.fixing import apply_fix, fix_all
from builder.model.edits import Edit
from builder.model.grid import LEVEL_HEIGHT
from builder.scene import marks
from builder.support.wording import counted
from builder.window.panels.base import Panel
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.steady import with_room_to_scroll
from builder.window.theme import swatch
from builder.window.view.display import Display
from builder.window.widgets import TextLabel, busy_cursor, button, fill, menu_text
from builder.window.wrapping_list import WrappingList

_MOST_LISTED = 300


class ProblemsPanel(Panel):
    title = "Problems"
    scrolls = False
    watches = Changed.MAP | Changed.PROBLEMS | Changed.GESTURE | Changed.BOXES

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        display: Display,
        fit: Callable[[], object],
    ) -> None:
        super().__init__(editor, signals)
        self._display = display
        self._problems: list[Problem] = []
        self._fix: Edit | None = None
        self.banner, self.advice = TextLabel(role="neutral"), TextLabel(role="faint")
        self.shortage = TextLabel(role="caution")
        self.fit = button("Fit to my boxes…", prompts.guarded(fit))
        self.list = WrappingList()
        with_room_to_scroll(self.list).setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerItem)
        self.list.itemClicked.connect(lambda _: self._visit())
        self.list.itemActivated.connect(lambda _: self._visit())
        self.list.currentRowChanged.connect(lambda _: self._offer_fix())
        self.fix = button("", prompts.guarded(self._apply_fix))
        tip = "Make every obvious fix, as one undo step"
        self.fix_all = button("Fix all", prompts.guarded(self.make_all_fixes), tip)
        self._say = prompts.say
        parts = self.banner, self.list, self.advice, self.shortage, self.fit, self.fix, self.fix_all
        fill(self.column, *parts)

    def make_all_fixes(self) -> None:
        with busy_cursor():
            self._say(str(fix_all(self.editor)))

    def refresh(self) -> None:
        problems = self.editor.checks.problems
        errors = sum(problem.severity == "error" for problem in problems)
        counts = {"error": errors, "warning": len(problems) - errors}
        summary = ", ".join(counted(number, word) for word, number in counts.items() if number)
        self.banner.say(
            summary or "No problems", "bad" if errors else "neutral" if problems else "good"
        )
        more = f" The first {_MOST_LISTED} are listed." * (len(problems) > _MOST_LISTED)
        self.advice.say(
            f"Click one to go to it.{more}"
            if problems
            else "This lists any piece that could not stand like this on a real table."
        )
        owned = self.editor.owned
        short = sum(row.short for row in stock_table(self.field, owned).values()) if owned else 0
        lack = f"It takes {counted(short, 'piece')} more than you own. See the Map tab."
        self.shortage.say(lack * bool(short))
        self.fit.setVisible(bool(short))
        if problems[:_MOST_LISTED] != self._problems:
            self._list(problems[:_MOST_LISTED])
        self.fix_all.setEnabled(len(problems) > 1)
        self._offer_fix()

    def _list(self, problems: list[Problem]) -> None:
        """The chosen problem stays chosen, and the one that is being read stays where it is."""
        bar, rows = self.list.verticalScrollBar(), {each: n for n, each in enumerate(problems)}
        current, place, top = self._current, max(0, self.list.currentRow()), bar.value()
        if top < len(self._problems) and (top or self.list.underMouse()):
            top = rows.get(self._problems[top], top)
        self.list.clear()
        self._problems = problems
        icons = {"error": swatch(marks.BAD), "warning": swatch(marks.CAUTION)}
        for problem in problems:
            text = f"{problem.severity.title()}: {problem.message}"
            self.list.addItem(QListWidgetItem(icons[problem.severity], text))
        place = min(place, len(problems) - 1)
        self.list.setCurrentRow(rows.get(current, place) if current else place)
        self.list.doItemsLayout()
        bar.setValue(top)

    @property
    def _current(self) -> Problem | None:
        place = self.list.currentRow()
        return self._problems[place] if 0 <= place < len(self._problems) else None

    def _visit(self) -> None:
        if problem := self._current:
            items = [item for item in problem.items if item in self.field]
            hexes = [at for item in items for at in self.field.hexes_of(item)] or [problem.at]
            self.editor.selection.set(items[:1])
            self._display.focus_on(hexes, problem.level * LEVEL_HEIGHT)
            self.signals.send(Changed.SELECTION)

    def _offer_fix(self) -> None:
        problem = None if self.editor.document.is_previewing else self._current
        self._fix = fix_for(self.field, problem) if problem else None
        self.fix.setEnabled(self._fix is not None)
        self.fix.setText(menu_text(f"Fix: {self._fix.label}") if self._fix else "Fix")

    def _apply_fix(self) -> None:
        if self._fix:
            apply_fix(self.editor, self._fix)
