"""The sign that goes with each team's colour, for those who cannot tell the colours apart.

Signs differ however they are turned, since a map is seen from every side.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely

from builder.model.catalogue import Role, kinds
from builder.shapes.mesh import Floats

Outline = tuple[tuple[float, float], ...]  # x east and y north, within about 1 of the middle

# Whatever lies behind a sign, one of its two edges stands out from it.
LIGHT_EDGE, DARK_EDGE = "#ffffff", "#101316"
_WITHOUT_ZONES = {"white": "#f4f4f0", "black": "#0c0c0e", "grey": "#8d9196", "gray": "#8d9196"}
_WITHOUT_ZONES |= {"pink": "#ff9ec4", "brown": "#8a5226", "neutral": "#8d9196"}


@dataclass(frozen=True)
class TeamSign:
    name: str
    colour: str
    outline: Outline


def _round(radii: list[float], first: float = 90, last: float = 450) -> Outline:
    angles = np.radians(np.linspace(first, last, len(radii), endpoint=False))
    return tuple(zip(np.cos(angles) * radii, np.sin(angles) * radii, strict=True))


def _mirrored(*east: tuple[float, float]) -> Outline:
    return (*east, *((-x, y) for x, y in reversed(east) if x))


_HOLLOW = tuple((x + 0.42, y) for x, y in _round([0.7] * 7, 275, 53))
_SIGNS: dict[str, tuple[str, Outline]] = {
    "red": ("triangle", _mirrored((0, 1), (1, -0.72))),
    "blue": ("circle", _round([0.85] * 16)),
    "green": ("square", _mirrored((0.76, 0.76), (0.76, -0.76))),
    "yellow": ("star", _round([1.1, 0.48] * 5)),
    "violet": ("cross", _mirrored((0.3, 1), (0.3, 0.3), (1, 0.3),
                                  (1, -0.3), (0.3, -0.3), (0.3, -1))),
    "cyan": ("moon", _round([1] * 11, 48, 338) + _HOLLOW),
    "orange": ("heart", _mirrored((0, 0.4), (0.3, 0.85), (0.7, 0.85), (1, 0.5), (0.9, 0), (0, -1))),
    "purple": ("hourglass", _mirrored((0.8, 0.9), (0.16, 0), (0.8, -0.9))),
    "white": ("diamond", _mirrored((0, 1.1), (0.55, 0), (0, -1.1))),
    "black": ("arrow", _mirrored((0, 1), (0.85, 0.1), (0.28, 0.1), (0.28, -1))),
    "grey": ("bar", _mirrored((1, 0.33), (1, -0.33))),
    "pink": ("spark", _round([1.1, 0.35] * 4)),
    "brown": ("gate", _mirrored((0.85, 0.8), (0.85, -0.8), (0.35, -0.8), (0.35, 0.25))),
}  # fmt: skip


@cache
def named_colours() -> dict[str, str]:
    """Those of the start zones, and a few more."""
    zones = (kind for kind in kinds().values() if kind.role is Role.ZONE)
    return {kind.id.removeprefix("start-"): kind.colour for kind in zones} | _WITHOUT_ZONES


@cache
def sign_of(colour: str) -> TeamSign:
    """For a team's or a start zone's colour. Any other colour has the sign of nobody's team."""
    word = next((word for word in _SIGNS if named_colours()[word] == colour), "grey")
    name, outline = _SIGNS[word]
    return TeamSign(name, colour, tuple((float(x), float(y)) for x, y in outline))


@cache
def edged(outline: Outline, radius: float, edge: float) -> tuple[Floats, Floats, Floats]:
    """(n, 3, 3) flat triangles that do not overlap: the face, its light edge and its dark edge.

    `edge` is the width of the dark one. The light one is wider, to show when the sign is small.
    """
    face = shapely.Polygon(np.array(outline) * radius)
    light, dark = (
        face.buffer(out, join_style="mitre", mitre_limit=1.5) for out in (1.8 * edge, 2.8 * edge)
    )
    return _triangles(face), _triangles(light - face), _triangles(dark - light)


def _triangles(area: shapely.Geometry) -> Floats:
    cut = shapely.orient_polygons(shapely.constrained_delaunay_triangles(area))
    corners = shapely.get_coordinates(cut).reshape(-1, 4, 2)[:, :3]
    return np.pad(corners, ((0, 0), (0, 0), (0, 1)))
