"""The slider beside the viewport that cuts away the levels above it."""

import math

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLabel, QSlider, QVBoxLayout, QWidget

from builder.editor.key_names import key_for
from builder.window.keyboard.bindings import KeyBindings
from builder.window.signals import Changed, Signals
from builder.window.view.display import Display
from builder.window.widgets import configured


class LevelSlider(QWidget):
    def __init__(self, signals: Signals, display: Display, keys: KeyBindings) -> None:
        super().__init__()
        self._display = display
        self._slider = configured(
            QSlider(Qt.Orientation.Vertical), minimum=1, maximum=1, pageStep=1
        )
        self._slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._slider.valueChanged.connect(self._cut_at)
        self._caption = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        up, down = key_for("level-up"), key_for("level-down")
        keys.keep_tip(self, f"Show levels up to this one ({up}, {down})")
        self._slider.setAccessibleName("Levels shown")
        self.setFixedWidth(42)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 8)
        layout.addWidget(self._caption)
        layout.addWidget(self._slider, 1, Qt.AlignmentFlag.AlignHCenter)
        signals.on(Changed.MAP | Changed.CUTAWAY, self._refresh)

    def step(self, levels: int) -> None:
        self._slider.setValue(self._slider.value() + levels)

    def _cut_at(self, level: int) -> None:
        self._display.show(top_level=math.inf if level >= self._slider.maximum() else level)

    def _refresh(self) -> None:
        cut = self._display.showing.top_level
        top = math.ceil(self._display.field.top_layer)
        if top <= cut < math.inf:
            top = int(cut) + 1  # so that the handle can still be pushed up to show everything
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(top)
            self._slider.setValue(int(min(cut, top)))
        self._slider.setEnabled(top > 1)
        self._caption.setText("Level\n" + ("all" if cut == math.inf else f"≤ {cut:g}"))
