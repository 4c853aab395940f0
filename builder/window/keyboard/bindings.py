"""Which keys each action has: its standard ones, or those that the user has chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from builder.editor.key_names import with_key_names
from builder.support.errors import Refusal
from builder.support.text import excerpt
from builder.support.wording import series
from builder.window.mode_switch import ModeName
from builder.window.preferences import Preferences
from builder.window.signals import Changed, Signals

MOST_KEYS = 4  # of one action
_GROUP, _NONE = "keys", "none"  # in the settings file
_FOR_CONTROLS = ("Left", "Right", "Up", "Down", "Tab", "Backtab", "Return", "Space")
_Key = Qt.Key
_NOT_KEYS = (_Key.Key_unknown, _Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_Meta)


@dataclass(frozen=True)
class Bindable:
    """An action, as far as its keys go."""

    id: str
    title: str
    path: tuple[str, ...]  # its menu and submenu
    standard: tuple[str, ...]
    modes: tuple[ModeName, ...]
    in_viewport: bool = False
    overrides: str = ""

    @property
    def name(self) -> str:
        return " > ".join([*self.path, self.title])

    def competes_with(self, other: "Bindable") -> bool:
        """Whether a key that both had could mean either."""
        may_share = self.id in (other.id, other.overrides) or other.id == self.overrides
        return not may_share and not set(self.modes).isdisjoint(other.modes)


def parsed(text: str) -> str:
    """One key with its modifiers, as it is stored and compared. Both Enter keys are `Return`."""
    sequence = QKeySequence(text)
    if sequence.count() != 1 or sequence[0].key() in _NOT_KEYS:  # type: ignore[index]
        raise Refusal(f"“{excerpt(text)}” is not a key.")
    key = sequence.toString().replace("Num+", "")
    return key.removesuffix("Enter") + "Return" if key.endswith("Enter") else key


def sequences(key: str) -> list[QKeySequence]:
    return [QKeySequence(each) for each in dict.fromkeys([key, key.replace("Return", "Enter")])]


@cache
def key_name(key: str) -> str:
    """As this system writes it."""
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return native.replace("Return", "Enter")


class KeyBindings:
    """Only what differs from the standard is stored, so a new action arrives with its keys."""

    def __init__(self, signals: Signals, preferences: Preferences) -> None:
        self._signals, self._preferences = signals, preferences
        self.actions: dict[str, Bindable] = {}
        self.problems: list[str] = []  # with the stored keys
        self._keys: dict[str, tuple[str, ...]] = {}
        self._menu_keys: dict[str, str] = {}

    def load(self, actions: Iterable[Bindable], menu_titles: Iterable[str]) -> None:
        self.actions = {action.id: action for action in actions}
        self._menu_keys = {
            f"Alt+{title.partition('&')[2][:1].upper()}": title.replace("&", "")
            for title in menu_titles
        }
        self._keys, self.problems = {}, []
        stored = self._preferences.group(_GROUP)
        for action_id, value in stored.items():
            try:
                self._keys[action_id] = self._read(action_id, value)
            except Refusal as refusal:
                self.problems.append(f"Your key for “{excerpt(action_id)}” is ignored. {refusal}")
        for action in self.actions.values():
            if action.id not in self._keys:
                self._keys[action.id] = self._free_standard_keys(action)

    def of(self, action_id: str) -> tuple[str, ...]:
        return self._keys.get(action_id, ())

    def names(self, action_id: str) -> str:
        return " or ".join(map(key_name, self.of(action_id)))

    def is_standard(self, action_id: str) -> bool:
        return self.of(action_id) == self.actions[action_id].standard

    def spelled(self, text: str) -> str:
        """With its first key for each `key_for`; an action that has none is named by its menu."""
        return with_key_names(text, self._first_name)

    def keep_tip(self, widget: QWidget, text: str) -> None:
        """Give a lasting widget a tooltip that follows the keys which it names."""

        def spell() -> None:
            widget.setToolTip(self.spelled(text))

        spell()
        self._signals.on(Changed.KEYS, spell)

    def rivals(self, action_id: str, keys: Sequence[str]) -> list[Bindable]:
        """The actions that would have to give up one of these keys."""
        action = self.actions[action_id]
        return [
            other
            for other in self.actions.values()
            if not set(keys).isdisjoint(self.of(other.id)) and action.competes_with(other)
        ]

    def check(self, action_id: str, keys: Sequence[str]) -> None:
        if len(keys) > MOST_KEYS:
            raise Refusal(f"An action can have {MOST_KEYS} keys at most.")
        for key in keys:
            if key in self._menu_keys:
                raise Refusal(f"{key_name(key)} opens the {self._menu_keys[key]} menu.")
            is_for_controls = key.removeprefix("Shift+") in _FOR_CONTROLS
            if is_for_controls and not self.actions[action_id].in_viewport:
                raise Refusal(f"Lists and buttons need {key_name(key)}. Add Ctrl or Alt to it.")

    def bind(self, action_id: str, keys: Sequence[str]) -> None:
        """Its rivals lose those keys, and keep their others."""
        keys = tuple(dict.fromkeys(keys))
        self.check(action_id, keys)
        for rival in self.rivals(action_id, keys):
            self._keys[rival.id] = tuple(key for key in self.of(rival.id) if key not in keys)
        self._keys[action_id] = keys
        self.save()

    def reset_all(self) -> None:
        self._keys = {action.id: action.standard for action in self.actions.values()}
        self.save()

    def save(self) -> None:
        changed = (each for each in self.actions if not self.is_standard(each))
        stored = {each: list(self.of(each)) or _NONE for each in changed}
        self._preferences.set_group(_GROUP, stored)
        self.problems = []
        self._signals.send(Changed.KEYS)

    def _first_name(self, action_id: str) -> str:
        if keys := self.of(action_id):
            return key_name(keys[0])
        return f"“{self.actions[action_id].name}”" if action_id in self.actions else ""

    def _read(self, action_id: str, value: object) -> tuple[str, ...]:
        if action_id not in self.actions:
            raise Refusal("This version has no such action.")
        texts = value if isinstance(value, list) else [] if value == _NONE else [value]
        keys = tuple(dict.fromkeys(parsed(str(text)) for text in texts))
        self.check(action_id, keys)
        if rivals := self.rivals(action_id, keys):
            raise Refusal(f"{rivals[0].name} has the same key.")
        return keys

    def _free_standard_keys(self, action: Bindable) -> tuple[str, ...]:
        """The user's choice stands, even if a later version wants that key for something else."""
        taken = [key for key in action.standard if self.rivals(action.id, [key])]
        if taken:
            holders = series(rival.name for rival in self.rivals(action.id, taken))
            self.problems.append(
                f"{action.name} goes without {series(map(key_name, taken))}, "
                f"which you gave to {holders}."
            )
        return tuple(key for key in action.standard if key not in taken)
