"""The view from the Target Point: small in the Sight panel, and large on a click."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from builder.scene.eye_view import EyeView
from builder.window.widgets import TextLabel, button, check_box, fill, pixmap_of, row, single_shot

_SMOOTH_PASSES = 6


class _EyePicture(QWidget):
    """Drawn roughly at once, and smoothly when the figures have stopped."""

    clicked = Signal()

    def __init__(self, caption: str = "") -> None:
        super().__init__()
        self.view: EyeView | None = None
        self.zoomed = False
        self._caption, self._picture = caption, QPixmap()
        self._smoother = single_shot(self, 250, lambda: self._draw(_SMOOTH_PASSES))

    def look(self, view: EyeView | None, zoomed: bool = False) -> None:
        self.view, self.zoomed = view, zoomed
        self.setVisible(view is not None)
        self._draw(1)
        self._smoother.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._picture)
            if not self._caption:
                return
            box = painter.boundingRect(self.rect(), 0, self._caption).adjusted(0, 0, 12, 4)
            painter.fillRect(box, QColor(20, 26, 30, 170))
            painter.setPen(QColor("white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._smoother.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def _draw(self, passes: int) -> None:
        if self.view:
            size = self.size() * self.devicePixelRatioF()
            image = self.view.picture((size.width(), size.height()), passes, self.zoomed)
            self._picture = pixmap_of(image)
            self.update()


class EyeDialog(QDialog):
    def __init__(self, parent: QWidget, view: EyeView) -> None:
        super().__init__(parent)
        self.setWindowTitle("From the Target Point")
        self.picture = _EyePicture()
        self.picture.setMinimumSize(480, 360)
        self.zoom = check_box("Zoom to the gap", lambda on: self.picture.look(view, on))
        self.zoom.setEnabled(view.has_gap)
        self.picture.clicked.connect(self.zoom.click)
        column = QVBoxLayout(self)
        column.addWidget(self.picture, 1)
        foot = row(self.zoom, button("Close", self.accept), stretch=0)
        fill(column, TextLabel(view.legend), foot)
        self.resize(860, 680)
        self.picture.look(view)


class EyeInset(_EyePicture):
    def __init__(self) -> None:
        super().__init__("From the Target Point · click to enlarge")
        self.setFixedHeight(172)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._enlarge)

    def look(self, view: EyeView | None, zoomed: bool = False) -> None:
        self.setToolTip(view.legend if view else "")
        super().look(view, zoomed)

    def _enlarge(self) -> None:
        if self.view:
            dialog = EyeDialog(self, self.view)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.open()
