"""The list of every action with its keys, where the user changes them; and the mouse's gestures."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHeaderView,
    QKeySequenceEdit,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from builder.support.text import plain_words
from builder.support.wording import series
from builder.window.dialog import Dialog
from builder.window.keyboard.bindings import Bindable, KeyBindings, key_name, parsed
from builder.window.mode_switch import ModeName
from builder.window.widgets import MAX_TYPED, TextLabel, ask, button, configured, fill, row

GESTURES = (
    ("Orbit", "Right-drag, or Alt+drag"),
    ("Pan", "Middle-drag, or Shift+right-drag"),
    ("Zoom", "Wheel"),
    ("Turn what you hold", "Shift+wheel, or the wheel during a drag"),
    ("Pick up a piece as the pen", "Middle click, or Alt+click"),
    ("Menu for a piece or figure", "Right click"),
    ("Referee: attacker, then defender", "Click each figure"),
    ("Referee: what if it stood here?", "Click an empty space"),
    ("Referee: move a figure", "Drag it; Shift+drag nudges it on its space"),
    ("Trackpad: pan, orbit, zoom", "Two fingers, Shift+two fingers, pinch"),
)
_ID = Qt.ItemDataRole.UserRole
_ADVICE = "To change a key, choose its action and press Enter, or double-click it."


class KeysDialog(Dialog):
    """Each change is kept at once."""

    def __init__(self, parent: QWidget, keys: KeyBindings) -> None:
        super().__init__(parent, "Keys and mouse", verb="", cancel="Close")
        self._keys = keys
        self._kept: Sequence[str] = ()  # beside the key that is being asked for
        self.search = QLineEdit(placeholderText="Search for an action or a key")
        self.search.setMaxLength(MAX_TYPED)
        self.search.textChanged.connect(self._narrow)
        self.tree = configured(
            QTreeWidget(), headerLabels=["Action", "Keys", "Mode"], rootIsDecorated=False
        )
        configured(self.tree, indentation=12, itemsExpandable=False, accessibleName="Actions")
        self.tree.currentItemChanged.connect(self._refresh)
        self.change = button("Change key", lambda: self._listen(()))
        self.tree.itemDoubleClicked.connect(lambda *_: self.change.click())
        self.add = button("Add a key", lambda: self._listen(keys.of(self._chosen)))
        self.remove = button("No key", lambda: self._give([]))
        self.reset = button("Reset", lambda: self._give(keys.actions[self._chosen].standard))
        self.reset_all = button("Reset all…", self._reset_all)
        self.buttons.addButton(self.reset_all, QDialogButtonBox.ButtonRole.ResetRole)
        self.advice = TextLabel(_ADVICE, "faint")
        self.recorder = configured(
            QKeySequenceEdit(), maximumSequenceLength=1, finishingKeyCombinations=[], visible=False
        )
        self.recorder.keySequenceChanged.connect(lambda _: QTimer.singleShot(0, self, self._heard))
        self.cancel = configured(button("Cancel", self._stop_listening), visible=False)
        self._edits = self.change, self.add, self.remove, self.reset
        controls = row(*self._edits, self.recorder, self.cancel)
        fill(self.column, self.search, self.tree, self.advice, controls)
        for watched in (self.search, self.tree, self.recorder):
            watched.installEventFilter(self)
        self.items: dict[str, QTreeWidgetItem] = {}
        self._list()
        self.resize(760, 600)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key = event.key()
        is_entered = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if watched is self.recorder:
            if key != Qt.Key.Key_Escape or event.modifiers():
                return False
            self._stop_listening()
        elif is_entered:
            self.change.click()
        elif watched is self.search and key == Qt.Key.Key_Down:
            self.tree.setFocus()
        else:
            return False
        return True

    @property
    def _chosen(self) -> str:
        item = self.tree.currentItem()
        return (item.data(0, _ID) or "") if item and not item.isHidden() else ""

    def _list(self) -> None:
        groups: dict[str, QTreeWidgetItem] = {}

        def add(group: str, *texts: str) -> QTreeWidgetItem:
            if group not in groups:
                groups[group] = QTreeWidgetItem(self.tree, [group])
                _embolden(groups[group], 0, True)
            return QTreeWidgetItem(groups[group], texts)

        for gesture in GESTURES:
            add("Mouse", *gesture)
        for action in self._keys.actions.values():
            item = add(" > ".join(action.path), action.title, "", modes_text(action))
            item.setData(0, _ID, action.id)
            self.items[action.id] = item
        self.tree.expandAll()
        self.tree.header().setStretchLastSection(False)
        self.tree.setColumnWidth(1, 290)
        self.tree.setColumnWidth(2, 120)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._show_keys()

    def _show_keys(self) -> None:
        for action_id, item in self.items.items():
            is_changed = not self._keys.is_standard(action_id)
            item.setText(1, self._keys.names(action_id) or "No key" * is_changed)
            _embolden(item, 1, is_changed)
        self._refresh()

    def _refresh(self) -> None:
        chosen, keys = self._chosen, self._keys
        self.change.setEnabled(bool(chosen))
        self.add.setEnabled(bool(keys.of(chosen)))
        self.remove.setEnabled(bool(keys.of(chosen)))
        self.reset.setEnabled(bool(chosen) and not keys.is_standard(chosen))
        self.reset_all.setEnabled(not all(map(keys.is_standard, keys.actions)))
        if not self.recorder.isHidden():
            self._stop_listening()

    def _narrow(self, typed: str) -> None:
        """To the rows with that very key, and those with each typed word."""
        wanted, key, root = plain_words(typed), typed.strip().casefold(), self.tree
        found: list[tuple[bool, QTreeWidgetItem]] = []
        for group in filter(None, map(root.topLevelItem, range(root.topLevelItemCount()))):
            before = len(found)
            for item in filter(None, map(group.child, range(group.childCount()))):
                words = plain_words(f"{group.text(0)} {item.text(0)} {item.text(1)}")
                has_key = key in item.text(1).casefold().split(" or ")
                has_words = (bool(wanted) or not key) and all(
                    any(word.startswith(want) for word in words) for want in wanted
                )
                item.setHidden(not (has_key or has_words))
                found += [(has_key, item)] * (has_key or has_words)
            group.setHidden(len(found) == before)
        if bindable := [each for each in found if key and each[1].data(0, _ID)]:
            self.tree.setCurrentItem(max(bindable, key=lambda each: each[0])[1])
        self._refresh()

    def _listen(self, kept: Sequence[str]) -> None:
        self._kept = kept
        self.error.say("")
        self.advice.say(f"Press the new key for “{self._keys.actions[self._chosen].title}”.", "")
        self.recorder.clear()
        self._show_recorder(True)

    def _stop_listening(self) -> None:
        self.advice.say(_ADVICE, "faint")
        self._show_recorder(False)

    def _show_recorder(self, on: bool) -> None:
        self.recorder.setVisible(on)
        self.cancel.setVisible(on)
        (self.recorder if on else self.tree).setFocus()
        for each in self._edits:
            each.setVisible(not on)

    def _heard(self) -> None:
        if not self.recorder.isHidden() and (pressed := self.recorder.keySequence().toString()):
            self._stop_listening()
            self.try_to(lambda: self._give([*self._kept, parsed(pressed)]))

    def _give(self, keys: Sequence[str]) -> None:
        action = self._keys.actions[self._chosen]
        self._keys.check(action.id, keys)
        if rivals := self._keys.rivals(action.id, keys):
            taken = series(key_name(k) for k in keys if self._keys.rivals(action.id, [k]))
            holders = series(f"“{rival.name}”" for rival in rivals)
            question = f"{taken} is in use for {holders}. Use it for “{action.title}” instead?"
            if ask(self, "That key is in use", question, "Use it here", "Cancel") == "Cancel":
                return
        self._keys.bind(action.id, keys)
        self._show_keys()
        self.tree.setFocus()
        if bare := [f"“{rival.name}”" for rival in rivals if not self._keys.of(rival.id)]:
            self.advice.say(f"That leaves {series(bare)} with no key.", "")

    def _reset_all(self) -> None:
        question = "Give every action its standard keys again?"
        if ask(self, "Reset all keys", question, "Reset all", "Cancel") == "Reset all":
            self._keys.reset_all()
            self._show_keys()


def modes_text(action: Bindable) -> str:
    """Empty for an action of every mode."""
    return ", ".join(mode.title() for mode in action.modes if len(action.modes) < len(ModeName))


def _embolden(item: QTreeWidgetItem, column: int, on: bool) -> None:
    font = item.font(column)
    font.setBold(on)
    item.setFont(column, font)
