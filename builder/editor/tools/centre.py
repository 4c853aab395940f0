"""Chooses the hex, edge or corner that symmetry repeats about."""

from collections.abc import Callable

from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE, TURN_KEYS
from builder.editor.tools.base import Feedback, Pointer, Tool
from builder.model.symmetry import Mode, Symmetry

_HINTS = {
    Mode.HALF_TURN: "Click the hex or edge to turn about",
    Mode.THIRD_TURN: "Click the hex or corner to turn about",
    Mode.MIRROR: f"Click where the mirror stands · {TURN_KEYS} turn it",
    Mode.TWO_MIRRORS: f"Click where the two mirrors cross · {TURN_KEYS} turn them",
}


class CentreTool(Tool):
    """`candidate` follows the cursor; a click makes it the editor's symmetry."""

    def __init__(self, editor: Editor, mode: Mode, done: Callable[[], None]) -> None:
        super().__init__(editor)
        self.candidate = Symmetry.near(mode, (0, 0))
        self._done = done
        self.hint = f"{_HINTS[mode]} · {ESCAPE} cancels"

    def hover(self, pointer: Pointer) -> None:
        old = self.candidate
        self.candidate = Symmetry.near(old.mode, pointer.point[:2], old.axis)
        self.feedback = Feedback(message=f"{old.mode} about here")

    def click(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self.editor.symmetry = self.candidate
        self._done()

    def turn(self, steps: int) -> bool:
        old = self.candidate
        self.candidate = Symmetry.near(old.mode, old.centre, old.axis + steps)
        return True
