"""What the Critique panel asks, and the bar that runs the work, shows progress and cancels it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from builder.analysis.race import Race, race
from builder.analysis.sight_table import SightTable
from builder.analysis.sightlines import Cost, Sightlines
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.edits import Edit, Item
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.scenarios.regions import board_of
from builder.support.progress import Progress
from builder.visibility.sampled.sampler import NEAR
from builder.window.jobs import Job, Jobs
from builder.window.widgets import TextLabel, button, row, single_shot, stack

_STEPS = 1000
_QUIET_MS = 1200  # an update that is quicker than this shows no progress bar
_TABLES = 2  # the critique's, and that of an overlay for another card or Range


@dataclass(frozen=True)
class Question:
    """Answers last as long as this stays the same."""

    revision: int  # as `Revisions` counts
    card: Card
    rules: RuleSet
    limit: int | None
    is_own_range: bool  # the limit is the Range of whoever looks

    def follows(self, earlier: "Question | None") -> bool:
        """Whether it asks the same thing, of the map as it is later."""
        return earlier is not None and replace(earlier, revision=self.revision) == self


class Revisions:
    """Counts changes to the map. A drag that is abandoned is none."""

    def __init__(self, field: Battlefield, *ignored: type[Item]) -> None:
        self._ignored, self._count = ignored, 0
        self._since: Counter[Item] = Counter()
        field.subscribe(self._note)

    def latest(self) -> int:
        """All that has changed since the last call counts as one."""
        self._count += bool(self._since)
        self._since.clear()
        return self._count

    @property
    def has_changed(self) -> bool:
        return bool(self._since)

    def _note(self, edit: Edit) -> None:
        for items, change in ((edit.removed, -1), (edit.added, 1)):
            for item in items:
                if not isinstance(item, self._ignored) and (
                    net := self._since.pop(item, 0) + change
                ):
                    self._since[item] = net


@dataclass(frozen=True)
class Task:
    """What work gets on its thread. `show` sends it a result so far."""

    field: Battlefield  # a snapshot of its own
    progress: Progress
    show: Callable[[Any], None]


Work = Callable[[Task], object]


class SightMemory:
    """The kept tables of sight between all pairs, and other work that the panel's parts share."""

    def __init__(self) -> None:
        self._tables: list[tuple[Question, SightTable]] = []  # the last used is last
        self._choosing, self._tracing = Lock(), Lock()
        self._race: tuple[object, Race] | None = None

    @contextmanager
    def table(self, question: Question, progress: Progress) -> Iterator[SightTable]:
        """One at a time: each uses every core, and the second may find its work done."""
        table = self._kept(question)
        with self._tracing:
            progress.check()
            yield table

    def sightlines(self, question: Question, board: Board, progress: Progress) -> Sightlines:
        with self.table(question, progress) as table:
            found = table.update(board, question.card, question.rules, question.limit, progress)
        # A board fills its caches as it is used, so threads must not share one.
        return replace(found, board=board)

    def race(self, question: Question, board: Board, progress: Progress) -> Race:
        """The critique and the report need the same one, and it is most of their work."""
        key, known = (question.revision, question.card, question.rules), self._race
        if not known or known[0] != key:
            known = self._race = key, race(board, question.card, question.rules, progress)
        return known[1]

    def forget_map(self) -> None:
        with self._choosing:
            self._tables, self._race = [], None

    def _kept(self, question: Question) -> SightTable:
        with self._choosing:
            known = (each for each in self._tables if question.follows(each[0]))
            kept = next(known, None) or (question, SightTable())
            self._tables = [*(each for each in self._tables if each is not kept), kept][-_TABLES:]
            return kept[1]


