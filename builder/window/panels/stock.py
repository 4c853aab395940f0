"""What the map takes out of the boxes, what is left or short, and where those pieces lie."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from builder.building.boxes import describe_boxes
from builder.building.inventory import Stock, stock_table
from builder.building.needed_boxes import boxes_needed
from builder.editor.editor import Editor
from builder.model.catalogue import kind_named
from builder.model.spaces import is_buried
from builder.scene import marks, outlines
from builder.support.wording import counted
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.panels.base import LiveWidget
from builder.window.prompts import Prompts
from builder.window.signals import Changed, Signals
from builder.window.steady import with_room_to_scroll
from builder.window.view.display import Display
from builder.window.widgets import TextLabel, button, configured, row, single_shot, stack

_KIND = Qt.ItemDataRole.UserRole
_MOST_MARKED = 3000


class StockList(LiveWidget):
    watches = Changed.MAP | Changed.BOXES

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        display: Display,
        fit: Callable[[], object],
    ) -> None:
        super().__init__(editor, signals)
        self._display = display
        self._rows: dict[str, Stock] = {}
        self._marked = ""  # the kind that is shown on the map
        self.needed, self.owned, self.note = TextLabel(), TextLabel(), TextLabel(role="faint")
        self.table = configured(
            QTreeWidget(), rootIsDecorated=False, focusPolicy=Qt.FocusPolicy.TabFocus
        )
        with_room_to_scroll(self.table).setHeaderLabels(["Piece", "Used", "Left"])
        self.table.itemClicked.connect(self._choose)
        enter = QShortcut(QKeySequence("Return"), self.table)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.activated.connect(self._choose_current)
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.fit = button("Fit to my boxes…", prompts.guarded(fit))
        self.buttons = row(
            button("What I own…", prompts.guarded(lambda: BoxesDialog(self, editor).run())),
            self.fit,
        )
        column = stack(self, self.buttons, self.table, self.needed, self.owned, self.note)
        column.setStretchFactor(self.table, 1)
        self._counter = single_shot(self, 120, self._count)
        signals.opened.connect(self._unmark)

    def refresh(self) -> None:
        self._counter.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._unmark()

    def _count(self) -> None:
        owned, needs = self.editor.owned, boxes_needed(self.field)
        self._rows = stock_table(self.field, owned)
        unboxed = ", ".join(kind_named(kind).name for kind in needs.unboxed)
        needed = f"Boxes needed: {describe_boxes(needs.boxes) or 'none yet'}."
        self.needed.say(needed + f" In no box: {unboxed}." * bool(unboxed))
        short = sum(stock.short for stock in self._rows.values())
        self.fit.setEnabled(bool(owned and short))
        if owned:
            verdict = f"{counted(short, 'piece')} short" if short else "enough"
            self.owned.say(f"You own {owned}: {verdict}.", "caution" * bool(short))
        else:
            self.owned.say("Say which boxes you own to see what is left.", "faint")
        scrolled = self.table.verticalScrollBar().value()
        shown = (self.table.topLevelItem(n) for n in range(self.table.topLevelItemCount()))
        places = {item.data(0, _KIND): n for n, item in enumerate(shown) if item}
        rows = sorted(self._rows.values(), key=lambda each: (not each.short, not each.used))
        if self.table.underMouse():  # no row moves under the cursor
            rows.sort(key=lambda each: places.get(each.kind, len(places)))
        self.table.clear()
        self.table.setColumnHidden(2, not owned)
        for stock in rows:
            left = f"{stock.short} short" if stock.short else str(stock.left)
            item = QTreeWidgetItem(self.table, [kind_named(stock.kind).name, str(stock.used), left])
            item.setData(0, _KIND, stock.kind)
            item.setSelected(stock.kind == self._marked)
            if stock.short:
                item.setForeground(2, QColor(marks.BAD))
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(scrolled)
        self._mark()

    def _choose(self, item: QTreeWidgetItem) -> None:
        if item.data(0, _KIND) == self._marked:
            self._unmark()
        else:
            self._marked = item.data(0, _KIND)
            self._mark()

    def _choose_current(self) -> None:
        if item := self.table.currentItem():
            self._choose(item)

    def _unmark(self) -> None:
        self._marked = ""
        self.table.clearSelection()
        self._mark()

    def _mark(self) -> None:
        field, stock = self.field, self._rows.get(self._marked)
        if stock is None:
            self._marked = ""
            self._display.set_marks("stock")
            self.note.say("Click a row to see those pieces on the map." * bool(self._rows))
            return
        pieces = [piece for piece in field.pieces if stock.kind in piece.spec.stock]
        colour = marks.BAD if stock.short and self.editor.owned else marks.RAY
        bodies = map(self._display.scene.nodes.shown_body, pieces[:_MOST_MARKED])
        self._display.set_marks(
            "stock", [mark for body in bodies for mark in outlines.x_ray(field, body, colour)]
        )
        buried = sum(is_buried(field, piece) for piece in pieces)
        self.note.say(
            f"{kind_named(stock.kind).name}: {stock.used:,} on the map"
            + f", {buried:,} of them buried" * bool(buried)
            + "."
            + f" You own {stock.owned:,}." * bool(self.editor.owned)
            + f" The first {_MOST_MARKED:,} are marked." * (len(pieces) > _MOST_MARKED)
            + " Click again to clear." * bool(pieces)
        )
