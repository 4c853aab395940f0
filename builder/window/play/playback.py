"""Plays a finished game through by itself, at the pace of the bots."""

from collections.abc import Sequence

from builder.game.events import GameEvent
from builder.window.play.bot_seats import PAUSES_MS
from builder.window.play.controller import PlayController
from builder.window.signals import Changed, Signals
from builder.window.widgets import single_shot

_LEAST_MS = 120  # after a step with nothing to see


class Playback:
    """Any step that the user takes pauses it."""

    def __init__(self, play: PlayController, signals: Signals) -> None:
        self._play, self._signals = play, signals
        self._pause_ms, self._reached = _LEAST_MS, 0
        self.timer = single_shot(signals, 0, self._step)
        play.replay_begun.connect(self.toggle)
        play.happened.connect(self._on_events)
        play.changing.connect(self._pause_if_moved)

    @property
    def is_running(self) -> bool:
        return self.timer.isActive()

    @property
    def _shown(self) -> int:
        return len(self._play.game.actions) if self._play.game else 0

    def toggle(self) -> None:
        if self.is_running:
            self.timer.stop()
        else:
            self._wait(max(PAUSES_MS.values()))
        self._signals.send(Changed.CHOICE)

    def _step(self) -> None:
        self._play.step(1)
        self._wait(self._pause_ms)

    def _wait(self, ms: int) -> None:
        if self._play.sitting and self._play.sitting.is_looking_back:
            self._reached = self._shown
            self.timer.start(ms)

    def _on_events(self, events: Sequence[GameEvent]) -> None:
        self._pause_ms = max([_LEAST_MS, *(PAUSES_MS.get(type(each), 0) for each in events)])

    def _pause_if_moved(self) -> None:
        if self._shown != self._reached:
            self.timer.stop()
