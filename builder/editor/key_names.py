"""Lets a hint name the key of an action, whichever key the user has given it."""

import re
from collections.abc import Callable

_MARK = "\ufdd0"  # Unicode keeps it for a program's own use, so it is in nobody's text
_MARKED = re.compile(f"{_MARK}([^{_MARK}]+){_MARK}")


def key_for(action_id: str) -> str:
    """Stands for the key in a text, until the window spells it out."""
    return f"{_MARK}{action_id}{_MARK}"


def with_key_names(text: str, name_of: Callable[[str], str]) -> str:
    return _MARKED.sub(lambda found: name_of(found[1]), text)


ESCAPE, TURN_LEFT, TURN_RIGHT = map(key_for, ("escape", "turn-left", "turn-right"))
TURN_KEYS = f"{TURN_LEFT} and {TURN_RIGHT}"
WAYS_TO_TURN = f"{TURN_LEFT}, {TURN_RIGHT} or Shift+wheel"
