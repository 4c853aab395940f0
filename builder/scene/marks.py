"""Coloured marks laid over the scene: tinted spaces, rings, rays and connecting faces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from builder.model import grid
from builder.model.grid import HEX_RADIUS, LEVEL_HEIGHT, RAISED_TOP, Hex
from builder.shapes import solids
from builder.shapes.mesh import Colour, Floats, rgb
from builder.shapes.placing import Body
from builder.shapes.team_signs import DARK_EDGE, LIGHT_EDGE

# Bluish green against vermilion, which colour-blind users can tell apart.
GOOD = "#19c99a"
BAD = "#f0452b"
CAUTION = "#f2b01e"
CHOSEN = "#3fa9ff"
SELECTED = "#e07bff"  # like no terrain
RAY = "#fff23d"

_ATTACHED = "#3dffb0"
_DISC_SIDES = 16
_HOVER = 0.5  # mm above a surface, clear of it in the depth buffer


@dataclass(frozen=True, eq=False)
class Mark:
    triangles: Floats
    colour: tuple[float, ...]  # red, green, blue, opacity
    shows_through: bool = False  # stays faintly visible behind terrain
    behind: float = 0.4  # the share of its opacity that shows through


def mark(triangles: Floats, colour: Colour, opacity: float = 1, through: bool = False) -> Mark:
    return Mark(triangles, (*rgb(colour).tolist(), opacity), through)


def hex_fill(at: Hex, z: float, colour: Colour, opacity: float = 0.55) -> Mark:
    return mark(hex_band(0, HEX_RADIUS - 3)[:, 0] + _origin(at, z), colour, opacity)


def hex_fills(points: Floats, colour: Colour, opacity: float) -> Mark:
    """Whole hexes round (n, 3) points."""
    return mark(_at_each(hex_band(0, HEX_RADIUS - 1)[:, 0], points), colour, opacity)


def discs(points: Floats, radius: float, colour: Colour) -> Mark:
    """Flat, round (n, 3) points."""
    angles = np.linspace(0, 2 * np.pi, _DISC_SIDES + 1)
    rim = radius * np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])
    fan = np.stack([rim[:-1], np.zeros_like(rim[1:]), rim[1:]], axis=1)
    return mark(_at_each(fan, points), colour)


def pips(points: Floats) -> list[Mark]:
    """A white spot with a dark rim on each of (n, 3) points, which shows whatever a tint does."""
    return [discs(points, 6, DARK_EDGE), discs(points, 4.2, LIGHT_EDGE)]


def hex_ring(at: Hex, z: float, colour: Colour, through: bool = False) -> Mark:
    band = hex_band(HEX_RADIUS - 5, HEX_RADIUS - 1.8).reshape(-1, 3, 3)
    return mark(band + _origin(at, z), colour, 0.95, through)


def tint(body: Body, colour: Colour, opacity: float = 0.4, through: bool = False) -> Mark:
    return mark(body.triangles, colour, opacity, through)


def line(points: ArrayLike, colour: Colour, radius: float = 0.9) -> Mark:
    return mark(solids.tube(points, radius, sides=6), colour, 1, through=True)


def dot(point: ArrayLike, colour: Colour, radius: float = 1.6) -> Mark:
    return mark(solids.ball(point, radius), colour, 1, through=True)


def connecting_faces(at: Hex, foot: float, attached: Sequence[bool]) -> Iterable[Mark]:
    """A Jungle Piece's six faces: a tall green bar where attached, a low red one where free."""
    inner, outer = (np.array(grid.corners(at, HEX_RADIUS + out)) for out in (-2.0, 3.5))
    top = foot + LEVEL_HEIGHT + RAISED_TOP
    for side, is_attached in enumerate(attached):
        after, inset = (side + 1) % 6, 0.08 if is_attached else 0.27
        outline = [
            ring[side] + (ring[after] - ring[side]) * along
            for ring, along in (
                (outer, inset),
                (outer, 1 - inset),
                (inner, 1 - inset),
                (inner, inset),
            )
        ]
        bar = solids.prism(outline, foot + 1, top + (3 if is_attached else 0.8))
        yield mark(bar, _ATTACHED if is_attached else BAD, 1, through=True)


def _at_each(triangles: Floats, points: Floats) -> Floats:
    return (triangles + points[:, None, None] + np.array([0, 0, _HOVER])).reshape(-1, 3, 3)


def _origin(at: Hex, z: float) -> Floats:
    return np.array([*grid.centre(at), z + _HOVER])


@cache
def hex_band(inner_radius: float, outer_radius: float) -> Floats:
    """(6, 2, 3, 3): two flat triangles for each side of a hex round the origin."""
    inner, outer = (
        np.column_stack([grid.corners((0, 0), radius), np.zeros(6)])
        for radius in (inner_radius, outer_radius)
    )
    inner_next, outer_next = np.roll(inner, -1, axis=0), np.roll(outer, -1, axis=0)
    halves = [(outer, inner_next, outer_next), (outer, inner, inner_next)]
    return np.stack([np.stack(half, axis=1) for half in halves], axis=1)


@dataclass(frozen=True)
class Label:
    """Text on a point of the map. It is left out where terrain hides that point."""

    text: str
    point: tuple[float, float, float]
    colour: str = "#ffffff"
    otherwise: tuple[tuple[float, float, float], ...] = ()  # tried in turn, if `point` is hidden
    clearance: float = 0  # if any, it always shows, this many mm up the screen from the point
    drop: float = 0  # mm from the point towards the viewer, along the ground
