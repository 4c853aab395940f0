"""Moulds: named lists of simple solids in `assets/moulds`, cast in any colours.

docs/reference/extending.md lists the keys that a solid takes.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from builder.shapes import masonry, solids
from builder.shapes.mesh import UP, Floats, Ints, Part, make_part, rgb, rotation
from builder.support.resources import read_asset

Entry = Mapping[str, Any]
Palette = Mapping[str, str]  # a paint's name to "#rrggbb", or to the name of another paint
MIRROR = np.diag([1.0, -1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Solid:
    triangles: Floats
    paints: tuple[str, ...]
    bands: Ints  # for each triangle, its index in `paints`
    part: str = ""
    smooth: bool = False
    closed: bool = True
    pattern: str = ""

    def moved(self, matrix: Floats, offset: Any = (0, 0, 0)) -> "Solid":
        order = -1 if np.linalg.det(matrix) < 0 else 1
        return replace(self, triangles=self.triangles[:, ::order] @ matrix.T + offset)


class Moulds:
    """The moulds of one file, each built when it is first asked for."""

    def __init__(self, file: str) -> None:
        self._entries = read_asset(f"moulds/{file}.yaml")
        self._built: dict[str, tuple[Solid, ...]] = {}

    def __getitem__(self, name: str) -> tuple[Solid, ...]:
        if name not in self._built:
            self._built[name] = tuple(self.solids(self._entries[name]))
        return self._built[name]

    def solids(self, entries: Iterable[Entry]) -> Iterator[Solid]:
        for entry in entries:
            for solid in self[entry["use"]] if "use" in entry else [_solid(entry)]:
                yield from _copies(replace(solid, part=entry.get("part", solid.part)), entry)


@cache
def moulds(file: str) -> Moulds:
    return Moulds(file)


def cast(pieces: Iterable[Solid], palette: Palette, name: str) -> list[Part]:
    """Paint solids and gather them into parts. Those that name no part are called `name`."""
    groups = defaultdict(list)
    for solid in pieces:
        groups[solid.part or name, solid.smooth, solid.closed, solid.pattern].append(solid)
    return [
        make_part(
            part,
            np.concatenate([solid.triangles for solid in group]),
            np.concatenate([_colours(solid, palette) for solid in group])[:, None],
            smooth=smooth,
            closed=closed,
            pattern=pattern,
        )
        for (part, smooth, closed, pattern), group in groups.items()
    ]


def _colours(solid: Solid, palette: Palette) -> Floats:
    def colour(paint: str) -> Floats:
        return rgb(paint) if paint.startswith("#") else colour(palette[paint])

    return np.array([colour(paint) for paint in solid.paints])[solid.bands % len(solid.paints)]


def _solid(entry: Entry) -> Solid:
    bands = None
    if "rod" in entry:
        points, sides = entry["rod"], entry.get("sides", 6)
        radii = [(point[3], point[-1]) for point in points]
        triangles = solids.tube([point[:3] for point in points], radii, sides)
        bands = solids.skin_values(np.indices((len(points) - 1, sides))[0])
    elif "ball" in entry:
        sides = entry.get("sides", 6)
        triangles = solids.ball(entry["ball"][:3], entry["ball"][3:], sides, sides // 2)
    elif "box" in entry:
        triangles = solids.box(entry["box"][:3], entry["box"][3:])
    elif "wall" in entry:
        triangles, bands = masonry.wall(entry["wall"], entry["across"], entry.get("block"))
    elif "prism" in entry:
        triangles = solids.prism(entry["prism"], *entry["between"])
    else:
        hub, *rim = entry["fan"]
        triangles = np.array([(hub, *rim[k : k + 2]) for k in range(len(rim) - 1)], dtype=float)
        bands = np.arange(len(triangles))
    paint = entry["paint"]
    return Solid(
        triangles,
        (paint,) if isinstance(paint, str) else tuple(paint),
        np.zeros(len(triangles), np.intp) if bands is None else bands,
        smooth=not entry.get("flat", "rod" not in entry and "ball" not in entry),
        closed="fan" not in entry,
        pattern=entry.get("pattern", ""),
    )


def _copies(solid: Solid, entry: Entry) -> list[Solid]:
    """Scale, spin and move; then repeat along a step, round the z axis and across the middle."""
    if entry.keys() & {"scale", "spin", "at"}:
        spin = rotation(UP, math.radians(entry.get("spin", 0)))
        solid = solid.moved(spin * np.asarray(entry.get("scale", 1)), entry.get("at", (0, 0, 0)))
    count, *step = entry.get("row", (1,))
    copies = [solid, *(solid.moved(np.eye(3), np.multiply(step, k)) for k in range(1, count))]
    ring = entry.get("ring", 1)
    copies += [c.moved(rotation(UP, k * math.tau / ring)) for k in range(1, ring) for c in copies]
    return copies + [copy.moved(MIRROR) for copy in copies if entry.get("pair")]
