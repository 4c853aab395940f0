"""Keeps the autosave current, with a timer that runs only while there is something to keep."""

from collections.abc import Callable

from builder.editor.autosave import Autosave
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.window.prompts import Prompts
from builder.window.widgets import single_shot


class Autosaver:
    def __init__(self, field: Battlefield, autosave: Autosave, prompts: Prompts) -> None:
        self._autosave, self._prompts = autosave, prompts
        timer = self.timer = single_shot(prompts, 100, lambda: self._try(autosave.tick))
        field.subscribe(lambda _: None if timer.isActive() else timer.start())

    def catch_up(self) -> None:
        """For the start of long work, which may keep the window too busy to save."""
        self._try(self._autosave.catch_up)

    def _try(self, keep: Callable[[], None]) -> None:
        try:
            keep()
        except HexsightError as error:
            self._prompts.say(f"Autosave failed: {error}")
        if self._autosave.is_pending:
            self.timer.start()
