"""Sentences with blanks to fill in. Each blank has a value, and a phrase makes one of several."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QToolButton,
    QWidget,
)

from builder.model.battlefield import Battlefield
from builder.model.scenarios import WALKER
from builder.support.errors import HexsightError
from builder.window.cards.picker import CardChoice
from builder.window.widgets import Choice, clear_layout, configured, spin_box, stack

_TOP = Qt.AlignmentFlag.AlignTop
_LINE = 26  # pixels, so that words and controls sit level
_WIDEST_CHOICE = 210


class Blank(QWidget):
    changed = Signal()

    def __init__(self, control: QWidget | None, read: Callable[[], Any]) -> None:
        super().__init__()
        self.control, self.read = control, read
        if control:
            self.setFixedHeight(_LINE)
            stack(self, control)


def one_of(options: Mapping[Any, str], held: Any, lacking: str = "") -> Blank:
    """`lacking` says what to do when there is nothing to choose from."""
    values, choice = list(options), Choice()
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    choice.setMaximumWidth(_WIDEST_CHOICE)
    choice.offer((str(place), title) for place, title in enumerate(options.values()))
    choice.setCurrentIndex(values.index(held) if held in values else 0)

    def read() -> Any:
        if not values:
            raise HexsightError(lacking)
        return values[choice.currentIndex()]

    blank = Blank(choice, read)
    choice.currentIndexChanged.connect(blank.changed)
    return blank


def number(low: int, high: int, held: int, suffix: str = "", lowest: str = "") -> Blank:
    box = configured(spin_box(low, high, held), suffix=suffix, specialValueText=lowest)
    blank = Blank(box, box.value)
    box.valueChanged.connect(blank.changed)
    return blank


def tick(title: str, held: object) -> Blank:
    box = configured(QCheckBox(title), checked=bool(held))
    blank = Blank(box, box.isChecked)
    box.toggled.connect(blank.changed)
    return blank


def typed(held: str, example: str, parse: Callable[[str], Any] = str, width: int = 130) -> Blank:
    box = configured(QLineEdit(held), placeholderText=example, fixedWidth=width)
    blank = Blank(box, lambda: parse(box.text()))
    box.textChanged.connect(blank.changed)
    return blank


def card(field: Battlefield, held: str) -> Blank:
    """The usual walker stands in for a card that the map no longer has, as it does in the file."""
    choice = CardChoice(field, held if held in field.cards else WALKER)
    choice.setFixedWidth(_WIDEST_CHOICE)
    blank = Blank(choice, lambda: choice.key)
    choice.activated.connect(blank.changed)
    return blank


class Phrase(Blank):
    """Words and blanks in a line, or `upright` in a column. It is hidden unless `shown`."""

    def __init__(
        self,
        *parts: str | Blank,
        read: Callable[[], Any] = tuple,
        shown: Callable[[], object] = lambda: True,
        upright: bool = False,
        indent: int = 0,
    ) -> None:
        super().__init__(None, read)
        self._shown = shown
        self._phrases = [part for part in parts if isinstance(part, Phrase)]
        way = QBoxLayout.Direction
        layout = QBoxLayout(way.TopToBottom if upright else way.LeftToRight, self)
        layout.setContentsMargins(indent, 0, 0, 0)
        layout.setSpacing(5)
        for part in parts:
            side = Qt.AlignmentFlag.AlignLeft if upright else _TOP
            layout.addWidget(_words(part) if isinstance(part, str) else part, 0, side)
            if isinstance(part, Blank):
                part.changed.connect(self.changed)
        layout.addStretch()
        self.changed.connect(self._show_parts)
        self._show_parts()

    def _show_parts(self) -> None:
        for phrase in self._phrases:
            phrase.setVisible(bool(phrase._shown()))
            phrase._show_parts()


class Dependent(Blank):
    """The blank that goes with the value of another. Each is made when first needed, and kept."""

    def __init__(self, key: Blank, make: Callable[[Any], Blank | None]) -> None:
        """`make` gives None for a value that needs no blank."""
        super().__init__(None, lambda: (blank := self._made[key.read()]) and blank.read())
        self._key, self._make = key, make
        self._made: dict[Any, Blank | None] = {}
        self._column = stack(self)
        key.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (key := self._key.read()) not in self._made:
            self._made[key] = made = self._make(key)
            if made:
                made.changed.connect(self.changed)
                self._column.addWidget(made)
        for each, blank in self._made.items():
            if blank:
                blank.setVisible(each == key)


class Several(Blank):
    """Blanks of one kind, with buttons to add one and to take one away. Its value is a tuple."""

    def __init__(
        self,
        make: Callable[[Any], Blank],
        held: Iterable[Any],
        joiner: str,
        new: Any = None,
        per_line: int = 2,
        fewest: int = 1,
        more: str = "+",
    ) -> None:
        super().__init__(None, lambda: tuple(blank.read() for blank in self.blanks))
        self._make, self._joiner, self._new = make, joiner, new
        self._per_line, self._fewest = per_line, fewest
        self.blanks = [self._made(value) for value in held]
        self._add = _small_button(more, f"Add another: … {joiner} …", self.add)
        self._lines = configured(stack(self), spacing=4)
        self._lay_out()

    def add(self) -> None:
        self.blanks.append(self._made(self._new))
        self._lay_out()
        self._add.setFocus()

    def remove(self, blank: Blank) -> None:
        self.blanks.remove(blank)
        self._lay_out()
        self._add.setFocus()

    def _made(self, value: Any) -> Blank:
        blank = self._make(value)
        blank.changed.connect(self.changed)
        return blank

    def _lay_out(self) -> None:
        for kept in (*self.blanks, self._add):
            self._lines.removeWidget(kept)
            kept.setParent(None)
        clear_layout(self._lines)
        lines = [QHBoxLayout()]
        for place, blank in enumerate(self.blanks):
            if place and not place % self._per_line:
                lines.append(QHBoxLayout())
            parts: list[QWidget] = [_words(self._joiner), blank] if place else [blank]
            if len(self.blanks) > self._fewest:
                parts.append(_small_button("×", "Take this away", self.remove, blank))
            for part in parts:
                lines[-1].addWidget(part, 0, _TOP)
        if self._add.text() != "+" and self.blanks:  # a worded button has its own line
            lines.append(QHBoxLayout())
        lines[-1].addWidget(self._add, 0, _TOP)
        for line in lines:
            line.setSpacing(3)
            line.addStretch()
            self._lines.addLayout(line)
        self.changed.emit()


def _words(text: str) -> QLabel:
    return configured(QLabel(text, textFormat=Qt.TextFormat.PlainText), fixedHeight=_LINE)


def _small_button(
    title: str, tip: str, press: Callable[..., object], *given: object
) -> QToolButton:
    made = configured(QToolButton(), text=title, toolTip=tip, accessibleName=tip, fixedHeight=_LINE)
    made.setProperty("role", "brush")
    made.setMinimumWidth(made.fontMetrics().horizontalAdvance(title) + 16)
    made.clicked.connect(lambda: press(*given))
    return made
