"""The chosen scenario's goals, special rules and requirements, with the buttons that edit them."""

from functools import partial

from PySide6.QtWidgets import QListWidgetItem, QMenu, QWidget

from builder.editor.document import Document
from builder.model.edits import Edit
from builder.model.scenario_choice import chosen_scenario, layout_of
from builder.model.scenarios import Requirement
from builder.scenarios.briefing import Briefing
from builder.scenarios.clauses import ONLY_ONE, Clause, clause_text, clauses_of, with_clauses
from builder.scenarios.regions import Regions
from builder.support.text import excerpt
from builder.window.prompts import Prompts
from builder.window.scenarios.clause_dialog import KINDS, ClauseDialog
from builder.window.widgets import TextLabel, button, configured, plain_tip, row, stack
from builder.window.wrapping_list import WrappingList

_HEIGHT = 132  # pixels; fixed, so that nothing moves as results arrive
_LONGEST_TEXT = 160


class ClauseList(QWidget):
    def __init__(self, document: Document, prompts: Prompts) -> None:
        super().__init__()
        self._document = document
        self._clauses: list[Clause] = []
        self.rows = configured(WrappingList(), fixedHeight=_HEIGHT)
        self.rows.setAccessibleName("Goals and requirements")
        self.add, menu = button("Add", lambda: None), QMenu(self)
        self._adders = {
            kind: menu.addAction(f"{each.title}…", prompts.guarded(partial(self._open, each.first)))
            for kind, each in KINDS.items()
        }
        self.add.setMenu(menu)
        self.edit = button("Edit…", prompts.guarded(self._edit))
        self.remove = button("Remove", prompts.guarded(self._remove), "Undo brings it back")
        self.up = button("↑", prompts.guarded(self._move_up), "Move up. Goals are tried in order.")
        configured(self.up, fixedWidth=26, accessibleName="Move up")
        for each in (self.add, self.edit, self.remove):
            each.setMinimumWidth(50)
        self.rows.itemActivated.connect(lambda _: self.edit.click())
        self.rows.currentRowChanged.connect(self._enable)
        self.advice = TextLabel(role="faint")
        buttons = configured(row(self.add, self.edit, self.remove, self.up), spacing=3)
        heading = TextLabel("Goals and requirements", "heading")
        stack(self, heading, self.advice, self.rows, buttons)

    def show_clauses(self, briefing: Briefing | None) -> None:
        field = self._document.field
        if not (scenario := chosen_scenario(field)):
            return
        index = briefing.regions.index if briefing else None
        regions = Regions(field, scenario, layout_of(field, scenario), index)
        self._clauses = clauses_of(scenario)
        while self.rows.count() > len(self._clauses):
            self.rows.takeItem(self.rows.count() - 1)
        for place, clause in enumerate(self._clauses):
            item = self.rows.item(place) or QListWidgetItem(self.rows)
            text = _mark(clause, briefing) + clause_text(regions, clause)
            item.setText(excerpt(text, _LONGEST_TEXT))
            item.setToolTip(plain_tip(text))
        self.rows.setVisible(bool(self._clauses))
        self.advice.say("" if self._clauses else "With no goal, the last army standing wins.")
        for kind in ONLY_ONE:
            self._adders[kind].setEnabled(kind not in map(type, self._clauses))
        self._enable()

    def _enable(self, *_: object) -> None:
        place, kinds = self.rows.currentRow(), list(map(type, self._clauses))
        self.edit.setEnabled(place >= 0)
        self.remove.setEnabled(place >= 0)
        self.up.setEnabled(0 < place < len(kinds) and kinds[place - 1] is kinds[place])

    def _open(self, clause: Clause, place: int | None = None) -> None:
        if scenario := chosen_scenario(self._document.field):
            ClauseDialog(self, self._document, scenario, clause, place).run()

    def _edit(self) -> None:
        self._open(self._clauses[self.rows.currentRow()], self.rows.currentRow())

    def _remove(self) -> None:
        clauses = list(self._clauses)
        self._keep("Remove", clauses.pop(self.rows.currentRow()), clauses)

    def _move_up(self) -> None:
        place, clauses = self.rows.currentRow(), list(self._clauses)
        clauses.insert(place - 1, moved := clauses.pop(place))
        self._keep("Move", moved, clauses)
        self.rows.setCurrentRow(place - 1)

    def _keep(self, verb: str, clause: Clause, clauses: list[Clause]) -> None:
        if scenario := chosen_scenario(self._document.field):
            label = f"{verb} {KINDS[type(clause)].title.lower()}"
            self._document.do(Edit(label, (scenario,), (with_clauses(scenario, clauses),)))


def _mark(clause: Clause, briefing: Briefing | None) -> str:
    if not isinstance(clause, Requirement):
        return ""
    results = [each.met for each in briefing.findings if each.need == clause] if briefing else []
    return "… " if not results else "✓ " if all(results) else "✗ "
