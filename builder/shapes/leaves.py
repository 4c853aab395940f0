"""Leaves and fronds: real triangles along an arching spine, seen from both sides."""

import math

import numpy as np
from numpy.typing import ArrayLike

from builder.shapes.mesh import UP, Floats, Part, make_part, unit


def arch(
    root: ArrayLike, bearing: float, rise: float, droop: float, length: float, steps: int
) -> Floats:
    """(steps + 1, 3) points that set off `rise` degrees up and bend `droop` degrees down."""
    pitch = np.radians(rise - droop * np.linspace(0, 1, steps) ** 1.3)
    outward = np.array([math.cos(bearing), math.sin(bearing), 0.0])
    strides = (np.cos(pitch)[:, None] * outward + np.sin(pitch)[:, None] * UP) * length / steps
    return np.asarray(root, dtype=float) + np.vstack([np.zeros(3), strides.cumsum(axis=0)])


def blade(name: str, spine: Floats, width: float, colour: Floats, twist: float = 0.0) -> Part:
    """A grass blade: a flat ribbon that tapers to a point."""
    across, _ = _frame(spine, twist)
    along = np.linspace(0, 1, len(spine))[:, None]
    half = across * width / 2 * (1 - along**2.5)
    shade = colour * (0.6 + 0.65 * along)
    return _ribbons(name, [spine - half, spine + half], [shade, shade])


def broad_leaf(name: str, spine: Floats, width: float, colour: Floats, twist: float = 0.0) -> Part:
    """A pointed oval, folded along a pale midrib."""
    across, face = _frame(spine, twist)
    along = np.linspace(0, 1, len(spine))[:, None]
    half = width / 2 * np.sin(np.pi * along**1.15).clip(0).round(9) ** 0.7
    shade = colour * (0.62 + 0.5 * along)
    edges = [spine + (side * across + 0.3 * face) * half for side in (-1, 1)]
    return _ribbons(name, [edges[0], spine, edges[1]], [shade, shade * 1.25, shade])


def frond(name: str, spine: Floats, width: float, colour: Floats, twist: float = 0.0) -> Part:
    """A feather of pointed leaflets, which join along the spine and part towards their tips."""
    across, face = _frame(spine, twist)
    steps = len(spine) - 1
    along = ((np.arange(steps) + 0.5) / steps)[:, None]
    half = width / 2 * np.sin(np.pi * (0.1 + 0.8 * along)) ** 0.8
    starts, ends = spine[:-1], spine[np.minimum(np.arange(steps) + 2, steps)]
    middles = spine[1:] + (spine[1:] - starts) * 1.1 - face[1:] * half * 0.35
    left = np.stack([starts, ends, middles + across[1:] * half], axis=1)
    right = np.stack([starts, middles - across[1:] * half, ends], axis=1)
    rib, tip = colour * (0.72 + 0.4 * along), colour * (0.9 + 0.45 * along) * (1.12, 1, 0.9)
    colours = np.concatenate([np.stack([rib, rib, tip], axis=1), np.stack([rib, tip, rib], axis=1)])
    return make_part(name, np.concatenate([left, right]), colours, closed=False)


def _frame(spine: Floats, twist: float) -> tuple[Floats, Floats]:
    """At each point of the spine, the way across the leaf and the way that it faces."""
    tangents = unit(np.gradient(spine, axis=0))
    level = unit(np.cross(UP, spine[-1] - spine[0]))
    across = level * math.cos(twist) + np.cross(tangents, level) * math.sin(twist)
    return across, np.cross(tangents, across)


def _ribbons(name: str, lines: list[Floats], shades: list[Floats]) -> Part:
    def stitched(rows: list[Floats]) -> Floats:
        a, b = np.array(rows[:-1]), np.array(rows[1:])
        halves = [[a[:, :-1], a[:, 1:], b[:, 1:]], [a[:, :-1], b[:, 1:], b[:, :-1]]]
        return np.concatenate([np.stack(half, axis=2).reshape(-1, 3, 3) for half in halves])

    return make_part(name, stitched(lines), stitched(shades), closed=False)
