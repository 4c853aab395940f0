"""Signs painted over the picture: wounds, pointers, odds and paths. They redraw nothing in 3D."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from builder.editor.settling import Vector
from builder.scene.camera import Camera, Size

_RIM = QColor(15, 20, 24, 230)
_WOUND = "#ff3b2a"
_PIP = 7


def ink_on(colour: str) -> str:
    """Black or white, whichever reads on the colour."""
    red, green, blue = QColor(colour).redF(), QColor(colour).greenF(), QColor(colour).blueF()
    return "#111111" if 0.3 * red + 0.59 * green + 0.11 * blue > 0.58 else "#ffffff"


class SignPainter:
    """Signs over one point are stacked upwards, in the order that they are painted."""

    def __init__(self, painter: QPainter, camera: Camera, size: Size) -> None:
        self._painter, self._camera, self._size = painter, camera, size
        self._stacked: dict[Vector, float] = {}
        self.boxes: dict[Vector, list[QRectF]] = {}  # of the signs over each point
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def line(self, points: Sequence[Vector], colour: str, dashed: bool = False) -> None:
        pixels, scale = self._camera.project(np.array(points), self._size)
        if not scale.all():
            return
        painter, line = self._painter, QPolygonF([QPointF(*pixel) for pixel in pixels])
        style = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
        for pen in (QPen(_RIM, 4.5), QPen(QColor(colour), 2.5, style)):
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(line)
        painter.setPen(QPen(_RIM, 1))
        painter.setBrush(QColor(colour))
        for pixel in pixels[1:]:
            painter.drawEllipse(QPointF(*pixel), 3, 3)

    def wounds(self, point: Vector, wounds: int, life: int) -> None:
        """A pip for each Life, red for a wound."""
        if box := self._room(point, life * _PIP + 4, _PIP + 4):
            self._fill(box, _RIM.name())
            for number in range(life):
                self._painter.setBrush(QColor(_WOUND if number < wounds else "#e8ecef"))
                corner = box.topLeft() + QPointF(2.5 + number * _PIP, 2.5)
                self._painter.drawEllipse(QRectF(corner.x(), corner.y(), _PIP - 1, _PIP - 1))

    def pointer(self, point: Vector, colour: str) -> None:
        if box := self._room(point, 13, 11):
            self._painter.setPen(QPen(_RIM, 1.3))
            self._painter.setBrush(QColor(colour))
            tip = QPointF(box.center().x(), box.bottom())
            self._painter.drawPolygon(QPolygonF([box.topLeft(), box.topRight(), tip]))

    def tag(self, point: Vector, text: str, colour: str) -> None:
        painter = self._painter
        painter.save()
        font = painter.font()
        font.setPixelSize(11)
        font.setBold(True)
        painter.setFont(font)
        if box := self._room(point, painter.fontMetrics().horizontalAdvance(text) + 9, 16):
            self._fill(box, colour)
            painter.setPen(QColor(ink_on(colour)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()

    def _room(self, point: Vector, width: float, height: float) -> QRectF | None:
        pixels, scale = self._camera.project(np.array([point]), self._size)
        top = self._stacked[point] = self._stacked.get(point, 0) + height + 2
        if not scale:
            return None
        box = QRectF(pixels[0, 0] - width / 2, pixels[0, 1] - top, width, height)
        self.boxes.setdefault(point, []).append(box)
        return box

    def _fill(self, box: QRectF, colour: str) -> None:
        self._painter.setPen(QPen(_RIM, 1))
        self._painter.setBrush(QColor(colour))
        self._painter.drawRoundedRect(box, 5, 5)
        self._painter.setPen(Qt.PenStyle.NoPen)
