"""The grid of previews, and the chosen one at a larger size."""

import time
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from builder.bots.playtesting.choosing import how_little
from builder.publish import generated_text as text
from builder.scene.camera import Camera
from builder.scene.still import Cutout
from builder.shapes.placing import body_of
from builder.support.wording import counted
from builder.terrain.generating.request import Request
from builder.window.generating.candidates import Candidate
from builder.window.steady import Scroller
from builder.window.widgets import TextLabel, configured, image_of, plain_tip, sentence, stack

_PICTURE = QSize(440, 280)
_CARD_WIDTH, _THUMB_HEIGHT, _PAD = 222, 128, 7
_CAMERA = Camera(yaw=-10, pitch=52)  # steep, to show the layout
_STEP_SECONDS = 0.03
_CHECKING = "Still being checked…"
Index = QModelIndex | QPersistentModelIndex


def drawing(candidate: Candidate, pixel_ratio: float) -> Iterator[None]:
    """In short steps, since only the window's thread can draw. The old picture stays till then."""
    made = candidate.pictured = candidate.made
    if not (made and made.field.pieces):
        candidate.picture = None
        return
    parts, began = [], time.monotonic()
    for piece in made.field.pieces:  # the first of each kind must be shaped
        parts.append(body_of(made.field, piece))
        if time.monotonic() - began > _STEP_SECONDS:
            yield
            began = time.monotonic()
    cutout = Cutout(parts)
    yield
    if not candidate.made:
        return
    # One large pass, scaled down, takes half the time of the usual five.
    wanted, large = _PICTURE * pixel_ratio, _PICTURE * max(2, pixel_ratio)
    size = large.width(), large.height()
    corners = np.concatenate([body.triangles.reshape(-1, 3) for body in parts])
    image = image_of(cutout.draw(_CAMERA.framing(corners, size, 1.05), size), transparent=True)
    smooth = Qt.TransformationMode.SmoothTransformation
    candidate.picture = QPixmap.fromImage(image.scaledToWidth(wanted.width(), smooth))
    candidate.picture.setDevicePixelRatio(pixel_ratio)


def state_of(candidate: Candidate) -> str:
    if candidate.failure:
        return "No map from this seed"
    if not candidate.made:
        return "Designing…" if candidate.is_started else "Waiting"
    if not candidate.is_settled:
        return _CHECKING
    if candidate.playtest:
        return candidate.playtest.in_brief
    notes = candidate.made.critique.findings
    return f"Ready, {counted(len(notes), 'note')}" if notes else "Ready"


