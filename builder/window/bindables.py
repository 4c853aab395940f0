"""Each action with its place in the menus, its standard keys and its modes."""

from builder.window.actions.action import actions_with_paths
from builder.window.actions.table import MENUS
from builder.window.keyboard.bindings import Bindable, parsed
from builder.window.modes import MODES, offers


def bindables() -> list[Bindable]:
    return [
        Bindable(
            row.id,
            row.title.rstrip("…"),
            path,
            tuple(dict.fromkeys(map(parsed, row.keys.split()))),
            tuple(mode.name for mode in MODES if offers(mode, row.id)),
            row.in_viewport,
            row.overrides,
        )
        for menu in MENUS
        for path, row in actions_with_paths(menu)
    ]
