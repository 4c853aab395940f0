"""What is asked of a player, where the answer needs more than the banner's buttons."""

from functools import partial

from PySide6.QtWidgets import QWidget

from builder.game.actions import (
    Decline,
    DraftCard,
)
from builder.game.drafting import DraftQuestion
from builder.game.game import Game
from builder.game.questions import GameQuestion, MarkersQuestion, RollQuestion
from builder.game.state import NOBODY
from builder.support.wording import counted, dice
from builder.window.cards.picker import CardPicker
from builder.window.play.controller import PlayController
from builder.window.play.signs import ink_on
from builder.window.play_panels.base import name_of
from builder.window.play_panels.dice_entry import DiceEntry
from builder.window.play_panels.markers import MarkerPlacing
from builder.window.team_icons import SignLabel
from builder.window.widgets import (
    TextLabel,
    button,
    clear_layout,
    configured,
    fill,
    row,
    sentence,
    stack,
)

_REASONS = {"placing": "The highest places first", "drafting": "The highest drafts first"}


def is_asked_in_panel(question: GameQuestion | None) -> bool:
    is_typed = isinstance(question, RollQuestion) and question.typed
    return is_typed or isinstance(question, MarkersQuestion | DraftQuestion)


class QuestionBox(QWidget):
    def __init__(self, play: PlayController) -> None:
        super().__init__()
        self._play = play
        self._column = stack(self)
        self._column.setSpacing(4)

    def ask(self, game: Game, question: GameQuestion | None) -> None:
        clear_layout(self._column)
        if isinstance(question, MarkersQuestion):
            self._head(game, question, "order markers")
            self._column.addWidget(MarkerPlacing(self._play, game, question))
        elif isinstance(question, RollQuestion) and question.typed:
            self._ask_roll(game, question)
        elif isinstance(question, DraftQuestion):
            self._ask_draft(game, question)
        for place in range(self._column.count()):  # now, so that its height is known
            if (item := self._column.itemAt(place)) and (widget := item.widget()):
                widget.show()

    def _head(self, game: Game, question: GameQuestion, what: str) -> None:
        colour = self._play.team_colour(game.state.players[question.player].team)
        head = TextLabel(f"{name_of(game, question.player)}: {what}", "offer")
        head.setStyleSheet(f"background: {colour}; color: {ink_on(colour)}")
        line = row(SignLabel(colour), head, stretch=1)
        line.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(configured(QWidget(), layout=line))

    def _ask_roll(self, game: Game, question: RollQuestion) -> None:
        self._head(
            game, question, f"roll {'the d20' if question.die == 'd20' else dice(question.count)}"
        )
        who = f": {game.table.name_of(question.figure)}" if question.figure != NOBODY else ""
        terms = f" It needs {question.needs} or more." * bool(question.needs)
        terms += f" Hexsight adds {question.bonus:+}." * bool(question.bonus)
        what = "What does it show?" if question.die == "d20" else f"How many {question.die}s?"
        about = f"{_REASONS.get(question.reason, sentence(question.reason))}{who}.{terms} {what}"
        fill(self._column, TextLabel(about), DiceEntry(question, self._play.take))

    def _ask_draft(self, game: Game, question: DraftQuestion) -> None:
        self._head(game, question, "draft a card")
        left = TextLabel(f"{counted(question.points_left, 'point')} left to spend.")
        pick = button("Choose a card…", partial(self._draft, game, question))
        done = button("My army is complete", partial(self._play.take, Decline()))
        done.setEnabled(question.optional)
        fill(self._column, left, pick, done)

    def _draft(self, game: Game, question: DraftQuestion) -> None:
        title = f"{name_of(game, question.player)}: {counted(question.points_left, 'point')} left"
        picker = CardPicker(self, game.field, title=title, verb="Draft", only={*question.cards()})
        picker.list.cost = game.settings.cost_of
        if card := picker.choose():
            self._play.take(DraftCard(card.id))
