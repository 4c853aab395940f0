"""Where the chosen figure can move, with costs, and the path to the hovered space."""

from itertools import pairwise

import numpy as np
from PySide6.QtWidgets import QCheckBox, QLabel, QVBoxLayout

from builder.editor.combatants import CombatRole
from builder.editor.editor import Editor
from builder.editor.playing.places import point_of
from builder.editor.tools.base import Pointer
from builder.editor.tools.holding import place_under
from builder.editor.tools.move import MoveTool
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import hex_name
from builder.rules.board import Waypoint
from builder.rules.movement import Move, reach_of
from builder.rules.movement_powers import MOVEMENT_POWERS
from builder.rules.occupancy import Occupancy
from builder.rules.powers import facts
from builder.scene import marks, sight_views
from builder.scene.marks import Label
from builder.support.wording import counted
from builder.window.map_rules import MapRules
from builder.window.panels.base import Panel
from builder.window.panels.rules_choice import RulesChoice
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.widgets import TextLabel, button, check_box, fill, legend_line, row, spin_box

_SAFE, _RISKY = "#c9a7ff", marks.CAUTION


class MovesPanel(Panel):
    title = "Move"
    watches = Changed.MAP | Changed.COMBATANTS

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        rules: MapRules,
        display: Display,
    ) -> None:
        super().__init__(editor, signals)
        self._tools, self._rules, self._display = tools, rules, display
        self._moves: list[Move] = []
        self._hovered: Move | None = None
        self._clicked: Move | None = None  # its path stays
        self._mover: Figure | None = None
        self._flip: Move | None = None
        self.banner, self.summary, self.route = TextLabel(role="neutral"), TextLabel(), TextLabel()
        self.modifier = spin_box(-20, 20, changed=self.refresh_soon)
        self.walk = check_box("Walk: no flying or leaping", self.refresh_soon)
        self.fact_boxes: dict[str, QCheckBox] = {}
        self._fact_column = QVBoxLayout()
        self.flip = button("Flip it end for end", self._make_flip, "This costs no Move.")
        self.flip.hide()
        safe = legend_line(_SAFE, "Safe. The number is the cost.")
        risky = legend_line(_RISKY, "Marked !: a fall or another roll.")
        fill(self.column, self.banner, self.summary, self._fact_column, self.flip)
        fill(self.column, safe, risky, self.route, None)
        modifier = row(QLabel("Move ± from other powers"), self.modifier, stretch=0)
        self.put_at_foot(modifier, self.walk, RulesChoice(editor, signals, prompts, rules))
        self._tools.hovered.connect(self._hover)
        self._tools.clicked.connect(self._keep_path)

    def chosen(self) -> None:
        self._tools.use(MoveTool(self.editor, self._move_to))

    def withdraw(self) -> None:
        self._show([], [])

    def refresh(self) -> None:
        attacker = self.editor.combatants.figures.get(CombatRole.ATTACKER)
        candidates = attacker, self._mover, *self.field.figures
        figure = next((f for f in candidates if f and f in self.field), None)
        if not (figure and self._mover and figure.id == self._mover.id):
            for box in self.fact_boxes.values():
                box.setChecked(False)  # what was said of one figure is not true of the next
        self._mover = figure
        if figure is None:
            self.banner.say("No figure yet")
            self.summary.say("Add one with Figures, in the toolbar, to see where it can move.")
            self._offer([], None)
            self._show([], [])
            return
        card = self.field.card(figure.card)
        flying = False if self.walk.isChecked() else None
        reach = reach_of(
            Occupancy(self._rules.board),
            figure,
            self._rules.rule_set,
            self.modifier.value(),
            flying,
            {key: box.isChecked() for key, box in self.fact_boxes.items()},
        )
        self._offer(reach.facts, reach.flip)
        self.walk.setEnabled(card.flying or any(power.leap for power in MOVEMENT_POWERS.of(card)))
        self.banner.say(self.field.title_of(figure))
        numbers = f"Move {reach.move}, Height {card.height}{', flying' * card.flying}"
        rungs = f" and {counted(len(reach.rungs), 'ladder rung')}" * bool(reach.rungs)
        lines = [f"{numbers}: it can reach {counted(len(reach.moves), 'space')}{rungs}."]
        used = dict.fromkeys(move.power.name for move in reach.moves + reach.rungs if move.power)
        lines += [f"Marked *: reached by {' or '.join(used)}."] * bool(used)
        paragraphs = lines + reach.reasons, reach.readings + reach.not_applied
        self.summary.say("\n\n".join("\n".join(each) for each in paragraphs if each))
        rings = sight_views.figure_rings(self.field, figure, "#ffffff")
        self._show(reach.moves + reach.rungs, rings)

    def _offer(self, asked: list[str], flip: Move | None) -> None:
        """Shows a tick box for each fact that would change the move, and the flip's button."""
        for key in asked:
            if key not in self.fact_boxes:
                self.fact_boxes[key] = check_box(facts()[key].label, self.refresh_soon)
                self._fact_column.addWidget(self.fact_boxes[key])
        for key, box in self.fact_boxes.items():
            box.setVisible(key in asked)
        self._flip = flip
        self.flip.setVisible(flip is not None)

    def _make_flip(self) -> None:
        if flip := self._flip:
            self.editor.change("Flip figure", [flip.mover], [flip.figure])

    def _show(self, moves: list[Move], rings: list[marks.Mark]) -> None:
        self._moves, self._clicked = moves, None
        tints = [_tint(self.field, move) for move in moves]
        labels = [Label(_label(m), point_of(self.field, m.waypoint.space_id)) for m in moves]
        self._display.set_marks("moves", tints + rings)
        self._display.set_labels("moves", labels)
        self._hover(self._tools.pointer)

    def _move_to(self, pointer: Pointer) -> Move | None:
        place = place_under(self.field, pointer)
        return next((move for move in self._moves if move.waypoint.space_id == place), None)

    def _keep_path(self, pointer: Pointer | None) -> None:
        self._clicked = self._move_to(pointer) if pointer else None
        self._hover(pointer)

    def _hover(self, pointer: Pointer | None) -> None:
        move = (self._move_to(pointer) if pointer else None) or self._clicked
        if move is self._hovered:
            return
        self._hovered, path = move, []
        if move:
            points = np.array(
                [point_of(self.field, place.space_id) for place in move.path]
            ) + np.array([0, 0, 4])
            path = [marks.line(pair, "#ffffff", 1.3) for pair in pairwise(points)]
            path += [marks.dot(point, "#ffffff", 2.4) for point in points]
            steps = " → ".join(map(_step_name, move.path))
            self.route.say(" · ".join([f"Costs {move.cost}: {steps}", *move.notes]))
        else:
            self.route.say("")
        self._display.set_marks("path", path)


def _label(move: Move) -> str:
    return f"{move.cost}{'*' * bool(move.power)}{'!' * bool(move.risk.weight)}"


def _step_name(place: Waypoint) -> str:
    return f"rung {place.level}" if place.leans_on else hex_name(place.at)


def _tint(field: Battlefield, move: Move) -> marks.Mark:
    point, colour = point_of(field, move.waypoint.space_id), _RISKY if move.risk.weight else _SAFE
    if move.waypoint.space:
        return marks.hex_fill(move.at, point[2], colour)
    return marks.dot(point, colour, 5)
