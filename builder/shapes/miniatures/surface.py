"""Sets a Target Point on the surface of a figure."""

import numpy as np

from builder.shapes.mesh import Floats

_STAND_OFF = 0.1  # mm between the face and a Target Point, so that rays start in the open


def on_surface(
    triangles: Floats, across: float, up: float, side: int
) -> tuple[float, float, float]:
    """Just off the front, or with a `side` of -1 the back. Points are across, depth and up."""
    flat = triangles[..., ::2] - (across, up)
    after, before = np.roll(flat, -1, axis=1), np.roll(flat, 1, axis=1)
    weights = after[..., 0] * before[..., 1] - after[..., 1] * before[..., 0]
    areas = weights.sum(axis=1, keepdims=True)
    weights = weights / np.where(abs(areas) > 1e-9, areas, np.nan)
    met = (weights >= -1e-9).all(axis=1)
    depths = side * (weights * triangles[..., 1]).sum(axis=1)[met]
    return across, side * (max(depths, default=0) + _STAND_OFF), up
