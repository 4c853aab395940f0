"""A saved game: its settings, its map and its actions, one a line.

The file is YAML, but is read a part and a line at a time, so that damage loses only what follows.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

import msgspec

from builder.formats.native import map_file
from builder.formats.native.game_parts import (
    action_line,
    judgement_lines,
    play_line,
    read_judgements,
    read_map,
    with_cards,
)
from builder.formats.native.game_text import FORMAT, as_json, parts_of
from builder.formats.overwriting import is_game_data, require_no_map, stored_at
from builder.formats.recognition import GAME_KEY, unpacked
from builder.formats.size_limits import contents, require_size
from builder.game.actions import GameAction
from builder.game.game import Game
from builder.game.settings import GameSettings
from builder.model import library
from builder.rules.rule_sets import require_sound
from builder.support.atomic import write_atomically
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.support.text import decode
from builder.visibility.judgements import Judgements

SUFFIX = ".hexgame"
MAX_ACTIONS = 100_000

_WARNING = "# A Hexsight game. It holds the hidden order markers and the seed of the dice."


class DamagedGame(HexsightError):
    """`game` is as far as the record is good, and can be played on."""

    def __init__(self, message: str, game: Game) -> None:
        super().__init__(message)
        self.game = game


def is_game(path: Path | str) -> bool:
    """By its suffix or its content."""
    return Path(path).suffix.lower() == SUFFIX or is_game_data(stored_at(Path(path)))


def save_game(game: Game, path: Path | str, *, force: bool = False) -> None:
    GameWriter(game).save(Path(path), force=force)


def load_game(path: Path | str, progress: Progress | None = None, *, checks: bool = False) -> Game:
    """Plays the record again. With `checks`, its lines of sight are judged again too."""
    library.refresh()
    try:
        if Path(path).is_dir():
            raise HexsightError("this is a folder. Name a saved game in it.")
        return read_game(unpacked(contents(Path(path))), progress, checks=checks)
    except DamagedGame as error:
        raise DamagedGame(f"{path}: {error}", error.game) from None
    except HexsightError as error:
        raise HexsightError(f"{path}: {error}") from None


class GameWriter:
    """Keeps the text of the map and the actions, so that saving again costs little."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._map: tuple[set[str], str] | None = None  # with the cards that it holds
        self._actions: list[tuple[GameAction, str]] = []

    def save(self, path: Path, *, force: bool = False) -> None:
        try:
            data = self.data()
        except HexsightError as error:
            raise HexsightError(f"cannot write {path}: {error}") from None
        if not force:
            require_no_map(path, data)
        write_atomically(path, data)

    def data(self) -> bytes:
        game = self._game
        _require_action_count(len(game.actions))
        cards = {card.card for card in game.state.cards}
        if not self._map or self._map[0] != cards:
            text = map_file.dumps(with_cards(game, cards)).decode()
            self._map = cards, re.sub(r"(?m)^(?=.)", "  ", text).rstrip("\n")
        settings = _without_notice(game.settings)
        lines = [
            _WARNING,
            f"{GAME_KEY}: {FORMAT}",
            f"settings: {as_json(settings)}",
            f"map:\n{self._map[1]}",
            "judgements:",
            *judgement_lines(game.judgements),
            "actions:",
            *self._action_lines(),
            f"end: {len(game.actions)}\n",
        ]
        data = "\n".join(lines).encode()
        require_size(len(data), "the game")
        return data

    def _action_lines(self) -> Iterator[str]:
        actions, lines = self._game.actions, self._actions
        same = (action is known for action, (known, _) in zip(actions, lines, strict=False))
        del lines[sum(takewhile(bool, same)) :]  # those that were undone
        for number, action in enumerate(actions[len(lines) :], len(lines) + 1):
            lines.append((action, action_line(self._game, number)))
        return (line for _, line in lines)


def _without_notice(settings: GameSettings) -> GameSettings:
    """A rule set's notice may name the user's folders, which are not for an opponent."""
    return msgspec.structs.replace(settings, rules=replace(settings.rules, notice=""))


def read_game(data: bytes, progress: Progress | None = None, *, checks: bool = False) -> Game:
    parts = parts_of(decode(data))
    records = list(parts["actions"].lines()) if "actions" in parts else []
    _require_action_count(len(records))
    settings = parts["settings"].decoded(GameSettings)
    answers = read_judgements(parts["judgements"])
    field = read_map(parts["map"])
    try:
        require_sound(settings.rules)
        game = Game(field, settings, judgements=Judgements(answers, checks=checks))
    except HexsightError as error:
        raise HexsightError(f"line {parts['settings'].line}: {error}") from None
    for number, (line, text) in enumerate(records, 1):
        if progress:
            progress.check()
            progress.report(number / len(records))
        try:
            play_line(game, number, text)
        except HexsightError as error:
            message = f"action {number:,} (line {line:,}): {error}"
            raise DamagedGame(message, game.at(number - 1)) from None
    if "end" not in parts or [text for _, text in parts["end"].lines()] != [str(len(records))]:
        raise DamagedGame(
            f"action {len(records) + 1:,}: the record is cut off or damaged here, since"
            f" 'end: {len(records)}' is not its last line.",
            game,
        )
    return game


def _require_action_count(count: int) -> None:
    if count > MAX_ACTIONS:
        raise HexsightError(f"it is past the limit of {MAX_ACTIONS:,} actions in a game.")
