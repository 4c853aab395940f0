"""A scenario's numbers and texts."""

import re
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import (
    QFormLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from builder.editor.document import Document
from builder.model.scenarios import MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS, SWITCHES, TEXTS, Scenario
from builder.scenarios.edits import change_scenario
from builder.support.errors import HexsightError
from builder.window.dialog import Dialog
from builder.window.widgets import check_box, row, spin_box


class ScenarioDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, scenario: Scenario) -> None:
        super().__init__(parent, "Scenario")
        self._document, self._scenario = document, scenario
        self.name = QLineEdit(scenario.name, cursorPosition=0)
        self.players = spin_box(1, MAX_PLAYERS, scenario.players)
        self.points = QLineEdit(" / ".join(map(str, scenario.points)))
        self.points.setPlaceholderText("500, or 500 / 400 for unequal armies")
        self.rounds = spin_box(0, MAX_ROUNDS, scenario.rounds)
        self.rounds.setSpecialValueText("No limit")
        self.texts = {key: QPlainTextEdit(getattr(scenario, key)) for key in TEXTS}
        self._shown_texts = {key: box.toPlainText() for key, box in self.texts.items()}
        self.switches = {key: check_box(words, lambda _: None) for key, words in SWITCHES.items()}
        for key, box in self.switches.items():
            box.setChecked(getattr(scenario, key))
        self.column.addWidget(self._rules_page())
        self.resize(680, 560)

    def carry_out(self) -> bool:
        old, field = self._scenario, self._document.field
        changes: dict[str, Any] = {key: box.isChecked() for key, box in self.switches.items()}
        for key, box in self.texts.items():
            if box.toPlainText() != self._shown_texts[key]:
                changes[key] = box.toPlainText().strip()
        new = replace(
            old,
            name=self.name.text().strip(),
            players=self.players.value(),
            points=_army_sizes(self.points.text()),
            rounds=self.rounds.value(),
            **changes,
        )
        self._document.do(change_scenario(field, "Change the scenario", old, new))
        return True

    def _rules_page(self) -> QWidget:
        page = QWidget()
        form = QFormLayout(page)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Name", self.name)
        numbers = (self.players, QLabel("Points"), self.points, QLabel("Rounds"), self.rounds)
        form.addRow("Players", row(*numbers, stretch=2))
        for key, box in self.texts.items():
            box.setTabChangesFocus(True)
            box.setMinimumHeight(44)
            policy = box.sizePolicy()
            policy.setVerticalStretch({"goal": 1, "special_rules": 5}.get(key, 2))
            box.setSizePolicy(policy)
            form.addRow(TEXTS[key], box)
        form.addRow("Conditions", row(*self.switches.values()))
        return page


def _army_sizes(typed: str) -> tuple[int, ...]:
    """`1,000` is one size, and `500, 400` two."""
    plain = re.sub(r"(?<!\d)(\d{1,2}),(?=\d{3}(?!\d))", r"\1", typed)
    sizes = re.split(r"[\s,;/]+", plain.strip()) if plain.strip() else []
    if not all(re.fullmatch(r"\d{1,9}", size) and 0 < int(size) <= MAX_POINTS for size in sizes):
        raise HexsightError(
            f"army points are whole numbers from 1 to {MAX_POINTS:,}, such as 500, or 500 / 400."
        )
    return tuple(map(int, sizes))
