"""Each player's goal, how it stands, and the scenario's own words."""

from itertools import zip_longest

from PySide6.QtWidgets import QVBoxLayout

from builder.editor.editor import Editor
from builder.game.game import Game
from builder.game.goals.report import goal_report
from builder.model.scenario_choice import chosen_scenario
from builder.scenarios.briefing import texts
from builder.window.play.controller import PlayController
from builder.window.play_panels.base import PlayPanel
from builder.window.signals import Signals
from builder.window.widgets import TextLabel, fill, stack


class GoalsPanel(PlayPanel):
    title = "Goals"

    def __init__(self, editor: Editor, signals: Signals, play: PlayController) -> None:
        super().__init__(editor, signals, play, "In a game, this says how each player wins.")
        self.name, self.note = TextLabel(role="title"), TextLabel(role="caution")
        self._sections: list[tuple[TextLabel, TextLabel]] = []
        self._parts = QVBoxLayout()
        stack(self.body, self.name, self.note, self._parts, None)

    def follow(self, game: Game) -> None:
        report = goal_report(game.arena, game.settings, game.state)
        scenario = chosen_scenario(game.field)
        carried = (
            f"{game.table.name_of(f)} carries {n} of the {what}" for f, what, n in report.carried
        )
        sections = {
            "To win": "\n\n".join(dict.fromkeys(report.goals)),
            "So far": "\n".join([*report.standing, *carried]),
            **(texts(scenario) if scenario else {}),
        }
        self.name.say(report.name or "A fight to the end")
        self.note.say(report.note)
        while len(self._sections) < len(sections):  # labels are kept, and so is the scrolling
            self._sections.append((TextLabel(role="heading"), TextLabel()))
            fill(self._parts, *self._sections[-1])
        pairs = zip_longest(self._sections, sections.items())
        for (title, text), section in pairs:
            heading, words = section or ("", "")
            title.say(heading * bool(words))
            text.say(words)
