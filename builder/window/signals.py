"""The named changes that the parts of the window listen for."""

import sys
from collections.abc import Callable
from enum import Flag, auto

from PySide6.QtCore import QObject, Signal

from builder.editor.editor import Editor
from builder.model.cards import Card
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.stored_meshes import Scan
from builder.window.widgets import single_shot

Listener = Callable[[], object]


class Changed(Flag):
    PIECES = auto()
    FIGURES = auto()
    CARDS = auto()  # the map's own cards and scans
    DETAILS = auto()  # its name, notes and scenarios
    MAP = PIECES | FIGURES | CARDS | DETAILS
    RULES = auto()
    FILE = auto()  # its path, its title, or whether it is saved
    GESTURE = auto()  # a drag began or ceased to preview its edit
    SELECTION = auto()
    COMBATANTS = auto()
    AIDS = auto()  # the symmetry or the locked level
    BOXES = auto()
    PROBLEMS = auto()
    TOOL = auto()
    PEN = auto()  # the tool, or what it holds
    PAINTING = auto()  # whether the tool is one that paints
    SHOWING = auto()  # what is hidden, lifted off or cut away
    CUTAWAY = auto()
    RULING = auto()
    BRIEFING = auto()
    GAME = auto()  # its state, the action that is shown, or who is at the screen
    CHOICE = auto()  # the figure or the attack that is chosen in a game
    POINTED = auto()  # the figure or the space that is pointed at in a game
    STAMPS = auto()
    PREFERENCES = auto()
    KEYS = auto()  # those that the actions have
    ACTION = auto()  # something that the user asked for has ended


EVERYTHING = ~Changed(0)
_OF_ITEM = {
    Piece: Changed.PIECES,
    Figure: Changed.FIGURES,
    Card: Changed.CARDS,
    Scan: Changed.CARDS,
}
# The editor knows nothing of the window, so these are read before each delivery.
_OF_EDITOR: dict[Changed, Callable[[Editor], object]] = {
    Changed.RULES: lambda e: e.field.details.rules,
    Changed.FILE: lambda e: (e.document.path, e.document.title, e.document.is_modified),
    Changed.GESTURE: lambda e: e.document.is_previewing,
    Changed.SELECTION: lambda e: e.selection.items,
    Changed.COMBATANTS: lambda e: (
        {**e.combatants.figures},
        {**e.combatants.ghosts},
        e.combatants.next_role,
    ),
    Changed.AIDS: lambda e: (e.symmetry, e.locked_level),
    Changed.BOXES: lambda e: e.owned,
    Changed.PROBLEMS: lambda e: e.checks.problems,
}


class Signals(QObject):
    """A listener is called once, after the events that caused its changes, in order of joining."""

    opened = Signal()  # another map took the place of the last; sent at once
    first_screen_wanted = Signal()
    manual_wanted = Signal()
    keys_wanted = Signal()  # the list of keys is asked for
    search_wanted = Signal()  # and the search for a command
    acting = Signal(str)  # the action of that id is about to run

    def __init__(self, parent: QObject, editor: Editor) -> None:
        super().__init__(parent)
        self._editor = editor
        self._listeners: dict[Listener, int] = {}
        self._due: set[Listener] = set()
        self._last_read: dict[Changed, object] = {}
        self.timer = single_shot(self, 0, self.deliver)
        editor.field.subscribe(self._on_edit)
        self.opened.connect(lambda: self.send(Changed.DETAILS | Changed.RULES | Changed.TOOL))

    def on(self, changes: Changed, listener: Listener) -> None:
        self._listeners[listener] = changes.value

    def send(self, change: Changed) -> None:
        bits = change.value  # an integer is much quicker to test than a Flag
        self.queue(*[each for each, wanted in self._listeners.items() if wanted & bits])

    def queue(self, *listeners: Listener) -> None:
        self._due.update(listeners)
        if not self.timer.isActive():
            self.timer.start()

    def deliver(self) -> None:
        for change, read in _OF_EDITOR.items():
            if (value := read(self._editor)) != self._last_read.get(change):
                self._last_read[change] = value
                self.send(change)
        for listener in tuple(self._listeners):
            if listener in self._due:
                self._due.remove(listener)
                try:
                    listener()
                except Exception as error:  # as with a slot, the other listeners still hear
                    sys.excepthook(type(error), error, error.__traceback__)

    def _on_edit(self, edit: Edit) -> None:
        for sort in set(map(type, edit.items)):
            self.send(_OF_ITEM.get(sort, Changed.DETAILS))
