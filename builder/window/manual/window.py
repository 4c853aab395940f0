"""The manual's window: contents or search results beside the page."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from builder.window.manual.page_view import PageView
from builder.window.manual.pages import (
    CONTENTS,
    ManualSection,
    contents,
    page_path,
    read_page,
    search,
)
from builder.window.widgets import TextLabel, button, configured, row, single_shot, stack

_PLACE = Qt.ItemDataRole.UserRole
_LONGEST_QUERY, _SIDE = 100, 270


class ManualWindow(QWidget):
    """It has no parent, so that it can go behind the main window."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.view = PageView()
        self.back = button("‹ Back", self.view.backward, "Alt+Left")
        self.forward = button("Forward ›", self.view.forward, "Alt+Right")
        self.query = QLineEdit(
            placeholderText="Search the manual", clearButtonEnabled=True, maxLength=_LONGEST_QUERY
        )
        self.contents = configured(
            QTreeWidget(), headerHidden=True, indentation=12, accessibleName="Contents"
        )
        self.results = configured(QListWidget(), accessibleName="Results")
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = TextLabel(role="faint")
        self._found: list[ManualSection] = []
        self._entries: dict[tuple[Path, str], QTreeWidgetItem] = {}
        self._searcher = single_shot(self, 150, self._search)
        self._list_contents()
        self._lay_out()
        self._connect()

    def open_at(self, name: str) -> None:
        self.show()
        self.query.clear()
        self.view.go_to(page_path(name))
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.view.setFocus()

    def _lay_out(self) -> None:
        side, sides = configured(QWidget(), fixedWidth=_SIDE), QHBoxLayout(self)
        turns = row(self.back, self.forward)
        stack(side, turns, self.query, self.count, self.contents, self.results)
        self.results.hide()
        sides.addWidget(side)
        sides.addWidget(self.view, 1)
        self.resize((self.screen().availableSize() - QSize(120, 70)).boundedTo(QSize(1120, 860)))

    def _connect(self) -> None:
        self.view.historyChanged.connect(self._on_page)
        self.view.sourceChanged.connect(lambda _: self._on_page())
        self.contents.currentItemChanged.connect(lambda entry, _: self._visit(entry))
        self.contents.itemClicked.connect(lambda entry, _: self._visit(entry))
        self.results.currentRowChanged.connect(self._visit_result)
        self.query.textChanged.connect(lambda _: self._searcher.start())
        self.query.returnPressed.connect(self._go_to_results)
        keys = QKeySequence.StandardKey
        for key, action in (
            (keys.Find, self._start_search),
            (keys.Back, self.view.backward),
            (keys.Forward, self.view.forward),
            (keys.Close, self.close),
            (keys.Cancel, self._escape),
        ):
            QShortcut(key, self).activated.connect(action)

    def _list_contents(self) -> None:
        self._add(self.contents.invisibleRootItem(), "Contents", page_path(CONTENTS))
        for heading, paths in contents().items():
            group = QTreeWidgetItem(self.contents, [heading])
            font = group.font(0)
            font.setBold(True)
            group.setFont(0, font)
            group.setExpanded(True)
            for path in paths:
                entry = self._add(group, read_page(path).title, path)
                for section in read_page(path).sections:
                    if section.level == 2:
                        self._add(entry, section.title, path, section.anchor)

    def _add(
        self, parent: QTreeWidgetItem, title: str, page: Path, anchor: str = ""
    ) -> QTreeWidgetItem:
        entry = self._entries[page, anchor] = QTreeWidgetItem(parent, [title])
        entry.setData(0, _PLACE, [str(page), anchor])
        return entry

    def _visit(self, entry: QTreeWidgetItem | None) -> None:
        if entry and (place := entry.data(0, _PLACE)):
            self.view.go_to(Path(place[0]), place[1])

    def _on_page(self) -> None:
        view = self.view
        self.back.setEnabled(view.isBackwardAvailable())
        self.forward.setEnabled(view.isForwardAvailable())
        if view.source().isEmpty():
            return
        self.setWindowTitle(f"{read_page(view.page).title} – Hexsight manual")
        view.mark(self._words)
        if entry := self._entries.get((view.page, "")):
            entry.setExpanded(True)
            with QSignalBlocker(self.contents):
                here = self._entries.get((view.page, view.source().fragment()), entry)
                self.contents.setCurrentItem(here)

    @property
    def _words(self) -> list[str]:
        return self.query.text().casefold().split()

    def _search(self) -> None:
        self._searcher.stop()
        self.results.clear()
        words, self._found = self._words, search(self.query.text())
        phrase = " ".join(words)
        for each in self._found:
            where = " › ".join(dict.fromkeys([read_page(each.page).title, each.title]))
            self._add_result(where, each.passage(phrase if phrase in each.text else words[0]))
        self.count.say("Nothing has all those words." * bool(words and not self._found))
        self.results.setVisible(bool(words))
        self.contents.setVisible(not words)
        self.view.mark(words)

    def _add_result(self, where: str, passage: str) -> None:
        item, shown, title = QListWidgetItem(self.results), QWidget(), TextLabel(where)
        title.setStyleSheet("font-weight: bold")
        column = stack(shown, title, TextLabel(passage, "faint"))
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(1)
        shown.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        shown.ensurePolished()
        width = _SIDE - self.results.verticalScrollBar().sizeHint().width() - 6
        item.setSizeHint(QSize(width, shown.heightForWidth(width)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{where}: {passage}")
        self.results.setItemWidget(item, shown)

    def _visit_result(self, place: int) -> None:
        if place >= 0 and self.results.isVisible():
            self.view.go_to(self._found[place].page, self._found[place].anchor)

    def _go_to_results(self) -> None:
        self._search()
        if self._found:
            self.results.setCurrentRow(0)
            self.results.setFocus()

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _escape(self) -> None:
        if self.query.text():
            self.query.clear()
        else:
            self.close()
