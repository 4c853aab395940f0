"""Opens the window from a command or a script. Qt is imported only once it is known to work."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from builder.support.errors import HexsightError
from builder.window.preflight import require_window

if TYPE_CHECKING:
    from builder.game.game import Game


def open_window(path: Path | None, game: "Game | None" = None, plays: bool = False) -> int:
    """Returns the exit status, once the window is closed."""
    require_window()
    gc.disable()  # importing makes much that lasts, and little garbage to look for
    try:
        from builder.window.app import run
    except ImportError as error:
        raise HexsightError(
            f"the window cannot start: {error}. Install what is missing, or reinstall Hexsight."
        ) from None
    finally:
        gc.enable()
    return run(path, game, plays)


def open_game(
    path: Path,
    armies: Sequence[str],
    rules: str | None = None,
    scenario: str | None = None,
    seed: int | None = None,
) -> int:
    """`path` is a map or a saved game. A mistake in an army is refused before any window opens."""
    from builder.editor.playing.ready_game import ready_game
    from builder.formats import files
    from builder.formats.native.game_file import is_game
    from builder.rules.rule_sets import rule_set_for

    has_choices = any(each is not None for each in (rules, scenario, seed))
    if is_game(path):
        if armies or has_choices:
            raise HexsightError(f"{path} is a saved game, so its armies and rules are settled.")
        return open_window(path, plays=True)
    field = files.read(path, scenario).field
    if not armies:
        if has_choices:
            raise HexsightError("give the armies too, or choose everything in the window.")
        return open_window(path, plays=True)
    return open_window(path, ready_game(field, armies, rule_set_for(field, rules), seed), True)
