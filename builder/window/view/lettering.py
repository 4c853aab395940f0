"""Text and lines painted over the viewport: labels on hexes, messages, the box, the symmetry."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from builder.editor.copying_half import Half
from builder.editor.editor import Editor
from builder.editor.tools.base import Legality
from builder.editor.tools.centre import CentreTool
from builder.editor.tools.half import CopyHalfTool
from builder.model import grid
from builder.model.spaces import spaces_at
from builder.model.symmetry import Mode, Symmetry
from builder.scene import marks
from builder.scene.camera import Camera
from builder.scene.labels import legible
from builder.scene.marks import Label
from builder.window.mode_switch import ModeSwitch
from builder.window.toolbox import Toolbox
from builder.window.view.brush_outline import paint_outline
from builder.window.view.display import HEIGHTS, Display
from builder.window.widgets import sentence, single_shot

_TONE_COLOURS = {Legality.FINE: "#20262b", Legality.FLAGGED: "#8a5a00", Legality.REFUSED: "#b02e1c"}
_LARGEST_TEXT = 20  # pixels
_TOAST_MS = 4500
SYMMETRY_INK = "#d13cd6"
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft


class Lettering:
    def __init__(
        self, widget: QWidget, editor: Editor, display: Display, tools: Toolbox, mode: ModeSwitch
    ) -> None:
        self._widget, self._editor, self._mode = widget, editor, mode
        self._display, self._tools = display, tools
        self.labels: QImage | None = None
        self._toast = ""
        self._toast_timer = single_shot(widget, _TOAST_MS, lambda: self.say(""))

    def paint_labels(self, painter: QPainter, camera: Camera) -> None:
        if any(self._display.labels.values()):
            self.labels = self.labels or self._drawn_labels(camera)
            painter.drawImage(0, 0, self.labels)

    def paint_notices(self, painter: QPainter, camera: Camera, is_moving: bool) -> None:
        tool, pointer = self._tools.tool, self._tools.pointer
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        symmetry = tool.candidate if isinstance(tool, CentreTool) else self._editor.symmetry
        if isinstance(tool, CopyHalfTool):
            self._paint_symmetry(painter, camera, tool.half.symmetry, tool.half)
        elif symmetry and self._mode.is_design:
            self._paint_symmetry(painter, camera, symmetry)
        if pointer and tool.feedback.outline and not is_moving:
            paint_outline(
                painter, self._editor.field, tool.feedback.outline, camera, self._extent()
            )
        if tool.feedback.box:
            a, b = (QPointF(*corner) for corner in tool.feedback.box)
            painter.setPen(QPen(QColor(marks.CHOSEN), 1.5))
            painter.setBrush(QColor(63, 169, 255, 50))
            painter.drawRect(QRectF(a, b).normalized())
        if pointer and tool.feedback.message and not is_moving:
            point = QPointF(*pointer.pixel) + QPointF(20, 30)
            colour = _TONE_COLOURS[tool.feedback.legality]
            message = sentence(self._tools.keys.spelled(tool.feedback.message))
            self._bubble(painter, message, colour, point)
        if self._toast:
            self._bubble(painter, self._toast, _TONE_COLOURS[Legality.FINE], None)

    def say(self, text: str) -> None:
        self._toast = text
        if text:
            self._toast_timer.start()
        self._widget.update()

    def _bubble(self, painter: QPainter, text: str, colour: str, point: QPointF | None) -> None:
        """At `point`, kept inside the viewport; or centred along its top."""
        room = QRectF(self._widget.rect()).adjusted(6, 8, -6, -6)
        widest = min(300.0 if point else 520.0, room.width() - 20)
        box = painter.boundingRect(QRectF(0, 0, widest, 400), _WRAPPED, text).adjusted(-8, -5, 8, 5)
        corner = point or QPointF(room.center().x() - box.width() / 2, room.top())
        box.moveTo(
            min(corner.x(), room.right() - box.width()),
            min(corner.y(), room.bottom() - box.height()),
        )
        fill = QColor(colour)
        fill.setAlpha(228)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(box, 6, 6)
        painter.setPen(QColor("white"))
        painter.drawText(box.adjusted(8, 5, -7, -4), _WRAPPED, text)

    def _paint_symmetry(
        self, painter: QPainter, camera: Camera, symmetry: Symmetry, half: Half | None = None
    ) -> None:
        spaces = spaces_at(self._editor.field, grid.hex_at(*symmetry.centre))
        centre = np.array([*symmetry.centre, spaces[-1].z if spaces else 0])
        turns, reach = {
            Mode.MIRROR: ((symmetry.axis / 2, symmetry.axis / 2 + 3), 330),
            Mode.TWO_MIRRORS: (tuple(symmetry.axis / 2 + 1.5 * n for n in range(4)), 330),
            Mode.HALF_TURN: ((0, 3), 30),
            Mode.THIRD_TURN: ((0.5, 2.5, 4.5), 30),
        }[symmetry.mode]
        if half:
            turns, reach = (half.start, half.start + half.width), 330
        ends = [centre + np.array([*grid.heading(turn), 0]) * reach for turn in turns]
        pixels, scale = camera.project(np.array([centre, *ends]), self._extent())
        if scale.all():
            middle = QPointF(*pixels[0])
            painter.setPen(QPen(QColor(SYMMETRY_INK), 2, Qt.PenStyle.DashLine))
            for end in pixels[1:]:
                painter.drawLine(middle, QPointF(*end))
            painter.setPen(QPen(QColor("white"), 2))
            painter.setBrush(QColor(SYMMETRY_INK))
            painter.drawEllipse(middle, 6, 6)

    def _extent(self) -> tuple[int, int]:
        return self._widget.width(), self._widget.height()

    def _drawn_labels(self, camera: Camera) -> QImage:
        ratio, size = self._widget.devicePixelRatioF(), self._extent()
        image = QImage(self._widget.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        labels = uncrowded(self._display.labels, camera.flat)
        with QPainter(image) as painter:
            for label, middle, height in legible(labels, self._display.scene.nodes, camera, size):
                stamp = _outlined(label.text, label.colour, min(_LARGEST_TEXT, height), ratio)
                half = stamp.deviceIndependentSize() / 2
                painter.drawImage(QPointF(*middle) - QPointF(half.width(), half.height()), stamp)
        return image


def uncrowded(layers: Mapping[str, Sequence[Label]], from_above: bool) -> list[Label]:
    """Any other label takes the place of a level number.

    The top view's own numbers go altogether beside a panel's, such as the costs of moves.
    """
    others = {name: layer for name, layer in layers.items() if name not in (HEIGHTS, "hexes")}
    has_numbers = any(
        label.text[:1].isdigit()
        for name, layer in others.items()
        if "scenario" not in name  # its numbers are on tokens
        for label in layer
    )
    levels = layers.get("hexes") or (() if has_numbers else layers.get(HEIGHTS, ()))
    found = {label.point: label for layer in others.values() for label in layer}
    axes = slice(2 if from_above else 3)
    taken = {point[axes] for point in found}
    return [label for label in levels if label.point[axes] not in taken] + list(found.values())


@lru_cache(maxsize=2048)
def _outlined(text: str, colour: str, height: int, ratio: float) -> QImage:
    """Text with a dark rim, which reads on any terrain."""
    font = QFont()
    font.setPixelSize(height)
    font.setBold(True)
    path = QPainterPath()
    for number, line in enumerate(text.split("\n")):
        one = QPainterPath()
        one.addText(0, number * height, font, line)
        path.addPath(one.translated(-one.boundingRect().center().x(), 0))
    box = path.boundingRect().adjusted(-2, -2, 3, 3)
    image = QImage((box.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-box.topLeft())
        rim = QPen(QColor(15, 20, 24, 215), 2.6)
        rim.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, rim)
        painter.fillPath(path, QColor(colour))
    return image.copy()  # without the 40 KB paint engine, which an image otherwise keeps
