"""Adds or edits a card of the user's own: its numbers, its body, its Target Point and Hit Zone."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from builder.editor.editor import Editor
from builder.editor.keeping import keep_card
from builder.editor.mesh_editing import EditableMesh, new_card_id
from builder.model.cards import FLYING_POWERS, FOOTPRINT_OF_HEXES, RARITIES, SIZES, Card
from builder.model.grid import LEVEL_HEIGHT
from builder.model.limits import CARD_NUMBERS
from builder.model.miniatures import BASE_THICKNESS
from builder.shapes.miniatures.body_plans import BODY_PLANS, generic_miniature
from builder.shapes.placing import card_shape
from builder.support.errors import HexsightError
from builder.support.text import slug
from builder.window.dialog import Dialog
from builder.window.dialogs.mesh_source import MeshSource
from builder.window.dialogs.mesh_view import Brush, MeshView
from builder.window.prompts import Prompts
from builder.window.toolbox import Toolbox
from builder.window.tracing.opening import trace_card
from builder.window.widgets import Choice, TextLabel, button, fill, row, spin_box, stack

_BRUSHES: dict[Brush, str] = {
    "look": "Look",
    "target": "Target Point",
    "paint": "Paint Hit Zone",
    "erase": "Erase",
}
_HEAD_MM = (10, 400)  # what a ruler may say
_AS_IT_IS, _MESH = "as-it-is", "mesh"


class CardDialog(Dialog):
    def __init__(
        self,
        editor: Editor,
        prompts: Prompts,
        tools: Toolbox,
        card: Card | None = None,
        as_copy: bool = False,
    ) -> None:
        self._editor, self._tools, self._editing = editor, tools, None if as_copy else card
        super().__init__(prompts.window, "Edit card" if self._editing else "New card", "Save card")
        self._start = start = card or Card("", "")
        self.name = QLineEdit(start.name, placeholderText="The name on the card")
        self.numbers = {
            key: spin_box(*limits, getattr(start, key)) for key, limits in CARD_NUMBERS.items()
        }
        self.size_class, self.rarity, self.hexes = Choice(), Choice(), Choice(chosen=self._resized)
        self.size_class.offer([(size, size.title()) for size in SIZES], start.size)
        self.rarity.offer([(rarity, rarity.title()) for rarity in RARITIES], start.rarity)
        self.hexes.offer([(str(n), str(n)) for n in FOOTPRINT_OF_HEXES], str(start.hexes))
        self.flying = QCheckBox("Flying")
        self.flying.setChecked(start.flying)
        bodies = [(_AS_IT_IS, "As it is")] * (card is not None)
        bodies += [(plan, plan.title()) for plan in BODY_PLANS] + [(_MESH, "My own mesh…")]
        self.body = Choice(bodies, self._choose_body)
        self._body_key = self.body.key
        self.source = MeshSource(prompts, start.height * LEVEL_HEIGHT, self._resized)
        self.view = MeshView()
        self.from_photo = button("From a photo…", partial(self._trace, prompts))
        self._measured = () if start.mesh else start.figures
        self.head = QDoubleSpinBox(decimals=1, suffix=" mm")
        self.head.setKeyboardTracking(False)
        self.head.setRange(*_HEAD_MM)
        self.head.setValue(self._measured[0].head_mm if self._measured else 0)
        self._head_at_first = self.head.value()
        self.head.valueChanged.connect(self._resized)
        self.ruler = QWidget()
        about = "Measure the figure shown with a ruler, from the table to the top of its head."
        about += " The rest of its squad is scaled with it." * (len(self._measured) > 1)
        about += " Painting it, or moving its Target Point, leaves one pose that is a plain mesh."
        stack(self.ruler, row(QLabel("Top of the head"), self.head), TextLabel(about, "faint"))
        self.numbers["height"].valueChanged.connect(self._height_changed)
        sides = QHBoxLayout()
        sides.addLayout(self._numbers_column())
        sides.addLayout(self._view_column(), 1)
        self.column.addLayout(sides)
        self._reshape()

    def carry_out(self) -> bool:
        self.head.interpretText()
        card = self._card()
        if not card.name:
            raise HexsightError("give the card a name.")
        if self.view.editable is None:
            raise HexsightError("choose a body plan, or open a mesh.")
        if self._keeps_its_figures(card, self.view.editable):
            card = self._with_figures(card)
        else:
            card = self.view.editable.as_figure(replace(card, miniatures=()))
        keep_card(self._editor.document, card)
        if not self._editing:
            self._tools.take_card(card.id)
        return True

    def _trace(self, prompts: Prompts) -> None:
        if trace_card(self._editor, prompts, self._tools, self._card()):
            self.done(self.DialogCode.Accepted)

    def _card(self) -> Card:
        name = self.name.text().strip()
        numbers: dict[str, Any] = {key: box.value() for key, box in self.numbers.items()}
        flying = self.flying.isChecked()
        return replace(
            self._start,
            powers=tuple(p for p in self._start.powers if flying or slug(p) not in FLYING_POWERS),
            points_now=self._start.points_now if numbers["points"] == self._start.points else 0,
            id=self._editing.id if self._editing else new_card_id(self._editor.field, name),
            name=name,
            box=self._start.box if self._editing else "",
            size=self.size_class.key,
            rarity=self.rarity.key,
            hexes=int(self.hexes.key),
            flying=flying,
            squad=numbers["figure_count"] > 1,
            **numbers,
        )

    def _keeps_its_figures(self, card: Card, shown: EditableMesh) -> bool:
        """Whether it can stay as measured, in all its poses, or as the body plan that it was."""
        if self.body.key != _AS_IT_IS or self._start.mesh:
            return False
        shape = card_shape(self._with_figures(card) if self._measured else card)
        as_it_was = EditableMesh.of_shape(shape)
        return all(
            np.array_equal(getattr(shown, key), getattr(as_it_was, key))
            for key in ("triangles", "hit_zone", "target_point")
        )

    def _with_figures(self, card: Card) -> Card:
        """With the measured figures at the ruler's size. Unchanged, they stay the shipped ones."""
        figures = self._measured
        if figures and self.head.value() != self._head_at_first:
            factor = (self.head.value() - BASE_THICKNESS) / (figures[0].head_mm - BASE_THICKNESS)
            figures = tuple(figure.scaled(factor) for figure in figures)
        return card if card.figures == figures else replace(card, miniatures=figures)

    def _numbers_column(self) -> QVBoxLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        fields: dict[str, QWidget] = {
            key.replace("figure_count", "figures"): box for key, box in self.numbers.items()
        }
        fields |= {"size": self.size_class, "rarity": self.rarity, "hexes": self.hexes}
        for place, (title, widget) in enumerate(fields.items()):
            grid.addWidget(QLabel(title.title()), place // 2, place % 2 * 2)
            grid.addWidget(widget, place // 2, place % 2 * 2 + 1)
        grid.addWidget(self.flying, 5, 2, 1, 2)
        form = QFormLayout()
        form.addRow("Body", self.body)
        return fill(
            QVBoxLayout(), self.name, grid, form, self.from_photo, self.source, self.ruler, None
        )

    def _view_column(self) -> QVBoxLayout:
        self.brushes = {brush: QRadioButton(title) for brush, title in _BRUSHES.items()}
        for brush, radio in self.brushes.items():
            radio.toggled.connect(partial(self._take_brush, brush))
        self.brushes["look"].setChecked(True)
        radius = spin_box(1, 30, 3, lambda: setattr(self.view, "radius", radius.value()))
        radius.setPrefix("Brush ")
        radius.setSuffix(" mm")
        everything = button("All but the base", lambda: self._paint_above(BASE_THICKNESS))
        column = fill(QVBoxLayout(), row(*self.brushes.values()))
        column.addWidget(self.view, 1)
        column.addLayout(row(radius, everything, button("Clear", lambda: self._paint_above(1e9))))
        hint = "Green is the Target Point, red the Hit Zone. Right-drag to look round."
        return fill(column, TextLabel(hint, "faint"))

    def _take_brush(self, brush: Brush, on: bool) -> None:
        if on:
            self.view.brush = brush

    def _paint_above(self, height_mm: float) -> None:
        if self.view.editable:
            self.view.editable.paint_all(height_mm)
            self.view.remark()

    def _choose_body(self, key: str) -> None:
        if key == _MESH and not self.try_to(self.source.choose_file):
            self.body.setCurrentIndex(self.body.findData(self._body_key))
            return
        self._body_key = key
        self.brushes["target" if key == _MESH else "look"].setChecked(True)
        self.try_to(self._reshape)

    def _height_changed(self, _: int) -> None:
        if self.body.key in BODY_PLANS:
            self._resized()

    def _resized(self, *_: object) -> None:
        """The painted Hit Zone survives a change of size, since the triangles are the same."""
        before = self.view.editable
        self.try_to(self._reshape)
        if self.ruler.isVisibleTo(self):
            return  # rounding may change a measured figure's triangles
        if before and (after := self.view.editable) and len(before.hit_zone) == len(after.hit_zone):
            after.hit_zone[:] = before.hit_zone
            self.view.remark()

    def _reshape(self) -> None:
        card, key = self._card(), self.body.key
        self.source.setVisible(key == _MESH)
        self.ruler.setVisible(key == _AS_IT_IS and bool(self._measured))
        self.view.editable = None
        if key == _MESH:
            editable = self.source.editable(card.cells)
        elif key == _AS_IT_IS:
            editable = EditableMesh.of_shape(
                card_shape(self._with_figures(card) if self._measured else self._start)
            )
        else:
            editable = EditableMesh.of_shape(generic_miniature(key, card.height, card.hexes))
        self.view.display(editable, card.cells)
