"""Which attack is made, and the facts that the position does not show."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from builder.rules.contest import AttackOptions
from builder.rules.powers import facts
from builder.rules.special_attacks import SpecialAttack
from builder.window.widgets import Choice, TextLabel, check_box, row, spin_box, stack

_UNNAMED = "*"


class AttackChoices(QWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self.kind = Choice(chosen=lambda _: changed())
        self.kind.setToolTip("Height, glyphs and powers never change a special attack's dice")
        self.facts: dict[str, QCheckBox | QSpinBox] = {}
        self._rows: dict[str, QWidget] = {}
        self._changed = changed
        self._column = stack(self, self.kind)
        self._column.setSpacing(3)

    @property
    def is_unnamed_special(self) -> bool:
        return self.kind.key == _UNNAMED

    @property
    def special_attack(self) -> str:
        return "" if self.is_unnamed_special else self.kind.key

    @property
    def declared(self) -> tuple[tuple[str, int], ...]:
        counts = (
            (key, box.value() if isinstance(box, QSpinBox) else int(box.isChecked()))
            for key, box in self.facts.items()
        )
        return tuple((key, count) for key, count in counts if count)

    def show_choices(
        self, specials: Sequence[SpecialAttack], asked: Sequence[str], options: AttackOptions
    ) -> None:
        """`asked` are the facts that matter now."""
        named = [(special.name, special.name) for special in specials]
        self.kind.offer(
            [("", "Normal attack"), *named, (_UNNAMED, "Other special attack")],
            options.special_attack or _UNNAMED * options.special,
        )
        for key in asked:
            if key not in self.facts:
                self._add(key)
        for key, box in self.facts.items():
            count = dict(options.facts).get(key, 0)
            self._rows[key].setVisible(key in asked)
            with QSignalBlocker(box):
                if isinstance(box, QSpinBox):
                    box.setValue(count)
                else:
                    box.setChecked(bool(count))

    def _add(self, key: str) -> None:
        fact = facts()[key]
        if fact.most == 1:
            self._rows[key] = self.facts[key] = check_box(fact.label, lambda _: self._changed())
        else:
            self._rows[key] = QWidget()
            self.facts[key] = spin_box(0, fact.most, changed=self._changed)
            stack(self._rows[key], row(TextLabel(fact.label), self.facts[key], stretch=0))
        self._column.addWidget(self._rows[key])
