"""What the panels of Play mode share."""

from PySide6.QtWidgets import QWidget

from builder.editor.editor import Editor
from builder.game.game import Game
from builder.game.state import NOBODY
from builder.window.panels.base import Panel
from builder.window.play.controller import PlayController
from builder.window.signals import Changed, Signals
from builder.window.widgets import TextLabel, fill, stack


class PlayPanel(Panel):
    """Its `body` shows only while there is a game."""

    watches = Changed.GAME

    def __init__(self, editor: Editor, signals: Signals, play: PlayController, idle: str) -> None:
        super().__init__(editor, signals)
        self.play = play
        self.idle, self.body = QWidget(), QWidget()
        stack(self.idle, TextLabel(idle, "faint"), None)
        fill(self.column, self.idle, self.body)
        self.body.hide()

    def refresh(self) -> None:
        game = self.play.game
        self.idle.setVisible(game is None)
        self.body.setVisible(game is not None)
        if game:
            self.follow(game)

    def follow(self, game: Game) -> None:
        raise NotImplementedError


def name_of(game: Game, player: int) -> str:
    return "Neutral" if player == NOBODY else game.state.players[player].name
