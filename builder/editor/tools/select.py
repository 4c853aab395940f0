"""Selects by click or box, and moves the selection by dragging."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from builder.editor.carrying import Load
from builder.editor.commands import picked_up
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE, TURN_KEYS
from builder.editor.proposals import Proposal
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool, judged
from builder.editor.tools.holding import FigureDrag
from builder.model import grid
from builder.model.figures import Figure
from builder.model.grid import Point
from builder.model.motions import Motion, Placed
from builder.model.pieces import Piece
from builder.support.errors import Refusal

_STILL = 4  # pixels that a click may slip
_MOST_TRIES = 4  # heights at which a dragged group is tried under the cursor

InBox = Callable[[Point, Point], Iterable[Placed]]


class SelectTool(Tool):
    hint = "Click to select, Shift+click to add · drag a piece to move it · Shift+drag for a box"
    paints = False

    def __init__(self, editor: Editor, in_box: InBox) -> None:
        super().__init__(editor)
        self._in_box = in_box
        self._start: Pointer | None = None
        self._figure: FigureDrag | None = None
        self._turns = 0
        self._load: Load | None = None
        self._move: Proposal | None = None
        self._shown: Motion | None = None

    def press(self, pointer: Pointer) -> bool:
        is_on_ground = pointer.item == pointer.surface
        if pointer.near and is_on_ground:
            pointer = replace(pointer, item=pointer.near)
        self._start, self._figure, self._turns = pointer, None, 0
        self._load = self._move = self._shown = None
        selection, item = self.editor.selection, pointer.item
        if item and not pointer.shift:
            # A hill may be held by what lies on it.
            if item not in selection.items and not self._is_carried(item):
                selection.set([item])
            if isinstance(item, Figure) and selection.items == {item}:
                self._figure = FigureDrag(self.editor, item, pointer)
        return True

    def drag(self, pointer: Pointer) -> None:
        start = self._start
        if start is None or (self._is_still(pointer) and self.feedback == Feedback()):
            return
        if start.shift or not start.item:
            self.feedback = Feedback(box=(start.pixel, pointer.pixel))
        elif self._figure:
            self.feedback = self._figure.move(pointer)
        else:
            self._carry(start, pointer)

    def release(self, pointer: Pointer) -> None:
        start, feedback, selection = self._start, self.feedback, self.editor.selection
        is_click = self._is_still(pointer) and not self._move
        self._start, self.feedback = None, Feedback()
        super().release(pointer)
        if start is None:
            return
        if feedback.box:
            selection.set([*self._in_box(*feedback.box), *(selection if start.shift else ())])
        elif self._move and self._load:
            self.editor.accept(self._move, len(self._load.chosen))
        elif is_click and start.shift and start.item:
            selection.toggle(start.item)
        elif is_click and not start.shift and not self._figure:
            selection.set([start.item] if start.item else [])

    def turn(self, steps: int) -> bool:
        self._turns += steps
        return self._start is not None

    def cancel(self) -> None:
        self._start = None
        super().cancel()

    def _is_still(self, pointer: Pointer) -> bool:
        start = self._start or pointer
        return not self._turns and pointer.is_at(start, _STILL)

    def _is_carried(self, item: Placed) -> bool:
        """Whether it is a marker or a plant on the selection. Tiles and figures drag alone."""
        is_dressing = isinstance(item, Piece) and not item.spec.is_tile
        return is_dressing and item in picked_up(self.editor).items

    def _carry(self, start: Pointer, pointer: Pointer) -> None:
        load = self._load = self._load or picked_up(self.editor)
        motion = self._motion(load, start, pointer)
        if motion == self._shown:
            return
        self._shown = motion
        if motion.shift == (0, 0) and not motion.turns % 6:
            self._move, self.feedback = None, Feedback()
            return
        try:
            self._move = load.moved(motion, self.editor.locked_level)
        except Refusal as refusal:
            self.feedback = replace(self.feedback, legality=Legality.REFUSED, message=str(refusal))
            return
        self.feedback = judged(self.field, self._move, f"{TURN_KEYS} turn · {ESCAPE} puts it back")

    def _motion(self, load: Load, start: Pointer, pointer: Pointer) -> Motion:
        """The one that leaves the held hex under the cursor, at the height where it will rest."""
        z = start.point[2]
        held = start.hex_at_height(z)
        tried: dict[int, tuple[int, Motion]] = {}  # by the rise assumed: the true one
        rise = 0
        while rise not in tried and len(tried) < _MOST_TRIES:
            offset = grid.subtract(pointer.hex_at_height(z + rise * grid.LEVEL_HEIGHT), held)
            motion = Motion.about(held, self._turns).shifted(offset)
            tried[rise] = load.rise(motion, self.editor.locked_level), motion
            rise = tried[rise][0]
        return tried[min(tried, key=lambda assumed: abs(tried[assumed][0] - assumed))][1]
