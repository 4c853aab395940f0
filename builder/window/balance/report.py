"""The balance report: findings about the sides, and their side-by-side table."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.analysis.balance import Balance, balance_of
from builder.analysis.comparison import Row, comparison
from builder.analysis.findings import Fairness, Finding, caption, findings
from builder.editor.document import Document
from builder.publish.balance_data import report_json, spaces_csv, zones_csv
from builder.publish.export_tasks import data_file
from builder.scenarios.regions import board_of
from builder.window.balance.answer_view import AnswerView
from builder.window.balance.lines import Badge, Highlight, LineList, ReportLine
from builder.window.balance.work import BarMaker, Question, SightMemory, Task
from builder.window.exporting.exports import Exports
from builder.window.prompts import Prompts
from builder.window.widgets import TextLabel, button, clear_layout, row, stack

_SIGNS = {
    Fairness.UNEVEN: ("≠", "#d55e00"),
    Fairness.NOTE: ("i", "#767d84"),
    Fairness.EVEN: ("=", "#0072b2"),
}
_BESIDE_LABEL = 2  # with more sides than this, a row's values go under its label
_ACROSS = 6
_VALUE_WIDTH = 66


class _Report(NamedTuple):
    balance: Balance
    findings: list[Finding]
    rows: list[Row]  # a group's heading is a row with no group


class FindingLine(ReportLine):
    def __init__(self, highlight: Highlight) -> None:
        super().__init__(highlight)
        self._badge, self._words = Badge(), TextLabel()
        self.setLayout(layout := row(self._badge, self._words, stretch=1))
        layout.setAlignment(self._badge, Qt.AlignmentFlag.AlignTop)
        layout.setContentsMargins(3, 2, 3, 2)

    def tell(self, finding: Finding) -> None:
        self.space_ids, self.lines = finding.space_ids, finding.lines
        self._badge.sign(*_SIGNS[finding.fairness], finding.fairness.capitalize())
        self._words.say(finding.text)


class TableLine(ReportLine):
    def __init__(self, highlight: Highlight) -> None:
        super().__init__(highlight)
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        self._grid.setContentsMargins(3, 2, 3, 2)
        self._cells: list[TextLabel] = []

    def tell(self, line: Row) -> None:
        self.space_ids, self.lines = line.space_ids, line.lines
        if len(self._cells) != len(line.values):
            self._lay_out(line)
        for cell, value in zip(self._cells, line.values, strict=True):
            cell.say(value)

    def _lay_out(self, line: Row) -> None:
        cells, count, role = self._grid, len(line.values), "" if line.group else "heading"
        is_beside = count <= _BESIDE_LABEL
        clear_layout(cells)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not line.group)
        span = 1 if is_beside else min(count, _ACROSS)
        cells.addWidget(TextLabel(line.label, role), 0, 0, 1, span)
        cells.setColumnStretch(0, 1)
        style = role if is_beside else role and "faint"
        self._cells = [TextLabel(value, style) for value in line.values]
        for place, cell in enumerate(self._cells):
            cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if is_beside:
                cell.setFixedWidth(_VALUE_WIDTH)
                cells.addWidget(cell, 0, place + 1)
            else:
                cells.addWidget(cell, 1 + place // _ACROSS, place % _ACROSS)
                cells.setColumnStretch(place % _ACROSS, 1)


class ReportView(AnswerView[_Report]):
    def __init__(
        self,
        document: Document,
        prompts: Prompts,
        exports: Exports,
        highlight: Highlight,
        memory: SightMemory,
        bar: BarMaker,
    ) -> None:
        super().__init__()
        self._document, self._exports = document, exports
        self._highlight, self._memory = highlight, memory
        self.balance: Balance | None = None
        self.exports = [
            button(title, partial(prompts.attempt, self._export, *how), tip)
            for title, tip, how in (
                ("JSON…", "Save the whole report", ("balance", ".json", report_json)),
                ("Spaces CSV…", "Save a row for each space", ("spaces", ".csv", spaces_csv)),
                ("Sides CSV…", "Save the side-by-side table", ("sides", ".csv", zones_csv)),
            )
        ]
        idle = QWidget()
        idle.setLayout(buttons := row(*self.exports))
        buttons.setContentsMargins(0, 0, 0, 0)
        self.bar = bar("balance", idle)
        self.bar.halted.connect(lambda: self.balance and self.state.say("Out of date"))
        self.state, self.note = TextLabel(role="faint"), TextLabel(role="faint")
        self.state.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        self.findings, self.table = LineList(highlight, FindingLine), LineList(highlight, TableLine)
        heading = row(TextLabel("Balance report", "heading"), self.state)
        stack(self, heading, self.bar, self.findings, self.table, self.note, None)
        self.mark_stale(False)

    def ask(self, question: Question) -> None:
        super().ask(question)
        self.mark_stale(question != self._answered)

    def mark_stale(self, is_stale: bool) -> None:
        """A report that is not of the map as it stands can be read, but not saved."""
        state = "Out of date" if self.bar.is_cancelled else "Updating…"
        self.state.say(state if is_stale and self.balance else "")
        for export in self.exports:
            export.setEnabled(self.balance is not None and not is_stale)

    def give_way(self, is_stale: bool) -> None:
        """To a drag or to the critique, which running work would slow."""
        if is_stale and self.bar.is_running:
            self.pause()
        self.mark_stale(is_stale)

    def _clear(self) -> None:
        self.balance = None
        self.findings.arrange([])
        self.table.arrange([])
        self.note.say("This compares the start zones: what each can see and reach.")
        self.mark_stale(False)

    def _work_out(self, question: Question, task: Task) -> _Report:
        sight = self._memory.sightlines(question, board_of(task.field), task.progress)
        running = self._memory.race(question, sight.board, task.progress)
        balance = balance_of(sight, question.rules, task.progress, running)
        names, rows = [side.zone.name for side in balance.sides], []
        for group, members in groupby(comparison(balance), key=lambda each: each.group):
            rows += [Row("", group, names, ()), *members]
        return _Report(balance, findings(balance), rows)

    def _show(self, question: Question, report: _Report) -> None:
        self.balance, self._answered = report.balance, question
        with self._highlight.keeping_still(self):
            sentences = self.findings.arrange([each.topic for each in report.findings])
            for sentence, finding in zip(sentences, report.findings, strict=True):
                sentence.board = report.balance.board
                sentence.tell(finding)
            lines = self.table.arrange([(each.group, each.label) for each in report.rows])
            for line, each in zip(lines, report.rows, strict=True):
                line.board = report.balance.board
                line.tell(each)
            self.note.say(caption(report.balance))
        self._highlight.draw()
        self.mark_stale(question != self._question)

    def _export(self, what: str, suffix: str, write: Callable[[Balance], bytes]) -> None:
        balance = self.balance
        kinds, stem = {suffix: suffix[1:].upper()}, f"{self._document.title} {what}"
        if balance:
            task = partial(data_file, partial(write, balance))
            self._exports.save_as("Save the report", kinds, stem, task)
