"""Evergreens, glaciers and outcrops. Each grows from a fixed seed, so it is always the same."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

import numpy as np

from builder.model import grid
from builder.model.catalogue import Kind
from builder.shapes import solids
from builder.shapes.mesh import Floats, Shape, make_part, rgb
from builder.shapes.obstacles.moulded import mould_parts
from builder.shapes.tiles import base_parts

_BULLET = ((0, 41), (0.45, 40), (0.67, 34), (0.79, 27), (0.9, 19))
_TIER = 11.0  # mm from one whorl of boughs to the next
_BOUGHS = 8
_SPIRE = ((0, 1), (0.28, 0.93), (0.58, 0.74), (0.84, 0.48), (1, 0.13))  # share of height, of width
_SPIRE_RADIUS = 21.8


def evergreen(
    kind: Kind,
    top: float,
    widths: Sequence[Sequence[float]] = _BULLET,
    snow: bool = False,
    mould: str = "",
) -> Shape:
    """A solid tree of drooping whorls. `widths` pairs a share of its height with its width."""
    random = Random(kind.id)
    shares, spans = np.transpose([*widths, (1, 6)])
    angles = np.arange(2 * _BOUGHS) * np.pi / _BOUGHS
    rings = []
    for tier, z in enumerate(np.linspace(5, top, round(top / _TIER) + 1)[:-1]):
        is_tip = (np.arange(len(angles)) + tier) % 2
        radius = np.interp(z / top, shares, spans) / 2
        reach = radius * (0.9 + is_tip * [random.uniform(0.12, 0.22) for _ in angles])
        rings += [_ring(angles, radius * 0.78, z - 2), _ring(angles, reach, z + 1 - 4 * is_tip)]
    foliage = solids.skin([*rings, _ring(angles, 0, top)])
    is_upper = solids.skin_values(np.indices((len(rings), len(angles)))[0] % 2)[:, None, None]
    outward = np.hypot(foliage[..., 0], foliage[..., 1]) * 2
    outward = (outward / np.interp(foliage[..., 2] / top, shares, spans) - 0.75) / 0.35
    inner, tips = rgb("#f4f8fb" if snow else "#1f4d2b"), rgb("#4f7f68" if snow else "#4c8c47")
    upper = inner + (tips - inner) * outward.clip(0, 1)[..., None] ** (3 if snow else 1)
    foot = solids.lathe([(spans[0] * 0.45, 0), (spans[0] * 0.4, 3), (5, 8)], 10)
    parts = [
        make_part("foliage", foliage, np.where(is_upper, upper, rgb("#173a22")), pattern="grain"),
        make_part("trunk", foot, "#e8eef2" if snow else "#5a4630", pattern="grain"),
        *(mould_parts(mould) if mould else []),
    ]
    middle = grid.middle(kind.cells)
    return Shape(part.transformed(offset=(*middle, 0)) for part in parts)


def crag(kind: Kind, top: float, foot: str, peak: str) -> Shape:
    """A spire on each hex, in proportion to its rule height, and a saddle between each two.

    `top` is in mm above the built-in base. The colour runs from `foot` to `peak`.
    """
    random, base = Random(len(kind.cells)), base_parts(kind)
    floor = max(float(part.triangles[..., 2].max()) for part in base)
    levels = kind.cell_heights or (kind.height,)
    tops = {at: top * level / max(levels) for at, level in zip(kind.cells, levels, strict=True)}
    spires = [_spire(random, grid.centre(at), height) for at, height in tops.items()]
    for a, b in combinations(kind.cells, 2):
        if grid.distance(a, b) == 1:
            between = grid.centre(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
            spires.append(_spire(random, between, min(tops[a], tops[b]) * 0.88))
    rock = np.concatenate(spires)
    facets = np.array([random.uniform(0.92, 1.06) for _ in rock])[:, None, None]
    colours = (rgb(foot) + (rgb(peak) - rgb(foot)) * abs(rock[..., 2:] / top) ** 0.6) * facets
    body = make_part("rock", rock, colours, pattern="" if kind.base == "ice" else "grain")
    return Shape([*base, body.transformed(offset=(0, 0, floor))])


def _spire(random: Random, centre: Sequence[float], height: float) -> Floats:
    """Its foot is a little below zero, so that no slit opens under it."""
    angles = (np.arange(8) + random.random()) * np.pi / 4
    lean = np.array([random.uniform(-4, 4), random.uniform(-4, 4), 0])
    rings = []
    for up, wide in _SPIRE:
        rough = np.array([random.uniform(-1, 1) for _ in angles]) * (0 < up < 1)
        radii = _SPIRE_RADIUS * wide * (1 + 0.1 * rough)
        z = (height + 1) * (up + 0.07 * np.roll(rough, 3)) - 1
        rings.append(_ring(angles + up * 0.5, radii, z) + lean * up + (*centre, 0))
    return solids.skin(rings)


def _ring(angles: Floats, radii: Floats | float, z: Floats | float) -> Floats:
    return np.column_stack(np.broadcast_arrays(np.cos(angles) * radii, np.sin(angles) * radii, z))
