"""Builds the menu bar and the toolbar from the table of actions, and keeps them current."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from builder.window.actions import MENUS, TOOLBAR, Action, Menu, actions_in
from builder.window.theme import icon
from builder.window.widgets import configured, menu_text

if TYPE_CHECKING:
    from builder.window.main_window import MainWindow

_LABELLED = ("select", "place", "erase", "sight")


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._workspace = window, window.workspace
        self.actions: dict[str, QAction] = {}
        self.submenus: dict[str, QMenu] = {}
        self._rows = [row for menu in MENUS for row in actions_in(menu)]
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(menu[0]), menu)
        self.submenus["Open recent"].aboutToShow.connect(self._list_recent)
        self._symmetry = configured(
            QToolButton(), toolTip="Repeat every stroke by a turn or a mirror", checkable=True
        )
        self._make_toolbar()
        self._workspace.changed.connect(self.refresh)

    def keys(self) -> list[tuple[str, str, str]]:
        """The menu, title and keys of every action that has any, as this system writes them."""
        return [
            (menu[0].replace("&", ""), row.title.rstrip("…"), self._keys_of(row))
            for menu in MENUS
            for row in actions_in(menu)
            if row.keys
        ]

    def restyle(self) -> None:
        theme = self._workspace.theme
        self._symmetry.setIcon(icon("symmetry", theme))
        for row in self._rows:
            if row.icon:
                self.actions[row.id].setIcon(icon(row.icon, theme))

    def refresh(self) -> None:
        window = self._window
        answers = {test: bool(test(window)) for test in {row.enabled for row in self._rows} if test}
        for row in self._rows:
            self.actions[row.id].setEnabled(answers[row.enabled] if row.enabled else True)
            if row.checked:
                self.actions[row.id].setChecked(bool(row.checked(window)))
        history, symmetry = window.editor.document.history, window.editor.symmetry
        for verb, step in (("Undo", history.next_undo), ("Redo", history.next_redo)):
            text = verb if step is None else f"{verb}: {step.label}"
            self.actions[verb.lower()].setText(menu_text(text))
        self._symmetry.setText(symmetry.mode if symmetry else "Symmetry")
        self._symmetry.setChecked(symmetry is not None)

    def _fill(self, target: QMenu, menu: Menu) -> None:
        for entry in menu[1]:
            if entry is None:
                target.addSeparator()
            elif isinstance(entry, Action):
                target.addAction(self._make(entry))
            else:
                self.submenus[entry[0]] = target.addMenu(entry[0])
                self._fill(self.submenus[entry[0]], entry)

    def _make(self, row: Action) -> QAction:
        window = self._window
        action = self.actions[row.id] = QAction(
            row.title, window, checkable=row.checked is not None
        )
        action.setShortcuts([QKeySequence(keys) for keys in row.keys.split()])
        action.setIconVisibleInMenu(False)
        action.setToolTip(row.title.rstrip("…") + f" ({self._keys_of(row)})" * bool(row.keys))
        action.triggered.connect(lambda: self._run(row))
        if row.in_viewport:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            window.viewport.addAction(action)
        return action

    def _run(self, row: Action) -> None:
        window = self._window
        # Any other action would pull the map from under a gesture.
        if row.id not in ("escape", "turn-left", "turn-right") and window.viewport.mouse.is_held:
            window.viewport.mouse.abandon()
        self._workspace.attempt(partial(row.run, window))

    def _keys_of(self, row: Action) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return " or ".join(QKeySequence(keys).toString(native) for keys in row.keys.split())

    def _make_toolbar(self) -> None:
        bar = self._window.addToolBar("Tools")
        bar.setObjectName("tools")
        bar.setMovable(False)
        bar.setIconSize(QSize(20, 20))
        bar.toggleViewAction().setVisible(False)
        beside = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        self._symmetry.setMenu(self.submenus["Symmetry"])
        self._symmetry.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._symmetry.setToolButtonStyle(beside)
        for name in TOOLBAR.split():
            if name == "|":
                bar.addSeparator()
            elif name == "symmetry":
                bar.addWidget(self._symmetry)
            else:
                bar.addAction(self.actions[name])
                shown = bar.widgetForAction(self.actions[name])
                if name in _LABELLED and isinstance(shown, QToolButton):
                    shown.setToolButtonStyle(beside)
            if name == "lock":
                bar.addWidget(self._window.lock_level)

    def _list_recent(self) -> None:
        menu, workspace = self.submenus["Open recent"], self._workspace
        menu.clear()
        for path in workspace.preferences.recent_files:
            title = menu_text(f"{path.name}  —  {path.parent}")
            menu.addAction(
                title, partial(workspace.attempt, partial(self._window.files.open, path))
            )
        if menu.isEmpty():
            menu.addAction("No maps yet").setEnabled(False)
