"""Finds commands by words in any order, by their beginnings, by other names and despite a slip."""

from collections.abc import Iterable
from difflib import get_close_matches

from builder.support.text import plain_words
from builder.window.command_search.commands import Command

_FILLERS = frozenset({"a", "an", "the", "to", "my", "of", "for", "this"})
_LIKE_ENOUGH = 0.8
_SHORTEST_MISSPELT = 4  # letters


def matching(commands: Iterable[Command], typed: str) -> list[Command]:
    """The best first. Words are taken as misspelt only if nothing has them as they are."""
    wanted = [word for word in plain_words(typed) if word not in _FILLERS] or plain_words(typed)
    listed = [(each, _words(each)) for each in commands]
    if not wanted:
        return [each for each, _ in listed if not typed.strip()]
    known = sorted({word for _, groups in listed for words in groups for word in words})
    wanted = [_respelt(want, known) for want in wanted]
    ranked = []
    for command, groups in listed:
        costs = [cost for want in wanted if (cost := _cost(want, groups)) is not None]
        if len(costs) == len(wanted):
            is_piece = command.place.startswith("Pieces")
            rank = sum(costs) + is_piece, bool(command.obstacle), bool(command.mode)
            ranked.append((rank, command))
    return [command for _, command in sorted(ranked, key=lambda pair: pair[0])]


def _words(command: Command) -> tuple[tuple[str, ...], ...]:
    return tuple(map(plain_words, (command.action.title, command.also_called, command.place)))


def _respelt(want: str, known: list[str]) -> str:
    if len(want) < _SHORTEST_MISSPELT or any(word.startswith(want) for word in known):
        return want
    return next(iter(get_close_matches(want, known, 1, _LIKE_ENOUGH)), want)


def _cost(want: str, groups: tuple[tuple[str, ...], ...]) -> float | None:
    """Least for a whole word of a short title. A number is never the start of another."""
    costs = [
        0.8 * rank + (word != want) + (len(words) / 100 if rank == 0 else 0)
        for rank, words in enumerate(groups)
        for word in words
        if word == want or (word.startswith(want) and not want.isdigit())
    ]
    return min(costs, default=None)