class PreviewGrid(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.candidates: list[Candidate] = []
        self.compared_with: Request | None = None
        self.card = QSize(_CARD_WIDTH, _THUMB_HEIGHT + 3 * self.fontMetrics().height() + 3 * _PAD)
        configured(
            self,
            viewMode=QListWidget.ViewMode.IconMode,
            movement=QListWidget.Movement.Static,
            resizeMode=QListWidget.ResizeMode.Adjust,
            verticalScrollMode=QListWidget.ScrollMode.ScrollPerPixel,
            verticalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOn,
            itemDelegate=_CardPainter(self),
            minimumWidth=2 * _CARD_WIDTH + self.verticalScrollBar().sizeHint().width() + 8,
        )

    @property
    def chosen(self) -> Candidate | None:
        row = self.currentRow()
        return self.candidates[row] if 0 <= row < len(self.candidates) else None

    def display(self, candidates: list[Candidate], chosen: Candidate | None) -> None:
        self.blockSignals(True)
        self.candidates = list(candidates)
        while self.count() > len(candidates):
            self.takeItem(self.count() - 1)
        for row, each in enumerate(candidates):
            item = self.item(row) or QListWidgetItem(self)
            item.setText(f"{_title(each)}: {state_of(each)}")  # for a screen reader
            item.setToolTip(plain_tip(_notes(each)))
        row = candidates.index(chosen) if chosen and chosen in candidates else -1
        if row != self.currentRow():
            self.setCurrentRow(row)
        self.blockSignals(False)
        self.compared_with = chosen.request if chosen else None
        self.viewport().update()


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: PreviewGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.card

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self._grid
        candidate, colours = grid.candidates[index.row()], grid.palette()
        is_chosen, card = candidate is grid.chosen, grid.visualRect(index).adjusted(3, 3, -3, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colours.highlight() if is_chosen else colours.mid(), 1 + is_chosen))
        painter.setBrush(colours.midlight() if is_chosen else colours.window())
        painter.drawRoundedRect(card, 6, 6)
        inside = card.adjusted(_PAD, _PAD // 2, -_PAD, 0)
        if candidate.picture:
            painter.setOpacity(1 if candidate.is_settled else 0.6)
            thumb = _thumb(candidate.picture)
            spare = inside.width() - round(thumb.deviceIndependentSize().width())
            painter.drawPixmap(inside.left() + spare // 2, inside.top(), thumb)
            painter.setOpacity(1)
        self._write(painter, candidate, inside.adjusted(0, _THUMB_HEIGHT + 2, 0, 0))
        painter.restore()

    def _write(self, painter: QPainter, candidate: Candidate, room: QRect) -> None:
        grid, made = self._grid, candidate.made
        state, other = state_of(candidate), grid.compared_with
        if other and (differences := text.differences(candidate.request, other)):
            state = f"{state} · {differences}"
        lines = (_title(candidate), text.in_brief(made) if made else "", state)
        for place, line in enumerate(lines):
            font = QFont(grid.font())
            font.setBold(place == 0)
            painter.setFont(font)
            is_faint = place == 2 or not made
            ink = grid.palette().placeholderText() if is_faint else grid.palette().text()
            painter.setPen(ink.color())
            fitted = painter.fontMetrics().elidedText(
                line, Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room.translated(0, place * grid.fontMetrics().height()), 0, fitted)


class ChosenPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = configured(
            QLabel(), fixedSize=_PICTURE, alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.name, self.state = TextLabel(role="title"), TextLabel(role="caution")
        self.facts, self.notes = TextLabel(), TextLabel()
        self.heading, self.playtest = TextLabel(role="heading"), TextLabel(role="caution")
        words = QWidget()
        stack(
            words, self.name, self.state, self.playtest, self.facts, self.heading, self.notes, None
        )
        stack(self, self.picture, Scroller(words))
        self.setFixedWidth(_PICTURE.width())

    def display(self, candidate: Candidate | None) -> None:
        made = candidate.made if candidate else None
        if candidate and candidate.picture:
            self.picture.setPixmap(candidate.picture)
        else:
            self.picture.setText(state_of(candidate) if candidate else "")
        self.name.say(_title(candidate) if candidate else "")
        is_ready = bool(candidate and candidate.is_ready)
        checking = "Still being checked. It may yet change." * bool(made and not is_ready)
        self.state.say(sentence(candidate.failure) or checking if candidate else "")
        self.facts.say(
            "\n".join(text.facts(made, candidate.request.owned)) if candidate and made else ""
        )
        test = candidate.playtest if candidate else None
        self.playtest.say(f"{test.text} {how_little(test.games)}" if test else "")
        self.heading.say("Critique" * is_ready)
        self.notes.say(_notes(candidate) if candidate and is_ready else "")


def _title(candidate: Candidate) -> str:
    name = candidate.made.field.details.name if candidate.made else ""
    return name if name and candidate.is_settled else f"Seed {candidate.request.seed}"


def _notes(candidate: Candidate) -> str:
    if not (candidate.made and candidate.is_settled):
        return sentence(candidate.failure)
    return "\n\n".join(text.critique(candidate.made))


def _thumb(picture: QPixmap) -> QPixmap:
    height = round(_THUMB_HEIGHT * picture.devicePixelRatio())
    return picture.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation)
