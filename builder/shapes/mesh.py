"""Named, coloured triangles. What is drawn, what blocks sight and what is exported are these."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Colour = str | Sequence[float] | Floats  # "#rrggbb", or red, green and blue from 0 to 1

# Part names that carry a rule. Any other name only labels a solid part.
BASE = "base"
CANOPY = "canopy"  # lifts off, and still blocks
LOW_PLANT = "low-plant"  # one part a leaf, so that each can be bent aside alone
HIT_ZONE = "hit-zone"

UP = np.array([0.0, 0.0, 1.0])


def rgb(colour: Colour) -> Floats:
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour.removeprefix("#")))) / 255
    return np.asarray(colour, dtype=float)


def unit(vectors: ArrayLike) -> Floats:
    """Normalise along the last axis; a zero vector stays zero."""
    array = np.asarray(vectors, dtype=float)
    return array / np.maximum(np.sqrt((array * array).sum(axis=-1, keepdims=True)), 1e-30)


def face_normals(triangles: Floats) -> Floats:
    return unit(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]))


def rotation(axis: ArrayLike, angle: float) -> Floats:
    """The (3, 3) matrix that turns column vectors anticlockwise about an axis, in radians."""
    x, y, z = unit(axis)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross


@lru_cache(maxsize=2048)
def turn_matrix(turn: float) -> Floats:
    """The rotation of `turn` sixths, clockwise from above."""
    angle = -turn * math.pi / 3
    sine, cosine = math.sin(angle), 1 - (1 - math.cos(angle))  # to the bit, as `rotation` has it
    matrix = np.array([[cosine, 0 - sine, 0], [sine + 0, cosine, 0], [0, 0, 1]])
    matrix.flags.writeable = False
    return matrix


@dataclass(frozen=True, eq=False)
class Part:
    """Arrays are (n, 3, 3): triangle, corner, then x y z in mm or red green blue."""

    name: str
    triangles: Floats
    colours: Floats
    normals: Floats
    pattern: str = ""  # drawn over its colour: grain, stone, ripple or water
    closed: bool = True  # a solid, wound anticlockwise from outside; false for a sheet

    def transformed(self, matrix: Floats | None = None, offset: ArrayLike = (0, 0, 0)) -> "Part":
        """Turn, scale or mirror by a (3, 3) matrix, then move."""
        linear = np.eye(3) if matrix is None else matrix
        order = slice(None, None, -1 if np.linalg.det(linear) < 0 else 1)
        return replace(
            self,
            triangles=self.triangles[:, order] @ linear.T + np.asarray(offset, dtype=float),
            colours=self.colours[:, order],
            normals=unit(self.normals[:, order] @ np.linalg.inv(linear)),
        )


def make_part(
    name: str,
    triangles: ArrayLike,
    colour: Colour,
    *,
    smooth: bool = False,
    pattern: str = "",
    closed: bool = True,
) -> Part:
    """`colour` is one colour, or an array that broadcasts to (n, 3, 3). Drops empty triangles."""
    corners = np.asarray(triangles, dtype=float).reshape(-1, 3, 3)
    colours = np.clip(rgb(colour), 0, 1)
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    real = np.linalg.norm(areas, axis=1) > 1e-9
    if colours.ndim > 1:  # one colour is stored once
        colours = np.broadcast_to(colours, corners.shape)[real]
    corners, areas = corners[real], areas[real]
    colours = np.broadcast_to(colours, corners.shape)
    normals = np.repeat(areas[:, None], 3, axis=1)
    if smooth:
        _, vertex = np.unique(corners.reshape(-1, 3).round(5) + 0.0, axis=0, return_inverse=True)
        sums = np.zeros((vertex.size, 3))
        np.add.at(sums, vertex.ravel(), normals.reshape(-1, 3))
        normals = sums[vertex.ravel()].reshape(corners.shape)
    return Part(name, corners, colours, unit(normals), pattern, closed)


class Source(Enum):
    """What a figure's estimated shape rests on. A user's own mesh has none: it is taken as true."""

    DIAGRAM = auto()
    BODY_PLAN = auto()


class Shape:
    """A piece or figure facing east, with the origin under the centre of its anchor hex.

    A figure has (n, 3) `target_points`. A palm has a `canopy_axis`: the top of its trunk, and the
    way the trunk points there. `approximate` marks a plain solid standing in for the real shape.
    """

    def __init__(
        self,
        parts: Iterable[Part],
        *,
        target_points: ArrayLike = ((0, 0, 0),),
        canopy_axis: tuple[Floats, Floats] | None = None,
        approximate: bool = False,
        source: Source | None = None,
    ) -> None:
        self.parts = tuple(parts)
        self.target_points = np.asarray(target_points, dtype=float)
        self.canopy_axis = canopy_axis
        self.approximate = approximate
        self.source = source

    def __len__(self) -> int:
        return len(self.triangles)

    @cached_property
    def triangles(self) -> Floats:
        return _joined([part.triangles for part in self.parts])

    @property
    def colours(self) -> Floats:
        """Joined anew at each reading, like `normals`, so that no second copy is kept."""
        return _joined([part.colours for part in self.parts])

    @property
    def normals(self) -> Floats:
        return _joined([part.normals for part in self.parts])

    @cached_property
    def part_index(self) -> Ints:
        """For each triangle, its part's index in `parts`."""
        return np.repeat(np.arange(len(self.parts)), [len(p.triangles) for p in self.parts])

    @cached_property
    def closed(self) -> Bools:
        return np.array([part.closed for part in self.parts], dtype=bool)[self.part_index]

    def part_numbers(self, name: str) -> frozenset[int]:
        """Where the parts of that name are in `parts`."""
        return frozenset(number for number, part in enumerate(self.parts) if part.name == name)

    def mask(self, name: str) -> Bools:
        """Which triangles belong to parts of that name."""
        return np.array([part.name == name for part in self.parts], dtype=bool)[self.part_index]

    def painted(self, colour: Colour, hit_zone: Colour) -> "Shape":
        """In two plain colours: one for the Hit Zone, and one for the rest."""
        return self.with_parts(
            replace(
                part,
                colours=np.broadcast_to(
                    rgb(hit_zone if part.name == HIT_ZONE else colour), part.colours.shape
                ),
                pattern="",
            )
            for part in self.parts
        )

    def with_parts(self, parts: Iterable[Part]) -> "Shape":
        return Shape(
            parts,
            target_points=self.target_points,
            canopy_axis=self.canopy_axis,
            approximate=self.approximate,
            source=self.source,
        )


def _joined(arrays: list[Floats]) -> Floats:
    joined = np.concatenate(arrays) if arrays else np.empty((0, 3, 3))
    joined.flags.writeable = False
    return joined
