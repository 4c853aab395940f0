"""What the viewport shows: the scene, what is hidden of it, and layers of marks and labels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.grid import Hex
from builder.scene.map_nodes import Showing, box_corners
from builder.scene.map_scene import MapScene
from builder.scene.marks import Label, Mark
from builder.window.signals import Changed, Signals

GAME = "game/"  # begins the name of each layer that belongs to a game
HEIGHTS = "heights"  # the layer of the top view
_IN_EVERY_MODE = ("hexes", "glyphs", HEIGHTS)


class Display(QObject):
    redrawn = Signal()  # the marks or what is shown changed
    relabelled = Signal()
    tilted = Signal()  # into the top view, or out of it
    focused = Signal(object)  # (n, 3) points for the camera to fly to

    def __init__(self, scene: MapScene, signals: Signals) -> None:
        super().__init__(signals)
        self.scene, self._signals = scene, signals
        self.is_game = self.is_top_view = False
        self._labels: dict[str, Sequence[Label]] = {}
        self._marks: dict[str, Sequence[Mark]] = {}

    @property
    def field(self) -> Battlefield:
        """The open map, or in Play the game's copy."""
        return self.scene.nodes.field

    @property
    def labels(self) -> dict[str, Sequence[Label]]:
        return {layer: each for layer, each in self._labels.items() if self._shows(layer)}

    @property
    def showing(self) -> Showing:
        return self.scene.nodes.showing

    def show(self, **changes: Any) -> None:
        """Change fields of `Showing`."""
        if (showing := replace(self.showing, **changes)) != self.showing:
            self.scene.nodes.show(showing)
            self.redrawn.emit()
            self._signals.send(Changed.SHOWING)
            if "top_level" in changes:
                self._signals.send(Changed.CUTAWAY)

    def set_top_view(self, on: bool) -> None:
        if on != self.is_top_view:
            self.is_top_view = on
            self.tilted.emit()

    def show_instead(self, field: Battlefield | None) -> None:
        """Draw a proposal in the map's place, or with None the map again."""
        self.scene.show_instead(field)
        self.redrawn.emit()

    def show_game(self, field: Battlefield | None) -> None:
        """Show a game's battlefield with only its own layers, or with None the open map again."""
        if field is None and not self.is_game:
            return
        self.is_game = field is not None
        self.scene.switch_to(field)
        for layer, marks in self._marks.items():
            self.scene.set_marks(layer, marks if self._shows(layer) else ())
        self.redrawn.emit()
        self.relabelled.emit()
        self._signals.send(Changed.SHOWING | Changed.CUTAWAY)

    def set_marks(self, layer: str, marks: Sequence[Mark] = ()) -> None:
        """Replace one named layer of marks in the scene."""
        if marks or self._marks.get(layer):
            self._marks[layer] = marks
            if self._shows(layer):
                self.scene.set_marks(layer, marks)
                self.redrawn.emit()

    def set_labels(self, layer: str, labels: Sequence[Label] = ()) -> None:
        if (labels or ()) != self._labels.get(layer, ()):
            self._labels[layer] = labels or ()
            self.relabelled.emit()

    def focus_on(self, hexes: Iterable[Hex], z: float) -> None:
        """Fly to some hexes, with a little of their surroundings."""
        west, south, east, north = grid.extent(hexes)
        box = [[west - 70, south - 70, z - 10], [east + 70, north + 70, z + 90]]
        self.focused.emit(box_corners(np.array([box])))

    def _shows(self, layer: str) -> bool:
        return layer in _IN_EVERY_MODE or layer.startswith(GAME) == self.is_game
