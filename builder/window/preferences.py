"""What the window remembers between runs."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings

from builder.support.user_folders import settings_folder
from builder.window.signals import Changed, Signals
from builder.window.theme import THEMES, Theme, system_theme

Value = TypeVar("Value")
_MOST_RECENT = 10


class Preferences:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        path = settings_folder() / "window.ini"
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def get(self, key: str, default: Value) -> Value:
        value = self._settings.value(key)
        if isinstance(default, bool) and isinstance(value, str):
            value = value == "true"
        if isinstance(default, list) and isinstance(value, str):
            value = [value]  # the file keeps a list of one as plain text
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    def group(self, name: str) -> dict[str, object]:
        """The values of one section of the file, as they are stored."""
        keys = (key for key in self._settings.allKeys() if key.startswith(f"{name}/"))
        return {key.partition("/")[2]: self._settings.value(key) for key in keys}

    def set_group(self, name: str, values: Mapping[str, object]) -> None:
        self._settings.remove(name)
        for key, value in values.items():
            self._settings.setValue(f"{name}/{key}", value)
        self._settings.sync()

    def choose(self, key: str, value: object) -> None:
        """Set one that changes how the window looks."""
        self.set(key, value)
        self._signals.send(Changed.PREFERENCES)

    @property
    def theme(self) -> Theme:
        return THEMES.get(self.get("theme", "")) or THEMES[system_theme()]

    @property
    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self.get("recent", list[str]())]

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_files])
        self.set("recent", [str(each) for each in paths][:_MOST_RECENT])
