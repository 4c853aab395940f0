"""Placing order markers at a screen that all the players share."""

from functools import partial

from PySide6.QtWidgets import QWidget

from builder.game.game import Game
from builder.game.questions import MarkersQuestion
from builder.game.state import MARKERS, OrderMarker
from builder.support.text import excerpt
from builder.window.play.controller import PlayController
from builder.window.play_panels.chips import MarkerChips
from builder.window.widgets import TextLabel, button, row, stack


def placed_so_far(play: PlayController) -> list[OrderMarker]:
    """By the player who has the screen."""
    cards = play.sitting.markers if play.sitting and play.viewer is not None else ()
    return [OrderMarker(label, card) for label, card in zip(MARKERS, cards, strict=False)]


class MarkerPlacing(QWidget):
    def __init__(self, play: PlayController, game: Game, question: MarkersQuestion) -> None:
        super().__init__()
        name, column = game.state.players[question.player].name, stack(self)
        column.setSpacing(3)
        if play.viewer != question.player:
            column.addWidget(TextLabel(f"Give the screen to {name}. Everyone else, look away."))
            column.addWidget(button("I am ready", partial(play.seat, question.player)))
            return
        placed = placed_so_far(play)
        label = MARKERS[len(placed)]
        meaning = "the bluff" if label == "X" else f"your turn {label}"
        column.addWidget(TextLabel(f"Click the card for marker {label}, {meaning}."))
        for card in question.cards:
            chips = MarkerChips()
            chips.hold([marker for marker in placed if marker.card == card])
            chips.setFixedWidth(3 * MarkerChips.STEP)
            title = excerpt(game.table.card(card).name, 30)
            column.addLayout(row(button(title, partial(play.place_marker, card)), chips, stretch=0))
        back = button(
            "Take one back", partial(play.seat, question.player, [m.card for m in placed[:-1]])
        )
        back.setEnabled(bool(placed))
        column.addWidget(back)
