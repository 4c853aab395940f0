"""Decides what to draw next: a quick frame while things move, then passes that refine it."""

import time
from collections.abc import Callable

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from builder.scene.camera import Camera, Size
from builder.scene.map_scene import MapScene
from builder.scene.passes import FULL_QUALITY, Average
from builder.window.widgets import image_of, single_shot

QUALITIES = {"fast": 1, "balanced": 6, "best": FULL_QUALITY}  # passes; `fast` has no shadows
_SETTLE_MS = 140  # of stillness before refining starts
_SLOW, _BRISK = 0.04, 0.009  # seconds for a quick frame


class FrameScheduler:
    """Nothing runs once the last pass is in, so an idle window uses no CPU."""

    def __init__(self, widget: QWidget, scene: MapScene, camera: Callable[[], Camera]) -> None:
        self.image = QImage()
        self.passes = FULL_QUALITY
        self.is_backdrop = False  # a figure is walking over the picture, which stands still
        self._widget, self._scene, self._camera = widget, scene, camera
        self._average: Average | None = None
        self._hurry = False
        self._coarseness = 1  # device pixels across one pixel of a quick frame
        self._start = single_shot(widget, 0, self._draw_first)
        self._refine = single_shot(widget, 0, self._draw_pass)

    @property
    def is_idle(self) -> bool:
        return not (self._start.isActive() or self._refine.isActive())

    def request(self, hurry: bool = False) -> None:
        self._hurry = hurry or self.is_backdrop or (self._hurry and self._start.isActive())
        self._average = None
        self._refine.stop()
        if not self._start.isActive():
            self._start.start()

    def postpone(self) -> None:
        """Something is moving over the picture, and a refining pass would make it stutter."""
        if self._refine.isActive():
            self._refine.start(_SETTLE_MS)

    def stop(self) -> None:
        self._start.stop()
        self._refine.stop()

    def _size(self, coarseness: int = 1) -> Size:
        scale = self._widget.devicePixelRatioF() / coarseness
        width, height = self._widget.width(), self._widget.height()
        return max(1, round(width * scale)), max(1, round(height * scale))

    def _draw_first(self) -> None:
        if not self._widget.isVisible():
            return
        if not self._hurry:
            self._draw_pass()
            return
        self._scene.nodes.update()
        ratio = self._widget.devicePixelRatioF()
        if self.is_backdrop:  # it is drawn once, and stays long enough for coarseness to show
            self._draw_quickly(min(self._coarseness, round(ratio)))
        else:
            took = self._draw_quickly(self._coarseness)
            wanted = self._coarseness + (took > _SLOW) - (took < _BRISK)
            self._coarseness = min(round(3 * ratio), max(1, wanted))
        self._widget.update()
        self._refine.start(_SETTLE_MS)

    def _draw_quickly(self, coarseness: int) -> float:
        """Gives the seconds that it took."""
        began = time.perf_counter()
        self.image = image_of(self._scene.draw(self._camera(), self._size(coarseness), hurry=True))
        return time.perf_counter() - began

    def _draw_pass(self) -> None:
        index = self._average.count if self._average else 0
        pixels = self._scene.draw(self._camera(), self._size(), index)
        if self._average:
            self._average.add(pixels)
            pixels = self._average.pixels
        else:
            self._average = Average(pixels)
        self.image = image_of(pixels)
        self._widget.update()
        if self._average.count < self.passes:
            self._refine.start(5 if index else 40)
