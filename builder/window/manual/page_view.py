"""Shows one page of the manual, in the window's colours, with its pictures fitted to it."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QPoint, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QImageReader,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QFrame, QTextBrowser

from builder.window.manual.pages import is_page, read_page
from builder.window.widgets import configured, single_shot

_MARGIN, _WIDEST = 22, 860
_STYLE = """
h1 {{ margin-bottom: 10px; }}
h2, h3 {{ margin-top: 22px; margin-bottom: 6px; }}
p, li {{ line-height: 125%; }}
li {{ margin-bottom: 4px; }}
a {{ color: {link}; }}
pre {{ background: {shade}; white-space: pre-wrap; }}
code {{ background: {shade}; }}
table {{ border-collapse: collapse; margin-top: 6px; margin-bottom: 10px; }}
td, th {{ border: 1px solid {line}; padding: 5px 8px; }}
th {{ background: {shade}; text-align: left; }}
"""
# Qt would stretch the line of a picture as it does a line of text.
_PICTURE_LINE = "<p><img", '<p style="line-height: 100%"><img'


class PageView(QTextBrowser):
    """Qt keeps the history and follows the links. This gives it the pages and the pictures."""

    def __init__(self) -> None:
        super().__init__()
        configured(self, openLinks=False, frameShape=QFrame.Shape.NoFrame, accessibleName="Page")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.15)
        self.setFont(font)
        self.document().setDocumentMargin(_MARGIN)
        self._drawn_for: object = None
        self._redrawer = single_shot(self, 80, self._redraw)
        self.anchorClicked.connect(self._follow)
        self._restyle()

    @property
    def page(self) -> Path:
        return Path(self.source().toLocalFile())

    def go_to(self, page: Path, anchor: str = "") -> None:
        url = QUrl.fromLocalFile(page)
        if anchor:
            url.setFragment(anchor)
        self.setSource(url, QTextDocument.ResourceType.HtmlResource)

    def mark(self, words: list[str]) -> None:
        """Wherever they are on the page."""
        marks = []
        for word in words:
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(word, cursor)).isNull():
                mark: Any = QTextBrowser.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(Qt.GlobalColor.yellow)
                mark.format.setForeground(Qt.GlobalColor.black)
                marks.append(mark)
        self.setExtraSelections(marks)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        path = Path(self.source().resolved(QUrl(name)).toLocalFile())
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return read_page(path).html.replace(*_PICTURE_LINE) if is_page(path) else None
        picture, ratio = QImageReader(str(path)).read(), self.devicePixelRatioF()
        if picture.isNull():
            return QImage()
        width = min(picture.width(), self._room)
        if picture.width() > width * ratio:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaledToWidth(round(width * ratio), smooth)
        picture.setDevicePixelRatio(picture.width() / width)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._redrawer.start()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._redrawer.start()
        return super().event(event)

    @property
    def _room(self) -> int:
        return max(1, min(_WIDEST, self.viewport().width() - 2 * _MARGIN - 4))

    def _restyle(self) -> bool:
        """Whether the page would now look different."""
        colours = self.palette()
        inks = {"link": colours.link(), "shade": colours.window(), "line": colours.mid()}
        style = _STYLE.format(**{key: ink.color().name() for key, ink in inks.items()})
        self.document().setDefaultStyleSheet(style)
        before, self._drawn_for = self._drawn_for, (style, self._room, self.devicePixelRatioF())
        return before != self._drawn_for

    def _redraw(self) -> None:
        """The paragraph at the top stays there."""
        if self._restyle() and not self.source().isEmpty():
            bar, place = self.verticalScrollBar(), self.cursorForPosition(QPoint(_MARGIN, 8))
            position, was_scrolled = place.position(), bar.value() > 0
            self.document().clear()  # with the pictures that it has kept
            self.reload()
            cursor = QTextCursor(self.document())
            cursor.setPosition(position)
            bar.setValue(bar.value() + self.cursorRect(cursor).top() if was_scrolled else 0)

    def _follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        if url.isLocalFile() and is_page(path := Path(url.toLocalFile()).resolve()):
            self.go_to(path, url.fragment())
        elif url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
