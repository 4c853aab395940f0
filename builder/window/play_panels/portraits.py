"""A card's small picture, drawn when the window has a moment."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap, QPixmapCache, QShowEvent
from PySide6.QtWidgets import QLabel

from builder.model.cards import Card
from builder.window.cards.portraits import card_thumbnail
from builder.window.widgets import pixmap_of, single_shot

_SIZE = QSize(46, 52)
_APART_MS = 40  # so that clicks are heard between one picture and the next


class Portrait(QLabel):
    def __init__(self, card: Card, colour: str, place: int) -> None:
        """`place` is its turn among the portraits that appear together."""
        super().__init__()
        self._card, self._colour = card, colour
        self._drawer = single_shot(self, _APART_MS * (place + 1), self._draw)
        self.setFixedSize(_SIZE)

    def showEvent(self, event: QShowEvent) -> None:
        if QPixmapCache.find(self._key, pixmap := QPixmap()):
            self.setPixmap(pixmap)
        else:
            self._drawer.start()

    @property
    def _key(self) -> str:
        return f"portrait {hash(self._card)} {self._colour} {self.devicePixelRatioF()}"

    def _draw(self) -> None:
        if not self.isVisible():
            return
        if not QPixmapCache.find(self._key, pixmap := QPixmap()):
            size = _SIZE * (ratio := self.devicePixelRatioF())
            picture = card_thumbnail(self._card, (size.width(), size.height()), self._colour)
            pixmap = pixmap_of(picture, ratio)
            QPixmapCache.insert(self._key, pixmap)
        self.setPixmap(pixmap)
