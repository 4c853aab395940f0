"""The box in which a few typed words find any command, and Enter runs it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from builder.window.actions.action import Action
from builder.window.command_search.commands import Command, commands, figure_commands, obstacle_to
from builder.window.command_search.matching import matching
from builder.window.dialog import Dialog
from builder.window.widgets import MAX_TYPED, TextLabel, configured, fill
from builder.window.workspace import Workspace

_FOR_THE_LIST = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class CommandSearch(Dialog):
    def __init__(self, workspace: Workspace, run: Callable[[Action], object]) -> None:
        super().__init__(workspace.window, "Find a command", "Do it")
        self._workspace, self._run = workspace, run
        self._all = commands(workspace)
        self.found: list[Command] = []
        self.search = QLineEdit(placeholderText="What do you want to do? Try “print” or “water”")
        configured(self.search, maxLength=MAX_TYPED, accessibleName="Find a command")
        self.search.textChanged.connect(self._narrow)
        self.search.installEventFilter(self)
        self.list = configured(
            QTreeWidget(), columnCount=3, headerHidden=True, accessibleName="Found"
        )
        configured(self.list, rootIsDecorated=False, focusPolicy=Qt.FocusPolicy.NoFocus)
        self.list.setStyleSheet("QTreeView::item { padding: 3px }")
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setStretchLastSection(False)
        self.list.setColumnWidth(1, 210)
        self.list.setColumnWidth(2, 160)
        self.list.currentItemChanged.connect(self._describe)
        self.list.itemDoubleClicked.connect(lambda *_: self.accept())
        self.note = TextLabel(role="faint")
        fill(self.column, self.search, self.list, self.note)
        self.resize(720, 460)
        self._narrow("")

    @property
    def chosen(self) -> Command | None:
        item = self.list.currentItem()
        return self.found[self.list.indexOfTopLevelItem(item)] if item else None

    def choose(self) -> None:
        """The command runs once the box has closed, since it may open another."""
        if self.run() and (command := self.chosen):
            if command.mode:
                self._workspace.mode.enter(command.mode)
            if obstacle := obstacle_to(self._workspace, command.action):  # in its own mode
                self._workspace.prompts.say(f"{obstacle}.")
            else:
                self._run(command.action)

    def carry_out(self) -> bool:
        return bool(self.chosen and not self.chosen.obstacle)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through the list while the typing goes on."""
        if isinstance(event, QKeyEvent) and event.key() in _FOR_THE_LIST:
            return QApplication.sendEvent(self.list, event)
        return False

    def _narrow(self, typed: str) -> None:
        self.list.clear()
        self.found = matching(self._all, typed)
        if len(typed.strip()) > 2:
            self.found += figure_commands(self._workspace, typed)
        faint = self.palette().placeholderText()
        for command in self.found:
            mode = f" ({command.mode.title()})" if command.mode else ""
            texts = [command.action.title, command.obstacle or command.place + mode, command.keys]
            item = QTreeWidgetItem(self.list, texts)
            for column in range(3) if command.obstacle else [1]:
                item.setForeground(column, faint)
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)
        self._describe()

    def _describe(self) -> None:
        command, note = self.chosen, "Nothing matches. Try fewer words, or other ones."
        if command:
            # A title such as `Export: Tiled` ends in a choice of the dialog that its place opens.
            title = command.action.title.removeprefix(f"{command.place.split(' > ')[-1]}: ")
            note = f"{command.place} > {title.rstrip('…')}."
            if command.obstacle:
                note += f" {command.obstacle}."
            elif command.mode:
                note += f" This switches to {command.mode.title()}."
        self.note.say(note)
        self.buttons.buttons()[0].setEnabled(self.carry_out())
