"""The critique, overlays for a chosen card, and the balance report."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QStackedWidget, QTabBar, QWidget

from builder.analysis.race import DEFAULT_CARD
from builder.editor.editor import Editor
from builder.model.details import Details
from builder.model.figures import Figure
from builder.window.balance.critique import CritiqueView
from builder.window.balance.lines import Highlight
from builder.window.balance.overlays import OverlayView
from builder.window.balance.report import ReportView
from builder.window.balance.warning_count import WarningCount
from builder.window.balance.work import JobBar, Question, Revisions, SightMemory
from builder.window.cards.picker import CardChoice
from builder.window.exporting.exports import Exports
from builder.window.jobs import Jobs
from builder.window.map_rules import MapRules
from builder.window.mode_switch import ModeSwitch
from builder.window.panels.base import Panel
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.steady import Scroller
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.widgets import Choice, TextLabel, configured, fill, stack

_OVERLAYS = "An overlay colours the map's spaces, such as by how much each one sees."
_RANGES = {
    "any": "Any distance",
    "own": "The card's own Range",
    **{str(reach): f"Within Range {reach}" for reach in (*range(2, 11), 12, 15, 20)},
}


class CritiquePanel(Panel):
    """Each part has a page, so that a late result in one cannot push another about."""

    title = "Critique"
    scrolls = False
    watches = Changed.MAP | Changed.GESTURE | Changed.PAINTING

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        exports: Exports,
        tools: Toolbox,
        rules: MapRules,
        display: Display,
        jobs: Jobs,
        mode: ModeSwitch,
        count: WarningCount,
        use_select_tool: Callable[[], None],
    ) -> None:
        super().__init__(editor, signals)
        self._rules, self._mode, self._count = rules, mode, count
        self._use_select_tool = use_select_tool
        # The overlays hear of every step of a drag; the critique and the report, of its end.
        self._steps = Revisions(self.field, Figure)
        self._edits = Revisions(self.field, Figure, Details)  # its rules are part of a question
        self._is_wanted = False  # the tab has been shown for this map
        self._critique_limit: int | None = None
        self.card = CardChoice(self.field, DEFAULT_CARD, self.refresh_soon)
        self.reach = Choice(_RANGES.items(), self.refresh_soon)
        form, memory, highlight = QFormLayout(), SightMemory(), Highlight(self, display)
        form.addRow("Figure", self.card)
        form.addRow("Sight", self.reach)
        bar = partial(JobBar, self.field, jobs, self._use_range)
        self.highlight = highlight
        self.critique = CritiqueView(
            highlight, memory, partial(JobBar, self.field, jobs, self._limit_critique, "critique")
        )
        self.overlays = OverlayView(
            editor.document, prompts, exports, tools, display, memory, form, bar
        )
        self.report = ReportView(editor.document, prompts, exports, highlight, memory, bar)
        self._memory = memory
        signals.opened.connect(self._forget_map)
        signals.on(Changed.MAP | Changed.GESTURE, self._judge)
        mode.entered.connect(lambda: signals.queue(self._judge))
        self.critique.changed.connect(self._on_critique)
        for choice in (self.overlays.choice, self.overlays.other):
            choice.activated.connect(self.refresh_soon)
        highlight.drawn.connect(self.overlays.veil)
        self.overlays.choice.activated.connect(lambda _: highlight.choose(None))
        self.tabs, self._pages, self._choices = QTabBar(), QStackedWidget(), QWidget()
        self._lay_out(form)

    def chosen(self) -> None:
        """Any other tool would put a ghost under the cursor, where the overlay's figure goes."""
        if self.overlays.other_card:
            self._use_select_tool()

    def withdraw(self) -> None:
        """The critique goes on, for the count in the status bar."""
        self.overlays.ask(None)
        self.report.pause()
        self.highlight.choose(None)

    def refresh(self) -> None:
        cards = self.field.cards
        for choice in (self.card, self.overlays.other):
            choice.hold(choice.key if choice.key in cards else DEFAULT_CARD)
        self._is_wanted = True
        self._judge()
        self.overlays.ask(self._question(self._steps))
        self._compare_sides()

    def _lay_out(self, form: QFormLayout) -> None:
        configured(self.tabs, drawBase=False, expanding=False)
        stack(self._choices, form).setContentsMargins(0, 0, 9, 0)
        stack(overlays := QWidget(), self.overlays, TextLabel(_OVERLAYS, "faint"), None)
        pages = {"Findings": self.critique, "Overlays": overlays, "Balance": self.report}
        for title, page in pages.items():
            self.tabs.addTab(title)
            self._pages.addWidget(Scroller(page))
        self.tabs.currentChanged.connect(self._turn_to)
        self.column.setContentsMargins(9, 0, 0, 8)
        fill(self.column, self.tabs, self._choices, self._pages)
        self._choices.hide()

    def _turn_to(self, page: int) -> None:
        """The findings are always for the default card, and so have no choices."""
        self._pages.setCurrentIndex(page)
        self._choices.setVisible(page > 0)
        self.highlight.choose(None)

    def _question(self, revisions: Revisions) -> Question:
        card, key = self.field.card(self.card.key), self.reach.key
        limit = int(key) if key.isdigit() else card.range if key == "own" else None
        return Question(revisions.latest(), card, self._rules.rule_set, limit, key == "own")

    def _judge(self) -> None:
        """Always for the default card, as the published maps were."""
        if not self._mode.is_design or not self._is_wanted:
            self.critique.pause()
            self._count.hide()
        elif self.editor.document.is_previewing:
            self.critique.await_drag(self._edits.has_changed)
        else:
            card, rules = self.field.card(DEFAULT_CARD), self._rules.rule_set
            revision = self._edits.latest()
            self.critique.ask(Question(revision, card, rules, self._critique_limit, False))

    def _on_critique(self) -> None:
        critique = self.critique.critique
        is_judged = critique is not None and bool(critique.measures)
        warnings = len(critique.warnings) if critique and is_judged else None
        self._count.count(warnings, self.critique.is_stale)
        if self.isVisible() and self.card.key in self.field.cards:
            self._compare_sides()

    def _compare_sides(self) -> None:
        """After the critique, which it would otherwise slow."""
        if self.editor.document.is_previewing:
            self.report.give_way(self._edits.has_changed)
        elif self.critique.bar.is_running:
            self.report.give_way(True)
        else:
            self.report.ask(self._question(self._edits))

    def _forget_map(self) -> None:
        self._is_wanted, self._critique_limit = False, None
        for part in (self.critique, self.overlays, self.report, self._memory):
            part.forget_map()
        self._count.hide()
        self.refresh_soon()

    def _use_range(self, reach: int) -> None:
        self.reach.offer(_RANGES.items(), str(reach))
        self.refresh_soon()

    def _limit_critique(self, reach: int) -> None:
        self._critique_limit = reach
        self._use_range(reach)
