"""Unlimited undo and redo."""

from builder.model.battlefield import Battlefield
from builder.model.edits import Edit


class History:
    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    @property
    def next_undo(self) -> Edit | None:
        return self._done[-1] if self._done else None

    @property
    def next_redo(self) -> Edit | None:
        return self._undone[-1] if self._undone else None

    def do(self, edit: Edit) -> None:
        """Apply an edit as one step. An edit that changes nothing leaves no step."""
        if not edit:
            return
        before = self._field.revision
        try:
            self._field.apply(edit)
        finally:
            # A listener may fail after the map has changed; the step must still be undoable.
            if self._field.revision != before:
                self.record(edit)

    def record(self, edit: Edit) -> None:
        """Make a step of an edit that is already applied."""
        self._done.append(edit)
        self._undone.clear()

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._done.pop())
            self._field.apply(self._undone[-1].inverse())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
            self._field.apply(self._done[-1])
