"""Copies the half of the map that the user points at over the rest."""

from collections.abc import Callable
from statistics import median

from builder.editor.copying_half import Half, copy_half
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE
from builder.editor.proposals import pieces_among, placed_among
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.spaces import all_spaces
from builder.model.symmetry import Symmetry
from builder.support.errors import HexsightError, Refusal
from builder.support.wording import counted


class CopyHalfTool(Tool):
    def __init__(self, editor: Editor, symmetry: Symmetry, done: Callable[[], None]) -> None:
        super().__init__(editor)
        self.half = Half.towards(symmetry, symmetry.centre)
        self.hint = (
            f"Point at the {symmetry.mode.part} to keep, and click to copy it · {ESCAPE} cancels"
        )
        self._done = done
        # The preview hides pieces, so what is under the cursor would not stay put.
        self._z = median([space.z for space in all_spaces(self.field)] or [0])
        self._edits: dict[Half, Edit] = {}
        self._basis: object = None

    def hover(self, pointer: Pointer) -> None:
        try:
            edit = self._edit(pointer)
        except Refusal as refusal:
            self.feedback = Feedback.refused(refusal)
            return
        gone, new = len(pieces_among(edit.removed)), pieces_among(edit.added)
        message = f"Keep this {self.half.symmetry.mode.part}: "
        message += f"take off {counted(gone, 'piece')}, lay {len(new):,}" if edit else "no change"
        lost = sum(isinstance(i, Figure) and not edit.figure_after(i) for i in edit.removed)
        message += f", and remove {counted(lost, 'figure')} left with no space" * bool(lost)
        legality = Legality.FLAGGED if lost else Legality.FINE
        hidden = frozenset(placed_among(edit.removed))
        self.feedback = Feedback(tuple(new), legality, message, hidden)

    def click(self, pointer: Pointer) -> None:
        self.editor.document.do(self._edit(pointer))
        self._done()

    def _edit(self, pointer: Pointer) -> Edit:
        self.half = Half.towards(self.half.symmetry, pointer.at_height(self._z))
        if (basis := (self.field.revision, self.editor.owned)) != self._basis:
            self._basis, self._edits = basis, {}
        if self.half not in self._edits:
            try:
                self._edits[self.half] = copy_half(self.field, self.half, self.editor.owned)
            except HexsightError as error:
                raise Refusal(str(error)) from None
        return self._edits[self.half]
