"""Whether a miniature fits on a space, and which ways round.

A miniature is reduced to how far it reaches from the middle of each of its hexes, for every slab
of height and every sector of the compass. Turning it is then a shift of sectors. Tiles are tested
as the prisms that they are, everything else by points strewn over its triangles.

An estimated size is too unsure to forbid a move, so only a share of its width counts, and nothing
above the card's Height. A scan counts whole.
"""

import math
from collections.abc import Collection
from functools import cache

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.figures import MAX_NUDGE
from builder.model.grid import LEVEL_HEIGHT, Hex
from builder.model.pieces import Piece
from builder.model.spaces import Space
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import BASE, LOW_PLANT, Bools, Floats, Ints, Shape, turn_matrix
from builder.shapes.placing import card_shape, piece_body

SECTORS = 24
SECTORS_PER_TURN = SECTORS // 6
EVERY_WAY = (1 << SECTORS) - 1

_SLAB = 2.0  # mm. A miniature is taken as one slab lower, so rounding never refuses it.
_SPACING = 2.5  # mm between strewn points
_BASE_RADIUS = 16.0  # beyond it, a miniature is forgiven what sliding its base would gain
_BASE_HEIGHT = 5.0
_LARGE_SHARE = 0.4  # of what a large figure is estimated to reach past its base
_OVERHANG_HEXES = 2  # the farthest that a piece's shape reaches past its own hexes
_LOOSE_ROLES = frozenset({Role.ZONE, Role.GLYPH, Role.MAT, Role.UNKNOWN})


class Fitter:
    """Answers for the terrain as it is now, and remembers them. Other figures are no obstacle."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._answers: dict[Hex, dict[tuple[Card, int, int, int, bool], int]] = {}
        self._reach = _OVERHANG_HEXES  # the farthest hex that an answer has looked at
        self._clouds: dict[Piece, tuple[Floats, tuple[float, float, float]]] = {}
        self._columns: dict[Hex, tuple[list[tuple[float, float]], list[Piece]]] = {}

    def ways(
        self, card: Card, space: Space, cell: int = 0, pose: int = 0, whole: bool = False
    ) -> int:
        """The facings in which the part of a figure over its `cell`th hex fits on a space.

        Bit n is set if it fits when turned n / SECTORS of a circle. `whole` counts all of an
        estimated size.
        """
        key, known = (card, cell, space.level, pose, whole), self._answers.setdefault(space.at, {})
        if key not in known:
            share = 1.0 if whole else _share_counted(card)
            top = math.inf if whole or card.mesh else (card.height - 0.5) * LEVEL_HEIGHT
            envelope = _envelopes(card_shape(card, pose), card.cells, share, top)[cell]
            self._reach = max(self._reach, envelope.rings)
            known[key] = EVERY_WAY & ~self._blocked_ways(envelope, space)
        return known[key]

    def forget(self, hexes: Collection[Hex]) -> None:
        """Drops the answers that a change in these hexes may have altered."""
        for at in hexes:
            for piece in self._columns.pop(at, ((), ()))[1]:
                self._clouds.pop(piece, None)
        for at in grid.near_any(hexes, self._reach, among=self._answers):
            del self._answers[at]

    def _blocked_ways(self, envelope: "_Envelope", space: Space) -> int:
        blocked = 0
        pieces: set[Piece] = set()
        (q, r), (x, y) = space.at, grid.centre(space.at)
        for offset, near_enough in envelope.surroundings:
            prisms, others = self._column((q + offset[0], r + offset[1]))
            pieces.update(others)
            for low, high in prisms if near_enough else ():
                if high > space.z:
                    blocked |= envelope.against_prism(offset, low - space.z, high - space.z)
        for piece in pieces - {space.tile}:  # nothing of a building rises above its upper floor
            cloud, (east, north, up) = self._cloud(piece)
            blocked |= envelope.against_points(cloud, x - east, y - north, space.z - up)
        return blocked

    def _column(self, at: Hex) -> tuple[list[tuple[float, float]], list[Piece]]:
        """The heights of a hex's tiles in mm, and its other rigid pieces."""
        if at not in self._columns:
            column = self._field.column(at)
            claims = [piece.claim(at) for piece in column if piece.spec.is_tile]
            self._columns[at] = (
                [(low * LEVEL_HEIGHT, high * LEVEL_HEIGHT) for low, high in claims],
                [
                    piece
                    for piece in column
                    if not (piece.spec.is_tile or piece.spec.climbable)
                    and piece.spec.role not in _LOOSE_ROLES
                ],
            )
        return self._columns[at]

    def _cloud(self, piece: Piece) -> tuple[Floats, tuple[float, float, float]]:
        """Its points, and the place that they count from. Like pieces share the points."""
        if piece not in self._clouds:
            body = piece_body(self._field, piece)
            self._clouds[piece] = _turned_cloud(body.shape, body.turn), body.position
        return self._clouds[piece]


def _share_counted(card: Card) -> float:
    """Of a figure's reach past its base."""
    if card.mesh:
        return 1.0
    return 0.0 if card.hexes == 1 and card.size in ("small", "medium") else _LARGE_SHARE


