"""The tool that shows where a figure can go, and moves it by the rules."""

from collections.abc import Callable

from builder.editor.editor import Editor
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool
from builder.editor.tools.holding import (
    SLIP,
    figure_at,
    has_strayed,
)
from builder.model.figures import Figure
from builder.rules.movement import Move


class MoveTool(Tool):
    """A click only asks. A drag to a space within the figure's reach makes the move."""

    hint = "Click a figure for its moves, and a space for the path · drag the figure to move it"
    paints = False

    def __init__(self, editor: Editor, move_to: Callable[[Pointer], Move | None]) -> None:
        super().__init__(editor)
        self._move_to = move_to
        self._held: tuple[Figure, Pointer] | None = None
        self._has_left = False

    def hover(self, pointer: Pointer) -> None:
        move = None if figure_at(self.field, pointer) else self._move_to(pointer)
        self.feedback = self._feedback_for(move) if move else Feedback()

    def press(self, pointer: Pointer) -> bool:
        self._held, self._has_left = None, False
        if figure := figure_at(self.field, pointer):
            self._held, self.feedback = (figure, pointer), Feedback()
            self.editor.combatants.act(figure)
        return figure is not None

    def drag(self, pointer: Pointer) -> None:
        if not self._held:
            return
        figure, start = self._held
        is_away = has_strayed(self.field, figure, start, pointer)
        self._has_left |= is_away and not pointer.is_at(start, SLIP)
        if move := self._dragged_to(pointer):
            self.feedback = self._feedback_for(move)
        elif self._has_left and pointer.at not in self.field.hexes_of(figure):
            self.feedback = Feedback.refused("It cannot move here. The Sight tab puts it anywhere.")
        else:
            self.feedback = Feedback()

    def release(self, pointer: Pointer) -> None:
        move = self._dragged_to(pointer)
        self._held, self.feedback = None, Feedback()
        if move:
            self.editor.change("Move figure", [move.mover], [self._arrived(move)])

    def turn(self, steps: int) -> bool:
        return self._held is not None

    def cancel(self) -> None:
        self._held = None
        super().cancel()

    def _dragged_to(self, pointer: Pointer) -> Move | None:
        move = self._move_to(pointer) if self._has_left else None
        return move if move and self._held and move.mover == self._held[0] else None

    def _arrived(self, move: Move) -> Figure:
        combatants = self.editor.combatants
        figure = move.figure.turned(move.figure.turn, by_user=move.mover.is_facing_set)
        return combatants.arrived(figure, combatants.role_of(move.mover), move.mover.at)

    def _feedback_for(self, move: Move) -> Feedback:
        legality = Legality.FLAGGED if move.risk.weight else Legality.FINE
        message = " · ".join([f"Costs {move.cost}", *move.notes])
        return Feedback((self._arrived(move),), legality, message)
