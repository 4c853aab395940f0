"""Shows the chosen scenario in the scene, and checks every scenario in the background."""

import html
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.building.problems import Problem
from builder.editor.editor import Editor
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.scenario_choice import chosen_scenario, layout_of, scenarios_of
from builder.model.scenarios import Scenario
from builder.scenarios.briefing import Briefing, brief
from builder.scenarios.problems import unmet
from builder.scenarios.regions import Regions, all_regions
from builder.scene.scenario_shapes import ScenarioShapes, legend_entries
from builder.support.text import excerpt
from builder.window.jobs import Job, Jobs
from builder.window.map_rules import MapRules
from builder.window.signals import Changed, Signals
from builder.window.view.display import Display

_LAYER = "scenario"
_PAUSE_S = 0.12  # so that a run of quick edits shares the processor with no checking
_LEGEND_STYLE = (
    "background: rgba(32, 38, 43, 215); color: white; border-radius: 6px; padding: 6px 8px;"
)

Results = tuple[Briefing | None, list[Problem]]


class ScenarioMarks:
    """`briefing` is the chosen scenario's, as last measured; it lags an edit by a moment."""

    def __init__(
        self, editor: Editor, signals: Signals, rules: MapRules, display: Display, jobs: Jobs
    ) -> None:
        self._editor, self._signals, self._rules = editor, signals, rules
        self._display, self._jobs = display, jobs
        self._field = editor.field
        self.briefing: Briefing | None = None
        self._is_measured = self._is_current = False
        self._field.subscribe(self._follow)
        signals.opened.connect(self._forget)
        signals.on(Changed.MAP | Changed.GESTURE, self._measure)
        # A change to the scenario shows at once; one to the terrain, when it has been measured.
        signals.on(Changed.DETAILS | Changed.BRIEFING | Changed.CUTAWAY, self._draw)

    def _follow(self, edit: Edit) -> None:
        if not edit.only_moves_figures:
            self._is_measured = self._is_current = False
            self._jobs.cancel(_LAYER)
        if Scenario in map(type, edit.removed) and not self._field.of(Scenario):
            self._forget()

    def _measure(self) -> None:
        if not self._is_measured and not self._editor.document.is_previewing:
            self._is_measured = True
            if self._field.of(Scenario):
                self._jobs.start(_LAYER, partial(_briefed, self._field.copy()), self._take)

    def _forget(self) -> None:
        self._take((None, []))

    def _take(self, results: Results) -> None:
        self.briefing, problems = results
        self._is_current = True
        self._editor.checks.take_scenario_problems(problems)
        self._signals.send(Changed.BRIEFING)

    def _draw(self) -> None:
        chosen = chosen_scenario(self._field)
        if self.briefing and (not chosen or chosen.name != self.briefing.regions.scenario.name):
            self.briefing = None
        if not chosen:
            self._display.set_marks(_LAYER)
            self._display.set_labels(_LAYER)
            return
        if self.briefing and self._is_current:
            regions, race = self.briefing.regions, self.briefing.race
        else:
            layout, race = layout_of(self._field, chosen), None
            regions = Regions(self._field, chosen, layout, self._rules.board)
        shapes = ScenarioShapes(regions, race, self._display.showing.top_level)
        self._display.set_marks(_LAYER, list(shapes.marks()))
        self._display.set_labels(_LAYER, list(shapes.labels()))


class ScenarioLegend(QLabel):
    def __init__(self, parent: QWidget, signals: Signals, display: Display) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.RichText)
        self._display = display
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(_LEGEND_STYLE)
        self.move(8, 8)
        self.hide()
        signals.on(Changed.DETAILS | Changed.CUTAWAY, self._refresh)

    def _refresh(self) -> None:
        if scenario := chosen_scenario(self._display.field):
            self.setText(_legend_text(scenario))
            self.adjustSize()
        self.setVisible(scenario is not None)


def _briefed(field: Battlefield, job: Job) -> Results:
    job.stopped.wait(_PAUSE_S)
    chosen = chosen_scenario(field)
    briefings = [
        brief(regions)
        for regions in all_regions(field, scenarios_of(field))
        if not job.stopped.is_set()
    ]
    return (
        next((each for each in briefings if each.regions.scenario == chosen), None),
        [problem for each in briefings for problem in unmet(each.regions, each.findings)],
    )


def _legend_text(scenario: Scenario) -> str:
    lines = [f"<b>{html.escape(excerpt(scenario.name, 30))}</b>"]
    for colour, sign, name in legend_entries(scenario):
        lines.append(f'<span style="color: {colour}">{sign}</span> {html.escape(name)}')
    return "<br>".join(lines)
