"""All that can be found: menu entries, panels, pieces, figures and formats to export."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain

from builder.window.actions.action import (
    Action,
    Test,
    actions_in,
    has_map,
    has_pieces,
    has_selection,
)
from builder.window.actions.file_menu import export
from builder.window.actions.table import MENUS
from builder.window.command_search.synonyms import ALSO_CALLED
from builder.window.exporting.kinds import EXPORT_KINDS
from builder.window.mode_switch import ModeName
from builder.window.modes import MODES
from builder.window.palette.entries import PaletteEntry, card_entries, entries
from builder.window.palette.panel import PalettePanel
from builder.window.panels.base import Panel
from builder.window.workspace import Workspace

_NEEDS: dict[Test, str] = {
    has_selection: "Select something first",
    has_pieces: "Select some pieces first",
    has_map: "The map is empty",
}
_WITH_A_MAP = ModeName.DESIGN, ModeName.REFEREE
_MOST_CARDS = 5


@dataclass(frozen=True)
class Command:
    action: Action
    place: str  # where it is otherwise found
    keys: str = ""
    mode: ModeName | None = None  # to switch to first
    obstacle: str = ""  # why it cannot be done now

    @property
    def also_called(self) -> str:
        return ALSO_CALLED.get(self.action.id, "")


def commands(w: Workspace) -> list[Command]:
    return [*_of_menus(w), *_of_panels(w), *_of_formats(w), *_of_pieces(w)]


def figure_commands(w: Workspace, typed: str) -> list[Command]:
    """Cards are many, and have a search of their own."""
    cards = card_entries(w.editor.field, typed.casefold().removeprefix("add "))
    return [
        Command(
            Action(f"figure.{each.key}", f"Add {each.title}", partial(_take_card, card=each.key)),
            "Figures",
            mode=_switch(w, *_WITH_A_MAP),
        )
        for each in cards[:_MOST_CARDS]
    ]


def obstacle_to(w: Workspace, row: Action) -> str:
    if row.enabled and not row.enabled(w):
        return row.needs or _NEEDS.get(row.enabled, "Not possible just now")
    return ""


def _of_menus(w: Workspace) -> Iterator[Command]:
    for row in (row for menu in MENUS for row in actions_in(menu) if row.id != "commands"):
        known, obstacle = w.keys.actions[row.id], obstacle_to(w, row)
        place = " > ".join(known.path)
        yield Command(row, place, w.keys.names(row.id), _switch(w, *known.modes), obstacle)


def _of_panels(w: Workspace) -> Iterator[Command]:
    for mode in MODES:
        for kind in mode.panels:
            action = Action(f"tab.{kind.title}", f"{kind.title} tab", partial(_show, kind=kind))
            yield Command(action, f"{kind.side.title()} panel", mode=_switch(w, mode.name))


def _of_formats(w: Workspace) -> Iterator[Command]:
    for kind in chain(*EXPORT_KINDS.values()):
        for format_id, how in kind.formats.items():
            run = partial(export, format_id=format_id)
            action = Action(f"export.{format_id}", f"Export: {kind.title} ({how})", run)
            yield Command(action, "File > Export", mode=_switch(w, *_WITH_A_MAP))


def _of_pieces(w: Workspace) -> Iterator[Command]:
    for each in entries(w.editor.field):
        action = Action(
            f"{each.sort}.{each.key}", f"Place {each.title}", partial(_take, entry=each)
        )
        yield Command(action, f"Pieces > {each.group}", mode=_switch(w, ModeName.DESIGN))


def _switch(w: Workspace, *modes: ModeName) -> ModeName | None:
    return None if w.mode.current in modes else modes[0]


def _show(w: Workspace, kind: type[Panel]) -> None:
    w.sidebars.show(kind).chosen()


def _take(w: Workspace, entry: PaletteEntry) -> None:
    w.sidebars.show(PalettePanel).take(entry)


def _take_card(w: Workspace, card: str) -> None:
    w.tools.take_card(card)
