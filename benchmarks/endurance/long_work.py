"""Leads the monkey through work that chance alone would never finish, and counts what happened."""

import time
from collections import Counter
from contextlib import contextmanager

from PySide6.QtWidgets import QMessageBox

from benchmarks.endurance.monkey import MAPS
from benchmarks.screen import pump
from builder.bots.policies import POLICIES
from builder.building.stock import Owned
from builder.editor.game_autosave import kept_games
from builder.formats.native.game_file import SUFFIX
from builder.window.fitting.panel import FitPanel
from builder.window.generating.dialog import GenerateDialog
from builder.window.new_game.dialog import NewGameDialog
from builder.window.playtest.panel import PlaytestPanel
from builder.window.signals import Changed

BATTLEFIELDS = [path for path in MAPS if path.parent.name != "examples"]
OUTCOMES = (
    "Sculpting strokes that changed the map",
    "Fits searched to the end",
    "Fits accepted",
    "Fits cancelled",
    "Generated maps opened",
    "Playtests played to the end",
    "Playtests stopped",
    "Games begun",
    "Games played to the end",
    "Actions of people",
    "Actions of bots",
    "Actions undone",
    "Games saved",
    "Games resumed",
    "Changes of mode during a game",
    "Changes of map during a game",
)
_PATIENCE = 300  # seconds; longer is a hang
_MOST_STEPS = 1500  # of one game


