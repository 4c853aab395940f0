"""The nodes of a battlefield's pieces and figures, kept up to date a chunk at a time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import panda3d.core as p3d

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.chunks import Chunk, Chunks
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece, reading_order
from builder.scene.geometry import Vertices, body_vertices, joined_node
from builder.scene.renderer import Node
from builder.shapes.mesh import CANOPY, Floats
from builder.shapes.placing import Body, figure_body, piece_body
from builder.shapes.teams import dressed_for_team
from builder.visibility.bending import bent_round
from builder.visibility.occluders import MergedOccluder

_CHUNK_SIZE = 6
_LEAF_REACH = 3  # hexes within which a leaf and the largest figure can touch


@dataclass(frozen=True)
class Showing:
    """What is left out of the picture. None of it changes a verdict."""

    top_level: float = math.inf
    hidden: frozenset[Piece | Figure] = frozenset()
    zones: bool = True
    canopies: bool = True
    lifted: frozenset[Piece] = frozenset()  # palms whose canopy differs from `canopies`

    def shows(self, item: Piece | Figure) -> bool:
        lies_on_top = isinstance(item, Piece) and item.spec.is_marker
        if not self.zones and isinstance(item, Piece) and item.spec.role is Role.ZONE:
            return False
        return item.level - lies_on_top <= self.top_level and item not in self.hidden

    def has_canopy(self, piece: Piece) -> bool:
        return self.canopies != (piece in self.lifted)


@dataclass(frozen=True)
class Group:
    """Bodies that are drawn together. `boxes` is (n, 2, 3), and `bounds` holds them all."""

    bodies: list[Body]
    boxes: Floats
    bounds: Floats
    vertices: dict[Body, tuple[Vertices, Vertices]]
    nodes: tuple[Node, Node]

    @cached_property
    def ground(self) -> MergedOccluder | None:
        solid = [body for body in self.bodies if _is_ground(body) and body.is_physical]
        return MergedOccluder(solid) if solid else None


class MapNodes:
    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self.root = p3d.NodePath("map")
        self.ground = self.root.attach_new_node("ground")  # all but plants and figures
        self.version = 0  # rises whenever the picture changes
        self._showing = Showing()
        self._chunks = Chunks(field, _CHUNK_SIZE)
        self._groups: dict[Chunk | None, Group] = {}  # None holds the figures
        self._figures: list[Body] = []
        self._figure_bodies: dict[tuple[int, Body], Body] = {}
        self._bodies: dict[Piece, Body] = {}
        self._stale = set(self._chunks.pieces)
        self._figures_stale = True
        field.subscribe(self._follow)

    def close(self) -> None:
        self.field.unsubscribe(self._follow)

    @property
    def showing(self) -> Showing:
        return self._showing

    def show(self, showing: Showing) -> None:
        before, self._showing = self._showing, showing
        if replace(before, hidden=showing.hidden, lifted=showing.lifted) != showing:
            self._stale |= self._chunks.pieces.keys()
        self._touch((before.hidden ^ showing.hidden) | (before.lifted ^ showing.lifted))
        self._figures_stale = True

    @property
    def groups(self) -> list[Group]:
        self.update()
        return list(self._groups.values())

    @property
    def figures(self) -> Group | None:
        self.update()
        return self._groups.get(None)

    def update(self) -> None:
        """Rebuild what has changed. Edits only mark it, so several in a row cost one rebuild."""
        if self._figures_stale:
            self._update_figures()
        for key in self._stale:
            pieces = filter(self._showing.shows, self._chunks.pieces.get(key, ()))
            # Top first, so that the depth test spares the shading of buried tiles.
            ordered = sorted(pieces, key=reading_order, reverse=True)
            self._replace(key, [self.shown_body(piece) for piece in ordered])
        self._stale.clear()

    def _follow(self, edit: Edit) -> None:
        changed = self._chunks.follow(edit)
        for piece in changed:
            self._bodies.pop(piece, None)
        self._touch(changed)
        self._figures_stale = True

    def _touch(self, items: Iterable[Piece | Figure]) -> None:
        self._stale.update(self._chunks.of(item.at) for item in items)

    def _update_figures(self) -> None:
        self._figures_stale = False
        shown = filter(self._showing.shows, self.field.figures)
        # Equal figures are told apart by id, so that picking gives the one that is on the map.
        plain = [(figure.id, figure_body(self.field, figure)) for figure in shown]
        keys = [(number, dressed_for_team(self.field, body)) for number, body in plain]
        moved = {body for _, body in self._figure_bodies.keys() ^ keys}
        if not moved:
            return
        self._figure_bodies = {key: self._figure_bodies.get(key, key[1]) for key in keys}
        self._figures = [body for _, body in plain]  # leaves bend round these, as for sight
        self._replace(None, list(self._figure_bodies.values()))
        near = {at for body in moved for at in grid.within(body.item.at, _LEAF_REACH)}
        self._touch(p for at in near for p in self.field.column(at) if p.spec.role is Role.JUNGLE)

    def shown_body(self, piece: Piece) -> Body:
        """As drawn: less a lifted canopy, and the leaves that figures bend aside."""
        if piece not in self._bodies:
            self._bodies[piece] = piece_body(self.field, piece)
        body = self._bodies[piece]
        if piece.spec.role is Role.JUNGLE:
            body = bent_round(body, self._figures)
            return body if self._showing.has_canopy(piece) else body.without(CANOPY)
        return body

    def _replace(self, key: Chunk | None, bodies: list[Body]) -> None:
        self.version += 1
        old = self._groups.pop(key, None)
        known = old.vertices if old else {}
        for node in old.nodes if old else ():
            node.remove_node()
        if not bodies:
            return
        vertices = {body: known.get(body) or body_vertices(body) for body in bodies}
        ground = joined_node([v for body, v in vertices.items() if _is_ground(body)])
        standing = joined_node([v for body, v in vertices.items() if not _is_ground(body)])
        ground.reparent_to(self.ground)
        standing.reparent_to(self.root)
        boxes = np.array([body.bounds for body in bodies])
        bounds = np.array([boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)])
        self._groups[key] = Group(bodies, boxes, bounds, vertices, (ground, standing))


def _is_ground(body: Body) -> bool:
    return isinstance(body.item, Piece) and body.item.spec.role is not Role.JUNGLE


def box_corners(boxes: Floats) -> Floats:
    """(8n, 3) corners of (n, 2, 3) boxes."""
    picks = np.array(list(np.ndindex(2, 2, 2)))
    return boxes[:, picks, np.arange(3)].reshape(-1, 3)
