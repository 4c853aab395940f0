"""The critique, which follows the map as it is edited."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.analysis.critique.judging import critique_of
from builder.analysis.critique.results import Critique, Severity
from builder.rules.board import Board
from builder.scenarios.regions import board_of
from builder.window.balance.answer_view import AnswerView
from builder.window.balance.before_and_after import Development, Trend, developments, summary
from builder.window.balance.lines import Badge, Highlight, LineList, ReportLine
from builder.window.balance.warning_count import in_words
from builder.window.balance.work import JobBar, Question, SightMemory, Task
from builder.window.steady import SteadyLabel
from builder.window.widgets import TextLabel, row, stack

_GOOD, _BAD, _NEUTRAL = "#1c7d54", "#b93723", "#767d84"
_SIGNS = {Severity.WARNING: ("!", "#c77700", "Warning"), Severity.NOTE: ("i", _NEUTRAL, "Note")}
_TREND_COLOURS = {Trend.GONE: _GOOD, Trend.BETTER: _GOOD, Trend.NEW: _BAD, Trend.WORSE: _BAD}
_ABOUT = "What may make the map unfair or dull is listed here."


class RemarkLine(ReportLine):
    """Two lines, and the whole finding while it is chosen."""

    def __init__(self, highlight: Highlight) -> None:
        super().__init__(highlight)
        self._badge, self.trend = Badge(), TextLabel()
        self.title, self.figures, self.details = TextLabel(), TextLabel(role="faint"), TextLabel()
        self._words = ""
        self.trend.setWordWrap(False)
        self.trend.setMinimumWidth(0)
        cells = QGridLayout(self)
        cells.setContentsMargins(3, 2, 3, 3)
        cells.setVerticalSpacing(0)
        cells.setColumnStretch(1, 1)
        cells.setAlignment(Qt.AlignmentFlag.AlignTop)  # for when it is held at a greater height
        cells.addWidget(self._badge, 0, 0, Qt.AlignmentFlag.AlignTop)
        cells.addWidget(self.title, 0, 1)
        cells.addWidget(self.trend, 0, 2, Qt.AlignmentFlag.AlignTop)
        cells.addWidget(self.figures, 1, 1, 1, 2)
        cells.addWidget(self.details, 2, 1, 1, 2)
        self.details.setContentsMargins(0, 4, 0, 2)

    def tell(self, board: Board, found: Development) -> None:
        remark, trend = found.remark, found.trend
        self.board, self.space_ids = board, remark.spaces
        self._badge.sign(*(_SIGNS[remark.severity] if found.is_found else ("✓", _GOOD, "Gone")))
        self.title.say(remark.title)
        label, colon, values = found.figures.partition(": ")
        self.figures.say(label + colon + values.replace(" ", "\N{NO-BREAK SPACE}"))
        words = (
            "Now a note" if trend is Trend.GONE and found.is_found else (trend or "").capitalize()
        )
        if trend and words != self.trend.text():
            look = "color: white; font-weight: bold; border-radius: 4px; padding: 0 4px"
            self.trend.setStyleSheet(f"background: {_TREND_COLOURS[trend]}; {look}")
        self.trend.say(words)
        parts = [
            remark.text if found.is_found else "This is no longer a warning.",
            f"Why it matters: {remark.why}",
            found.is_found and f"Try this: {remark.advice}",
            found.after and found.after.standing,
        ]
        self._words = "\n\n".join(part for part in parts if isinstance(part, str) and part)
        self.details.say(self._words if self.property("chosen") else "")

    def mark(self, is_chosen: bool) -> None:
        super().mark(is_chosen)
        self.details.say(self._words if is_chosen else "")


class CritiqueView(AnswerView[tuple[Board, Critique]]):
    changed = Signal()  # the critique, or whether it is up to date

    def __init__(
        self, highlight: Highlight, memory: SightMemory, bar: Callable[[QWidget], JobBar]
    ) -> None:
        super().__init__()
        self._highlight, self._memory = highlight, memory
        self._is_dragging = False
        self.critique: Critique | None = None
        self.title, self.state = TextLabel("Critique", "title"), TextLabel(role="faint")
        self.state.setWordWrap(False)
        self.state.setMinimumWidth(0)
        self.since, self.basis = SteadyLabel(2, "faint"), TextLabel(role="faint")
        idle = QWidget()
        stack(idle, self.since)
        self.bar = bar(idle)
        # So that the list does not move when the progress bar comes and goes.
        self.bar.setMinimumHeight(self.since.minimumHeight())
        self.bar.halted.connect(self._say_state)
        self.lines = LineList(highlight, RemarkLine)
        heading = row(self.title, self.state, stretch=0)
        stack(self, heading, self.bar, self.lines, self.basis, None).setSpacing(2)

    @property
    def is_stale(self) -> bool:
        return self._is_dragging or self._question is None or self._answered != self._question

    def ask(self, question: Question) -> None:
        self._is_dragging = False
        super().ask(question)
        self._say_state()

    def await_drag(self, has_changed: bool) -> None:
        """A drag is judged when it ends, which leaves the processor to the brush."""
        if has_changed != self._is_dragging:
            self._is_dragging = has_changed
            self._say_state()

    def _clear(self) -> None:
        self.critique = None
        self.lines.arrange([])
        self.title.say("Critique")
        self.since.say(_ABOUT)
        self.basis.say("")

    def _work_out(self, question: Question, task: Task) -> tuple[Board, Critique]:
        board = board_of(task.field)
        sight = self._memory.sightlines(question, board, task.progress)
        running = self._memory.race(question, board, task.progress)
        return board, critique_of(board, question.rules, sight, running, task.progress)

    def _show(self, question: Question, result: tuple[Board, Critique]) -> None:
        board, critique = result
        old = self._answered  # under other rules or another Range, its figures would not compare
        edits = question.revision - old.revision if old and question.follows(old) else 0
        found = developments(self.critique if edits else None, critique)
        self.critique, self._answered = critique, question
        with self._highlight.keeping_still(self):
            lines = self.lines.arrange([each.remark.rule for each in found])
            for line, each in zip(lines, found, strict=True):
                line.tell(board, each)
            self.title.say(in_words(len(critique.warnings)) if critique.measures else "Not judged")
            first = "Click a finding to see where and why." if found else "It follows your edits."
            self.since.say(summary(found, edits) if edits else first)
            self.basis.say(critique.basis)
        self._highlight.draw()
        self._say_state()

    def _say_state(self) -> None:
        is_coming = self.bar.is_running or (self._is_dragging and not self.bar.is_cancelled)
        state = "Updating…" if is_coming else "Out of date"
        self.state.say(state if self.critique and self.is_stale else "")
        self.changed.emit()