class LongWork:
    """Each piece of work is counted by its result, and not by having been asked for."""

    def __init__(self, monkey, folder):
        self.monkey, self._folder = monkey, folder
        self._workspace, self._chance = monkey.workspace, monkey.chance
        self.counts = Counter(dict.fromkeys(OUTCOMES, 0))
        self.kinds = self.sculpt, self.fit, self.game, self.playtest, self.generate
        self._turns = Counter()
        take = self._workspace.play.take

        def counted(*actions, by_bot=False):
            is_taken = take(*actions, by_bot=by_bot)
            self.counts[f"Actions of {'bots' if by_bot else 'people'}"] += len(actions) * is_taken
            return is_taken

        self._workspace.play.take = counted

    def do(self, kind):
        """Every second one of a kind is broken off."""
        self._turns[kind] += 1
        self._open_map()
        kind(to_the_end=self._turns[kind] % 2 == 1)

    def sculpt(self, to_the_end):
        monkey, document = self.monkey, self._workspace.editor.document
        brushes = [key for key in monkey.window.menus.actions if key.startswith("brush.")]
        for _ in range(25 if to_the_end else 8):
            for action in ("mode.design", "sculpt", self._chance.choice(brushes)):
                monkey.trigger(action)
            before = document.history.next_undo
            monkey.one_of({monkey.drag: 1})
            self.counts[OUTCOMES[0]] += document.history.next_undo is not before
            monkey.one_of({monkey.wheel: 5, monkey.control: 2, lambda: monkey.trigger("undo"): 1})

    def fit(self, to_the_end):
        field = self._workspace.editor.field
        self._own(field.details.boxes[: self._chance.choice((1, 9, 9))])
        panel = self._workspace.sidebars.show(FitPanel)
        pump(0)
        panel.fit.click()
        if not to_the_end:
            self._meanwhile(lambda: panel.run.is_running, self._chance.uniform(0, 1))
            self.counts["Fits cancelled"] += panel.run.is_running
            panel.cancel.click()
            return
        self._meanwhile(lambda: panel.run.is_running)
        self.counts["Fits searched to the end"] += panel.run.fitted is not None
        if panel.run.fitted and panel.run.fitted.has_layout:
            panel.accept.click()
            self.counts["Fits accepted"] += panel.run.fitted is None

    def playtest(self, to_the_end):
        panel, runs = self._workspace.sidebars.show(PlaytestPanel), self._workspace.playtests
        panel.games.setValue(8 if to_the_end else 400)
        panel.seed.setValue(self._chance.randrange(1000))
        before = runs.report
        panel.start.click()
        self._meanwhile(lambda: runs.is_running and (to_the_end or runs.report is before))
        if runs.is_running:
            panel.start.click()
            self.counts["Playtests stopped"] += not runs.is_running
        elif runs.report is not before:
            self.counts["Playtests played to the end"] += runs.report.is_complete
        for _ in range(15):
            self.monkey.one_of({lambda: self.monkey.control(panel.results): 1})

    def generate(self, to_the_end):
        """Broken off, the dialog is left to the monkey once its first map is made."""
        opened, end = [], time.monotonic() + _PATIENCE

        def guide(dialog):
            ready = [each for each in dialog.candidates.listed if each.is_ready]
            if not ready and dialog.candidates.is_busy and time.monotonic() < end:
                return True
            if is_opening := bool(ready and to_the_end and not opened):
                dialog.grid.setCurrentRow(dialog.candidates.listed.index(ready[0]))
                opened.append(ready[0].made.field)
                dialog.open_button.click()
            return is_opening

        self._own(self._workspace.editor.field.details.boxes)
        with self._guiding(GenerateDialog, guide):
            self.monkey.trigger("generate")
        pieces = set(self._workspace.editor.field.pieces)
        self.counts["Generated maps opened"] += any(set(each.pieces) == pieces for each in opened)

    def game(self, to_the_end):
        monkey, play = self.monkey, self._workspace.play
        before, tried = play.sitting, []

        def guide(dialog):
            if tried:  # it was refused
                return False
            tried.append(True)
            dialog.points.setValue(self._chance.choice((150, 200, 250)))
            for place, row in enumerate(dialog.players):
                row.who.setCurrentIndex(place > 0 and (to_the_end or self._chance.random() < 0.5))
            dialog.accept()
            return True

        with self._guiding(NewGameDialog, guide):
            monkey.trigger("new-game")
        if play.sitting is before:
            return
        self.counts["Games begun"] += 1
        deeds = {
            self._answer: 60,
            monkey.mouse: 8,
            self._undo: 5,
            self._game_menu: 4,
            monkey.tab: 2,
        }
        deeds |= {self._save: 1, self._resume: 1, self._leave_mode: 1, self._change_map: 0.5}
        if not to_the_end:
            deeds |= {monkey.act: 20, self._resume: 2, self._change_map: 2}
        for _ in range(_MOST_STEPS if to_the_end else 120):
            if play.sitting.game.result:
                self.counts["Games played to the end"] += 1
                break
            monkey.one_of(deeds)
        monkey.trigger("mode.design")

    def _answer(self):
        """As a person who plays well, so that the game ends."""
        workspace, play = self._workspace, self._workspace.play
        self.monkey.trigger("mode.play")
        if play.sitting.is_looking_back:
            play.look_back(None)
        game = play.sitting.game
        if play.sitting.bot_to_act is not None:
            if not workspace.bots.is_hurried:
                workspace.bots.hurry()
            self._meanwhile(lambda: play.sitting.bot_to_act is not None, 3)
        elif question := play.question:
            bot = POLICIES["club"](game.table.asked_for(question.player), self.monkey.actions)
            play.take(bot.answer(game, question))

    def _game_menu(self):
        actions = self.monkey.window.menus.actions
        ids = [key for key in actions if key.startswith("game.") and key != "game.resume"]
        self.monkey.trigger(self._chance.choice(ids))

    def _undo(self):
        game = self._workspace.play.sitting.game
        before = len(game.actions)
        self.monkey.trigger("undo")
        self.counts["Actions undone"] += len(game.actions) < before

    def _save(self):
        (path := self._folder / f"out{SUFFIX}").unlink(missing_ok=True)
        self.monkey.trigger("save-as")
        self.counts["Games saved"] += path.exists()

    def _resume(self):
        """Lets go of the game's autosave, and takes the game up again from that."""
        play, games = self._workspace.play, self._workspace.files.games
        before, path = play.sitting, games._autosave.path
        games.close()
        kept = next((each for each in kept_games() if each.path == path), None)
        games._resume(kept) if kept else games.open(games._path)  # all of it is in its file
        if play.sitting.game.actions[: len(before.game.actions)] != before.game.actions:
            raise AssertionError("the game that was resumed lacks some of its actions")
        self.counts["Games resumed"] += play.sitting is not before

    def _leave_mode(self):
        self.monkey.mode()
        self.counts["Changes of mode during a game"] += not self._workspace.mode.is_play
        for _ in range(3):
            self.monkey.one_of({self.monkey.mouse: 2, self.monkey.tab: 1})

    def _change_map(self):
        self._open_map()
        self.counts["Changes of map during a game"] += not self._workspace.mode.is_play

    def _open_map(self):
        self._workspace.files.load(self._chance.choice(BATTLEFIELDS))
        self.monkey.trigger("mode.design")
        self._meanwhile(lambda: self._workspace.viewport.is_flying, 2)

    def _own(self, boxes):
        self._workspace.editor.owned = Owned(boxes)
        self._workspace.signals.send(Changed.BOXES)

    def _meanwhile(self, goes_on, seconds=None):
        """Looks round while the work goes on, or for so long."""
        end = time.monotonic() + (_PATIENCE if seconds is None else seconds)
        while goes_on() and time.monotonic() < end:
            if self._chance.random() < 0.02:
                self.monkey.wheel()
            pump(0.02)
        if seconds is None and goes_on():
            raise TimeoutError(f"the work has not ended after {_PATIENCE} s")

    @contextmanager
    def _guiding(self, kind, guide):
        def answer(dialog):
            if isinstance(dialog, QMessageBox):
                discards = [each for each in dialog.buttons() if each.text() == "Discard"]
                return any(each.click() or True for each in discards)
            return isinstance(dialog, kind) and guide(dialog)

        self.monkey.guide = answer
        try:
            yield
        finally:
            self.monkey.guide = None
