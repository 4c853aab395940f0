"""The game in the window. The view and the panels read it here, and act through it."""

import secrets
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from builder.editor.playing.hints import Hint
from builder.editor.playing.sitting import Sitting
from builder.game.actions import (
    AttackFigure,
    GameAction,
    IllegalAction,
    MoveFigure,
    PlaceMarkers,
    RollDice,
)
from builder.game.game import Game
from builder.game.questions import GameQuestion
from builder.game.settings import MAX_SEED
from builder.game.state import MARKERS
from builder.model.battlefield import Battlefield
from builder.model.grid import SpaceId
from builder.shapes.teams import team_colour
from builder.support.errors import Refusal
from builder.window.mode_switch import ModeName, ModeSwitch
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.widgets import busy_cursor, sentence

_NOBODYS = "#8d9196"

SpacePicked = Callable[[SpaceId], object]


class PlayController(QObject):
    """It sends `Changed.GAME`, `Changed.CHOICE` and `Changed.POINTED`."""

    started = Signal()  # another game took the place of the last; sent at once
    happened = Signal(object)  # the events of the actions just taken; sent at once
    changing = Signal()  # what was worked out about the game no longer holds; sent at once
    recorded = Signal()  # its list of actions may have changed; sent at once
    replay_begun = Signal()
    new_game_wanted = Signal()

    def __init__(self, signals: Signals, prompts: Prompts, mode: ModeSwitch) -> None:
        super().__init__(signals)
        self._signals, self._prompts, self._mode = signals, prompts, mode
        self.sitting: Sitting | None = None
        self.pointed: int | None = None  # a figure
        self.pointed_space: SpaceId | None = None
        self.wanted_space: tuple[str, SpacePicked] | None = None

    @property
    def game(self) -> Game | None:
        """As it is shown, which may be at an earlier action."""
        return self.sitting.shown if self.sitting else None

    @property
    def question(self) -> GameQuestion | None:
        """What the people at the screen must answer. Nothing, while they look back."""
        return self.sitting.question if self.sitting else None

    @property
    def viewer(self) -> int | None:
        """The player whose secrets may be shown. Nobody's may, on a shared screen."""
        return self.sitting.viewer if self.sitting else None

    @property
    def selected(self) -> int | None:
        return self.sitting.selected if self.sitting else None

    def team_colour(self, team: str) -> str:
        """That of its figures' bases."""
        figures = [each.figure for each in self.game.state.figures] if self.game else []
        return team_colour(Battlefield(figures), team) or _NOBODYS

    def start(self, game: Game) -> None:
        """Take up a new or a resumed game, and go to Play."""
        self.sitting = Sitting(game)
        self.pointed = self.pointed_space = None
        self.started.emit()
        self._mode.enter(ModeName.PLAY)
        self._go_on(len(game.events))

    def replay(self, game: Game) -> None:
        """Take up a finished game, to be watched from its first move."""
        is_unfinished = self.sitting and not self.sitting.game.result
        self.start(game)
        self.look_from_start()
        self.replay_begun.emit()
        if is_unfinished:
            self._prompts.say("Your own game is kept. Game > Resume a game brings it back.")

    def play_again(self) -> None:
        """On the same terms, with other dice."""
        if self.sitting:
            last = self.sitting.game
            with busy_cursor():
                seed = secrets.randbelow(MAX_SEED)
                self.start(Game(last.field.copy(), replace(last.settings, seed=seed)))

    def look_from_start(self) -> None:
        actions = self.sitting.game.actions if self.sitting else ()
        self.look_back(next((n for n, a in enumerate(actions) if isinstance(a, MoveFigure)), 0))

    def take(self, *actions: GameAction, by_bot: bool = False) -> bool:
        """Whether they were all legal. If one is not, the view says why."""
        if not (sitting := self.sitting):
            return False
        known = len(sitting.game.events)
        try:
            for action in actions:
                sitting.take(action, by_bot)
        except IllegalAction as refusal:
            self._prompts.say(sentence(str(refusal)))
            return False
        finally:
            self._go_on(known)
        return True

    def seat_bot(self, player: int, is_bot: bool) -> None:
        if self.sitting:
            self.sitting.seat_bot(player, is_bot)
            self.take()

    def show_hint(self, hint: Hint) -> None:
        if self.sitting:
            self.sitting.hint = hint
            special = hint.action.special if isinstance(hint.action, AttackFigure) else ""
            self.select(self.selected if hint.actor is None else hint.actor, special)

    def undo(self) -> None:
        if not (self.sitting and self.sitting.can_undo):
            raise Refusal("Undo goes back only as far as the last roll or revealed secret.")
        self.sitting.undo()
        self.recorded.emit()
        self._changed()

    def look_back(self, actions: int | None) -> None:
        """Show the game after so many of its actions, or with None as it is now."""
        if self.sitting:
            self.sitting.look_back(actions)
            self._changed()

    def step(self, way: int) -> None:
        """One step back or forward. An action and the rolls that follow from it are one step."""
        if sitting := self.sitting:
            actions, to = sitting.game.actions, len(sitting.shown.actions) + way
            while 0 < to < len(actions) and isinstance(actions[to], RollDice):
                to += way
            known = len(sitting.shown.events)
            sitting.look_back(to)
            self.happened.emit(sitting.shown.events[known:])
            self._changed()

    def seat(self, player: int | None, markers: Sequence[int] = ()) -> None:
        """That player is alone at the screen, until they have placed all their markers."""
        if self.sitting:
            self.sitting.viewer, self.sitting.markers = player, markers
            self.changing.emit()
            self._signals.send(Changed.GAME)

    def place_marker(self, *cards: int) -> None:
        """The viewer's next ones. With the fourth they are all placed, and hidden."""
        if self.sitting and set(cards) <= set(self.sitting.cards_for_marker):
            placed = [*self.sitting.markers, *cards]
            if len(placed) < len(MARKERS):
                self.seat(self.viewer, placed)
            else:
                self.take(PlaceMarkers((placed[0], placed[1], placed[2], placed[3])))

    def select(self, figure: int | None, special: str = "") -> None:
        if self.sitting:
            self.sitting.select(figure, special)
            self.changing.emit()
            self._signals.send(Changed.CHOICE)

    def select_next(self) -> None:
        if self.sitting and (actors := list(self.sitting.actors)) and self.selected in actors:
            self.select(actors[(actors.index(self.selected) + 1) % len(actors)])

    def toggle_waiting(self) -> None:
        if self.sitting:
            self.sitting.waits_to_roll = not self.sitting.waits_to_roll
            self.take()

    def point(self, figure: int | None, space: SpaceId | None = None) -> None:
        if (figure, space) != (self.pointed, self.pointed_space):
            self.pointed, self.pointed_space = figure, space
            self._signals.send(Changed.POINTED)

    def ask_for_space(self, text: str, picked: SpacePicked) -> None:
        """The next click on the board goes to `picked`, as for putting a figure there by hand."""
        self.wanted_space = text, picked
        self._signals.send(Changed.CHOICE)

    def let_go(self) -> None:
        """Of one thing: the wanted space, the earlier moment, or the chosen figure."""
        if self.wanted_space:
            self._changed()
        elif self.sitting and self.sitting.is_looking_back:
            self.look_back(None)
        else:
            self.select(None)

    def _go_on(self, known: int) -> None:
        assert self.sitting
        self.sitting.go_on()
        self.recorded.emit()
        self.happened.emit(self.sitting.game.events[known:])
        self._changed()

    def _changed(self) -> None:
        self.wanted_space = None
        self.changing.emit()
        self._signals.send(Changed.GAME | Changed.CHOICE)
