"""Bots play the map, and their report fills in as the games end."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLabel, QProgressBar, QTabWidget, QWidget

from builder.bots.playtesting.report import PlaytestReport
from builder.bots.playtesting.run import game_again
from builder.bots.playtesting.schedule import MAX_GAMES, USUAL_GAMES, PlaytestRequest
from builder.editor.editor import Editor
from builder.game.game import Game
from builder.model.armies import Army
from builder.shapes.teams import team_colour
from builder.support.wording import counted
from builder.window.jobs import Job, Jobs
from builder.window.map_rules import MapRules
from builder.window.panels.base import Panel
from builder.window.play.controller import PlayController
from builder.window.playtest.armies import PlaytestArmiesDialog
from builder.window.playtest.pages import ArmiesPage, FindingsPage, GamesPage, SpacesPage
from builder.window.playtest.runs import PlaytestRuns
from builder.window.playtest.share_bars import ShareBar, ShareBars
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.steady import Scroller, SteadyLabel, keeping_its_room
from builder.window.view.display import Display
from builder.window.widgets import (
    Choice,
    TextLabel,
    button,
    configured,
    fill,
    row,
    sentence,
    spin_box,
    stack,
)

_ABOUT = (
    "Bots play this map many times, and the armies take each start zone equally often. You learn"
    " whether one zone is better, which armies the map favours, and where the fighting is."
)
_MOST_SEED = 999_999
_STEPS = 1000


class PlaytestPanel(Panel):
    title = "Playtest"
    watches = Changed.MAP
    scrolls = False

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        rules: MapRules,
        display: Display,
        jobs: Jobs,
        runs: PlaytestRuns,
        play: PlayController,
    ) -> None:
        super().__init__(editor, signals)
        self._rules, self._jobs = rules, jobs
        self._runs, self._play = runs, play
        self._chosen: tuple[Army, ...] = ()
        self._shown: object = None
        self.armies = Choice(chosen=self._on_armies)
        self.games, self.seed = spin_box(1, MAX_GAMES, USUAL_GAMES), spin_box(0, _MOST_SEED)
        self.games.setSingleStep(50)
        self.seed.setToolTip("The same seed gives the same games")
        self.start = button("Start", prompts.guarded(self._start_or_stop))
        self.start.setToolTip("A playtest that was cut short goes on, if its settings are the same")
        self.progress = configured(QProgressBar(), maximum=_STEPS, textVisible=False, fixedHeight=5)
        keeping_its_room(self.progress)
        self.status, self.notice = SteadyLabel(1), TextLabel(role="caution")
        self.status.setStyleSheet("font-weight: bold")
        self.compare = button(
            "Compare", prompts.guarded(self._compare), "Play the map as it is, on the same seeds"
        )
        self.zones, self.about, self.results = ShareBars(), QWidget(), QWidget()
        self.findings, self.by_army = FindingsPage(), ArmiesPage()
        self.spaces = SpacesPage(display, self._redraw)
        self.played = GamesPage(self._replay)
        self._pages = self.findings, self.by_army, self.spaces, self.played
        self.tabs = QTabWidget(documentMode=True)
        self._lay_out()
        self._offer_armies("ready")
        self.tabs.currentChanged.connect(lambda _: self._redraw())
        runs.changed.connect(self.refresh_soon)
        runs.restored.connect(self._show_request)
        signals.opened.connect(self._forget_armies)
        self._show_request()

    def withdraw(self) -> None:
        self.spaces.withdraw()
        self._shown = None

    def refresh(self) -> None:
        runs, report = self._runs, self._runs.report
        self.start.setText("Stop" if runs.is_running else "Start")
        for each in (self.armies, self.games, self.seed):
            each.setEnabled(not runs.is_running)
        self.progress.setValue(round(runs.done * _STEPS) if runs.is_running else 0)
        self.progress.setVisible(runs.is_running)
        is_stale = runs.is_stale and not (runs.is_running and not runs.done)
        self.notice.say(sentence(runs.refusal) or "Played on the earlier map" * is_stale)
        self.compare.setVisible(is_stale)
        self.status.say(self._status())
        self.about.setVisible(report is None)
        self.results.setVisible(report is not None)
        if report is not self._shown:
            self._shown = report
            self.spaces.withdraw()
            if report:
                self.zones.display(_zone_bars(report, runs.earlier), report.even)
                self._pages[self.tabs.currentIndex()].display(report, runs.earlier)

    def _lay_out(self) -> None:
        self.tabs.tabBar().setDrawBase(False)
        for page in self._pages:
            if layout := page.layout():
                layout.setContentsMargins(0, 6, 2, 0)
            self.tabs.addTab(page if page is self.played else Scroller(page), page.title)
        for title, box in (("Games", self.games), ("Seed", self.seed), ("Armies", self.armies)):
            box.setAccessibleName(title)
        self.start.setFixedWidth(58)
        bots = TextLabel("Bots' share of wins, and its likely range", "faint")
        stack(self.about, TextLabel(_ABOUT, "faint"), None)
        stack(self.results, self.zones, bots, self.tabs).setSpacing(3)
        fill(
            self.column,
            row(QLabel("Armies"), self.armies, stretch=1),
            row(QLabel("Games"), self.games, QLabel("Seed"), self.seed, self.start, stretch=3),
            *(self.progress, self.status),
        )
        for rest in (self.about, self.results):
            self.column.addWidget(rest, 1)
        self.column.addLayout(row(self.notice, self.compare, stretch=0))

    def _status(self) -> str:
        runs, report = self._runs, self._runs.report
        if runs.is_running and not runs.done:
            return "The first games are under way…"
        if not report:
            return ""
        if runs.is_running and report.is_complete:
            return "Now the same armies play on flat ground…"
        games = counted(report.schedule.games, "game")
        games = games if report.is_complete else f"{report.games:,} of {games}"
        return f"{games}, seed {report.schedule.request.seed}"

    def _redraw(self) -> None:
        self._shown = self
        self.refresh()

    def begin(self) -> None:
        """Start a playtest, unless one is running."""
        if not self._runs.is_running:
            self._start_or_stop()

    def _start_or_stop(self) -> None:
        if self._runs.is_running:
            self._runs.stop()
        else:
            armies = self._chosen if self.armies.key == "chosen" else ()
            games, seed = self.games.value(), self.seed.value()
            self._runs.start(PlaytestRequest(armies, games, seed, rules=self._rules.rule_set))

    def _compare(self) -> None:
        if report := self._runs.report:
            request = replace(report.schedule.request, rules=self._rules.rule_set)
            self.tabs.setCurrentIndex(self._pages.index(self.findings))
            self._runs.start(request, report)
            self.zones.make_room(2 * len(report.zones))  # for before and after

    def _on_armies(self, key: str) -> None:
        if key == "choose":
            dialog = PlaytestArmiesDialog(self, self.field, self._chosen)
            if dialog.run():
                self._chosen = tuple(dialog.armies)
            self._offer_armies("chosen")

    def _forget_armies(self) -> None:
        """They may have cards that only the last map had."""
        self._chosen = ()
        self._offer_armies("ready")

    def _show_request(self) -> None:
        """That of the report, so that Start goes on with it."""
        if report := self._runs.report:
            request = report.schedule.request
            self._chosen = request.armies
            self._offer_armies("chosen" if request.armies else "ready")
            self.games.setValue(request.games)
            self.seed.setValue(request.seed)

    def _offer_armies(self, current: str) -> None:
        chosen = counted(len(self._chosen), "army", "armies")
        own = [("chosen", f"The {chosen} that I chose")] * bool(self._chosen)
        self.armies.offer([("ready", "All the ready armies"), *own, ("choose", "Choose…")], current)

    def _replay(self, report: PlaytestReport, number: int) -> None:
        def work(job: Job) -> Game:
            try:
                return game_again(report, number)
            finally:
                job.tell(partial(self.played.show_waiting, False))

        self.played.show_waiting(True)
        self._jobs.start("replay", work, self._play.replay)


def _zone_bars(report: PlaytestReport, earlier: PlaytestReport | None) -> list[ShareBar]:
    bars, before = [], {zone.name: zone for zone in earlier.zones} if earlier else {}
    for zone in report.zones:
        colour = team_colour(report.schedule.field, zone.name) or ""
        if zone.name in before:
            bars.append(ShareBar(f"{zone.name}, before", before[zone.name], colour, True))
        bars.append(ShareBar(zone.name + ", after" * (zone.name in before), zone, colour))
    return bars
