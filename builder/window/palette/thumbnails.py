"""The palette's grid: group headings, and a thumbnail with its name and count for each entry."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from builder.model.battlefield import Battlefield
from builder.scene import marks
from builder.support.errors import HexsightError
from builder.window.palette.entries import PaletteEntry, thumbnail
from builder.window.widgets import PRESSING_KEYS, pixmap_of, plain_tip, single_shot

Index = QModelIndex | QPersistentModelIndex
_CELL, _THUMB = QSize(73, 88), QSize(64, 46)
_COUNT_HEIGHT = 13
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class PaletteList(QListWidget):
    """Thumbnails are drawn one at a time, as they scroll into view."""

    taken = Signal(object)  # a row, by a click, Enter or Space

    def __init__(
        self, field: Battlefield, count_of: Callable[[PaletteEntry], tuple[str, bool]]
    ) -> None:
        """`count_of` gives an entry's count as text, and whether that is more than is owned."""
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the map
        self.setAccessibleName("Pieces")
        self.rows: list[PaletteEntry | str] = []  # a text is a heading
        self.in_hand: tuple[str, str] | None = None  # the sort and key of the pen
        self.count_of = count_of
        self._field = field
        self._thumbnails: dict[PaletteEntry, QPixmap] = {}
        self._wanted: dict[PaletteEntry, None] = {}
        self._drawer = single_shot(self, 1, self._draw_one)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegate(_Cells(self))
        self.itemClicked.connect(lambda item: self.taken.emit(self.rows[self.row(item)]))

    def offer(self, entries: Sequence[PaletteEntry]) -> None:
        rows: list[PaletteEntry | str] = []
        for group, members in groupby(entries, key=lambda entry: entry.group):
            rows += [group, *members]
        if rows != self.rows:
            self.clear()  # first: it lays the old rows out once more
            self.rows = rows
            for row in rows:
                item = QListWidgetItem(self)
                item.setText(row.title if isinstance(row, PaletteEntry) else row)
                item.setToolTip(plain_tip(row.title) if isinstance(row, PaletteEntry) else "")
                if isinstance(row, str):  # so that the arrow keys pass over it
                    item.setFlags(Qt.ItemFlag.NoItemFlags)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS and self.currentRow() >= 0:
            self.taken.emit(self.rows[self.currentRow()])
        else:
            super().keyPressEvent(event)

    def hold(self, in_hand: tuple[str, str] | None) -> None:
        """Mark the pen's entry, and bring it into view when the pen changes."""
        if in_hand != self.in_hand:
            self.in_hand = in_hand
            for place, row in enumerate(self.rows):
                if isinstance(row, PaletteEntry) and (row.sort, row.key) == in_hand:
                    if row.sort == "figure":  # the last group: show as much of it as fits
                        self.scrollToBottom()
                        self.scrollToItem(self.item(self.rows.index(row.group)))
                    self.scrollToItem(self.item(place))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(_CELL.height() // 3)

    def forget_thumbnails(self) -> None:
        self._thumbnails.clear()

    def thumbnail_of(self, entry: PaletteEntry) -> QPixmap | None:
        if entry not in self._thumbnails:
            self._wanted[entry] = None
            self._drawer.start()
        return self._thumbnails.get(entry)

    def _draw_one(self) -> None:
        entry, ratio = next(iter(self._wanted), None), self.devicePixelRatioF()
        if entry:
            size = _THUMB * ratio
            self._thumbnails[entry] = QPixmap()
            with suppress(HexsightError):  # a damaged stamp says so when it is clicked
                picture = thumbnail(self._field, entry, (size.width(), size.height()))
                self._thumbnails[entry] = pixmap_of(picture, ratio)
        # Painting asks again for those still in view.
        self._wanted.clear()
        self.viewport().update()


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: PaletteList) -> None:
        super().__init__(grid)
        self._grid = grid
        self._small = QFont(grid.font())
        self._small.setPixelSize(10)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._grid.rows[index.row()]
        if isinstance(row, str):
            return QSize(self._grid.viewport().width() - 4, 24)
        return QSize(_CELL.width(), _THUMB.height() + self._caption(row)[1] + _COUNT_HEIGHT + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, row, cell = self._grid, self._grid.rows[index.row()], QRect(option.rect)
        font, palette = QFont(grid.font()), grid.palette()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, str):
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(palette.text().color())
            painter.drawText(cell.adjusted(6, 5, 0, 0), Qt.AlignmentFlag.AlignVCenter, row)
        else:
            is_held = grid.in_hand == (row.sort, row.key)
            if is_held or option.state & QStyle.StateFlag.State_MouseOver:
                painter.setPen(palette.highlight().color() if is_held else palette.mid().color())
                painter.setBrush(palette.midlight() if is_held else palette.alternateBase())
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 6, 6)
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QPen(palette.highlight(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 6, 6)
            painter.setFont(self._small)
            self._paint_entry(painter, cell, row)
        painter.restore()

    def _paint_entry(self, painter: QPainter, cell: QRect, entry: PaletteEntry) -> None:
        palette = self._grid.palette()
        if pixmap := self._grid.thumbnail_of(entry):
            painter.drawPixmap(cell.center().x() - _THUMB.width() // 2 + 1, cell.top() + 3, pixmap)
        words, (title, used) = cell.adjusted(0, _THUMB.height() + 3, 0, 0), self._caption(entry)
        painter.setPen(palette.text().color())
        painter.drawText(words, _CENTRED, title)
        count, is_short = self._grid.count_of(entry)
        painter.setPen(QColor(marks.BAD) if is_short else palette.placeholderText().color())
        painter.drawText(words.adjusted(0, used, 0, 0), _CENTRED, count)

    def _caption(self, entry: PaletteEntry) -> tuple[str, int]:
        """The words under a thumbnail, and their height once wrapped."""
        metrics = QFontMetrics(self._small)
        title = entry.title.removesuffix(" start zone").removesuffix(" glyph")
        title = metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, 4 * _CELL.width())
        return title, metrics.boundingRect(QRect(0, 0, _CELL.width(), 0), _CENTRED, title).height()
