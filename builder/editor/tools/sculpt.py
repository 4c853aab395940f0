"""Sculpts the ground with a brush. Each step of a drag works the whole stroke out afresh."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial

from builder.building.inventory import stock_used
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE, TURN_KEYS
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.grid import Hex, Point
from builder.model.motions import Motion
from builder.support.wording import counted
from builder.terrain.brushes import SIZES, Brush
from builder.terrain.sculpting import Reasons, sculpted
from builder.terrain.surface import ground_at

_HINT = f"Click or drag to sculpt · {TURN_KEYS} size the brush · {ESCAPE} drops a stroke"
_SLIP = 4  # pixels that the mouse may move and still be at rest


@dataclass
class _Stroke:
    before: Battlefield
    stock: Counter[str]
    start: Hex
    z: float  # the pointer keeps to this height, or it would jump as the ground moves
    point: Point
    shown: Edit  # what it has done to the map so far
    hexes: set[Hex] = field(default_factory=set)


class SculptTool(Tool):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.brush = Brush()
        self.hint = _HINT
        self._stroke: _Stroke | None = None
        self._resting: Pointer | None = None  # of the last press, until the mouse moves

    def hover(self, pointer: Pointer) -> None:
        at = self._aim(pointer).at
        said = self.feedback if self._resting else Feedback()  # a click's note stays to be read
        self.feedback = replace(said, outline=self._under_brush([at]))

    def press(self, pointer: Pointer) -> bool:
        pointer = self._aim(pointer)
        self._resting = pointer
        stock = self.editor.owned.at_hand(self.field)
        if stock:
            stock.subtract(stock_used(self.field))
        x, y, z = pointer.point
        nothing = Edit(self.brush.effect.label)
        self._stroke = _Stroke(self.field.copy(), stock, pointer.at, z, (x, y), nothing)
        self._extend(self._stroke, [pointer.at])
        return True

    def drag(self, pointer: Pointer) -> None:
        if (stroke := self._stroke) and self._aim(pointer) is not self._resting:
            point = pointer.at_height(stroke.z)
            if crossed := grid.hexes_between(stroke.point, point):
                self._extend(stroke, crossed)
            stroke.point = point

    def release(self, pointer: Pointer) -> None:
        self._stroke = None
        super().release(pointer)

    def turn(self, steps: int) -> bool:
        """A round brush has no use for turning, so those keys size it."""
        radius = min(max(self.brush.radius + steps, 0), len(SIZES) - 1)
        self.brush = replace(self.brush, radius=radius)
        return True

    def cancel(self) -> None:
        self._stroke, self._resting, self.hint = None, None, _HINT
        super().cancel()

    @property
    def _motions(self) -> list[Motion]:
        return self.editor.symmetry.motions if self.editor.symmetry else []

    def _aim(self, pointer: Pointer) -> Pointer:
        """Until the mouse moves, click after click lands on the same hex."""
        if rest := self._resting:
            z = rest.point[2]  # the second test fails once the camera has moved
            if (
                math.dist(rest.pixel, pointer.pixel) <= _SLIP
                and math.dist(rest.point[:2], pointer.at_height(z)) < grid.HEX_RADIUS
            ):
                return rest
        self._resting = None
        return pointer

    def _under_brush(self, centres: Iterable[Hex]) -> frozenset[Hex]:
        own = {at for centre in centres for at in grid.within(centre, self.brush.radius)}
        return frozenset(own.union(*(map(motion.of_hex, own) for motion in self._motions)))

    def _extend(self, stroke: _Stroke, centres: list[Hex]) -> None:
        outline = self._under_brush(centres[-1:])
        if more := self._under_brush(centres) - stroke.hexes:
            stroke.hexes |= more
            ground = cache(partial(ground_at, stroke.before))
            changes = self.brush.changes(ground, stroke.start, sorted(stroke.hexes))
            label = self.brush.effect.label
            result = sculpted(stroke.before, changes, stroke.stock, self._motions, label)
            self.editor.document.preview(stroke.shown.inverse().then(result.edit))
            stroke.shown = result.edit
            note = _note(result.left_alone)
            if not (changes or any(map(ground, stroke.hexes))):
                note = "There is no ground here yet. Raise makes some."
            self.hint = note or _HINT
            self.feedback = Feedback((), Legality.FLAGGED if note else Legality.FINE, note)
        self.feedback = replace(self.feedback, outline=outline)


def _note(left_alone: Reasons) -> str:
    if not left_alone:
        return ""
    reasons = [reason for reason, _ in Counter(left_alone.values()).most_common(2)]
    return f"{counted(len(left_alone), 'hex', 'hexes')} left alone: {'; '.join(reasons)}."
