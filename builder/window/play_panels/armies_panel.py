"""Every player's Army Cards."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from builder.editor.editor import Editor
from builder.game.actions import ChooseCard
from builder.game.game import Game
from builder.game.questions import MarkersQuestion
from builder.game.state import NOBODY
from builder.window.play.controller import PlayController
from builder.window.play_panels.army_card import ArmyCardView
from builder.window.play_panels.base import PlayPanel, name_of
from builder.window.play_panels.markers import placed_so_far
from builder.window.signals import Signals
from builder.window.steady import Scroller, keeping_its_room
from builder.window.team_icons import SignLabel
from builder.window.widgets import TextLabel, button, check_box, clear_layout, row, stack


class ArmiesPanel(PlayPanel):
    title = "Armies"
    side = "left"
    scrolls = False

    def __init__(self, editor: Editor, signals: Signals, play: PlayController) -> None:
        super().__init__(editor, signals, play, "The Army Cards of a game show here.")
        self.column.setContentsMargins(5, 2, 0, 6)
        self.cards: dict[int, ArmyCardView] = {}
        self.peeks: dict[int, QPushButton] = {}
        self.bots: dict[int, QCheckBox] = {}
        self._headings: dict[int, TextLabel] = {}
        self._list = stack(cards := QWidget())
        self._scroller = Scroller(cards)
        stack(self.body, self._scroller)
        self._list.setSpacing(3)
        self._listed: object = None
        self._in_view: object = None
        self._peeking: int | None = None
        play.started.connect(self._forget)

    def follow(self, game: Game) -> None:
        cards = [(card.card, card.player) for card in game.state.cards]
        if cards != self._listed:
            self._listed = cards
            self._make_cards(game)
        viewer = self.play.viewer if self._peeking is None else self._peeking
        seen = game.view(NOBODY if viewer is None else viewer).state
        markers = [*(m for each in seen.players for m in each.markers), *placed_so_far(self.play)]
        active = seen.turn.card if seen.turn else None
        for number, view in self.cards.items():
            on_it = [marker for marker in markers if marker.card == number]
            view.display(game, seen.cards[number], on_it, number == active)
        sitting = self.play.sitting
        assert sitting
        for player, peek in self.peeks.items():
            is_hidden = any(not each.revealed for each in seen.players[player].markers)
            peek.setVisible(is_hidden and player not in sitting.bots and sitting.only_side is None)
            self.bots[player].setChecked(player in sitting.bots)
            self.bots[player].setVisible(not (sitting.game.result or sitting.is_looking_back))
            self._headings[player].say(_heading(game, player))
        self._keep_in_view(active)

    def _forget(self) -> None:
        self._listed = None

    def _make_cards(self, game: Game) -> None:
        clear_layout(self._list)
        self.cards, self.peeks, self.bots, self._headings = {}, {}, {}, {}
        for player in (*range(len(game.state.players)), NOBODY):
            cards = game.state.cards_of(player)
            if player != NOBODY:
                self._add_heading(player, game.state.players[player].team)
            elif cards:
                self._list.addWidget(TextLabel(name_of(game, player), "heading"))
            for card in cards:
                printed = game.table.card(card.id)
                colour = self.play.team_colour(game.table.figure(card.figures[0]).team)
                view = ArmyCardView(printed, card.id, colour, partial(self._on_click, card.id))
                self.cards[card.id] = view
                self._list.addWidget(view)
        self._list.addStretch()

    def _add_heading(self, player: int, team: str) -> None:
        peek = button("Peek", lambda: None, "Hold this down to see your own order markers")
        peek.setStyleSheet("padding: 2px 8px")
        peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        peek.pressed.connect(partial(self._peek, player))
        peek.released.connect(partial(self._peek, None))
        self.peeks[player], self._headings[player] = peek, TextLabel(role="heading")
        bot = check_box("Bot", partial(self.play.seat_bot, player), "A bot plays this army")
        bot.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bots[player] = bot
        sign = SignLabel(self.play.team_colour(team))
        self._list.addLayout(
            row(sign, self._headings[player], keeping_its_room(peek), bot, stretch=1)
        )

    def _peek(self, player: int | None) -> None:
        self._peeking = player
        self.refresh()

    def _on_click(self, card: int) -> None:
        question, game, sitting = self.play.question, self.play.game, self.play.sitting
        if not (question and game and sitting):
            return
        if isinstance(question, MarkersQuestion):
            self.play.place_marker(card)
        elif question.allows(ChooseCard(card)):
            self.play.take(ChooseCard(card))
        elif ready := [f for f in sitting.actors if game.state.figures[f].card == card]:
            after = ready.index(self.play.selected) + 1 if self.play.selected in ready else 0
            self.play.select(ready[after % len(ready)])

    def _keep_in_view(self, active: int | None) -> None:
        """The card whose turn it is, or else the army of the player who must decide."""
        question = self.play.question
        wanted = active, question.player if question and active is None else None
        if wanted != self._in_view:
            self._in_view = wanted
            QTimer.singleShot(0, self, partial(self._scroll_to, *wanted))

    def _scroll_to(self, card: int | None, player: int | None) -> None:
        if self.underMouse():
            return  # the cards are being read
        if card in self.cards:
            self._scroller.ensureWidgetVisible(self.cards[card], 0, 40)
        elif player in self._headings:
            self._scroller.verticalScrollBar().setValue(self._headings[player].y())


def _heading(game: Game, player: int) -> str:
    own = game.state.players[player]
    title = own.team if own.team.startswith(own.name) else f"{own.name} ({own.team})"
    return title + ", conceded" * own.conceded
