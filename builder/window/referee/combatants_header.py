"""The attacker's and the defender's cards and teams, at the top of the Sight and Attack panels."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QToolButton

from builder.editor.combatants import CombatRole
from builder.editor.commands import change_card, recast
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE
from builder.editor.tools.figures import SightTool
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.publish.sight_text import what_if
from builder.scene.sight_views import ATTACKER, DEFENDER
from builder.window.cards.picker import CardChoice
from builder.window.cards.teams import TeamChoice
from builder.window.panels.base import LiveWidget
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.theme import swatch
from builder.window.toolbox import Toolbox
from builder.window.widgets import TextLabel, configured


class CombatantsHeader(LiveWidget):
    watches = (
        Changed.FIGURES
        | Changed.CARDS
        | Changed.COMBATANTS
        | Changed.TOOL
        | Changed.PROBLEMS
        | Changed.KEYS
    )

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
    ) -> None:
        super().__init__(editor, signals)
        self._prompts, self._tools, self._combatants = prompts, tools, editor.combatants
        self._rows: dict[CombatRole, tuple[QToolButton, CardChoice, TeamChoice]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for place, (side, colour) in enumerate(zip(CombatRole, (ATTACKER, DEFENDER), strict=True)):
            picker = configured(QToolButton(), checkable=True)
            picker.setText(side.title())
            picker.setIcon(swatch(colour))
            picker.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            picker.setToolTip(f"The next click on the map chooses the {side}")
            picker.clicked.connect(partial(self._choose_next, side))
            held = self._combatants.card_of(side)
            card = CardChoice(self.field, held, partial(self._set_card, side))
            team = TeamChoice(self.field, partial(self._set_team, side), none="Team")
            team.setToolTip("Team. With none, a figure's only friends are its own squad.")
            team.setFixedWidth(80)
            self._rows[side] = picker, card, team
            for column, widget in enumerate(self._rows[side]):
                grid.addWidget(widget, place, column)
        self.question, self.next_click = TextLabel(), TextLabel(role="faint")
        grid.addWidget(self.question, 2, 0, 1, 3)
        grid.addWidget(self.next_click, 3, 0, 1, 3)
        self.impossible = TextLabel(role="caution")
        grid.addWidget(self.impossible, 4, 0, 1, 3)
        grid.setColumnStretch(1, 1)

    def refresh(self) -> None:
        combatants = self._combatants
        for side, (picker, card, team) in self._rows.items():
            figure = combatants.figures.get(side)
            picker.setChecked(
                side is combatants.next_role and isinstance(self._tools.tool, SightTool)
            )
            card.hold(combatants.card_of(side))
            card.setVisible(side in combatants.standing or combatants.lacks_figure_for(side))
            team.hold(figure.team if figure else "")
            team.setVisible(figure is not None)
        self._say_question()
        asked = set(combatants.figures.values())
        problems = (each for each in self.editor.checks.problems if asked.intersection(each.items))
        self.impossible.say(next((f"Impossible: {each.message}" for each in problems), ""))

    def _say_question(self) -> None:
        combatants, title = self._combatants, self.field.title_of
        role, pair, ghosts = combatants.next_role, combatants.pair, combatants.ghosts
        if ghosts:
            back = self._tools.keys.spelled(f"{ESCAPE} goes back.")
            self.question.say(f"{what_if(self.field, ghosts.values())} {back}", "caution")
        else:
            self.question.say(" → ".join(map(title, pair or ())), "")
        advice = f"Next click: a figure as the {role}, or a space to try it from there."
        self.next_click.say(advice if pair and isinstance(self._tools.tool, SightTool) else "")

    def _choose_next(self, side: CombatRole, *_: object) -> None:
        self._combatants.next_role = side
        self._tools.use(SightTool(self.editor))

    def _set_card(self, side: CombatRole, card: str) -> None:
        self._combatants.cards[side] = card
        self.refresh_soon()  # if the card is refused, the old one shows again
        if figure := self._combatants.figures.get(side):
            self._prompts.attempt(change_card, self.editor, figure, card)
        elif ghost := self._combatants.ghosts.get(side):
            self._prompts.attempt(self._recast_ghost, side, ghost, card)

    def _recast_ghost(self, side: CombatRole, ghost: Figure, card: str) -> None:
        self._combatants.ghosts[side] = recast(self.field, ghost, card, ghost)

    def _set_team(self, side: CombatRole, team: str) -> None:
        figure = self._combatants.figures[side]
        self.editor.document.do(Edit("Change team", (figure,), (replace(figure, team=team),)))
