"""Caches of shapes and of what is worked out from them, which together take 1 MB a figure.

Each is large enough for a playtest of many armies. A window goes from one map to the next for
hours, so it empties them all between two maps or games.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper as Cached

Result = TypeVar("Result")

_CACHES: list["Cached[Any]"] = []


def shape_cache(maxsize: int) -> Callable[[Callable[..., Result]], "Cached[Result]"]:
    """As `lru_cache`, for a function that makes a shape or is given one."""

    def cached(function: Callable[..., Result]) -> "Cached[Result]":
        _CACHES.append(wrapper := lru_cache(maxsize)(function))
        return wrapper

    return cached


def forget_shapes() -> None:
    """Those that are still in use stay valid. They are made again when next asked for."""
    for each in _CACHES:
        each.cache_clear()
