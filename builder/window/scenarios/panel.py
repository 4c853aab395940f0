"""The map's scenarios: choose one, edit it, put its markers down and see what it still needs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from builder.editor.editor import Editor
from builder.editor.tools.scenario_spaces import HINTS, FeatureTool
from builder.model.edits import Edit
from builder.model.scenario_choice import choose, chosen_scenario, scenario_named, scenarios_of
from builder.model.scenarios import FORM_TITLES, Feature, Form, Scenario
from builder.scenarios import edits as scenario_edits
from builder.scenarios.briefing import headline
from builder.scenarios.clauses import clauses_of
from builder.support.text import excerpt
from builder.support.wording import counted
from builder.window.panels.base import Panel
from builder.window.prompts import Options, Prompts
from builder.window.scenarios.clause_list import ClauseList
from builder.window.scenarios.feature_dialog import FeatureDialog
from builder.window.scenarios.lists import BriefingView, FeatureList, ScenarioList
from builder.window.scenarios.marks import ScenarioMarks
from builder.window.scenarios.scenario_dialog import ScenarioDialog
from builder.window.scenarios.template_dialog import TemplateDialog
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.widgets import Choice, TextLabel, button, fill, row, stack

_NO_SCENARIOS = (
    "A scenario gives this battlefield a goal, with start zones, glyphs and markers of its own."
    " A template lays one out for you."
)
_NONE_CHOSEN = (
    "The map's own start zones, glyphs and figures are showing. Pick a scenario to switch to it."
)
_ZONE_ADVICE = "Start zones and glyphs from the Pieces tab now go into this scenario."


class ScenariosPanel(Panel):
    title = "Scenarios"
    side = "left"
    watches = Changed.DETAILS | Changed.BRIEFING | Changed.TOOL

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        marks: ScenarioMarks,
    ) -> None:
        super().__init__(editor, signals)
        self._prompts, self._tools, self._marks = prompts, tools, marks
        self._scenario: Scenario | None = None
        self.choice, self.offers = Choice(chosen=self._choose), ScenarioList(self._choose)
        self.new = self._menu_button(
            "New",
            {
                "New scenario from template…": lambda: TemplateDialog(self, editor.document).run(),
                "Blank scenario…": self._start_blank,
                "Copy of what is showing": self._copy,
            },
        )
        self.edit = self._button("Edit…", self._edit, "Name, numbers and texts")
        self.delete = self._button("Delete", self._delete, "Undo brings it back")
        self.numbers, self.goal = TextLabel(role="faint"), TextLabel()
        self.features = FeatureList(self._take_up)
        adders = {f"{FORM_TITLES[form]}…": partial(self._add_feature, form) for form in Form}
        self.add = self._menu_button("Add", adders)
        self.edit_feature = self._button("Edit…", partial(self._with_feature, self._edit_feature))
        self.features.itemDoubleClicked.connect(lambda _: self.edit_feature.click())
        self.remove = self._button("Remove", partial(self._with_feature, self._remove))
        self.draw = self._button("Draw the entrance again", partial(self._with_feature, self._draw))
        self.advice, self.report = TextLabel(role="faint"), BriefingView()
        self.clauses = ClauseList(editor.document, prompts)
        self.body = QWidget()
        heading = TextLabel("Markers, regions and links", "heading")
        buttons = row(self.add, self.edit_feature, self.remove)
        column = stack(self.body, heading, self.features, buttons, self.draw, self.advice)
        fill(column, self.clauses, self.report)
        fill(self.column, self.choice, row(self.new, self.edit, self.delete))
        fill(self.column, self.numbers, self.goal, self.offers, self.body, None)

    def refresh(self) -> None:
        before, scenario = self._scenario, chosen_scenario(self.field)
        self._scenario = scenario
        names = [(each.name, excerpt(each.name)) for each in scenarios_of(self.field)]
        self.choice.offer([("", "No scenario"), *names], scenario.name if scenario else "")
        self.choice.setEnabled(bool(names))
        self.offers.show_scenarios([] if scenario else scenarios_of(self.field))
        for widget in (self.edit, self.delete):
            widget.setEnabled(scenario is not None)
        self.body.setVisible(scenario is not None)
        self.numbers.say(
            headline(scenario) if scenario else _NONE_CHOSEN if names else _NO_SCENARIOS
        )
        self.goal.say(excerpt(scenario.goal, 240) if scenario else "")
        if not self._feature or (before and scenario and before.name != scenario.name):
            self.withdraw()
        feature = self._feature
        if scenario:
            self.features.show_features(scenario, self._marks.briefing, feature)
            self.clauses.show_clauses(self._marks.briefing)
            self.report.show_briefing(self._marks.briefing)
        for widget in (self.edit_feature, self.remove):
            widget.setEnabled(feature is not None)
        self.draw.setVisible(bool(feature and feature.hidden_ends))
        picking = "Click a row to change it on the map. " * bool(scenario and scenario.features)
        self.advice.say(
            HINTS[feature.form].replace(" · ", "; ") + "." if feature else picking + _ZONE_ADVICE
        )

    def withdraw(self) -> None:
        if isinstance(self._tools.tool, FeatureTool):
            self._tools.put_down()

    @property
    def _feature(self) -> Feature | None:
        """The one that the tool is working on."""
        tool, scenario = self._tools.tool, chosen_scenario(self.field)
        return (
            scenario.feature(tool.feature_id)
            if scenario and isinstance(tool, FeatureTool)
            else None
        )

    def _button(self, title: str, action: Callable[[], object], tip: str = "") -> QPushButton:
        made = button(title, self._prompts.guarded(action), tip)
        made.setMinimumWidth(60)  # three must fit beside a scroll bar
        return made

    def _menu_button(self, title: str, actions: Options) -> QPushButton:
        made = self._button(title, lambda: None)
        menu = QMenu(made)
        for words, action in actions.items():
            menu.addAction(words, self._prompts.guarded(action))
        made.setMenu(menu)
        return made

    def _choose(self, name: str) -> None:
        field, document = self.field, self.editor.document
        self._prompts.attempt(lambda: document.do(choose(field, scenario_named(field, name))))
        self.editor.combatants.guess()

    def _start_blank(self) -> None:
        blank = scenario_edits.blank_scenario(self.field)
        self.editor.document.do(scenario_edits.add_scenario(self.field, blank))
        self._edit()

    def _copy(self) -> None:
        copy = scenario_edits.copy_of_chosen(self.field)
        self.editor.document.do(scenario_edits.add_scenario(self.field, copy))

    def _edit(self) -> None:
        if scenario := chosen_scenario(self.field):
            ScenarioDialog(self, self.editor.document, scenario).run()

    def _delete(self) -> None:
        if scenario := chosen_scenario(self.field):
            self.editor.document.do(scenario_edits.delete_chosen(self.field))
            self._prompts.say(f"Deleted {excerpt(scenario.name)}. Undo brings it back.")

    def _take_up(self, feature_id: str) -> None:
        scenario = chosen_scenario(self.field)
        if scenario and (feature := scenario.feature(feature_id)):
            self._tools.use(FeatureTool(self.editor, feature))

    def _add_feature(self, form: Form) -> None:
        if scenario := chosen_scenario(self.field):
            feature = scenario_edits.new_feature(scenario, form)
            if FeatureDialog(self, self.editor.document, scenario, feature).run():
                self._take_up(feature.id)

    def _with_feature(self, action: Callable[[Scenario, Feature], object]) -> None:
        if (scenario := chosen_scenario(self.field)) and (feature := self._feature):
            action(scenario, feature)

    def _edit_feature(self, scenario: Scenario, feature: Feature) -> None:
        FeatureDialog(self, self.editor.document, scenario, feature).run()

    def _remove(self, scenario: Scenario, feature: Feature) -> None:
        changed = scenario_edits.without_feature(scenario, feature)
        label = f"Remove {FORM_TITLES[feature.form].lower()}"
        self.editor.document.do(Edit(label, (scenario,), (changed,)))
        if lost := len(clauses_of(scenario)) - len(clauses_of(changed)):
            also = counted(lost, "goal, rule or requirement", "goals, rules or requirements")
            name = excerpt(feature.name)
            self._prompts.say(f"Removed {name}, and {also} with it. Undo brings them back.")

    def _draw(self, scenario: Scenario, link: Feature) -> None:
        link = scenario_edits.redrawn(link)
        changed = scenario_edits.with_feature(scenario, link)
        self.editor.document.do(Edit("Draw the entrance", (scenario,), (changed,)))
        self._prompts.say("The entrance is at {},{}.".format(*link.space_ids[link.drawn][0]))
