"""The tool of Play mode: a click takes a legal action, or chooses the figure to act with."""

from collections.abc import Callable
from typing import Protocol

from builder.editor.editor import Editor
from builder.editor.key_names import key_for
from builder.editor.playing.intents import Intent, intent_at
from builder.editor.playing.sitting import Sitting
from builder.editor.tools.base import Feedback, Pointer, Tool
from builder.editor.tools.holding import figure_at, place_under
from builder.game.actions import GameAction, MoveFigure
from builder.game.moves import MoveQuestion
from builder.model.grid import SpaceId


class Playing(Protocol):
    sitting: Sitting | None
    wanted_space: tuple[str, Callable[[SpaceId], object]] | None

    def take(self, *actions: GameAction) -> bool: ...

    def select(self, figure: int | None, special: str = "") -> None: ...

    def place_marker(self, *cards: int) -> None: ...

    def point(self, figure: int | None, space: SpaceId | None = None) -> None: ...


class PlayTool(Tool):
    hint = f"Click to act · {key_for('game.main')} presses the green button · drag to turn the view"

    def __init__(self, editor: Editor, play: Playing) -> None:
        super().__init__(editor)
        self._play = play
        self.intent = Intent()
        self._meant: tuple[int | None, SpaceId | None, bool] | None = None
        self._turns = 0

    def forget(self) -> None:
        """The game or the choice has changed, so the same place may mean something else."""
        self.intent, self.feedback, self._meant = Intent(), Feedback(), None

    def hover(self, pointer: Pointer) -> None:
        if not (sitting := self._play.sitting):
            return
        at, level = place_under(self.field, pointer)
        pointed = figure_at(self.field, pointer)
        figure, place = pointed.id if pointed else None, None if level is None else (at, level)
        if (figure, place, pointer.shift) == self._meant:
            return
        if self._meant and place != self._meant[1]:
            self._turns = 0
        self._meant = figure, place, pointer.shift
        self._play.point(figure, place)
        self.intent = intent = Intent()
        if not self._play.wanted_space:
            self.intent = intent = intent_at(sitting, figure, place, self._turns, pointer.shift)
        ghosts = (intent.ghost,) if intent.ghost else ()
        self.feedback = Feedback(ghosts, intent.legality, intent.message)

    def click(self, pointer: Pointer) -> None:
        self.hover(pointer)
        play, intent = self._play, self.intent
        if not (play.sitting and self._meant):
            return
        is_ground = self._meant[0] is None or pointer.shift
        if play.wanted_space and (place := self._meant[1]):
            play.wanted_space[1](place)
        elif intent.selects is not None:
            play.select(intent.selects)
        elif intent.marker_card is not None:
            play.place_marker(intent.marker_card)
        elif not intent.actions and is_ground and (place := self._meant[1]):
            self._try(play.sitting, place)
        for action in intent.actions:  # a power may come between ending the move and attacking
            if (question := play.sitting.question) and question.allows(action):
                play.take(action)
        self.forget()

    def turn(self, steps: int) -> bool:
        self._turns, self._meant = self._turns + steps, None
        return self.intent.ghost is not None

    def cancel(self) -> None:
        self.forget()

    def _try(self, sitting: Sitting, place: SpaceId) -> None:
        """At a space that is not marked, so that the game says why not."""
        if sitting.selected is not None and isinstance(sitting.question, MoveQuestion):
            self._play.take(MoveFigure(sitting.selected, *place))
