"""A short playtest of each generated map, which then chooses the best."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from builder.bots.playtesting.choosing import SHORT_GAMES, ShortPlaytest, short_playtest
from builder.bots.playtesting.schedule import USUAL_GAMES
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.window.generating.candidates import Candidate, Candidates
from builder.window.jobs import Jobs
from builder.window.steady import SteadyLabel
from builder.window.widgets import button, row, sentence, spin_box, stack

_JOB = "short playtest"
_TITLE = "Choose by playtest"


class ChooseByPlaytest(QWidget):
    def __init__(
        self,
        candidates: Candidates,
        changed: Callable[[], object],
        choose: Callable[[Candidate], object],
    ) -> None:
        super().__init__()
        self._candidates, self._changed, self._choose = candidates, changed, choose
        self.jobs = Jobs(self, self._on_failure)
        self.is_running = False
        self.games = spin_box(2, USUAL_GAMES, SHORT_GAMES)
        self.games.setAccessibleName("Games on each map")
        self.start = button(_TITLE, self._toggle, "Bots play each map, and the best is chosen")
        self.status = SteadyLabel(1, "faint")
        stack(self, self.status, row(self.start, self.games, QLabel("games each"), stretch=0))

    def go_on(self) -> None:
        """With the next map, once every map is made."""
        if not self.is_running or not self.jobs.is_idle or self._candidates.is_busy:
            return
        games, ready = self.games.value(), [c for c in self._candidates.listed if c.is_ready]
        waiting = [each for each in ready if each.games_asked != games]
        if waiting and (made := waiting[0].made):
            self.status.say(
                f"Bots are playing map {len(ready) - len(waiting) + 1} of {len(ready)}…"
            )
            field = made.field.copy()
            self._candidates.rest()  # the games have workers of their own
            self.jobs.start(
                _JOB,
                lambda job: short_playtest(field, games, Progress(stopped=job.stopped)),
                partial(self._on_result, waiting[0], games),
            )
            return
        self._choose_best()

    def _choose_best(self) -> None:
        """Of those that have been played, so that Stop does not waste them."""
        self._set_running(False)
        listed = self._candidates.listed
        if merits := {each: each.playtest.merit for each in listed if each.playtest}:
            self.status.say("The chosen map did best, by spaces used and games decided.")
            self._choose(max(merits, key=merits.__getitem__))

    def _toggle(self) -> None:
        if self.is_running:
            self._choose_best()
        else:
            self._set_running(True)
            self.go_on()

    def _set_running(self, is_running: bool) -> None:
        self.jobs.cancel(_JOB)
        self.is_running = is_running
        self.start.setText("Stop" if is_running else _TITLE)
        self.games.setEnabled(not is_running)
        self.status.say("Waiting for the maps…" * is_running)

    def _on_result(self, candidate: Candidate, games: int, found: ShortPlaytest) -> None:
        candidate.playtest, candidate.games_asked = found, games
        self._changed()

    def _on_failure(self, error: BaseException) -> None:
        self._set_running(False)
        if not isinstance(error, HexsightError):
            raise error
        self.status.say(sentence(str(error)))
