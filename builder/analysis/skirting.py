"""Aims a stopped ray again, just past the edge of the leaf that stopped it.

Every gap in foliage is bounded by such edges. A ray along one finds a narrow gap by its length,
where a ray at random must find it by its area.
"""

from functools import lru_cache

import numpy as np

from builder.analysis.passage import Rays
from builder.analysis.ray_scene import Layer
from builder.shapes.mesh import Ints, Shape

_CLEARANCE = 0.03  # mm at the target


class Skirting:
    def __init__(self, layer: Layer, farthest: float) -> None:
        """No ray is moved more than `farthest` mm at the target, since it would miss."""
        self._farthest = farthest
        edges = np.concatenate([_outer_edges(body.shape) for body in layer.bodies])
        self._has_edge = np.append((edges >= 0) & ~layer.dead[layer.part_of], False)
        rows = np.arange(len(edges))
        start, end = layer.triangles[rows, edges], layer.triangles[rows, (edges + 1) % 3]
        self._edges = np.hstack([start, end - start]).astype(np.float32)

    def skirt(self, rays: Rays, hits: Ints) -> Rays:
        """New rays, of about the old length, for those whose triangle lies on a leaf's edge."""
        chosen = np.flatnonzero(self._has_edge.take(hits))
        pairs, starts, ways = rays.where(chosen)
        edges = self._edges.take(hits[chosen], axis=0)
        # The plane through the eye and the edge. Columns are quicker than `np.cross`.
        (x, y, z), (u, v, w) = (edges[:, :3] - starts).T, edges[:, 3:].T
        normals = np.array([y * w - z * v, z * u - x * w, x * v - y * u])
        normals /= np.sqrt((normals * normals).sum(axis=0)) + 1e-20
        off = (normals * ways.T).sum(axis=0)
        ways -= (normals * (off + np.copysign(_CLEARANCE, off))).T
        return Rays(pairs, starts, ways).where(np.flatnonzero(abs(off) < self._farthest))


@lru_cache(maxsize=512)
def _outer_edges(shape: Shape) -> Ints:
    """For each triangle of a sheet, the longest edge that no other shares; else -1."""
    edges = np.full(len(shape), -1)
    sheets = shape.triangles[~shape.closed]
    if len(sheets):
        following = np.roll(sheets, -1, axis=1)
        middles = (sheets + following).reshape(-1, 3).round(4) + 0.0
        _, edge, sharers = np.unique(middles, axis=0, return_inverse=True, return_counts=True)
        lengths = np.linalg.norm(following - sheets, axis=2) * (sharers[edge] == 1).reshape(-1, 3)
        edges[~shape.closed] = np.where(lengths.any(axis=1), lengths.argmax(axis=1), -1)
    return edges