class JobBar(QWidget):
    """Shows `idle` when there is nothing to wait for."""

    halted = Signal()  # it was cancelled, it failed, or it waits to be told to go ahead

    def __init__(
        self,
        field: Battlefield,
        jobs: Jobs,
        use_range: Callable[[int], object],
        name: str,
        idle: QWidget,
    ) -> None:
        super().__init__()
        self._field, self._jobs, self._name, self._idle = field, jobs, name, idle
        self._again: Callable[[], object] = lambda: None
        self._next: Callable[[], None] | None = None
        self._patient_for: Cost | None = None
        self._offered: Cost | None = None
        self._is_running = self.is_cancelled = False
        self._slow = single_shot(self, _QUIET_MS, lambda: self._only(self.progress, self.cancel))
        self.progress = QProgressBar()
        self.progress.setRange(0, _STEPS)
        self.cancel = button("Cancel", self._cancel)
        self.resume = button("Stopped: start again", lambda: self._again())
        self.notice = TextLabel(role="caution")
        self.limit = button(f"Limit to Range {NEAR}", partial(use_range, NEAR))
        self.go_ahead = button("Go ahead", self._go_ahead)
        self._parts = self.progress, self.cancel, self.resume, self.limit, self.go_ahead, idle
        stack(self, self.notice, row(*self._parts, stretch=0))
        self.setMinimumHeight(self.cancel.sizeHint().height())
        self._only(idle)

    def run(self, work: Work, show: Callable[[Any], object], asked: Question | None = None) -> None:
        """With a question about all pairs, a large map first says what that will cost."""
        self._again = partial(self.run, work, show, asked)
        self._start(self._field.copy(), work, show, asked)
        self._only(self.progress, self.cancel)

    def follow(
        self, work: Work, show: Callable[[Any], object], asked: Question | None = None
    ) -> None:
        """As `run`, after an edit: work under way ends first, or a drag would never be answered.

        Of the edits made meanwhile, only the latest is then worked out.
        """
        self._again = partial(self.run, work, show, asked)
        field = self._field.copy()  # now, for a drag may have begun by the time its turn comes

        def start() -> None:
            self._start(field, work, show, asked)
            self._slow.start()

        if self._is_running:
            self._next = start
        elif not self.is_cancelled:
            start()

    def _start(
        self, field: Battlefield, work: Work, show: Callable[[Any], object], asked: Question | None
    ) -> None:
        patient_for = self._patient_for
        self._is_running, self._next, self.is_cancelled = True, None, False

        def job_work(job: Job) -> object:
            def advance(share: float) -> None:
                job.tell(partial(self.progress.setValue, round(share * _STEPS)))

            if asked:
                cost = Cost(board_of(field), asked.limit)
                if cost.is_large and not (patient_for and cost.pairs < 1.5 * patient_for.pairs):
                    return cost
            progress = Progress(advance, job.stopped)
            try:
                return work(Task(field, progress, lambda result: job.tell(partial(show, result))))
            except Exception:
                job.tell(self._rest)
                job.tell(self.halted.emit)
                raise

        def finish(result: object) -> None:
            waiting = self._next
            self._rest()
            if waiting:
                waiting()
            if not isinstance(result, Cost):
                show(result)
            elif not waiting:
                self._offer(result)
                self.halted.emit()

        self.progress.setValue(0)
        self._jobs.start(self._name, job_work, finish)

    @property
    def is_running(self) -> bool:
        return self._is_running

    def stop(self) -> None:
        self._jobs.cancel(self._name)
        self.is_cancelled = False
        self._rest()

    def forget_consent(self) -> None:
        """Going ahead with one large map says nothing of the next."""
        self._patient_for = None

    def _rest(self) -> None:
        self._is_running, self._next = False, None
        self._slow.stop()
        self._only(self._idle)

    def _cancel(self) -> None:
        self.stop()
        self.is_cancelled = True
        self._only(self.resume)
        self.halted.emit()

    def _offer(self, cost: Cost) -> None:
        self._offered = cost
        if near := cost.nearer:
            self._only(self.limit, self.go_ahead)
            self.notice.say(f"{cost}. Those within Range {NEAR} take {near.time}.")
        else:
            self._only(self.go_ahead)
            self.notice.say(f"{cost}.")

    def _go_ahead(self) -> None:
        self._patient_for = self._offered
        self._again()

    def _only(self, *shown: QWidget) -> None:
        self.notice.say("")
        for widget in self._parts:
            widget.setVisible(widget in shown)


BarMaker = Callable[[str, QWidget], JobBar]  # from a name for its job, and what it shows when idle
