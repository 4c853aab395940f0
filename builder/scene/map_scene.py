"""A battlefield on its table, lit and marked, ready to draw."""

from collections.abc import Sequence

import numpy as np
import panda3d.core as p3d

from builder.model.battlefield import Battlefield
from builder.scene.camera import Camera, Pixel, Size
from builder.scene.geometry import badges_node, marks_node
from builder.scene.lighting import Lighting
from builder.scene.map_nodes import MapNodes, box_corners
from builder.scene.marks import Mark
from builder.scene.passes import nth_pass
from builder.scene.renderer import Node, Pixels, renderer
from builder.scene.table import LIGHT, Backdrop, table_node
from builder.scene.teams import figure_badges
from builder.shapes.mesh import Floats

_EMPTY_TABLE = np.array([[[-330.0, -250.0, 0.0], [330.0, 250.0, 10.0]]])


class MapScene:
    def __init__(self, field: Battlefield, backdrop: Backdrop = LIGHT, grid: bool = False) -> None:
        self.nodes = self._own = MapNodes(field)
        self.backdrop = backdrop
        self.grid = grid
        self.shadows = True
        self._root = p3d.NodePath("scene")
        self._lighting = Lighting(self._root)
        self._layers: dict[str, Node] = {}
        self._table_for: object = None
        self._shadows_for = -1
        self._badges_for: object = None
        self._drawn = self.nodes
        self.nodes.root.reparent_to(self._root)

    def show_instead(self, field: Battlefield | None) -> None:
        """Draw another battlefield in the map's place. `nodes`, and so picking, stay the map's."""
        self._drawn.root.detach_node()
        if self._drawn is not self.nodes:
            self._drawn.close()
        self._drawn = self.nodes if field is None else MapNodes(field)
        self._drawn.root.reparent_to(self._root)
        self._table_for, self._shadows_for = None, -1

    def switch_to(self, field: Battlefield | None) -> None:
        """Draw and pick another battlefield, or with None the scene's own again."""
        self.show_instead(None)
        before = self.nodes
        if before is not self._own:
            before.close()
        self.nodes = self._own if field is None else MapNodes(field)
        self.nodes.show(before.showing)
        before.root.detach_node()
        self._drawn = self.nodes
        self.nodes.root.reparent_to(self._root)

    def close(self) -> None:
        self.switch_to(None)
        self.nodes.close()
        self._lighting.remove_shadows()

    @property
    def outline(self) -> Floats:
        """(n, 3) points that closely enclose what is shown, for framing it."""
        groups = self.nodes.groups
        return box_corners(np.concatenate([g.boxes for g in groups]) if groups else _EMPTY_TABLE)

    def set_marks(self, layer: str, marks: Sequence[Mark]) -> None:
        """Replace one named layer of marks."""
        self._set_layer(layer, marks_node(marks))

    def draw(
        self, camera: Camera, size: Size, index: int = 0, hurry: bool = False, shift: Pixel = (0, 0)
    ) -> Pixels:
        """Draw pass `index`. In a hurry, shadows stay as they were before the latest edits.

        `shift` moves the picture's middle that many pixels to the right and up.
        """
        if (nodes := self._drawn).showing != self.nodes.showing:
            nodes.show(self.nodes.showing)
        groups = nodes.groups
        corners = box_corners(np.array([g.bounds for g in groups]) if groups else _EMPTY_TABLE)
        if self._table_for != (wanted := (nodes.version, self.backdrop, self.grid)):
            self._table_for = wanted
            self._set_layer("table", table_node(corners, self.backdrop, self.grid))
        if self._badges_for is not (figures := nodes.figures):
            self._badges_for = figures
            badges = figure_badges(nodes.field, figures.bodies if figures else ())
            self._set_layer("badges", badges_node(badges))
        fresh = hurry or self._shadows_for == nodes.version
        if not self.shadows:
            self._lighting.remove_shadows()
        elif not (fresh and self._lighting.has_shadows):
            self._shadows_for = nodes.version
            self._lighting.cast_shadows(nodes.root, nodes.ground, corners)
        variation = nth_pass(index)
        self._lighting.aim(camera, variation.wander)
        clear = self.backdrop.clear_colour
        jitter = variation.jitter[0] + shift[0], variation.jitter[1] + shift[1]
        return renderer().draw(self._root, camera, size, clear, jitter)

    def _set_layer(self, name: str, node: Node) -> None:
        if name in self._layers:
            self._layers[name].remove_node()
        self._layers[name] = node
        node.reparent_to(self._root)
