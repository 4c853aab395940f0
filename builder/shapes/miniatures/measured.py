"""The triangles of a miniature that was measured from its card."""

import math
from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from builder.model.cards import Card
from builder.model.grid import Point
from builder.model.miniatures import BASE_THICKNESS, Miniature, Rod
from builder.shapes import solids
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import BASE, HIT_ZONE, UP, Floats, Part, Shape, Source, rotation, unit
from builder.shapes.miniatures.base import base_middle, figure_base
from builder.shapes.miniatures.paints import paints_of
from builder.shapes.miniatures.surface import on_surface

_SINK = 0.3  # mm that the feet go into the base, to leave no slit above it
_BLEND = 0.035  # of the figure's height: the width over which two rods are shaded as one


@shape_cache(maxsize=256)
def measured_shape(card: Card, pose: int) -> Shape:
    paints = paints_of(card)
    parts, points = _parts(card.figures[pose], paints, base_middle(card.hexes))
    return Shape(
        [*figure_base(card.hexes, paints["ground"]), *parts],
        target_points=points,
        source=Source.DIAGRAM,
    )


def _parts(
    miniature: Miniature, paints: Mapping[str, Floats], middle: Point
) -> tuple[list[Part], Floats]:
    """Its parts and its (n, 3) Target Points, facing east on a base with that middle."""
    rods, tall = miniature.rods, miniature.head_mm - BASE_THICKNESS
    groups: dict[tuple[str, bool], list[Rod]] = defaultdict(list)
    for rod in rods:
        name = HIT_ZONE if rod.is_hit_zone else BASE if rod.part == "ground" else rod.part
        groups[name, rod.part == "head"].append(rod)  # a face is not blended into its hood
    # Across, depth and up become north, east and up, and then the figure turns to its bearing.
    turn = rotation(UP, math.radians(miniature.bearing)) @ np.array(
        [[0, 1, 0], [1, 0, 0], [0, 0, 1]]
    )
    offset = np.array([*middle, BASE_THICKNESS - _SINK])
    parts, solid = [], []
    for (name, _), own in groups.items():
        solid.append(triangles := np.concatenate([rod_triangles(rod, tall) for rod in own]))
        normals, colours = _blended(own, triangles.reshape(-1, 3), paints, tall)
        part = Part(name, triangles, colours.reshape(-1, 3, 3), normals.reshape(-1, 3, 3))
        parts.append(part.transformed(turn, offset))
    points = np.array(
        [on_surface(np.concatenate(solid), *point) for point in miniature.target_points]
    )
    return parts, points @ turn.T + offset


def rod_triangles(rod: Rod, tall: float) -> Floats:
    """Rings round its axis in the card's plane, flattened, and then slid in depth."""
    (start, near), (end, far) = ((np.array(e[:3]), e[3]) for e in (rod.start, rod.end))
    way = (end - start) * (1, 0, 1)
    length = float(np.linalg.norm(way))
    along = way / length if length > 1e-6 else UP
    across = np.array([-along[2], rod.tilt, along[0]])
    if rod.part == "wing" and abs(end[1] - start[1]) < length:  # its ends lie in its plane too
        along = (end - start) / length
    is_thick = max(near, far) > 0.05 * tall or rod.part == "head"
    sides = 8 if is_thick and rod.roundness > 0.4 else 6 if max(near, far) > 0.018 * tall else 4
    angles = np.arange(sides)[:, None] * math.tau / sides
    circle = np.cos(angles) * across + np.sin(angles) * (0, rod.roundness, 0)
    # The rings at which the cone meets each ball, and more on a ball that is large enough to show.
    waist = math.asin(np.clip((far - near) / max(length, 1e-6), -0.9, 0.9))
    rings = []
    for centre, radius, sign in ((start, near, -1), (end, far, 1)):
        first = -sign * waist
        is_large = (radius > 0.09 * tall or rod.part == "head") and first < 0.5
        steps = 3 if is_large else 2 if radius > 0.025 * tall else 1
        latitudes = [first + (math.pi / 2 - first) * k / steps for k in range(steps + 1)]
        cap = [
            centre + radius * (sign * math.sin(a) * along + round(math.cos(a), 9) * circle)
            for a in latitudes
        ]
        rings += cap[::sign]
    triangles = solids.skin(rings)
    areas = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    return triangles[np.linalg.norm(areas, axis=1) > 1e-9]


def _blended(
    rods: list[Rod], points: Floats, paints: Mapping[str, Floats], tall: float
) -> tuple[Floats, Floats]:
    """Normals and colours that flow from rod to rod, so that the whole looks moulded in one."""
    # Arrays are (x y z or radius, rod, point): sums over a short last axis are slow.
    starts, ends = (
        np.array([getattr(rod, end) for rod in rods]).T[..., None] for end in ("start", "end")
    )
    flat = np.array([(1, rod.roundness, 1) for rod in rods]).T[..., None]
    ways, away = ends - starts, np.ascontiguousarray(points.T)[:, None] - starts[:3]
    share = (away[0] * ways[0] + away[2] * ways[2]) / (ways[0] ** 2 + ways[2] ** 2 + 1e-9)
    share = share.clip(0, 1)
    offsets = (away - share * ways[:3]) / flat
    outside = np.linalg.norm(offsets, axis=0) - (starts[3] + share * ways[3])
    weights = np.exp((outside.min(axis=0) - outside) / (_BLEND * tall))
    offsets /= flat
    offsets *= weights / np.maximum(np.linalg.norm(offsets, axis=0), 1e-30)
    normals = unit(offsets.sum(axis=1).T)
    own = np.array([paints[rod.part] for rod in rods])
    # Boots go by height too, since one rod may run from the hip to the heel.
    boots = (paints["leg"] - own) * np.array([rod.part == "body" for rod in rods])[:, None]
    low = np.interp(points[:, 2:] / tall, (0.14, 0.3), (1, 0))
    colours = (weights.T @ own + low * (weights.T @ boots)) / weights.sum(axis=0)[:, None]
    # Paler where it faces up, as a painter shades a miniature.
    return normals, (colours * (1.12 + 0.2 * normals[:, 2:]) + 0.03).clip(0, 1)
