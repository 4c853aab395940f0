"""Which card a photo is of, and what its diagram cannot tell."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QGridLayout, QLabel, QLineEdit, QWidget

from builder.editor.mesh_editing import new_card_id
from builder.model.battlefield import Battlefield
from builder.model.cards import FOOTPRINT_OF_HEXES, Card
from builder.model.limits import CARD_NUMBERS, HEAD_MM, TRACED_NUMBERS
from builder.shapes.diagrams.card_to_trace import UNCOUNTED
from builder.shapes.diagrams.figures import View
from builder.window.cards.picker import CardPicker
from builder.window.widgets import Choice, TextLabel, button, row, spin_box

_VIEWS = (("", "Auto"), ("front", "The front"), ("side", "The side"))
_STATS = ("life", "move", "range", "attack", "defense")


class CardForm(QWidget):
    """It starts as a new card, unless it is given one that exists."""

    def __init__(self, field: Battlefield, card: Card, changed: Callable[[], object]) -> None:
        super().__init__()
        self._field, self._changed, self._start = field, changed, card
        self.name = QLineEdit(placeholderText="A new card's name", maxLength=100)
        self.height_box = spin_box(*TRACED_NUMBERS["height"], 1, changed)
        self.figures = spin_box(UNCOUNTED, TRACED_NUMBERS["figures"][1], 1, changed)
        self.figures.setSpecialValueText("Auto")
        self.hexes = Choice([(str(n), str(n)) for n in FOOTPRINT_OF_HEXES], lambda _: changed())
        self.drawn = Choice(_VIEWS, lambda _: changed())
        self.drawn.setToolTip("The direction from which the diagram shows the figure")
        self.stats = {key: spin_box(*CARD_NUMBERS[key]) for key in _STATS}
        self._stats_row = QWidget()
        grid = QGridLayout(self._stats_row)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        for column, (key, box) in enumerate(self.stats.items()):
            grid.addWidget(QLabel(key.title()), 0, column)
            grid.addWidget(box, 1, column)
        advice = TextLabel("Copy the numbers from your card. Only its diagram is read.", "faint")
        grid.addWidget(advice, 2, 0, 1, len(_STATS))
        self.ruler = QDoubleSpinBox(suffix=" mm", decimals=1)
        self.ruler.setSpecialValueText("Not measured")
        self.ruler.setRange(0, HEAD_MM[1])
        self.ruler.setKeyboardTracking(False)
        self.ruler.setToolTip("By a ruler, from the table to the top of the tallest head")
        self.ruler.valueChanged.connect(self._measured)
        choose = button("Choose…", self._choose, "A card that Hexsight knows")
        numbers = row(self.height_box, QLabel("Figures"), self.figures, QLabel("Hexes"), self.hexes)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Card", row(self.name, choose, stretch=0))
        form.addRow(self._stats_row)
        form.addRow("Height", numbers)
        form.addRow("Seen from", self.drawn)
        form.addRow("Top of head", self.ruler)
        self.take(card)

    @property
    def is_new(self) -> bool:
        return self._start.id not in self._field.cards

    @property
    def card(self) -> Card:
        name, count = self.name.text().strip(), self.figures.value()
        return replace(
            self._start,
            id=new_card_id(self._field, name) if self.is_new else self._start.id,
            name=name,
            height=self.height_box.value(),
            hexes=int(self.hexes.key),
            figure_count=count,
            squad=self._start.squad if count == self._start.figure_count else count > 1,
        )

    def filled_in(self, traced: Card) -> Card:
        """With what was typed and needs no new tracing."""
        stats: dict[str, Any] = {key: box.value() for key, box in self.stats.items()}
        return replace(
            traced, id=self.card.id, name=self.card.name, **(stats if self.is_new else {})
        )

    @property
    def head_mm(self) -> float | None:
        return self.ruler.value() or None

    @property
    def view(self) -> View | None:
        return cast(View, self.drawn.key) or None

    def take(self, card: Card) -> None:
        self._start = card
        self.name.setText(card.name)
        self.name.setReadOnly(not self.is_new)
        self._stats_row.setVisible(self.is_new)
        for key, box in self.stats.items():
            box.setValue(getattr(card, key))
        self.height_box.setValue(card.height)
        self.figures.setValue(card.figure_count)
        self.hexes.setCurrentIndex(self.hexes.findData(str(card.hexes)))
        self._changed()

    def _choose(self) -> None:
        if card := CardPicker(self, self._field, self._start.id).choose():
            self.take(card)

    def _measured(self, mm: float) -> None:
        if 0 < mm < HEAD_MM[0]:
            self.ruler.setValue(HEAD_MM[0] if mm <= 1 else 0)  # the arrows step over the gap
        self._changed()
