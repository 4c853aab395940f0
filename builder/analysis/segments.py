"""Casts segments that end at their target, with as little copying as possible."""

import numpy as np

from builder.shapes.mesh import Floats, Ints
from builder.sight import caster
from builder.sight.caster import EmbreeCaster, PlainCaster


class EmbreeSegments(EmbreeCaster):
    def first_hits(self, starts: Floats, ways: Floats) -> Ints:
        """The triangle that stops each segment, or -1: half as fast again as `cast`."""
        rays = (np.ascontiguousarray(each, np.float32) for each in (starts, ways))
        return self._scene.run(*rays, dists=np.ones(len(ways), np.float32))


class PlainSegments(PlainCaster):
    def first_hits(self, starts: Floats, ways: Floats) -> Ints:
        return self.cast(starts, ways, np.ones(len(ways)))[1]


def segment_caster(triangles: Floats) -> EmbreeSegments | PlainSegments:
    return (EmbreeSegments if caster.HAS_EMBREE and len(triangles) else PlainSegments)(triangles)
