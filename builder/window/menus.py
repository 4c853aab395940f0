"""Builds the menu bar from the table of actions, and keeps its entries and their keys current."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu

from builder.window.actions.action import Action, Menu, actions_in
from builder.window.actions.table import MENUS
from builder.window.bindables import bindables
from builder.window.command_search.dialog import CommandSearch
from builder.window.keyboard.bindings import sequences
from builder.window.keyboard.dialog import KeysDialog
from builder.window.modes import WindowMode, offers
from builder.window.signals import EVERYTHING, Changed
from builder.window.theme import icon
from builder.window.toolbars import Toolbars
from builder.window.widgets import configured, menu_text
from builder.window.workspace import Workspace

_MOST_TOLD = 6  # problems with stored keys


class Menus:
    def __init__(self, window: QMainWindow, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace
        self.actions: dict[str, QAction] = {}
        self.submenus: dict[str, QMenu] = {}
        self._menus: list[tuple[QMenu, Menu]] = []
        self._map_keys: list[QShortcut] = []
        self._mode: WindowMode | None = None
        self._rows = [row for menu in MENUS for row in actions_in(menu)]
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(menu[0]), menu)
        self.submenus["Open recent"].aboutToShow.connect(self._list_recent)
        self.toolbars = Toolbars(window, workspace, self.actions, self.submenus["Symmetry"])
        signals, keys = workspace.signals, workspace.keys
        keys.load(bindables(), [title for title, _ in MENUS])
        if keys.problems:
            QTimer.singleShot(0, window, self._tell_problems)
        signals.keys_wanted.connect(lambda: KeysDialog(window, keys).run())
        signals.search_wanted.connect(lambda: CommandSearch(workspace, self.run).choose())
        self._bind()
        self.restyle()
        signals.on(Changed.KEYS, self._bind)
        signals.on(Changed.PREFERENCES, self.restyle)
        signals.on(EVERYTHING & ~Changed.POINTED, self.refresh)
        signals.send(Changed.KEYS)

    def offer(self, mode: WindowMode) -> None:
        self._mode = mode
        for action_id, action in self.actions.items():
            action.setVisible(offers(mode, action_id))
        for target, menu in self._menus:
            rows = list(actions_in(menu))
            target.menuAction().setVisible(not rows or any(offers(mode, row.id) for row in rows))
        self._bind_map_keys()
        self.refresh()

    def restyle(self) -> None:
        theme = self._workspace.preferences.theme
        self.toolbars.restyle(theme)
        for row in self._rows:
            if row.icon:
                self.actions[row.id].setIcon(icon(row.icon, theme))

    def refresh(self) -> None:
        workspace = self._workspace
        answers = {
            test: bool(test(workspace)) for test in {row.enabled for row in self._rows} if test
        }
        for row in self._rows:
            self.actions[row.id].setEnabled(answers[row.enabled] if row.enabled else True)
            if row.checked:
                self.actions[row.id].setChecked(bool(row.checked(workspace)))
        history = workspace.editor.document.history
        for verb, step in (("Undo", history.next_undo), ("Redo", history.next_redo)):
            text = verb if step is None or workspace.mode.is_play else f"{verb}: {step.label}"
            self.actions[verb.lower()].setText(menu_text(text))
        self.toolbars.refresh()

    def run(self, row: Action) -> None:
        workspace = self._workspace
        if workspace.mouse.is_held and not row.in_gesture:
            workspace.mouse.abandon()  # or the action would pull the map from under it
        workspace.signals.acting.emit(row.id)
        workspace.prompts.attempt(row.run, workspace)

    def _fill(self, target: QMenu, menu: Menu) -> None:
        self._menus.append((target, menu))
        for entry in menu[1]:
            if entry is None:
                target.addSeparator()
            elif isinstance(entry, Action):
                target.addAction(self._make(entry))
            else:
                self.submenus[entry[0]] = target.addMenu(entry[0])
                self._fill(self.submenus[entry[0]], entry)

    def _make(self, row: Action) -> QAction:
        action = self.actions[row.id] = QAction(
            row.title, self._window, checkable=row.checked is not None
        )
        action.setObjectName(row.id)
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self.run(row))
        if row.in_viewport:  # the menu only shows its keys; `_bind_map_keys` makes them work
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return action

    def _bind(self) -> None:
        keys = self._workspace.keys
        for row in self._rows:
            action, names = self.actions[row.id], keys.names(row.id)
            action.setShortcuts([each for key in keys.of(row.id) for each in sequences(key)])
            action.setToolTip((row.tip or row.title.rstrip("…")) + f" ({names})" * bool(names))
        self._bind_map_keys()

    def _bind_map_keys(self) -> None:
        """One shortcut for each key, since the cursor shares some, and Qt would run neither."""
        for shortcut in self._map_keys:
            shortcut.setEnabled(False)
            shortcut.deleteLater()
        sharing: dict[QKeySequence, list[Action]] = {}
        for row in self._rows:
            if row.in_viewport and self._mode and offers(self._mode, row.id):
                for sequence in self.actions[row.id].shortcuts():
                    sharing.setdefault(sequence, []).append(row)
        self._map_keys = []
        for sequence, rows in sharing.items():
            shortcut = QShortcut(sequence, self._workspace.viewport)
            shortcut.activated.connect(partial(self._run_one_of, rows))
            self._map_keys.append(configured(shortcut, context=Qt.ShortcutContext.WidgetShortcut))

    def _run_one_of(self, rows: list[Action]) -> None:
        """The cursor's action has the key while the cursor shows, or if the other cannot run."""
        workspace = self._workspace
        if able := [row for row in rows if not row.enabled or row.enabled(workspace)]:
            self.run(max(able, key=lambda row: bool(row.overrides) == workspace.cursor.is_shown))

    def _tell_problems(self) -> None:
        """Once: the keys are then stored without what could not be used."""
        keys = self._workspace.keys
        lines = [*keys.problems[:_MOST_TOLD], "…" * (len(keys.problems) > _MOST_TOLD)]
        advice = "Your other keys are kept. Help > Keys and mouse changes them."
        self._workspace.prompts.ask("Your keys", "\n".join(lines).strip(), info=advice)
        keys.save()

    def _list_recent(self) -> None:
        menu, workspace = self.submenus["Open recent"], self._workspace
        menu.clear()
        for path in workspace.preferences.recent_files:
            title = menu_text(f"{path.name}  —  {path.parent}")
            menu.addAction(title, partial(workspace.prompts.attempt, workspace.files.open, path))
        if menu.isEmpty():
            menu.addAction("No maps yet").setEnabled(False)
