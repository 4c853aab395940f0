"""Adds or changes one goal, special rule or requirement."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from builder.editor.document import Document
from builder.formats.native.scenarios import as_reopened
from builder.model.edits import Edit
from builder.model.goals import Deadline, Feat, Goal, Guardians, Retreat, Tokens
from builder.model.scenarios import MAX_ROUNDS, Adversary, Die, Requirement, Scenario
from builder.scenarios.clauses import Clause, Seating, clause_text, clauses_of, with_clauses
from builder.scenarios.regions import Regions, regions_of
from builder.scenarios.requirements import RequirementChecker
from builder.support.errors import HexsightError
from builder.window.dialog import Dialog
from builder.window.scenarios import goal_forms
from builder.window.scenarios.blanks import Blank, Phrase, number
from builder.window.scenarios.requirement_form import requirement_form
from builder.window.scenarios.vocabulary import Vocabulary
from builder.window.widgets import TextLabel, configured, fill, single_shot


class ClauseKind(NamedTuple):
    title: str
    form: Callable[[Vocabulary, Any], Blank]
    first: Clause  # what a new one starts as; its form fills in the names


_DIE = Die(1, (0, 3, 4, 5, 6, 0), (2, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 1))
KINDS: dict[type, ClauseKind] = {
    type(kind.first): kind
    for kind in (
        ClauseKind("Goal", goal_forms.goal_form, Goal(Feat.HOLD)),
        ClauseKind("Requirement", requirement_form, Requirement((), at_least=1)),
        ClauseKind("Retreat", goal_forms.retreat_form, Retreat(("north",))),
        ClauseKind("Tokens", goal_forms.tokens_form, Tokens("")),
        ClauseKind("Guardians", goal_forms.guardians_form, Guardians("fyorlag-spiders", "", "")),
        ClauseKind("Adversary", goal_forms.adversary_form, Adversary("", (), "", (_DIE,))),
        ClauseKind("Sides", goal_forms.seating_form, Seating(("red", "blue"))),
    )
}
_PAUSE_MS = 60


class ClauseDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        scenario: Scenario,
        clause: Clause,
        place: int | None = None,
    ) -> None:
        """`place` is that of the clause among the scenario's, or None for a new one."""
        kind = KINDS[type(clause)]
        super().__init__(parent, kind.title, "Add" if place is None else "OK")
        self._document, self._scenario, self._place = document, scenario, place
        self._label = f"{'Add' if place is None else 'Change'} {kind.title.lower()}"
        self._regions = regions_of(document.field, scenario)
        self._checker = RequirementChecker(self._regions)
        self.form = kind.form(Vocabulary(self._regions), clause)
        self.rounds = number(0, MAX_ROUNDS, scenario.rounds, lowest="no limit")
        self._ending = Phrase("The game's last round:", self.rounds)
        self.outcome = configured(TextLabel(role="heading"), minimumHeight=54)
        scroll = configured(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        scroll.setWidget(self.form)
        self.column.addWidget(scroll, 1)
        fill(self.column, self._ending, self.outcome)
        self._ending.setVisible(isinstance(clause, Goal))
        self._timer = single_shot(self, _PAUSE_MS, self.judge)
        for blank in (self.form, self.rounds):
            blank.changed.connect(self._timer.start)
        self.resize(760, 560 if isinstance(clause, Requirement | Adversary) else 380)
        self.judge()

    def carry_out(self) -> bool:
        if (changed := self._changed()) != self._scenario:
            self._document.do(Edit(self._label, (self._scenario,), (changed,)))
        return True

    def judge(self) -> None:
        """Say how the clause stands on this map, or why it cannot be kept."""
        self.outcome.setText("")
        if isinstance(changed := self.try_to(self._changed), Scenario):
            lines = self._standing(changed, self.form.read())
            self.outcome.say("\n".join(lines))

    def _changed(self) -> Scenario:
        clause, clauses = self.form.read(), clauses_of(self._scenario)
        if self._place is None:
            clauses.append(clause)
        else:
            clauses[self._place] = clause
        changed = replace(with_clauses(self._scenario, clauses), rounds=self.rounds.read())
        if clause not in clauses_of(as_reopened(self._document.field, changed)):
            raise HexsightError("the same thing is named twice. Change one, or take it away.")
        return changed

    def _standing(self, changed: Scenario, clause: Clause) -> list[str]:
        old = self._regions
        if isinstance(clause, Requirement):
            results = self._checker.judge(clause)
            lines = [f"{'✓ Met.' if r.met else '✗ Not met.'} {r.text}" for r in results]
            return lines or [f"{old.title(*clause.of)} has no spaces yet."]
        lines = [clause_text(Regions(old.field, changed, old.layout, old.index), clause)]
        if isinstance(clause, Goal):
            empty = [group for group in clause.of if not old.group(group)]
            if empty and clause.feat is not Feat.DESTROY:
                lines.append(f"{old.title(*empty)} has no spaces yet.")
            if clause.when is Deadline.END_OF_GAME and not changed.rounds:
                lines.append("With no last round, this counts only if the fighting dies down.")
        ways_out = changed.plot.retreats or any(g.feat is Feat.LEAVE for g in changed.plot.wins)
        if isinstance(clause, Tokens) and clause.carry and not ways_out:
            lines.append("Nobody can retreat yet. Add a retreat too.")
        return lines