def nearest_way(ways: int, turn: float) -> float:
    """`turn` if it is among `ways`, else the nearest facing that is."""
    own = round(turn * SECTORS_PER_TURN)
    for away in sorted(range(-SECTORS // 2, SECTORS // 2), key=abs):
        if ways >> (own + away) % SECTORS & 1:
            return (own + away) % SECTORS / SECTORS_PER_TURN if away else turn
    return turn


class _Envelope:
    def __init__(self, points: Floats, share: float) -> None:
        """`points` are measured from the middle of a hex, at the underside of the base."""
        points = points[points[:, 2] >= _BASE_HEIGHT + _SLAB]
        slabs = (points[:, 2] // _SLAB).astype(np.intp) - 1
        radii = np.hypot(points[:, 0], points[:, 1])
        radii = np.minimum(radii, _BASE_RADIUS + share * (radii - MAX_NUDGE - _BASE_RADIUS).clip(0))
        reach = np.zeros((slabs.max(initial=0) + 1, SECTORS))
        np.maximum.at(reach, (slabs, _sectors(points[:, 0], points[:, 1])), radii)
        # Slab, the world's sector, then the way that the figure faces.
        self._reach = reach[:, (np.arange(SECTORS)[:, None] - np.arange(SECTORS)) % SECTORS]
        self._widest = reach.max(axis=1)
        self._prisms: dict[Hex, list[int]] = {}
        self._farthest = float(reach.max())
        rings = math.ceil(max(0, self._farthest - grid.HEX_WIDTH / 2) / grid.ROW_PITCH)
        self.rings = max(_OVERHANG_HEXES, rings + 1)
        self.surroundings = [
            (offset, bool(_hex_radii(offset).min() < self._farthest))
            for offset in grid.within((0, 0), self.rings)
        ]

    def against_prism(self, offset: Hex, low: float, high: float) -> int:
        if offset not in self._prisms:
            hits = _hex_radii(offset)[:, None] < self._reach
            self._prisms[offset] = [_bits(slab) for slab in hits]
        blocked = 0
        for ways in self._prisms[offset][max(0, int(low // _SLAB)) : max(0, int(high // _SLAB))]:
            blocked |= ways
        return blocked

    def against_points(self, cloud: Floats, x: float, y: float, z: float) -> int:
        """`cloud` is (3, n) in mm, sorted by height; the hex's middle is at x, y, z among it."""
        first, last = cloud[2].searchsorted((z, z + (len(self._widest) - 1e-6) * _SLAB))
        east, north = cloud[0, first:last] - x, cloud[1, first:last] - y
        squares = east * east + north * north
        near = np.flatnonzero(squares < self._farthest**2)
        if not near.size:
            return 0
        slabs = ((cloud[2, first + near] - z) / _SLAB).astype(np.intp)
        radii = np.sqrt(squares[near])
        inside = radii < self._widest[slabs]
        if not inside.any():
            return 0
        near = near[inside]
        reach = self._reach[slabs[inside], _sectors(east[near], north[near])]
        return _bits(radii[inside, None] < reach)


@shape_cache(maxsize=192)  # two for each figure of a large game
def _envelopes(shape: Shape, cells: tuple[Hex, ...], share: float, top: float) -> list[_Envelope]:
    """One for each hex of a figure, of the points nearest to that hex and below `top`."""
    points = _strewn(shape, BASE)
    points = points[points[:, 2] <= top]
    middles = np.array([(*grid.centre(cell), 0) for cell in cells])
    nearest = np.linalg.norm(points[:, None] - middles, axis=2).argmin(axis=1)
    return [
        _Envelope(points[nearest == index] - middle, share) for index, middle in enumerate(middles)
    ]


@shape_cache(maxsize=48)
def _turned_cloud(shape: Shape, turn: float) -> Floats:
    return turn_matrix(turn) @ _strewn(shape, LOW_PLANT).T


@shape_cache(maxsize=32)  # a third of a MB each, and a figure's is wanted only for its envelopes
def _strewn(shape: Shape, left_out: str) -> Floats:
    """Points all over a shape, but for the parts of one name, sorted by height."""
    triangles = shape.triangles[~shape.mask(left_out)]
    longest = np.linalg.norm(triangles - np.roll(triangles, 1, axis=1), axis=2).max(axis=1)
    cuts = np.clip(np.ceil(longest / _SPACING), 1, 80).astype(int)
    strewn = [np.empty((0, 3))]
    strewn += [(_lattice(n) @ triangles[cuts == n]).reshape(-1, 3) for n in set(cuts.tolist())]
    points = np.concatenate(strewn)
    cubes = (points // (_SPACING / 2)).astype(np.int64) @ (1, 1 << 20, 1 << 40)
    points = points[np.unique(cubes, return_index=True)[1]]
    return points[np.argsort(points[:, 2])]


@cache
def _lattice(cuts: int) -> Floats:
    """Weights of a triangle's corners that cut each of its sides into equal parts."""
    weights = [(a, b, cuts - a - b) for a in range(cuts + 1) for b in range(cuts + 1 - a)]
    return np.array(weights) / cuts


@cache
def _hex_radii(offset: Hex) -> Floats:
    """For each sector, the distance from the middle of a hex to the one at `offset`."""
    if offset == (0, 0):
        return np.zeros(SECTORS)
    corners = np.array(grid.corners(offset))
    outline = np.linspace(corners, np.roll(corners, 1, axis=0), 24).reshape(-1, 2)
    radii = np.full(SECTORS, np.inf)
    np.minimum.at(radii, _sectors(*outline.T), np.hypot(*outline.T))
    return radii


def _sectors(east: Floats, north: Floats) -> Ints:
    """Clockwise from east, as turns are."""
    angles = -np.arctan2(north, east)
    return np.round(angles * SECTORS / math.tau).astype(np.intp) % SECTORS


def _bits(hits: Bools) -> int:
    """The ways, as bits, that any row of (n, SECTORS) marks."""
    return int(hits.any(axis=0) @ (1 << np.arange(SECTORS)))
