"""Small widgets that panels and dialogs share. Users' text stays plain text in all of them."""

import html
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import numpy as np
from PIL import Image
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QVBoxLayout,
    QWidget,
)

from builder.scene.renderer import Pixels

Widget = TypeVar("Widget", bound=QObject)
MAX_TYPED = 100  # letters in a search box
PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"  # so that a count stays with its name


class TextLabel(QLabel):
    """A wrapping label that takes no room while it is empty. `role` picks a style of the theme."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setIndent(0)
        self.setMinimumWidth(1)  # or one long word would widen the panel
        self.say(text, role)

    def say(self, text: str, role: str | None = None) -> None:
        self.setText(text.replace(" × ", _TIMES))
        if not text or self.parent():
            self.setVisible(bool(text))
        if role is not None and role != self.property("role"):
            self.setProperty("role", role)
            self.style().unpolish(self)
            self.style().polish(self)
            self.setFrameStyle(self.frameStyle())  # only this takes up the role's padding


class Choice(QComboBox):
    """Calls back with the chosen key, and only when the user chooses."""

    def __init__(
        self, options: Iterable[tuple[str, str]] = (), chosen: Callable[[str], object] | None = None
    ) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(5)
        self.setMaxVisibleItems(20)
        self._options: list[tuple[str, str]] = []
        self.offer(options)
        if chosen:
            self.activated.connect(lambda _: chosen(self.key))

    @property
    def key(self) -> str:
        return self.currentData() or ""

    def offer(self, options: Iterable[tuple[str, str]], current: str | None = None) -> None:
        """`options` are (key, title) pairs."""
        wanted = self.key if current is None else current
        if (options := list(options)) != self._options:
            self._options = options
            self.clear()
            for key, title in options:
                self.addItem(title, key)
            self.view().setMinimumWidth(min(420, self.view().sizeHintForColumn(0) + 30))
        self.setCurrentIndex(max(0, self.findData(wanted)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A title that is too long ends in an ellipsis; Qt would cut it off unmarked."""
        option, whole = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(whole, option, QStyle.SubControl.SC_ComboBoxEditField)
        width = room.width() - (0 if option.currentIcon.isNull() else option.iconSize.width() + 4)
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, width
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(whole, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not edit the map


def button(title: str, clicked: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(menu_text(title))
    made.setAutoDefault(False)
    made.setToolTip(plain_tip(tip))
    made.clicked.connect(lambda: clicked())
    return made


def check_box(title: str, clicked: Callable[[bool], object], tip: str = "") -> QCheckBox:
    made = QCheckBox(title)
    made.setToolTip(plain_tip(tip))
    made.clicked.connect(lambda: clicked(made.isChecked()))
    return made


def spin_box(
    low: int, high: int, value: int = 0, changed: Callable[[], object] | None = None
) -> QSpinBox:
    made = QSpinBox()
    made.setRange(low, high)
    made.setValue(value)
    if changed:
        made.valueChanged.connect(lambda _: changed())
    return made


def row(*widgets: QWidget, stretch: int | None = None) -> QHBoxLayout:
    """`stretch` is the place of the widget that takes the spare room."""
    layout = QHBoxLayout()
    for place, widget in enumerate(widgets):
        layout.addWidget(widget, int(place == stretch))
    return layout


def fill(column: QVBoxLayout, *parts: QWidget | QLayout | None) -> QVBoxLayout:
    """Add widgets and layouts in turn. None stands for the spare room."""
    for part in parts:
        if part is None:
            column.addStretch()
        elif isinstance(part, QLayout):
            column.addLayout(part)
        else:
            column.addWidget(part)
    return column


def stack(parent: QWidget, *parts: QWidget | QLayout | None) -> QVBoxLayout:
    """Lay a widget out as a column with no margins."""
    column = QVBoxLayout(parent)
    column.setContentsMargins(0, 0, 0, 0)
    return fill(column, *parts)


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)
            inner.deleteLater()


def plain_tip(text: str) -> str:
    """Tooltips guess at markup, so give them some that shows the text as it is."""
    return text and f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>"


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def sentence(text: str) -> str:
    """Errors are worded to follow `hexsight: `; in the window they start a sentence."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.isalpha() else text


def ask(
    parent: QWidget | None, title: str, text: str, *answers: str, details: str = "", info: str = ""
) -> str:
    """Show a message and return the answer pressed. The first is the default, the last Escape's."""
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(filter(None, (text, info))))
    box.setDetailedText(details)
    answers = answers or ("OK",)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    pressed = box.clickedButton()
    box.deleteLater()
    return answers[buttons.index(pressed)] if pressed in buttons else answers[-1]


def image_of(pixels: Pixels, transparent: bool = False) -> QImage:
    height, width, _ = pixels.shape
    layout = (
        QImage.Format.Format_ARGB32_Premultiplied if transparent else QImage.Format.Format_RGB32
    )
    return QImage(np.ascontiguousarray(pixels).data, width, height, layout).copy()


def pixmap_of(picture: Image.Image, pixel_ratio: float = 1) -> QPixmap:
    data = picture.convert("RGBA").tobytes()
    pixmap = QPixmap.fromImage(QImage(data, *picture.size, QImage.Format.Format_RGBA8888))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def single_shot(parent: QObject, milliseconds: int, slot: Callable[[], object]) -> QTimer:
    timer = QTimer(parent, singleShot=True, interval=milliseconds)
    timer.timeout.connect(slot)
    return timer


def legend_line(colour: str, meaning: str) -> QHBoxLayout:
    patch = QLabel()
    patch.setFixedSize(14, 14)
    patch.setStyleSheet(f"background: {colour}; border-radius: 3px")
    return row(patch, TextLabel(meaning), stretch=1)


def configured(widget: Widget, **properties: object) -> Widget:
    """Set Qt properties by name; the stubs know only some of those that constructors take."""
    for name, value in properties.items():
        # Through its setter, since setProperty refuses enums before PySide6 6.10.
        getattr(widget, f"set{name[0].upper()}{name[1:]}")(value)
    return widget


@contextmanager
def busy_cursor() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()
