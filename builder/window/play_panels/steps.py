"""Stepping through a game, forwards and back."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from builder.window.play.controller import PlayController
from builder.window.widgets import TextLabel, button, configured, row, stack


class StepBar(QWidget):
    def __init__(self, play: PlayController) -> None:
        super().__init__()
        self._play = play
        self.back = button("◀", partial(play.step, -1), "One step back. This changes nothing.")
        self.forward = button("▶", partial(play.step, 1), "One step forward")
        self.back.setAccessibleName("One step back")
        self.forward.setAccessibleName("One step forward")
        self.now = button("Now", partial(play.look_back, None), "Back to the present")
        self.slider = configured(QSlider(Qt.Orientation.Horizontal), tracking=False, pageStep=20)
        self.slider.setAccessibleName("Step through the game")
        self.slider.valueChanged.connect(play.look_back)
        self.note = TextLabel(role="caution")
        for each, width in ((self.back, 30), (self.forward, 30), (self.now, 46)):
            configured(each, fixedWidth=width, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        stack(self, self.note, row(self.back, self.slider, self.forward, self.now, stretch=1))

    def refresh(self) -> None:
        if not (sitting := self._play.sitting):
            return
        shown, total = len(sitting.shown.actions), len(sitting.game.actions)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, total)
            self.slider.setValue(shown)
        self.back.setEnabled(shown > 0)
        for each in (self.forward, self.now):
            each.setEnabled(sitting.is_looking_back)
        self.note.say(f"Looking back: action {shown} of {total}." * sitting.is_looking_back)
