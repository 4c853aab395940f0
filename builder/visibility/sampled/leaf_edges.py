"""Aims a stopped ray again, just past the edge of the leaf that stopped it.

Every gap in foliage is bounded by such edges. A ray along one finds a narrow gap by its length,
where a ray at random must find it by its area.
"""

import numpy as np

from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Bools, Ints, Shape
from builder.visibility.sampled.filtered_caster import Rays
from builder.visibility.whole_map import MergedMesh

_CLEARANCE = 0.03  # mm at the target


class LeafEdges:
    def __init__(self, mesh: MergedMesh) -> None:
        edges = np.concatenate([_outer_edges(body.shape) for body in mesh.bodies])
        self._has_edge = np.append((edges >= 0) & ~mesh.dead[mesh.part_of], False)
        self.is_empty = not self._has_edge.any()
        rows = np.arange(len(edges))
        start, end = mesh.triangles[rows, edges], mesh.triangles[rows, (edges + 1) % 3]
        self._edges = np.ascontiguousarray(np.hstack([start, end - start]).T, np.float32)

    def aim_past(self, rays: Rays, hits: Ints, is_done: Bools) -> Rays:
        """New rays, of about the old length, for those whose triangle lies on a leaf's edge.

        `is_done` marks the pairs that need none.
        """
        chosen = np.flatnonzero(self._has_edge.take(hits) & ~is_done.take(rays.pairs))
        pairs, starts, ways = rays.where(chosen)
        x, y, z, u, v, w = self._edges.take(hits.take(chosen), axis=1)
        x, y, z = x - starts[:, 0], y - starts[:, 1], z - starts[:, 2]
        # The plane through the eye and the edge. Columns are quicker than `np.cross`.
        a, b, c = y * w - z * v, z * u - x * w, x * v - y * u
        size = np.sqrt(a * a + b * b + c * c) + 1e-20
        off = (a * ways[:, 0] + b * ways[:, 1] + c * ways[:, 2]) / size
        shift = (off + np.copysign(_CLEARANCE, off)) / size
        for axis, normal in enumerate((a, b, c)):
            ways[:, axis] -= normal * shift
        return Rays(pairs, starts, ways)


@shape_cache(maxsize=512)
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
