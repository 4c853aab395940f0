"""Shapes set in their places on the battlefield."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role, kind_named
from builder.model.figures import Figure
from builder.model.grid import RAISED_TOP
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import space_under, standing_z
from builder.model.stacking import foot_z
from builder.model.stored_meshes import Scan
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Floats, Shape, turn_matrix
from builder.shapes.miniatures.body_plans import planned_shape
from builder.shapes.miniatures.measured import measured_shape
from builder.shapes.recipes import piece_shape
from builder.shapes.stored_meshes import stored_shape
from builder.shapes.tiles import base_parts

# Corners snap to this step in mm, which float32 holds exactly. Neighbouring tiles then share their
# corners to the last bit, and no ray slips between them.
_SNAP = 2.0**-10


def snapped(points: Floats) -> Floats:
    return np.round(points / _SNAP) * _SNAP


@dataclass(frozen=True)
class Body:
    """A shape, turned and then moved."""

    item: Piece | Figure
    shape: Shape
    position: tuple[float, float, float]
    turn: float

    @cached_property
    def matrix(self) -> Floats:
        return turn_matrix(self.turn)

    @cached_property
    def triangles(self) -> Floats:
        """(n, 3, 3) in world mm, in the order of the shape's own."""
        return snapped(self.to_world(self.shape.triangles))

    @cached_property
    def bounds(self) -> Floats:
        """(2, 3): the lowest and highest x, y and z."""
        corners = np.ascontiguousarray(self.triangles.reshape(-1, 3).T)
        return np.array([corners.min(axis=1), corners.max(axis=1)])

    @property
    def is_physical(self) -> bool:
        """False for a start zone, which is only a mark."""
        return not (isinstance(self.item, Piece) and self.item.spec.role is Role.ZONE)

    def without_parts(self, numbers: frozenset[int]) -> "Body":
        """The same body, less the parts with those numbers in its shape."""
        return replace(self, shape=_shape_without(self.shape, numbers)) if numbers else self

    def without(self, name: str) -> "Body":
        return self.without_parts(self.shape.part_numbers(name))

    def only(self, name: str) -> "Body":
        return self.without_parts(
            frozenset(range(len(self.shape.parts))) - self.shape.part_numbers(name)
        )

    def to_world(self, points: Floats) -> Floats:
        return (points.reshape(-1, 3) @ self.matrix.T + self.position).reshape(points.shape)

    def to_local(self, points: Floats) -> Floats:
        return (points - self.position) @ self.matrix


@shape_cache(maxsize=96)
def _shape_without(shape: Shape, numbers: frozenset[int]) -> Shape:
    return shape.with_parts(
        part for number, part in enumerate(shape.parts) if number not in numbers
    )


def card_shape(card: Card, pose: int = 0) -> Shape:
    """A user's mesh, or else the figure as measured from the card, or else a body plan."""
    if card.mesh:
        return stored_shape(card.mesh)
    poses = len(card.figures)
    return measured_shape(card, pose % poses) if poses else planned_shape(card)


def kind_shape(field: Battlefield, kind_id: str) -> Shape:
    scan = field.scan(kind_id)
    return _scanned_shape(scan) if scan else piece_shape(kind_id)


@lru_cache(maxsize=32)
def _scanned_shape(scan: Scan) -> Shape:
    """A built-in base stays, so that it still meets the tiles round it with no seam."""
    return Shape([*base_parts(kind_named(scan.kind)), *stored_shape(scan.mesh).parts])


def piece_body(field: Battlefield, piece: Piece) -> Body:
    """The piece need not be on the map yet."""
    space = space_under(field, piece) if piece.spec.is_marker else None
    z = space.z - RAISED_TOP if space else foot_z(field, piece)
    return Body(piece, kind_shape(field, piece.kind), (*grid.centre(piece.at), z), piece.turn)


def figure_body(field: Battlefield, figure: Figure) -> Body:
    """The figure need not be on the map yet."""
    x, y = grid.centre(figure.at)
    position = (x + figure.nudge[0], y + figure.nudge[1], standing_z(field, figure))
    return Body(figure, card_shape(field.card(figure.card), figure.pose), position, figure.turn)


def body_of(field: Battlefield, item: Piece | Figure) -> Body:
    return piece_body(field, item) if isinstance(item, Piece) else figure_body(field, item)


def bodies(field: Battlefield) -> list[Body]:
    """Every piece from the table up, then every figure."""
    items: list[Piece | Figure] = [*sorted(field.pieces, key=reading_order), *field.figures]
    return [body_of(field, item) for item in items]
