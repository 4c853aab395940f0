"""A team's sign, to stand beside its name."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from builder.shapes.team_signs import DARK_EDGE, LIGHT_EDGE, sign_of

SIGN_SIDE = 20  # pixels


def paint_sign(painter: QPainter, colour: str, middle: QPointF, side: float = SIGN_SIDE) -> None:
    points = [middle + QPointF(x, -y) * side * 0.34 for x, y in sign_of(colour).outline]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for paint, width in ((DARK_EDGE, 0.24), (LIGHT_EDGE, 0.13), (colour, 0.01)):
        pen = QPen(QColor(paint), side * width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(QColor(paint))
        painter.drawPolygon(QPolygonF(points))
    painter.restore()


def team_icon(colour: str) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_sign(painter, colour, QPointF(32, 32), 64)
    return QIcon(pixmap)


class SignLabel(QWidget):
    """Blank while it has no colour."""

    def __init__(self, colour: str = "") -> None:
        super().__init__()
        self.setFixedSize(SIGN_SIDE, SIGN_SIDE)
        self.hold(colour)

    def hold(self, colour: str) -> None:
        self.colour = colour
        self.setAccessibleName(colour and f"Team sign: {sign_of(colour).name}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.colour:
            with QPainter(self) as painter:
                paint_sign(painter, self.colour, QPointF(SIGN_SIDE, SIGN_SIDE) / 2)
