"""Bots think off the window's thread, and act at a pace that a person can follow."""

from collections.abc import Callable, Sequence

from builder.editor.playing.adviser import Adviser
from builder.editor.playing.hints import hint_for
from builder.game.actions import GameAction
from builder.game.events import DiceRolled, FigureMoved, GameEvent
from builder.support.errors import Refusal
from builder.window.jobs import Jobs
from builder.window.mode_switch import ModeSwitch
from builder.window.play.controller import PlayController
from builder.window.signals import Changed, Signals
from builder.window.widgets import single_shot

PAUSES_MS = {DiceRolled: 1100, FigureMoved: 540}  # after each, before a bot acts
_JOB = "bot"


class BotSeats:
    def __init__(
        self, play: PlayController, signals: Signals, jobs: Jobs, mode: ModeSwitch
    ) -> None:
        self._play, self._signals, self._jobs, self._mode = play, signals, jobs, mode
        self.is_hurried = False  # until a person is next asked
        self.is_hinting = False
        self._adviser: Adviser | None = None
        self._asked: object = None  # what the job or `_decided` is about
        self._decided: GameAction | None = None
        self._pause = single_shot(signals, 0, self._act)
        play.started.connect(self._on_start)
        play.happened.connect(self._on_events)
        play.changing.connect(self._follow)
        mode.entered.connect(self._follow)
        signals.opened.connect(self._dismiss_adviser)

    @property
    def is_busy(self) -> bool:
        return self._decided is not None

    def hurry(self) -> None:
        self.is_hurried = not self.is_hurried
        self._pause.start(0)
        self._signals.send(Changed.CHOICE)

    def hint(self) -> None:
        """Shows one, or takes the one that is shown."""
        sitting = self._play.sitting
        if not (sitting and sitting.may_hint):
            raise Refusal("There is nothing for you to decide now.")
        if sitting.hint:
            self._play.take(sitting.hint.action)
        elif not self.is_hinting:
            self.is_hinting = True
            self._think(self._show_hint)
            self._signals.send(Changed.CHOICE)

    def stop(self) -> None:
        self._pause.stop()
        self._forget()

    def _on_start(self) -> None:
        self.stop()
        self._adviser, self.is_hurried = None, False
        if (sitting := self._play.sitting) and sitting.bots and not sitting.game.result:
            adviser = self._adviser = Adviser(sitting.game)
            self._jobs.start("bots' tables", lambda _: adviser.prepare(), lambda _: None)

    def _on_events(self, events: Sequence[GameEvent]) -> None:
        pause = max((PAUSES_MS.get(type(event), 0) for event in events), default=0)
        self._pause.start(0 if self.is_hurried else pause)

    def _follow(self) -> None:
        sitting = self._play.sitting
        if not sitting:
            return
        if sitting.game.result:
            self._dismiss_adviser()
        bot = sitting.bot_to_act if self._mode.is_play else None
        asked = sitting.game.question, len(sitting.game.actions), sitting.is_looking_back, bot
        if asked != self._asked:
            self._forget()
            self._asked = asked
            if bot is None:
                self.is_hurried = False
            else:
                self._think(self._on_decided)

    def _dismiss_adviser(self) -> None:
        """With its copy of the game, and the bots' tables. Another is made if the game goes on."""
        self._adviser = None

    def _forget(self) -> None:
        self._jobs.cancel(_JOB)
        self._asked, self._decided, self.is_hinting = None, None, False

    def _think(self, then: Callable[[GameAction], None]) -> None:
        assert self._play.sitting
        game = self._play.sitting.game
        adviser = self._adviser = self._adviser or Adviser(game)
        actions = list(game.actions)
        self._jobs.start(_JOB, lambda _: adviser.answer(actions), then)

    def _on_decided(self, action: GameAction) -> None:
        self._decided = action
        if not self._pause.isActive():
            self._act()

    def _act(self) -> None:
        if action := self._decided:
            self._decided = None
            self._play.take(action, by_bot=True)

    def _show_hint(self, action: GameAction) -> None:
        assert self._play.sitting
        self.is_hinting = False
        self._play.show_hint(hint_for(self._play.sitting.game, action))
