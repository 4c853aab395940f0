"""A row of the table of actions, and the tests and kinds of row that several menus use."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from builder.window.workspace import Workspace

Test = Callable[[Workspace], object]
# The ways to the six neighbours of a hex as they look on the screen, with their sides and keys.
SIDES = (
    ("left", 3, "Left"),
    ("right", 0, "Right"),
    ("up left", 4, "Up"),
    ("down right", 1, "Down"),
    ("up right", 5, "Shift+Up"),
    ("down left", 2, "Shift+Down"),
)


@dataclass(frozen=True)
class Action:
    id: str
    title: str
    run: Callable[[Workspace], object]
    keys: str = ""  # alternatives are separated by spaces; the user may choose others
    enabled: Test | None = None
    checked: Test | None = None
    icon: str = ""
    in_viewport: bool = False  # its keys mean something else in a list or a slider
    in_gesture: bool = False  # it leaves a drag going
    overrides: str = ""  # an action whose keys it may share, and has while the cursor shows
    tip: str = ""  # where the title does not say enough
    needs: str = ""  # what to do when it is not enabled


Menu = tuple[str, "list[Action | Menu | None]"]  # None is a separator


def actions_in(menu: Menu) -> Iterator[Action]:
    return (row for _, row in actions_with_paths(menu))


def actions_with_paths(menu: Menu) -> Iterator[tuple[tuple[str, ...], Action]]:
    """Each with the titles of its menu and submenu."""
    title = menu[0].replace("&", "")
    for entry in menu[1]:
        if isinstance(entry, Action):
            yield (title,), entry
        elif entry:
            yield from (((title, *path), row) for path, row in actions_with_paths(entry))


def has_selection(w: Workspace) -> bool:
    return bool(w.editor.selection)


def has_pieces(w: Workspace) -> bool:
    return bool(w.editor.selection.pieces)


def has_map(w: Workspace) -> bool:
    return bool(w.editor.field.hexes)


def switch(key: str, title: str, default: bool, keys: str = "", icon: str = "") -> Action:
    def is_on(w: Workspace) -> bool:
        return w.preferences.get(key, default)

    return Action(
        key,
        title,
        lambda w: w.preferences.choose(key, not is_on(w)),
        keys,
        checked=is_on,
        icon=icon,
    )


def option(key: str, value: str, title: str, default: str) -> Action:
    def is_on(w: Workspace) -> bool:
        return w.preferences.get(key, default) == value

    return Action(
        f"{key}.{value}", title, lambda w: w.preferences.choose(key, value), checked=is_on
    )
