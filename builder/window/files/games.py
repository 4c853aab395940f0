"""Saving, opening and resuming games. The one being played is kept after every action."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QCursor

from builder.editor.game_autosave import GameAutosave, KeptGame, kept_games, title_of
from builder.formats.native.game_file import SUFFIX, DamagedGame, is_game, load_game, save_game
from builder.game.actions import GameAction
from builder.game.game import Game
from builder.publish.game_log import printed_log
from builder.support.atomic import write_atomically
from builder.support.errors import HexsightError, Refusal
from builder.window.files.leftovers import Leftover, when
from builder.window.play.controller import PlayController
from builder.window.preferences import Preferences
from builder.window.prompts import Prompts
from builder.window.widgets import busy_cursor, sentence

_MOST_LISTED = 20


class GameFiles:
    def __init__(
        self,
        play: PlayController,
        prompts: Prompts,
        preferences: Preferences,
        start: Callable[[Game], object],
    ) -> None:
        self._play, self._prompts, self._preferences = play, prompts, preferences
        self._autosave: GameAutosave | None = None
        self._kept: Game | None = None  # the game of that autosave
        self._path: Path | None = None  # where Save writes
        self._in_file: list[GameAction] | None = None  # what that file holds
        self._start = start
        play.started.connect(self._on_start)
        play.recorded.connect(self._keep)

    def save(self) -> None:
        if self._path:
            self._write(self._path)
        else:
            self.save_as()

    def save_as(self) -> None:
        kinds, title = {SUFFIX: "Hexsight game"}, title_of(self._game)
        if path := self._prompts.file_to_write("Save the game", kinds, title):
            self._write(path)

    def save_log(self) -> None:
        game = self._game
        if path := self._prompts.file_to_write("Save the log", {".txt": "Text"}, title_of(game)):
            write_atomically(path, f"{title_of(game)}\n\n{printed_log(game.table)}\n".encode())
            self._prompts.say(f"Saved {path.name}")

    def open(self, path: Path) -> None:
        game, is_whole = self._loaded(partial(load_game, path))
        if game:
            self._start(game)
            if is_whole:
                self._path, self._in_file = path, list(game.actions)
            self._preferences.remember_file(path)

    def leftovers(self) -> list[Leftover]:
        return [
            Leftover(
                kept.title, _state(kept), kept.saved_at, partial(self._resume, kept), kept.discard
            )
            for kept in kept_games()
        ]

    def choose_kept(self) -> None:
        if not (games := [kept for kept in kept_games() if not kept.is_over][:_MOST_LISTED]):
            raise Refusal("There is no other unfinished game. Open… opens a saved one.")
        options = {
            f"{number}. {kept.title} ({_state(kept)})": partial(self._resume, kept)
            for number, kept in enumerate(games, 1)
        }
        self._prompts.show_menu(options, QCursor.pos())

    def close(self) -> None:
        """A game that is all in its file needs no copy, which would outlast the game's end."""
        autosave, self._autosave = self._autosave, None
        if autosave and self._is_all_in_file():
            autosave.discard()
        elif autosave:
            autosave.close()

    def _is_all_in_file(self) -> bool:
        is_saved = self._kept is not None and list(self._kept.actions) == self._in_file
        return is_saved and self._path is not None and self._path.is_file()

    @property
    def _game(self) -> Game:
        if not self._play.sitting:
            raise Refusal("There is no game to save yet.")
        return self._play.sitting.game

    def _resume(self, kept: KeptGame) -> bool:
        game, is_whole = self._loaded(kept.load)
        if game:
            autosave = GameAutosave(game, kept if is_whole else None)
            self._start(game)
            if self._autosave:
                self._autosave.discard()
            self._autosave = autosave
            self._keep()
        return game is not None

    def _loaded(self, load: Callable[[], Game]) -> tuple[Game | None, bool]:
        """With whether it is whole. A damaged file is never written over."""
        try:
            with busy_cursor():
                return load(), True
        except DamagedGame as damage:
            info = f"Its first {len(damage.game.actions):,} actions are good."
            answers = "Play on from there", "Cancel"
            answer = self._prompts.ask("Damaged game", sentence(str(damage)), *answers, info=info)
            return (damage.game if answer == answers[0] else None), False

    def _write(self, path: Path) -> None:
        save_game(self._game, path, force=is_game(path))
        self._path, self._in_file = path, list(self._game.actions)
        self._preferences.remember_file(path)
        self._prompts.say(f"Saved {path.name}")

    def _on_start(self) -> None:
        self.close()
        self._path, self._kept, self._autosave = None, self._game, GameAutosave(self._game)

    def _keep(self) -> None:
        try:
            if self._autosave:
                self._autosave.keep()
        except HexsightError as error:
            self._prompts.say(f"Autosave failed: {error}")


def _state(kept: KeptGame) -> str:
    stage = f"Game in round {kept.round}" if kept.round else "Game being set up"
    return f"{'Finished game' if kept.is_over else stage} · {when(kept.saved_at)}"
