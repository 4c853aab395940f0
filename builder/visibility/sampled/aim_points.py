"""Points on a target to aim rays at, those most likely to show first.

They are in the figure's own frame, so they do not depend on where it stands or which way it faces.
"""

import numpy as np
import shapely

from builder.shapes.caches import shape_cache
from builder.shapes.mesh import UP, Bools, Floats, Ints, Shape, unit
from builder.visibility.occluders import shape_caster

MOST_AIMS = 320
_BEARING_STEP, _ELEVATION_STEP = np.radians(20), np.radians(8)
_BEARINGS, _ELEVATIONS = 18, 21
_FAR = 500.0  # mm from which the target is seen to choose the points
_INSET = 0.06  # mm inside the outline, just past the width at which an opening counts as closed
_STREWN = 3000
_RIM_ROUNDS = 7
_RIM_EVERY = 3
_PLASTIC = np.array([0.7548776662466927, 0.5698402909980532])  # steps of an even 2D sequence


def view_numbers(eyes: Floats) -> Ints:
    """Which of the standard views is nearest to each (n, 3) offset from a target's middle."""
    bearing = np.round(np.arctan2(eyes[:, 1], eyes[:, 0]) / _BEARING_STEP) % _BEARINGS
    elevation = np.round(np.arctan2(eyes[:, 2], np.hypot(*eyes[:, :2].T)) / _ELEVATION_STEP)
    half = _ELEVATIONS // 2
    return (bearing * _ELEVATIONS + elevation.clip(-half, half) + half).astype(np.intp)


def middle_of(shape: Shape) -> Floats:
    corners = shape.triangles.reshape(-1, 3)
    return (corners.min(axis=0) + corners.max(axis=0)) / 2


@shape_cache(maxsize=1024)
def aim_points(target: Shape, shield: Shape, view: int) -> Floats:
    """(MOST_AIMS, 3): the middle, then the outline's corners, then the outline and inside in turn.

    A ridge or a wall leaves a corner showing, and a gap in leaves more often meets the outline
    than it lies wholly inside.
    """
    picture = _Picture(target, shield, view)
    low, high = picture.corners.min(axis=0), picture.corners.max(axis=0)
    strewn = low + (0.5 + np.arange(_STREWN)[:, None] * _PLASTIC) % 1 * (high - low)
    shows = picture.shows(strewn)
    inside = strewn[shows]
    if not len(inside):
        return np.resize(target.triangles.mean(axis=1), (MOST_AIMS, 3))
    rim = _rim(picture, inside, strewn[~shows])
    middle = inside[np.linalg.norm(inside - inside.mean(axis=0), axis=1).argmin()]
    mixed = np.resize(inside, (MOST_AIMS, 2))
    is_rim = np.arange(MOST_AIMS) % _RIM_EVERY == 0
    is_rim &= is_rim.cumsum() <= len(rim)
    mixed[is_rim] = rim[: is_rim.sum()]
    mixed[~is_rim] = np.resize(inside, ((~is_rim).sum(), 2))
    flat = np.vstack([middle, _extremes(picture, np.vstack([rim, inside])), mixed])[:MOST_AIMS]
    return picture.on_surface(flat)


class _Picture:
    """The target seen from one way. Points in it are mm to the right and up."""

    def __init__(self, target: Shape, shield: Shape, view: int) -> None:
        bearing = view // _ELEVATIONS * _BEARING_STEP
        elevation = (view % _ELEVATIONS - _ELEVATIONS // 2) * _ELEVATION_STEP
        out = np.array([np.cos(bearing), np.sin(bearing), np.tan(elevation)]) * np.cos(elevation)
        right = unit(np.cross(UP, out))
        self._axes, self._out = np.array([right, np.cross(out, right)]), out
        self._target, self._shield = shape_caster(target), shape_caster(shield)
        self.corners = target.triangles.reshape(-1, 3) @ self._axes.T

    def shows(self, points: Floats) -> Bools:
        starts, ways = self._rays(points)
        lengths, hit = self._target.cast(starts, ways, np.full(len(points), 2 * _FAR))
        return (hit >= 0) & ~self._shield.blocked(starts, ways, lengths)

    def on_surface(self, points: Floats) -> Floats:
        starts, ways = self._rays(points)
        lengths, _ = self._target.cast(starts, ways, np.full(len(points), 2 * _FAR))
        return starts + ways * lengths[:, None]

    def _rays(self, points: Floats) -> tuple[Floats, Floats]:
        return points @ self._axes + self._out * _FAR, np.tile(-self._out, (len(points), 1))


def _rim(picture: _Picture, inside: Floats, outside: Floats) -> Floats:
    """Points just within the outline, by bisection between neighbours on its two sides."""
    spacing = np.sqrt(np.ptp(picture.corners, axis=0).prod() / _STREWN)
    tree = shapely.STRtree(shapely.points(outside))
    inner, outer = tree.query_nearest(shapely.points(inside), 1.3 * spacing, all_matches=False)
    near, far = inside[inner], outside[outer]
    inward = unit(near - far)
    for _ in range(_RIM_ROUNDS):
        half = (near + far) / 2
        shows = picture.shows(half)[:, None]
        near, far = np.where(shows, half, near), np.where(shows, far, half)
    rim = near + inward * _INSET
    return rim[picture.shows(rim)]


def _extremes(picture: _Picture, showing: Floats) -> Floats:
    """The farthest point that shows in each of several ways, from the top downwards."""
    middle = showing.mean(axis=0)
    corners = np.unique(picture.corners.round(4), axis=0)
    corners += unit(middle - corners) * _INSET
    showing = np.vstack([showing, corners[picture.shows(corners)]])
    angles = np.radians([0, 90, -90, 45, -45, 135, -135, 22, -22, 68, -68, 160, -160, 112])
    ways = np.column_stack([np.sin(angles), np.cos(angles)])
    farthest = (showing @ ways.T).argmax(axis=0)
    return showing[list(dict.fromkeys(farthest.tolist()))]
