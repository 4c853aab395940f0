"""The open map's playtest. It goes on whichever tab or mode is shown, and is kept on disk."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from builder.bots.playtesting.report import PlaytestReport
from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import PlaytestRequest
from builder.editor.playtest_autosave import PlaytestAutosave, kept_playtests
from builder.model.battlefield import Battlefield
from builder.model.details import Details
from builder.model.figures import Figure
from builder.model.scenario_choice import chosen_scenario
from builder.support.errors import HexsightError, Refusal
from builder.support.progress import Progress
from builder.window.balance.work import Revisions
from builder.window.jobs import Job, Jobs
from builder.window.map_rules import MapRules
from builder.window.signals import Signals
from builder.window.widgets import single_shot

_JOB = "playtest"
_NEWS_MS = 500  # between two updates of the figures, so that they can be read


class PlaytestRuns(QObject):
    changed = Signal()
    restored = Signal()  # `report` is one that was kept for the map just opened

    def __init__(self, field: Battlefield, signals: Signals, rules: MapRules, jobs: Jobs) -> None:
        super().__init__(signals)
        self._field, self._rules, self._jobs = field, rules, jobs
        self.report: PlaytestReport | None = None
        self.earlier: PlaytestReport | None = None  # that it is compared with
        self.is_running = False
        self.done = 0.0  # the share of the work
        self.refusal = ""
        self._edits = Revisions(field, Figure, Details)
        self._is_of_last_start = False
        self._news = single_shot(self, _NEWS_MS, self.changed.emit)
        signals.opened.connect(self._on_open)

    @property
    def is_stale(self) -> bool:
        """Whether the report is of an earlier map. Undoing the edits makes it current again."""
        if not self.report:
            return False
        schedule = self.report.schedule
        terms = self._rules.rule_set, chosen_scenario(self._field)
        is_edited = self._edits.has_changed or not self._is_of_last_start
        return is_edited or terms != (schedule.request.rules, schedule.scenario)

    @property
    def finished(self) -> PlaytestReport | None:
        """The report, if it has games, gets no more, and is of the map as it is."""
        report = self.report
        return (
            report if report and report.games and not (self.is_running or self.is_stale) else None
        )

    def start(self, request: PlaytestRequest, earlier: PlaytestReport | None = None) -> None:
        """The last report stays until the first game of this one is in.

        If that was asked the same of the same map and was cut short, this goes on from it.
        """
        if not self._field.solid_hexes:
            raise Refusal("a playtest needs a battlefield. Open a map, or lay some tiles first.")
        field, begun = self._field.copy(), self.report
        if not begun or self.is_stale or begun.schedule.request != request:
            begun = None
        self._is_of_last_start &= not self._edits.has_changed
        self._edits.latest()
        self.is_running, self.done, self.refusal = True, 0.0, ""

        def work(job: Job) -> None:
            refusal = ""
            try:
                progress = Progress(
                    lambda done: job.tell(partial(self._on_progress, done)), job.stopped
                )
                test, autosave = Playtest(field, request), PlaytestAutosave(field)
                if begun and test.is_unfinished(begun):
                    test.report = begun
                for report in test.reports(progress):
                    with suppress(HexsightError):  # the games matter more than keeping them
                        autosave.keep_if_due(report)
                    job.tell(partial(self._on_report, report, earlier))
                if test.report.games:
                    autosave.keep(test.report)
            except HexsightError as error:
                refusal = str(error)
            finally:
                job.tell(partial(self._on_end, refusal))

        self._jobs.start(_JOB, work, lambda _: None, is_long=True)
        self.changed.emit()

    def stop(self) -> None:
        self._jobs.cancel(_JOB)
        self._on_end("")

    def _on_progress(self, done: float) -> None:
        self.done = done

    def _on_report(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        self.report, self.earlier, self._is_of_last_start = report, earlier, True
        if not self._news.isActive():
            self._news.start()

    def _on_end(self, refusal: str) -> None:
        self.is_running, self.refusal = False, refusal
        self._news.stop()
        self.changed.emit()

    def _on_open(self) -> None:
        self.report = self.earlier = None
        self.stop()
        if self._field.solid_hexes and kept_playtests():
            field = self._field.copy()
            self._edits.latest()
            self._jobs.start(_JOB, lambda _: PlaytestAutosave(field).load(), self._restore)

    def _restore(self, report: PlaytestReport | None) -> None:
        if report:
            self.report, self._is_of_last_start = report, True
            self.restored.emit()
            self.changed.emit()
