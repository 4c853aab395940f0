"""Traces a card's figures from a photo, and lets the user put right what was found."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QRadioButton, QVBoxLayout

from builder.editor.editor import Editor
from builder.editor.keeping import keep_card
from builder.model.cards import Card
from builder.shapes.diagrams import clicks
from builder.shapes.diagrams.card_to_trace import UNCOUNTED
from builder.shapes.diagrams.corrections import NONE, Corrections, Ink, Spot, corrected
from builder.shapes.diagrams.tracing import Corner, Tracing, read_corner, trace
from builder.support.errors import HexsightError
from builder.window.cards.card_view import HitZoneView
from builder.window.dialog import Dialog
from builder.window.jobs import Jobs
from builder.window.prompts import Prompts
from builder.window.toolbox import Toolbox
from builder.window.tracing.canvas import TracingCanvas
from builder.window.tracing.card_form import CardForm
from builder.window.widgets import Choice, TextLabel, button, fill, row, sentence

_HINTS = {
    "dot": "Click to add a Target Point. Drag one to move it, or right-click to remove it.",
    "red": "Click a patch to make it Hit Zone, or drag to paint.",
    "grey": "Click a patch that only blocks sight, or drag to paint.",
    "nothing": "Click a patch that is no part of a figure, or drag to rub out.",
    "part": "Choose a figure's number, then click or drag on what belongs to it.",
}
_TITLES = {"dot": "Target Point", "nothing": "Erase", "part": "Give"}
_NEW = Card("", "", figure_count=UNCOUNTED)
_INVITATION = "Open a scan or a photo of the whole card,\nor a crop of its diagram."


class TraceDialog(Dialog):
    def __init__(
        self, editor: Editor, prompts: Prompts, tools: Toolbox, card: Card | None = None
    ) -> None:
        super().__init__(prompts.window, "Trace a card from a photo", "Keep")
        self._editor, self._prompts, self._tools = editor, prompts, tools
        self.jobs = Jobs(self, self._failed)
        self.tracing: Tracing | None = None
        self._corner: Corner | None = None
        self._history = [NONE]
        self._is_current = False
        self.canvas, self.preview = TracingCanvas(), HitZoneView()
        self.canvas.say(_INVITATION)
        self.canvas.stroked.connect(lambda spots: self._correct(partial(self._stroked, spots)))
        self.canvas.right_clicked.connect(lambda spot: self._correct(partial(self._undot, spot)))
        self.form = CardForm(editor.field, card or _NEW, self._retrace)
        self.hint, self.notes = TextLabel(role="faint"), TextLabel()
        self.radios = {key: QRadioButton(_TITLES.get(key, key.title())) for key in _HINTS}
        self.owner = Choice([("0", "to figure 1")], lambda _: self.radios["part"].click())
        self.owner.setMinimumContentsLength(8)
        self.undo = button("Undo", self._undo)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self._lay_out()
        self._refresh()

    def choose_picture(self) -> None:
        suffixes = (".jpg", ".jpeg", ".png", ".webp")
        if path := self._prompts.file_to_open("Open a picture of a card", "Pictures", suffixes):
            self.open_picture(path)

    def open_picture(self, path: Path) -> None:
        self.jobs.cancel("trace")
        self.error.say("")
        self.jobs.start("read", lambda _: read_corner(path), self._read)
        self._refresh()
        if not self.form.card.name:
            self.form.name.setFocus()

    def carry_out(self) -> bool:
        if not self.jobs.is_idle:
            raise HexsightError("the figures are still being traced. Try again in a moment.")
        if not self.tracing:
            raise HexsightError("open a picture of the card first.")
        if not self._is_current:
            raise HexsightError("your last change could not be traced. Take it back first.")
        if not self.form.card.name:
            raise HexsightError("choose the card, or give a new one a name.")
        is_new, card = self.form.is_new, self.form.filled_in(self.tracing.card)
        keep_card(self._editor.document, card)
        if is_new:
            self._tools.take_card(card.id)
        return True

    def done(self, result: int) -> None:
        super().done(result)
        self.jobs.close()

    def _lay_out(self) -> None:
        for radio in self.radios.values():
            radio.toggled.connect(lambda _: self.hint.say(_HINTS[self._tool]))
        tools = row(*self.radios.values(), self.owner)
        tools.addStretch()
        tools.addWidget(self.undo)
        left = fill(QVBoxLayout(), tools)
        left.addWidget(self.canvas, 1)
        left.addWidget(self.hint)
        right = fill(QVBoxLayout(), button("Open a picture…", self.choose_picture), self.form)
        right.addWidget(self.preview, 1)
        right.addWidget(self.notes)
        sides = QHBoxLayout()
        sides.setSpacing(14)
        sides.addLayout(right, 2)
        sides.addLayout(left, 3)
        self.column.addLayout(sides)
        self.radios["dot"].setChecked(True)
        self.resize(960, 600)

    @property
    def _tool(self) -> str:
        return next((key for key, radio in self.radios.items() if radio.isChecked()), "dot")

    def _read(self, corner: Corner) -> None:
        self._corner, self.tracing, self._history = corner, None, [NONE]
        self._retrace()

    def _retrace(self) -> None:
        if corner := self._corner:
            form, self._is_current = self.form, False
            work = partial(trace, corner, form.card, form.head_mm, form.view, self._history[-1])
            self.jobs.start("trace", lambda _: work(), self._traced)
            self._refresh()

    def _traced(self, tracing: Tracing) -> None:
        self.tracing, self._is_current = tracing, True
        self.canvas.display(tracing)
        self.preview.display(tracing.card)
        self.owner.offer((str(n), f"to figure {n + 1}") for n in range(tracing.figures))
        self._refresh()

    def _failed(self, error: BaseException) -> None:
        self._refresh()
        if isinstance(error, HexsightError):
            self.error.say(sentence(str(error)))
        else:
            self._prompts.report(error)

    def _refresh(self) -> None:
        tracing, is_busy = self.tracing, not self.jobs.is_idle
        if not tracing:
            self.canvas.say("Looking for the diagram…" if is_busy else _INVITATION)
        self.notes.say("Tracing…" if is_busy else " ".join(tracing.notes if tracing else ()))
        self.undo.setEnabled(len(self._history) > 1)
        is_squad = bool(tracing and tracing.figures > 1)
        for squads_only in (self.radios["part"], self.owner):
            squads_only.setVisible(is_squad)
        for each in (*self.radios.values(), self.hint):
            each.setEnabled(bool(tracing))
        if self._tool == "part" and not is_squad:
            self.radios["dot"].setChecked(True)

    def _correct(self, change: Callable[[Corrections, Tracing], Corrections]) -> None:
        def attempt(tracing: Tracing) -> None:
            after = change(self._history[-1], tracing)
            corrected(tracing.corner.diagram, after)  # refuses one that leaves no red
            self._history.append(after)
            self._retrace()

        if self.tracing:
            self.try_to(partial(attempt, self.tracing))

    def _stroked(self, spots: list[Spot], before: Corrections, tracing: Tracing) -> Corrections:
        if self._tool == "dot":
            return clicks.with_dot(before, tracing.diagrams, spots[0], spots[-1])
        if self._tool == "part":
            return clicks.with_owner(before, tracing.diagrams, int(self.owner.key), spots)
        return clicks.with_ink(before, cast(Ink, self._tool), spots)

    def _undot(self, spot: Spot, before: Corrections, tracing: Tracing) -> Corrections:
        return clicks.with_dot(before, tracing.diagrams, spot, None)

    def _undo(self) -> None:
        self._history.pop()
        self.error.say("")
        self._retrace()
