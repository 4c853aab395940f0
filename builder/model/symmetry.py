"""A half-turn, a third-turn, a mirror or two, about a point where the grid repeats."""

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from builder.model import grid
from builder.model.grid import HEX_RADIUS, HEX_WIDTH, ROW_PITCH, Hex, Point
from builder.model.motions import Motion


class Mode(StrEnum):
    HALF_TURN = "Half-turn"
    THIRD_TURN = "Third-turn"
    MIRROR = "Mirror"
    TWO_MIRRORS = "Two mirrors"  # at right angles

    @property
    def has_mirror(self) -> bool:
        return self in (Mode.MIRROR, Mode.TWO_MIRRORS)

    @property
    def part(self) -> str:
        return {Mode.THIRD_TURN: "third", Mode.TWO_MIRRORS: "quarter"}.get(self, "half")

    @property
    def parts(self) -> str:
        return "halves" if self.part == "half" else f"{self.part}s"


# A start zone's image belongs to another player in its group.
_PAIRS = (("red", "blue"), ("green", "yellow"), ("violet", "cyan"), ("orange", "purple"))
_TRIOS = (("red", "blue", "green"), ("yellow", "violet", "cyan"), ("orange", "purple"))
_FOURS = (("red", "blue", "green", "yellow"), ("violet", "cyan", "orange", "purple"))
_LINES = (
    "east to west",
    "east-south-east to west-north-west",
    "south-east to north-west",
    "north to south",
    "south-west to north-east",
    "west-south-west to east-north-east",
)


@dataclass(frozen=True)
class Symmetry:
    mode: Mode
    centre: Point  # mm
    axis: int = 3  # of the mirror, in twelfths of a turn clockwise from east

    def __post_init__(self) -> None:
        # One value for one symmetry, so that it equals itself after a save. The middles of hexes
        # and edges, and the corners, all lie on sixths of the grid.
        x, y = self.centre
        r = -y / ROW_PITCH
        exact = round(6 * (x / HEX_WIDTH - r / 2)) / 6, round(6 * r) / 6
        object.__setattr__(self, "centre", grid.centre(exact))
        object.__setattr__(self, "axis", self.axis % 6 if self.mode.has_mirror else 3)

    def __str__(self) -> str:
        names = [grid.hex_name(at) for at in self.centre_hexes]
        where = ("hex {}", "the edge between {} and {}", "the corner of {}, {} and {}")
        place = where[len(names) - 1].format(*names)
        if self.mode is Mode.MIRROR:
            return f"Mirror from {_LINES[self.axis]} through {place}"
        return f"{self.mode} {'crossing at' if self.mode.has_mirror else 'about'} {place}"

    @staticmethod
    def near(mode: Mode, point: Point, axis: int = 3) -> "Symmetry":
        """About the nearest hex, edge or corner round which the grid really repeats."""
        at = grid.hex_at(*point)
        points = [grid.centre(at), *grid.corners(at, HEX_RADIUS)]
        points += [grid.middle((at, other)) for other in grid.neighbours(at)]
        candidates = (Symmetry(mode, centre, axis) for centre in points)
        fitting = [each for each in candidates if each.fits_grid]
        return min(fitting, key=lambda each: math.dist(each.centre, point))

    @property
    def fits_grid(self) -> bool:
        images = (self._origin_image(*step) for step in self._steps)
        return all(math.dist(each, grid.centre(grid.hex_at(*each))) < 0.01 for each in images)

    @property
    def centre_hexes(self) -> list[Hex]:
        """The hex that the centre is in, or the two or three that meet there."""
        around = grid.within(grid.hex_at(*self.centre), 1)
        reach = HEX_RADIUS + 0.01
        return sorted(at for at in around if math.dist(grid.centre(at), self.centre) < reach)

    @cached_property
    def motions(self) -> list[Motion]:
        """Those that carry one part of the map to each of the others."""
        return [
            Motion(turns, grid.hex_at(*self._origin_image(turns, mirrored)), mirrored)
            for turns, mirrored in self._steps
        ]

    def next_zone(self, kind: str, step: int) -> str:
        """The start zone that this one becomes under motion `step`, from 1. Other kinds stay."""
        for group in {Mode.THIRD_TURN: _TRIOS, Mode.TWO_MIRRORS: _FOURS}.get(self.mode, _PAIRS):
            zones = [f"start-{colour}" for colour in group]
            if kind in zones:
                place = zones.index(kind)
                # Each mirror undoes itself, where a turn goes on round.
                return zones[place ^ step if self.mode.has_mirror else (place + step) % len(zones)]
        return kind

    @property
    def _steps(self) -> list[tuple[int, bool]]:
        """The turns of each motion, and whether it mirrors."""
        return {
            Mode.HALF_TURN: [(3, False)],
            Mode.THIRD_TURN: [(2, False), (4, False)],
            Mode.MIRROR: [(self.axis, True)],
            Mode.TWO_MIRRORS: [(self.axis, True), ((self.axis + 3) % 6, True), (3, False)],
        }[self.mode]

    def _origin_image(self, turns: int, mirrored: bool) -> Point:
        centre = complex(*self.centre)
        spoke = -(centre.conjugate() if mirrored else centre)
        image = centre + spoke * complex(*grid.heading(turns))
        return image.real, image.imag
