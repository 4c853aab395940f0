"""Shares of wins, each drawn with its interval."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from builder.bots.playtesting.sentences import share_text
from builder.bots.playtesting.shares import WinShare
from builder.window.team_icons import SIGN_SIDE, paint_sign
from builder.window.widgets import plain_tip

_ROW, _TITLE, _GAP, _BAND = 21, 15, 7, 9  # pixels
_WIDEST_FIGURES = "100% (90 to 100)"


class ShareBar(NamedTuple):
    title: str
    share: WinShare
    colour: str = ""  # a team's, which brings its sign
    is_faint: bool = False


class ShareBars(QWidget):
    """A dot at the share, on a band that spans its interval. A dashed line marks what is even."""

    def __init__(self, long_titles: bool = False) -> None:
        super().__init__()
        self._above = _TITLE * long_titles  # they get a line of their own
        self.bars: Sequence[ShareBar] = ()
        self._even = 0.5
        self.setFixedHeight(0)

    def display(self, bars: Sequence[ShareBar], even: float) -> None:
        self.bars, self._even = bars, even
        self.make_room(len(bars))
        lines = [f"{bar.title}: {share_text(bar.share)}" for bar in bars]
        self.setAccessibleName("; ".join(lines))
        self.setToolTip(plain_tip("\n".join([*lines, f"The dashed line is even, at {even:.0%}."])))
        self.update()

    def make_room(self, bars: int) -> None:
        self.setFixedHeight(bars * (_ROW + self._above))

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours = self.fontMetrics(), self.palette()
        widest = max((metrics.horizontalAdvance(bar.title) for bar in self.bars), default=0)
        room = self.width() if self._above else min(widest + 1, self.width() // 3)
        indent = SIGN_SIDE * any(bar.colour for bar in self.bars)
        left = _GAP if self._above else indent + room + _GAP
        length = self.width() - left - metrics.horizontalAdvance(_WIDEST_FIGURES) - _GAP
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, bar in enumerate(self.bars):
                top = place * (_ROW + self._above)
                line = QRectF(0, top + self._above, self.width(), _ROW)
                ink = colours.placeholderText() if bar.is_faint else colours.windowText()
                painter.setPen(ink.color())
                title = metrics.elidedText(bar.title, Qt.TextElideMode.ElideRight, room)
                if bar.colour:
                    paint_sign(painter, bar.colour, QPointF(8, top + _ROW / 2), 16)
                painter.drawText(QRectF(indent, top, room, _ROW), middle, title)
                painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, share_text(bar.share))
                track = QRectF(left, line.center().y() - _BAND / 2, length, _BAND)
                self._paint_share(painter, bar, track, ink.color())
                painter.setPen(QPen(colours.placeholderText(), 1, Qt.PenStyle.DashLine))
                x = left + length * self._even
                painter.drawLine(QPointF(x, line.top() + 2), QPointF(x, line.bottom() - 2))

    def _paint_share(self, painter: QPainter, bar: ShareBar, track: QRectF, ink: QColor) -> None:
        share, length = bar.share, track.width()
        painter.fillRect(track, self.palette().mid())
        if share.games:
            colour = QColor(bar.colour) if bar.colour else self.palette().highlight().color()
            colour.setAlphaF(0.4 if bar.is_faint else 0.9)
            band = track.adjusted(length * share.low, 0, -length * (1 - share.high), 0)
            painter.fillRect(band, colour)
            painter.setBrush(ink)
            painter.setPen(QPen(self.palette().window(), 1.2))
            dot = QPointF(track.left() + length * share.share, track.center().y())
            painter.drawEllipse(dot, 4, 4)
