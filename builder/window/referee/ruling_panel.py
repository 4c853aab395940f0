"""What the Sight and Attack panels share."""

from builder.editor.editor import Editor
from builder.editor.tools.figures import AddFigureTool, SightTool
from builder.window.panels.base import Panel
from builder.window.prompts import Prompts
from builder.window.referee.combatants_header import CombatantsHeader
from builder.window.referee.referee import Referee
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.widgets import TextLabel, fill

_WITH_FIGURES = "Click the attacker on the map, and then the defender. The ruling shows here."
_WITH_NO_FIGURES = (
    "Choose the two cards above. Then click where the attacker stands, and where the defender"
    " stands. The ruling shows here.\n\nFigures, in the toolbar, adds others that are in the way."
)
_WITH_ONE_SIDE = "Choose the {role}'s card above, and click where it stands. Or click a figure."
_WHILE_ADDING = "Then choose the attacker and the defender. The ruling shows here."


class RulingPanel(Panel):
    """The referee works only while one of these is shown."""

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        referee: Referee,
    ) -> None:
        super().__init__(editor, signals)
        self._prompts, self._tools, self._referee = prompts, tools, referee
        self.banner, self.how = TextLabel(role="neutral"), TextLabel(role="faint")
        header = CombatantsHeader(editor, signals, prompts, tools)
        fill(self.column, header, self.banner, self.how)
        signals.on(Changed.TOOL, self._refresh_if_asking)

    def chosen(self) -> None:
        self._tools.use(SightTool(self.editor))

    def withdraw(self) -> None:
        self._referee.unwatch(self)

    def ask_for_a_click(self, *emptied: TextLabel) -> None:
        role = (combatants := self.editor.combatants).next_role
        tool = self._tools.tool
        if isinstance(tool, AddFigureTool) and (card := self.field.cards.get(tool.pen.card)):
            wanted, how = f"a space for {card.name}", _WHILE_ADDING
        elif combatants.lacks_figure_for(role):
            wanted = f"a space for the {role}"
            how = _WITH_ONE_SIDE.format(role=role) if self.field.figures else _WITH_NO_FIGURES
        else:
            wanted, how = f"the {role}", _WITH_FIGURES
        self.banner.say(f"Click {wanted}", "neutral")
        self.how.say(how)
        for text in emptied:
            text.say("")

    def _refresh_if_asking(self) -> None:
        if not self._referee.shot:
            self._refresh_if_shown()
