"""How the game stands, what is asked, and what has happened."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QSizePolicy

from builder.editor.editor import Editor
from builder.game.game import Game
from builder.game.goals.report import goal_report
from builder.publish.game_log import result_text
from builder.support.text import excerpt
from builder.window.play.controller import PlayController
from builder.window.play_panels.base import PlayPanel, name_of
from builder.window.play_panels.log import GameLog
from builder.window.play_panels.question_box import QuestionBox, is_asked_in_panel
from builder.window.play_panels.steps import StepBar
from builder.window.signals import Signals
from builder.window.steady import Scroller
from builder.window.widgets import TextLabel, stack

_IDLE = (
    "Play a whole game on this map, against bots or people at this screen. Or play with real"
    " plastic and dice, with Hexsight as your referee and score sheet."
)
_MOST_LINES = 3  # the Goals panel has them all


class GamePanel(PlayPanel):
    title = "Game"
    scrolls = False

    def __init__(self, editor: Editor, signals: Signals, play: PlayController) -> None:
        super().__init__(editor, signals, play, _IDLE)
        self.round, self.order = TextLabel(role="title"), TextLabel()
        self.score, self.standing, self.goal = TextLabel(), TextLabel(), TextLabel(role="faint")
        self.result = TextLabel(role="good")
        self.question, self.log, self.steps = QuestionBox(play), GameLog(), StepBar(play)
        self._scroller = _FittedScroller(self.question)
        top = self.round, self.order, self.score, self.standing, self.goal, self.result
        column = stack(self.body, *top, self._scroller, self.log, self.steps)
        column.setSpacing(4)
        column.setStretchFactor(self.log, 1)
        play.started.connect(self.log.forget)

    def follow(self, game: Game) -> None:
        state, report = game.state, goal_report(game.arena, game.settings, game.state)
        self.round.say(_round(game))
        names = [excerpt(name_of(game, player), 20) for player in state.order]
        self.order.say(f"Order: {', '.join(names)}" if names and state.stage == "turns" else "")
        scores = (f"{excerpt(team, 20)} {round(n, 1):g}" for team, n in game.scores.items())
        self.score.say("" if game.result or not state.round else f"Score: {' · '.join(scores)}")
        self.standing.say("\n".join(excerpt(line, 100) for line in report.standing[:_MOST_LINES]))
        player = game.question.player if game.question else None
        goal = "" if player is None else f"{name_of(game, player)}'s goal: {report.goals[player]}"
        self.goal.say(excerpt(goal, 200))
        self.result.say(result_text(game.result) if game.result else "")
        self._scroller.setVisible(is_asked_in_panel(self.play.question))
        self.question.ask(game, self.play.question)
        self._scroller.updateGeometry()
        self.log.follow(game)
        self.steps.refresh()


class _FittedScroller(Scroller):
    """As tall as what it holds, while there is room."""

    def __init__(self, inside: QuestionBox) -> None:
        self._inside = inside
        super().__init__(inside)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)

    def sizeHint(self) -> QSize:
        parent = self.parentWidget()
        width = (parent.width() if parent else 300) - self.verticalScrollBar().sizeHint().width()
        return QSize(1, self._inside.heightForWidth(width) + 4)


def _round(game: Game) -> str:
    state, last = game.state, game.settings.rounds
    if not state.round:
        return "Setting up"
    words = f"Round {state.round}" + f" of {last}" * bool(last)
    marker = state.turns[0].marker if state.turns else ""
    return words + f", turn {marker}" * bool(marker)
