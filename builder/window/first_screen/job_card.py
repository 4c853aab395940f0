"""A large button for one of the jobs: a picture, a title and a sentence."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from builder.window.first_screen.pictures import stored_picture

PICTURE = QSize(340, 170)
_WORDS_HEIGHT, _PAD, _CORNER = 78, 12, 9


class JobCard(QAbstractButton):
    def __init__(self, picture: str, title: str, about: str) -> None:
        super().__init__()
        self._picture, self._about = stored_picture(picture), about
        self.setText(title)
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(PICTURE.width(), PICTURE.height() - 15 + _WORDS_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, card = self.palette(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        above = card.adjusted(0, 0, 0, -_WORDS_HEIGHT)
        outline = QPainterPath()
        outline.addRoundedRect(card, _CORNER, _CORNER)
        whole = QRectF(self._picture.rect())
        part = QRectF()
        part.setSize(above.size().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
        part.moveCenter(whole.center())
        is_pointed_at = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            hint = QPainter.RenderHint
            painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
            painter.fillPath(outline, colours.midlight() if self.underMouse() else colours.base())
            painter.setClipPath(outline)
            painter.drawPixmap(above, self._picture, part)
            painter.setClipping(False)
            ink = colours.highlight() if is_pointed_at else colours.mid()
            painter.strokePath(outline, QPen(ink, 1 + is_pointed_at))
            words = card.adjusted(_PAD, above.height() + 9, -_PAD, 0)
            painter.setPen(colours.placeholderText().color())
            painter.drawText(words.adjusted(0, 26, 0, 0), Qt.TextFlag.TextWordWrap, self._about)
            font = QFont(self.font())
            font.setPixelSize(17)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(colours.text().color())
            painter.drawText(words, 0, self.text())
