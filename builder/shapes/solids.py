"""Closed solids to build shapes from. Each is (n, 3, 3) triangles, anticlockwise from outside."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from builder.shapes.mesh import Floats, Ints, unit


def skin(rings: ArrayLike) -> Floats:
    """Join (k, m, 3) rings of points and cap both ends. End rings must be star-shaped."""
    points = np.asarray(rings, dtype=float)
    after = np.roll(points, -1, axis=1)
    first, last = (np.broadcast_to(points[k].mean(axis=0), points[k].shape) for k in (0, -1))
    triangles = np.concatenate(
        [
            np.stack([points[:-1], after[:-1], after[1:]], axis=2).reshape(-1, 3, 3),
            np.stack([points[:-1], after[1:], points[1:]], axis=2).reshape(-1, 3, 3),
            np.stack([first, after[0], points[0]], axis=1),
            np.stack([last, points[-1], after[-1]], axis=1),
        ]
    )
    inside_out = np.linalg.det(triangles - points.mean(axis=(0, 1))).sum() < 0
    return triangles[:, ::-1] if inside_out else triangles


def skin_values(quads: Ints) -> Ints:
    """Spread a (k - 1, m) value for each quad between the rings over the triangles of `skin`."""
    return np.concatenate([quads.ravel(), quads.ravel(), quads[0], quads[-1]])


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 8) -> Floats:
    """A limb or trunk along (k, 3) points.

    `radii` is one radius, one a point, or (k, 2) for an oval; the first of the two lies as nearly
    north-south as the path allows.
    """
    points = np.asarray(path, dtype=float)
    sizes = np.asarray(radii, dtype=float)
    sizes = np.broadcast_to(sizes if sizes.ndim == 2 else sizes.reshape(-1, 1), (len(points), 2))
    tangents = unit(np.gradient(points, axis=0))
    across = np.array([0.0, 1.0, 0.0] if abs(tangents[0, 1]) < 0.9 else [1.0, 0.0, 0.0])
    angles = (np.arange(sides)[:, None] + 0.5) * 2 * np.pi / sides
    rings = []
    for point, tangent, (wide, deep) in zip(points, tangents, sizes, strict=True):
        across = unit(across - tangent * (across @ tangent))
        other = np.cross(tangent, across)
        rings.append(point + np.cos(angles) * across * wide + np.sin(angles) * other * deep)
    return skin(rings)


def lathe(profile: Sequence[tuple[float, float]], sides: int = 12) -> Floats:
    """Spin (radius, z) pairs about the z axis."""
    angles = np.arange(sides) * 2 * np.pi / sides
    circle = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(sides)])
    return skin([circle * radius + (0, 0, z) for radius, z in profile])


def ball(centre: ArrayLike, radii: ArrayLike, sides: int = 8, bands: int = 5) -> Floats:
    """An ellipsoid; `radii` is one number or three."""
    angles = np.linspace(0, np.pi, bands + 1)
    sphere = lathe(list(zip(np.sin(angles).round(12), -np.cos(angles), strict=True)), sides)
    return sphere * np.asarray(radii, dtype=float) + np.asarray(centre, dtype=float)


def prism(outline: ArrayLike, low: float, high: float) -> Floats:
    """Raise a star-shaped (m, 2) outline from one height to another."""
    flat = np.asarray(outline, dtype=float)
    return skin([np.column_stack([flat, np.full(len(flat), z)]) for z in (low, high)])


def box(low: Sequence[float], high: Sequence[float]) -> Floats:
    (west, south, bottom), (east, north, top) = low, high
    return prism([(west, south), (east, south), (east, north), (west, north)], bottom, top)
