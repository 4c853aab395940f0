"""What the user owns: terrain boxes, and pieces that are loose or lost."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QWheelEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from builder.building.boxes import grouped_boxes
from builder.building.stock import MOST_LOOSE, Owned, stocked_kinds
from builder.building.stock_files import save_owned
from builder.editor.editor import Editor
from builder.model.catalogue import kind_named
from builder.support.text import plain_words
from builder.window.dialog import Dialog
from builder.window.widgets import TextLabel, check_box, configured, fill, row

_MOST_BOXES = 99


class _CountBox(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the list must not change a count


class _CountList(QTreeWidget):
    """Rows under headings, each with a count to set in the second column."""

    def __init__(self, changed: Callable[[], None], *columns: str) -> None:
        super().__init__()
        configured(
            self,
            headerLabels=columns,
            rootIsDecorated=False,
            itemsExpandable=False,
            indentation=10,
            selectionMode=QTreeWidget.SelectionMode.NoSelection,
            focusPolicy=Qt.FocusPolicy.NoFocus,
        )
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.counts: dict[str, QSpinBox] = {}
        self.rows: dict[str, QTreeWidgetItem] = {}
        self._changed = changed
        self._groups: dict[str, QTreeWidgetItem] = {}
        self._words: dict[str, tuple[str, ...]] = {}

    def add(self, key: str, group: str, name: str, counts: range, count: int, also: str) -> None:
        """`also` is more words that a search finds it by."""
        if group not in self._groups:
            heading = self._groups[group] = QTreeWidgetItem(self, [group])
            font = heading.font(0)
            font.setBold(True)
            heading.setFont(0, font)
            heading.setExpanded(True)
        self.rows[key] = QTreeWidgetItem(self._groups[group], [name])
        self._words[key] = plain_words(f"{name} {group} {also}")
        box = self.counts[key] = _CountBox(minimum=counts[0], maximum=counts[-1], value=count)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.valueChanged.connect(lambda _: self._changed())
        self.setItemWidget(self.rows[key], 1, box)

    def narrow(self, text: str, is_wanted: Callable[[str], bool]) -> None:
        for key, item in self.rows.items():
            matches = all(
                any(want == word if want.isdigit() else want in word for word in self._words[key])
                for want in plain_words(text)
            )
            item.setHidden(not (matches and is_wanted(key)))
        used = [item.parent() for item in self.rows.values() if not item.isHidden()]
        for heading in self._groups.values():
            heading.setHidden(not any(heading is other for other in used))


class BoxesDialog(Dialog):
    def __init__(self, parent: QWidget, editor: Editor, why: str = "") -> None:
        super().__init__(parent, "Boxes and pieces I own")
        self._editor = editor
        self.search = QLineEdit(placeholderText="Search boxes and pieces", clearButtonEnabled=True)
        self.search.textChanged.connect(lambda _: self._narrow())
        self.only_mine = check_box("Only mine", lambda _: self._narrow())
        self.boxes = _CountList(self._count, "Box", "I own")
        self.pieces = _CountList(self._count, "Piece", "Loose or lost", "At hand")
        self.boxes.itemClicked.connect(self._on_box)
        self.counts, self.summary = self.boxes.counts, TextLabel()
        self._list(editor.owned)
        about = "Click each box that you own. On the right, add loose pieces, or a minus if lost."
        lists = row(self.boxes, self.pieces)
        self.column.addWidget(TextLabel(why, "title"))
        fill(self.column, TextLabel(about, "faint"), row(self.search, self.only_mine, stretch=0))
        self.column.addLayout(lists, 1)
        self.column.addWidget(self.summary)
        self.resize(800, min(640, self.screen().availableSize().height() - 60))
        self._count()

    @property
    def owned(self) -> Owned:
        copies = Counter({key: box.value() for key, box in self.counts.items()})
        loose = {kind: box.value() for kind, box in self.pieces.counts.items() if box.value()}
        return Owned(tuple(copies.elements()), loose)

    def carry_out(self) -> bool:
        save_owned(self.owned)
        self._editor.owned = self.owned
        return True

    def _list(self, owned: Owned) -> None:
        for group, members in grouped_boxes().items():
            for box in members:
                holds = [f"{n} × {kind_named(kind).name}" for kind, n in box.contents.items()]
                count, kinds = owned.boxes.count(box.id), " ".join(box.contents)
                counts = range(max(_MOST_BOXES, count) + 1)
                self.boxes.add(box.id, group, box.name, counts, count, kinds)
                self.boxes.rows[box.id].setToolTip(0, f"<qt>{', '.join(holds)}</qt>")
        for kind, name in stocked_kinds().items():
            counts, count = range(-MOST_LOOSE, MOST_LOOSE + 1), owned.loose.get(kind, 0)
            self.pieces.add(kind, kind_named(kind).group, name, counts, count, kind)
            self.pieces.rows[kind].setTextAlignment(2, Qt.AlignmentFlag.AlignCenter)

    def _on_box(self, item: QTreeWidgetItem) -> None:
        """Most people own one of a box or none, and a name is easier to hit than an arrow."""
        count = self.boxes.itemWidget(item, 1)
        if isinstance(count, QSpinBox) and count.value() <= 1:
            count.setValue(1 - count.value())

    def _count(self) -> None:
        owned = self.owned
        at_hand = owned.at_hand(self._editor.field)
        for kind, item in self.pieces.rows.items():
            item.setText(2, str(at_hand[kind]) if at_hand[kind] or kind in owned.loose else "")
        for key, item in self.boxes.rows.items():
            is_owned = key in owned.boxes
            item.setBackground(0, self.palette().highlight() if is_owned else QBrush())
            item.setForeground(0, self.palette().highlightedText() if is_owned else QBrush())
        self.summary.say(f"You own {owned}." if owned else "You have not counted anything yet.")

    def _narrow(self) -> None:
        text, shows_all = self.search.text(), not self.only_mine.isChecked()
        self.boxes.narrow(text, lambda key: shows_all or bool(self.counts[key].value()))
        self.pieces.narrow(text, lambda key: shows_all or bool(self.pieces.rows[key].text(2)))
