"""Figures on their way. Each is drawn once and slid along its path, so the map is not redrawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QVariantAnimation
from PySide6.QtGui import QImage, QPainter

from builder.editor.playing.places import point_of
from builder.game.events import FigureMoved
from builder.model.battlefield import Battlefield
from builder.scene.camera import Camera
from builder.scene.still import Cutout
from builder.shapes.mesh import Floats
from builder.shapes.placing import figure_body
from builder.shapes.teams import dressed_for_team
from builder.window.view.viewport import Viewport
from builder.window.widgets import image_of

_STEP_MS, _LONGEST_MS = 80, 520
_HOP, _FLIGHT = 4.0, 45.0  # mm


@dataclass(frozen=True)
class _Walk:
    figure: int
    picture: QImage  # of the figure where it ends
    path: Floats
    flying: bool


class Walks:
    def __init__(self, viewport: Viewport, arrived: Callable[[], object]) -> None:
        self._viewport, self._arrived = viewport, arrived
        self._walks: list[_Walk] = []
        self._camera = viewport.camera
        self._clock = QVariantAnimation(viewport, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda _: self._tick())
        self._clock.finished.connect(self.stop)

    @property
    def walking(self) -> list[int]:
        return [walk.figure for walk in self._walks]

    def start(self, field: Battlefield, moves: Sequence[FigureMoved]) -> None:
        self.stop()
        self._camera = self._viewport.camera
        latest = {move.figure: move for move in moves if len(move.path) > 1}
        self._walks = [self._walk(field, move) for move in latest.values()]
        if self._walks:
            steps = max(len(walk.path) for walk in self._walks)
            self._clock.setDuration(min(_LONGEST_MS, _STEP_MS * (steps + 1)))
            self._viewport.frames.is_backdrop = True
            self._clock.start()

    def stop(self) -> None:
        self._clock.stop()
        if self._walks:
            self._walks, self._viewport.frames.is_backdrop = [], False
            self._arrived()

    def paint(self, painter: QPainter, camera: Camera) -> None:
        for walk in self._walks if camera is self._camera else ():
            share, steps = self._clock.currentValue(), np.arange(len(walk.path))
            along = share * steps[-1]
            point = np.array([np.interp(along, steps, axis) for axis in walk.path.T])
            lift = _FLIGHT * np.sin(np.pi * share) if walk.flying else _HOP * np.sin(np.pi * along)
            point[2] += abs(lift)
            pixels, scale = camera.project(np.array([point, walk.path[-1]]), self._viewport.extent)
            if scale.all():
                painter.save()
                painter.translate(QPointF(*pixels[0]))
                painter.scale(scale[0] / scale[1], scale[0] / scale[1])
                painter.translate(-QPointF(*pixels[1]))
                painter.drawImage(self._viewport.rect(), walk.picture)
                painter.restore()

    def _tick(self) -> None:
        self._viewport.frames.postpone()
        self._viewport.update()

    def _walk(self, field: Battlefield, move: FigureMoved) -> _Walk:
        body = dressed_for_team(field, figure_body(field, move.to))
        size = self._viewport.size() * self._viewport.devicePixelRatioF()
        pixels = Cutout([body]).draw(self._camera, (size.width(), size.height()))
        path = np.array([point_of(field, space) for space in move.path])
        return _Walk(move.figure, image_of(pixels, transparent=True), path, move.flying)
