"""Generate a battlefield: previews arrive from the workers, and one is opened."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import QRegularExpression, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from builder.editor.editor import Editor
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.terrain.generating.request import LARGEST_SEED, Request
from builder.terrain.generating.seeds import fresh_seed
from builder.window.dialog import Dialog
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.generating.candidates import Candidate, Candidates
from builder.window.generating.choices import ChoicesForm
from builder.window.generating.playtesting import ChooseByPlaytest
from builder.window.generating.previews import ChosenPreview, PreviewGrid, drawing
from builder.window.preferences import Preferences
from builder.window.widgets import (
    TextLabel,
    button,
    configured,
    plain_tip,
    row,
    sentence,
    stack,
)

AT_A_TIME = 6
_POLL_MS = 50
_MOST_OWNED_LETTERS = 130
_NO_BOXES = "Maps are made from your own boxes. Press “What I own…” to say which you have."
_REFINE = (
    "Change a choice to refine the chosen map. It is made again from its seed, and the"
    " original stays beside it."
)


class GenerateDialog(Dialog):
    """The choices and the seed are always those of the chosen map."""

    def __init__(
        self,
        parent: QWidget,
        editor: Editor,
        preferences: Preferences,
        open_map: Callable[[Battlefield], bool],
    ) -> None:
        """`open_map` returns False if the user would rather keep the map that is open."""
        super().__init__(parent, "Generate a battlefield", "Open")
        self._editor, self._preferences, self._open_map = editor, preferences, open_map
        self.candidates = Candidates()
        self._chosen: Candidate | None = None
        self._drawing: Iterator[None] | None = None
        self.open_button = self.buttons.buttons()[0]
        self.owned, self.refusal = TextLabel(), TextLabel(role="caution")
        self.own = button("What I own…", self._choose_boxes)
        self.form = ChoicesForm(self._on_choice)
        self.form.recall(preferences)
        self.seed = configured(QLineEdit(str(fresh_seed())), toolTip="Type a seed and press Enter")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,10}"), self))
        self.make = button("Make", self._make_typed, "Make the map of this seed and these choices")
        self.more = button("More", self._more, f"{AT_A_TIME} more maps with these choices")
        self.playtest = ChooseByPlaytest(self.candidates, self._refresh, self._choose)
        self.grid, self.preview = PreviewGrid(), ChosenPreview()
        self.grid.currentRowChanged.connect(lambda _: self._choose(self.grid.chosen))
        self.grid.itemDoubleClicked.connect(lambda _: self.open_button.click())
        self._lay_out()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        self.finished.connect(lambda _: self._finish())
        self._on_choice()

    def carry_out(self) -> bool:
        chosen = self._chosen
        return bool(
            chosen and chosen.made and chosen.is_ready and self._open_map(chosen.made.field)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field means that field, and not Open."""
        typed_in = self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif typed_in is self.seed:
            self._make_typed()
        elif typed_in not in self.form.sides.values():
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        left, middle = configured(QWidget(), fixedWidth=236), QWidget()
        seed = row(QLabel("Seed"), self.seed, self.make, stretch=1)
        stack(left, self.owned, self.own, self.form, seed, TextLabel(_REFINE, "faint"), None)
        stack(middle, self.refusal, self.grid, self.more, self.playtest)
        columns = row(left, middle, self.preview, stretch=1)
        columns.setSpacing(14)
        self.column.addLayout(columns, 1)
        self.resize(1190, min(660, self.screen().availableSize().height() - 50))

    def _request(self, seed: int) -> Request | None:
        """None, with the reason on show, if no map can be made."""
        try:
            if not self._editor.owned:
                raise HexsightError(_NO_BOXES)
            request = self.form.request(self._editor.owned, seed)
        except HexsightError as error:
            self.refusal.say(sentence(str(error)))
            return None
        self.refusal.say("")
        return request

    def _typed_request(self) -> Request | None:
        return self._request(int(self.seed.text() or fresh_seed()))

    def _on_choice(self) -> None:
        """The same seed comes first, then the map that it refines, then new seeds."""
        request, chosen = self._typed_request(), self._chosen
        if request and chosen and request == chosen.request:
            return
        self._drop_unready()
        if request:
            # The chosen map may be an unfinished change of the original, and so is gone by now.
            kept = sorted(self.candidates.listed, key=lambda each: each is not chosen)
            originals = [each.request for each in kept if each.request.seed == request.seed]
            first = [request, *originals[:1]]
            self.candidates.put_first([*first, *self._next_seeds(request, AT_A_TIME - len(first))])
        self._choose_first(request)

    def _make_typed(self) -> None:
        if request := self._typed_request():
            if not self.candidates.find(request):
                self._drop_unready()
            self.candidates.put_first([request])
            self._choose_first(request)

    def _more(self) -> None:
        if request := self._typed_request():
            self.candidates.put_last(self._next_seeds(request, AT_A_TIME))
            self._refresh()
            self.grid.scrollToBottom()

    def _next_seeds(self, request: Request, count: int) -> list[Request]:
        """Seeds in a row give unlike maps, and also unlike names."""
        taken = {request.seed, *(each.request.seed for each in self.candidates.listed)}
        seeds = ((request.seed + step) % (LARGEST_SEED + 1) for step in range(len(taken) + count))
        return [replace(request, seed=seed) for seed in seeds if seed not in taken][:count]

    def _drop_unready(self) -> None:
        """So that the workers turn at once to what is now asked for."""
        owned, listed = self._editor.owned, self.candidates.listed
        self.candidates.keep(c for c in listed if c.is_ready and c.request.owned == owned)

    def _choose_boxes(self) -> None:
        if BoxesDialog(self, self._editor).run():
            self._on_choice()

    def _choose_first(self, request: Request | None) -> None:
        self._choose(self.candidates.find(request) if request else None)
        self.grid.scrollToTop()

    def _choose(self, candidate: Candidate | None) -> None:
        self._chosen = candidate
        if candidate:
            self.refusal.say("")
            self.form.display(candidate.request)
            self.seed.setText(str(candidate.request.seed))
        self._refresh()

    def _collect(self) -> None:
        has_news = True
        try:
            has_news = self.candidates.collect()
            self.playtest.go_on()
            has_news |= self._draw_a_little()
        finally:
            if has_news:
                self._refresh()

    def _draw_a_little(self) -> bool:
        """Clicks are heard between the steps. Returns whether a picture is finished."""
        listed = sorted(self.candidates.listed, key=lambda each: each is not self._chosen)
        for each in listed:
            if not each.made:  # a draft that has failed
                each.picture = each.pictured = None
        stale = next((each for each in listed if each.pictured is not each.made), None)
        if stale and not self._drawing:
            self._drawing = drawing(stale, self.devicePixelRatioF())
        if not self._drawing or next(self._drawing, True) is None:
            return False
        self._drawing = None
        return True

    def _refresh(self) -> None:
        if self._chosen not in self.candidates.listed:
            self._chosen = None
        owned, chosen = self._editor.owned, self._chosen
        stock = f"You own {owned}." if owned else "You have not said which boxes you own."
        is_long = len(stock) > _MOST_OWNED_LETTERS
        self.owned.say(f"{stock[:_MOST_OWNED_LETTERS]}…" if is_long else stock)
        self.owned.setToolTip(plain_tip(stock * is_long))
        self.grid.display(self.candidates.listed, chosen)
        self.preview.display(chosen)
        self.open_button.setEnabled(bool(chosen and chosen.is_ready))
        self.more.setEnabled(not self.refusal.text())
        self.playtest.setEnabled(self.playtest.is_running or bool(self.candidates.listed))

    def _finish(self) -> None:
        self._timer.stop()
        self.candidates.close()
        self.playtest.jobs.close()
        self.form.remember(self._preferences)
