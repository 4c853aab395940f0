"""An overlay on the map, and its legend."""

from dataclasses import replace
from functools import partial
from threading import Lock

from PySide6.QtWidgets import QFormLayout, QWidget

from builder.analysis.changes import Changes, sight_changes
from builder.analysis.overlays import RULE_OVERLAYS, SIGHT_OVERLAYS, Overlay
from builder.analysis.race import DEFAULT_CARD
from builder.analysis.viewshed import Viewshed, ViewshedFinder
from builder.editor.document import Document
from builder.editor.key_names import ESCAPE
from builder.editor.tools.base import Pointer
from builder.editor.tools.select import SelectTool
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.model.spaces import spaces_at
from builder.publish.export_tasks import overlay_file
from builder.rules.attack import sight_options
from builder.scenarios.regions import board_of
from builder.visibility.occluder_scene import OccluderScene
from builder.window.balance.legend import OverlayLegend
from builder.window.balance.marks import figure_marks, overlay_labels, overlay_marks
from builder.window.balance.work import BarMaker, Question, SightMemory, Task
from builder.window.cards.picker import CardChoice
from builder.window.exporting.exports import Exports
from builder.window.prompts import Prompts
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.widgets import Choice, TextLabel, button, check_box, row, stack

_OVERLAYS = {
    "none": "None",
    "viewshed": "What this figure sees",
    "watchers": "Who sees this figure",
    "sees": "How many spaces each sees",
    "seen-by": "How many see each space",
    "jungle": "Where the jungle die applies",
    "first": "Which side gets there first",
    "reach": "Spaces nobody can reach",
    "two-hex": "Where two-hex figures stand",
    "changes": "What the last edit changed",
}
_FOLLOW_THE_CURSOR = ("viewshed", "watchers")
_POINTED_AT = (*_FOLLOW_THE_CURSOR, "changes")
_REST_SECONDS = 0.25  # of the cursor on one space, before the exact verdicts start
_LAYER = "analysis"

_HIDDEN = f"Hidden while you build. {ESCAPE} puts the tool down."


