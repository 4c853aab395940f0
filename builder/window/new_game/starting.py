"""Asking for a new game, and starting it."""

from PySide6.QtWidgets import QWidget

from builder.game.game import Game
from builder.model.battlefield import Battlefield
from builder.support.errors import Refusal
from builder.window.new_game.dialog import NewGameDialog
from builder.window.play.controller import PlayController
from builder.window.widgets import TextLabel


def ask_for_game(parent: QWidget, field: Battlefield, play: PlayController) -> None:
    if not field.solid_hexes:
        raise Refusal("a game needs a battlefield. Open a map, or lay some tiles first.")
    games: list[Game] = []
    dialog = NewGameDialog(parent, field, lambda copy, terms: games.append(Game(copy, terms)))
    if play.sitting:
        dialog.begin_from(play.sitting.game.settings)
    if play.sitting and not play.sitting.game.result:
        kept = "The game in progress is kept. Game > Resume a game brings it back."
        dialog.column.addWidget(TextLabel(kept, "faint"))
    if dialog.run():
        play.start(games[-1])
