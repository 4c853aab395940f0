"""A grid of rays across the Hit Zone. One that arrives is proof of sight."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from builder.shapes.mesh import Bools, Floats
from builder.shapes.placing import Body
from builder.visibility.frustum import Frustum
from builder.visibility.query import SightQuery

_SPACING = 0.25  # mm at the defender's distance
_MOST_RAYS = 40_000  # a dragon gets a wider spacing; the exact region still finds any opening


@dataclass(frozen=True)
class Opening:
    """The widest circle of clear sight."""

    gap_mm: float
    witness: Floats


@dataclass(frozen=True)
class GridCoverage:
    """Areas are in square mm of the picture plane."""

    target_area: float
    visible_area: float
    hidden_by: Counter[Body]  # rays stopped
    opening: Opening | None
    is_narrow: bool  # no clear ray has clear rays all round it, so the grid cannot size the gap


def cast_grid(
    query: SightQuery, frustum: Frustum, spacing: float = _SPACING, nearest: bool = False
) -> GridCoverage:
    """With `nearest`, which takes longer, a ray counts for the first thing that it meets."""
    size = frustum.window[1] - frustum.window[0]
    spacing = max(spacing, math.sqrt(size.prod() / _MOST_RAYS))
    columns, rows = np.ceil(size / spacing).astype(int)
    cells = np.mgrid[:columns, :rows].reshape(2, -1).T
    directions = frustum.directions(frustum.window[0] + (cells + 0.5) * spacing)
    aimed, lengths = query.aim(directions)
    stopped_by, triangle = query.stop(directions[aimed], lengths, nearest)

    hidden_by: Counter[Body] = Counter()
    for place, obstruction in enumerate(query.obstructions):
        stopped = np.bincount(obstruction.owners(triangle[stopped_by == place]))
        for owner in np.flatnonzero(stopped).tolist():
            hidden_by[obstruction.bodies[owner]] += int(stopped[owner])

    arrived = stopped_by < 0
    opening, radius = None, 0.0
    if arrived.any():
        clear = np.zeros(len(cells), dtype=bool)
        clear[aimed[arrived]] = True
        room = _room_squared(clear.reshape(columns, rows)).ravel()[aimed]
        best = int(room.argmax())
        radius = math.sqrt(room[best])
        witness = query.eye + directions[aimed[best]] * lengths[best]
        opening = Opening((2 * radius - 1) * spacing, witness)
    cell = spacing**2
    return GridCoverage(
        len(aimed) * cell, int(arrived.sum()) * cell, hidden_by, opening, radius < 2
    )


def _room_squared(clear: Bools) -> Floats:
    """For each cell, the squared distance to the nearest one that is not clear.

    SciPy's distance transform takes nearly twice as long here, and 0.2 s to import for one verdict.
    """
    padded = np.pad(clear, 1)
    index = np.arange(padded.shape[1], dtype=np.float32)
    before = index - np.maximum.accumulate(np.where(padded, 0, index), axis=1)
    after = np.minimum.accumulate(np.where(padded, index[-1], index)[:, ::-1], axis=1)[:, ::-1]
    along_row = np.minimum(before, after - index) ** 2
    room = along_row.copy()
    shift = 1
    while shift**2 < room.max():
        np.minimum(room[shift:], along_row[:-shift] + shift**2, out=room[shift:])
        np.minimum(room[:-shift], along_row[shift:] + shift**2, out=room[:-shift])
        shift += 1
    return room[1:-1, 1:-1]