class OverlayView(QWidget):
    def __init__(
        self,
        document: Document,
        prompts: Prompts,
        exports: Exports,
        tools: Toolbox,
        display: Display,
        memory: SightMemory,
        form: QFormLayout,
        bar: BarMaker,
    ) -> None:
        """Its choices go in the panel's `form`."""
        super().__init__()
        self._document, self._exports, self._tools = document, exports, tools
        self._display, self._memory, self._form = display, memory, form
        self._question: Question | None = None
        self._key = "none"
        self._is_behind = False  # the overlay waits for a drag to end
        self._space_id: SpaceId | None = None
        self._figure: Figure | None = None
        self._is_held = self._is_veiled = False
        self._changes: Changes | None = None
        self._scene: OccluderScene | None = None
        self._finder: tuple[object, ViewshedFinder] | None = None
        self._building = Lock()
        self.overlay: Overlay | None = None
        self.choice = Choice(_OVERLAYS.items())
        self.other = CardChoice(document.field, DEFAULT_CARD)
        form.insertRow(0, "Overlay", self.choice)
        form.addRow("Others", self.other)
        form.labelForField(self.other).setToolTip("The figure imagined on every other space")
        self.note, self._legend = TextLabel(role="faint"), OverlayLegend()
        self.how = TextLabel(role="faint")
        self.save = button("Save picture…", prompts.guarded(self._save))
        self.numbers = check_box(
            "All numbers", lambda _: self._label(), "Otherwise only the one under the cursor"
        )
        idle = QWidget()
        stack(idle, row(self.numbers, self.save))
        self.bar = bar("overlay", idle)
        stack(self, self.bar, self._legend, self.note, self.how)
        self._tools.hovered.connect(self._hover)
        tools.clicked.connect(self._toggle_hold)

    @property
    def other_card(self) -> Card | None:
        """The card on the other spaces, for the overlays that have one."""
        cards = self._document.field.cards
        return cards.get(self.other.key) if self.choice.key in _FOLLOW_THE_CURSOR else None

    def ask(self, question: Question | None) -> None:
        """After an edit, a whole-map overlay stays until the next takes its place."""
        key, old, is_dragging = self.choice.key, self._question, self._document.is_previewing
        is_same = key == self._key and key not in _FOLLOW_THE_CURSOR
        follows = is_same and question is not None and question.follows(old)
        if follows and question == old and not self._is_behind:
            return
        self._question, self._key = question, key
        self._is_behind = key == "changes" and is_dragging
        self._form.setRowVisible(self.other, key in _FOLLOW_THE_CURSOR)
        self.setVisible(key != "none")
        if not follows:
            self._changes = None
            self.bar.stop()
            self._show(None)
        if question is None or key == "none" or self._is_behind:
            return
        run = self.bar.follow if follows else self.bar.run
        if key in _FOLLOW_THE_CURSOR:
            self._look(question)
        elif key in SIGHT_OVERLAYS:
            run(partial(self._count, key, question), self._show, question)
        elif key in RULE_OVERLAYS:
            run(partial(_by_the_rules, key, question), self._show)
        elif edit := self._document.history.next_undo:

            def compare(task: Task) -> Changes:
                card, rules, limit = question.card, question.rules, question.limit
                board = board_of(task.field)
                with self._memory.table(question, task.progress) as table:
                    return sight_changes(board, edit, card, rules, limit, task.progress, table)

            run(compare, self._show_changes, question)
        else:
            self._changes = None
            self.bar.stop()
            self._show(None)
            self.note.say("Place, move or erase a piece to see the sight lines that it changes.")

    def veil(self, is_veiled: bool) -> None:
        """Keep the colours off the map while a finding's spaces are highlighted."""
        if is_veiled != self._is_veiled:
            self._is_veiled = is_veiled
            self._draw()
            self._say_how()

    def _draw(self) -> None:
        overlay = None if self._is_veiled else self.overlay
        drawn = overlay_marks(overlay) if overlay else []
        if overlay and self._figure:
            drawn += figure_marks(overlay.board.field, self._figure)
        self._display.set_marks(_LAYER, drawn)
        self._label()

    def _label(self) -> None:
        """A number on every space would hide the colours and the land."""
        labels = []
        if (overlay := self.overlay) and not self._is_veiled:
            pointed_at = overlay.board.numbers.get(self._space_id, -1) if self._space_id else -1
            labels = overlay_labels(
                overlay, overlay.labels if self.numbers.isChecked() else [pointed_at]
            )
        self._display.set_labels(_LAYER, labels)

    def _count(self, key: str, question: Question, task: Task) -> Overlay:
        return SIGHT_OVERLAYS[key](
            self._memory.sightlines(question, board_of(task.field), task.progress)
        )

    def forget_map(self) -> None:
        self._space_id, self._is_held = None, False
        self._scene = self._finder = None
        self.bar.forget_consent()
        self.ask(None)

    def _toggle_hold(self, pointer: Pointer | None) -> None:
        """A click with the tool that only selects holds a space, or lets go."""
        if self._may_hold and (space_id := self._space_under(pointer)):
            holds, self._is_held = not self._is_held or space_id != self._space_id, False
            self._hover(pointer)
            self._is_held = holds
            self._say_how()

    @property
    def _may_hold(self) -> bool:
        is_selecting = isinstance(self._tools.tool, SelectTool)
        return is_selecting and self.overlay is not None and self.choice.key in _POINTED_AT

    def _say_how(self) -> None:
        how = (
            "Held. Click the space again to let go."
            if self._is_held
            else "Click a space to hold it."
        )
        if self._is_veiled:
            how = "Hidden while a finding is highlighted."
        self.how.say(how if self._may_hold or self._is_veiled else "")

    def _space_under(self, pointer: Pointer | None) -> SpaceId | None:
        for space in spaces_at(self._document.field, pointer.at) if pointer else ():
            if pointer and space.tile == pointer.surface:
                return space.at, space.level
        return None

    def _hover(self, pointer: Pointer | None) -> None:
        """Off the spaces the last one stays, so that its legend can be read."""
        space_id = self._space_under(pointer)
        if space_id is None or space_id == self._space_id or (self._is_held and self._may_hold):
            return
        self._space_id, question = space_id, self._question
        if self._changes:
            self._show_changes(self._changes)
        elif question and self._key in _FOLLOW_THE_CURSOR:
            self._look(question)
        elif self.overlay and not self.numbers.isChecked():
            self._label()

    def _look(self, question: Question) -> None:
        field, other, space_id = self._document.field, self.other_card, self._space_id
        if self._tools.tool.paints or self._document.is_previewing:  # the cursor has other work
            self.note.say(self._tools.keys.spelled(_HIDDEN))
            return
        if not (
            other and space_id and space_id[1] in [s.level for s in spaces_at(field, space_id[0])]
        ):
            self.note.say("Point at a space on the map.")
            return
        is_seen = self.choice.key == "watchers"
        question = replace(question, revision=field.revision)  # figures block here

        def work(task: Task) -> tuple[Overlay, Figure | None]:
            finder, limit = self._finder_for(question, other, is_seen, task), question.limit
            if question.is_own_range:
                limit = finder.attacker.range
            through = question.rules.range_through_obstacles
            shed = finder.sampled(finder.board.numbers[space_id], limit, task.progress, through)
            figure = finder.figure_on(shed)

            def show(so_far: Viewshed) -> None:
                task.show((finder.overlay(so_far, limit), figure))

            show(shed)
            task.progress.stopped.wait(_REST_SECONDS)
            exact = finder.refined(shed, task.progress, show)
            return finder.overlay(exact, limit), figure

        self.bar.run(work, lambda found: self._show(*found))

    def _finder_for(
        self, question: Question, other: Card, is_seen: bool, task: Task
    ) -> ViewshedFinder:
        with self._building:
            task.progress.check()
            key, field = (question, other, is_seen), task.field
            old, kept = self._scene, self._finder  # the window's thread may forget them meanwhile
            if not kept or kept[0] != key:
                scene = old.after_edits(field) if old else OccluderScene(field)
                options = sight_options(question.rules)
                finder = ViewshedFinder(
                    scene, board_of(field), question.card, other, options, is_seen
                )
                kept = key, finder
                self._scene, self._finder = scene, kept
            return kept[1]

    def _show_changes(self, changes: Changes) -> None:
        self._changes = changes
        self._show(
            changes.overlay(changes.board.numbers.get(self._space_id) if self._space_id else None)
        )

    def _show(self, overlay: Overlay | None, figure: Figure | None = None) -> None:
        self.overlay, self._figure = overlay, figure
        self._draw()
        self.note.say(overlay.note if overlay else "")
        self._say_how()
        self.numbers.setEnabled(bool(overlay and overlay.labels))
        self.save.setEnabled(bool(overlay and overlay.bands))
        self._legend.show_bands(overlay.bands if overlay else ())

    def _save(self) -> None:
        overlay = self.overlay
        kinds = {".png": "Picture", ".svg": "Drawing"}
        stem = f"{self._document.title} {self.choice.key}"
        if overlay:
            self._exports.save_as("Save picture", kinds, stem, partial(overlay_file, overlay))


def _by_the_rules(key: str, question: Question, task: Task) -> Overlay:
    return RULE_OVERLAYS[key](board_of(task.field), question.card, question.rules, task.progress)
