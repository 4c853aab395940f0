"""Counts, lists and shares, as messages word them."""

from collections.abc import Iterable, Iterator
from itertools import count


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if abs(number) == 1 else many or one + 's'}"


def series(words: Iterable[str], joiner: str = "and") -> str:
    """Such as `north, east and west`."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def either(choices: Iterable[str]) -> str:
    return series(choices, "or")


def dice(number: int, kind: str = "") -> str:
    return counted(number, f"{kind} die".strip(), f"{kind} dice".strip())


def signed_dice(number: int, kind: str) -> str:
    return f"{'+' if number > 0 else ''}{dice(number, kind)}"


def percent(share: float) -> str:
    """Never rounds a sliver to nothing, nor nearly all to all."""
    if 0 < share < 0.001:
        return "under 0.1%"
    return f"{share:.1%}" if 0 < share < 0.1 else f"{min(share, 0.99 if share < 1 else 1):.0%}"


def numbered(stem: str, separator: str = " ") -> Iterator[str]:
    """`Hill`, `Hill 2`, `Hill 3` and so on, to find a name that is not taken."""
    return (stem if number == 1 else f"{stem}{separator}{number}" for number in count(1))
