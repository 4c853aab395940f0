"""What every tool is given, and what it gives back to be drawn."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from builder.building.checks import problems_of
from builder.editor.editor import Editor
from builder.editor.proposals import Proposal, pieces_among, placed_among
from builder.editor.settling import Vector
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import Hex, Point
from builder.model.motions import Placed
from builder.model.pieces import Piece


@dataclass(frozen=True)
class Pointer:
    """What is under the cursor. `at`, `point` and `surface` look through foliage and figures."""

    at: Hex
    point: Vector
    surface: Piece | None = None  # none on the table
    item: Placed | None = None  # the very first thing there
    direction: Vector = (0, 0, -1)  # of the line of view
    pixel: Point = (0, 0)
    shift: bool = False
    near: Figure | None = None  # within a few pixels, or behind leaves
    by_keys: bool = False  # it is the keyboard's cursor

    def is_at(self, start: "Pointer", slip: float) -> bool:
        """Whether it has stayed put: a hand on a mouse may slip by some pixels, but keys do not."""
        if self.by_keys:
            return self.point == start.point
        return math.dist(start.pixel, self.pixel) < slip

    def at_height(self, z: float) -> Point:
        """Where the line of view crosses a level plane, so that a drag keeps to its layer."""
        along = (z - self.point[2]) / min(self.direction[2], -0.02)
        return self.point[0] + along * self.direction[0], self.point[1] + along * self.direction[1]

    def hex_at_height(self, z: float) -> Hex:
        return grid.hex_at(*self.at_height(z))


class Legality(Enum):
    FINE = auto()
    FLAGGED = auto()  # allowed, but it breaks a rule
    REFUSED = auto()


@dataclass(frozen=True)
class Feedback:
    ghosts: tuple[Placed, ...] = ()
    legality: Legality = Legality.FINE
    message: str = ""
    hidden: frozenset[Placed] = frozenset()  # lifted off the map for now
    box: tuple[Point, Point] | None = None  # pixels
    outline: frozenset[Hex] = frozenset()  # the hexes under a brush

    @staticmethod
    def refused(reason: object) -> "Feedback":
        return Feedback(legality=Legality.REFUSED, message=str(reason))


class Tool:
    """A press that `press` accepts is followed by drags and a release.

    One that it declines moves the camera, or becomes a `click` if the mouse stays put.
    """

    hint = ""
    paints = True  # a double click is two presses; otherwise it opens what it lands on

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.field = editor.field
        self.feedback = Feedback()

    def hover(self, pointer: Pointer) -> None: ...

    def press(self, pointer: Pointer) -> bool:
        return False

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None:
        self.editor.document.commit()

    def click(self, pointer: Pointer) -> None: ...

    def turn(self, steps: int) -> bool:
        """Turn what the tool holds; false if it holds nothing."""
        return False

    def cancel(self) -> None:
        """Drop the gesture and its preview."""
        self.editor.document.cancel()
        self.feedback = Feedback()


def judged(field: Battlefield, proposal: Proposal, fine: str) -> Feedback:
    """Ghosts for a proposal, with the first thing that would be wrong, or else `fine`."""
    ghosts = tuple(proposal.added)
    hidden = frozenset(placed_among(proposal.edit.removed))
    if proposal.refusal:
        return Feedback(ghosts, Legality.REFUSED, proposal.refusal, hidden)
    pieces = pieces_among(ghosts)
    after = _surroundings_after(field, proposal) if len(pieces) > 1 or hidden else field
    problems = (problem for piece in pieces for problem in problems_of(after, piece))
    if problem := next(problems, None):
        return Feedback(ghosts, Legality.FLAGGED, problem.message, hidden)
    return Feedback(ghosts, Legality.FINE, fine, hidden)


def _surroundings_after(field: Battlefield, proposal: Proposal) -> Battlefield:
    """Only the part of the map that the rules would look at, as the edit would leave it."""
    pieces = pieces_among(proposal.added)
    hexes = {at for piece in pieces for at in piece.hexes}
    for _ in range(2):
        hexes |= {near for at in hexes for near in grid.neighbours(at)}
    nearby = {piece for at in hexes for piece in field.column(at)} - set(proposal.edit.removed)
    return Battlefield([*nearby, *pieces])
