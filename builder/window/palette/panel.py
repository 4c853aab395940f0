"""The palette: every piece, figure and stamp, to search and pick from."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget

from builder.building.inventory import Stock, stock_table
from builder.editor.editor import Editor
from builder.editor.keeping import remove_card, remove_scan
from builder.editor.tools.figures import AddFigureTool
from builder.editor.tools.place import PlaceTool
from builder.editor.tools.stamp import StampTool
from builder.formats.files import load
from builder.model.cards import Card, shipped_cards
from builder.model.catalogue import Role, kind_named
from builder.model.start_zones import zone_pieces
from builder.support.wording import counted
from builder.window.cards.adding import WHOLE_SQUAD_TIP, AddFiguresDialog
from builder.window.cards.teams import TEAM_TIP, TeamChoice
from builder.window.dialogs.boxes import BoxesDialog
from builder.window.dialogs.card import CardDialog
from builder.window.dialogs.scan import ScanDialog
from builder.window.palette.entries import PaletteEntry, card_entries, entries
from builder.window.palette.thumbnails import PaletteList
from builder.window.panels.base import Panel
from builder.window.preferences import Preferences
from builder.window.prompts import Options, Prompts
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.widgets import MAX_TYPED, Choice, TextLabel, ask, button, check_box, fill, row

_ALSO_CALLED = {"Fortress": "castle", "Jungle": "ticalla plants bushes"}


class PalettePanel(Panel):
    title = "Pieces"
    side = "left"
    scrolls = False
    watches = Changed.MAP | Changed.BOXES | Changed.PEN

    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        prompts: Prompts,
        tools: Toolbox,
        preferences: Preferences,
    ) -> None:
        super().__init__(editor, signals)
        signals.on(Changed.CARDS | Changed.STAMPS, self._forget_entries)
        self._prompts, self._tools, self._preferences = prompts, tools, preferences
        self._stock: Mapping[str, Stock] = {}
        self._used: Counter[str] = Counter()
        self._entries: list[PaletteEntry] = []
        self._stamp = ""
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.textChanged.connect(self.refresh_soon)
        self.search.setMaxLength(MAX_TYPED)
        self.search.returnPressed.connect(self._take_first)
        self.groups = Choice(chosen=self._jump)
        self.groups.setToolTip("Jump to a group")
        self.list = PaletteList(self.field, self._count_of)
        self.search.textChanged.connect(lambda _: self.list.scrollToTop())
        self.list.taken.connect(self.take)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.nothing = TextLabel(role="faint")
        self.only_owned = check_box(
            "Only mine", self._set_only_owned, "Hide the pieces that you do not own"
        )
        self.only_owned.setChecked(self._preferences.get("only_owned", False))
        self.team = TeamChoice(self.field, self._set_team, "Automatic")
        self.team.setToolTip(TEAM_TIP)
        self.whole_squad = check_box("Whole squad", self._set_whole_squad, WHOLE_SQUAD_TIP)
        self.add_figures = button("Add figures…", prompts.guarded(self._find_card))
        new_card = button("New card…", prompts.guarded(self._edit_card))
        boxes = button("What I own…", prompts.guarded(lambda: BoxesDialog(self, editor).run()))
        self.column.setContentsMargins(6, 6, 3, 6)
        fill(self.column, row(self.search, self.groups, stretch=0), self.nothing)
        self.column.addWidget(self.list, 1)
        self.column.addLayout(row(self.whole_squad, self.team, stretch=1))
        self.column.addLayout(row(self.add_figures, new_card))
        self.column.addLayout(row(self.only_owned, boxes, stretch=0))

    def refresh(self) -> None:
        field = self.field
        if not self._entries:
            self._entries = entries(field)
            self.list.forget_thumbnails()
        self._stock = stock_table(field, self.editor.owned)
        self._used = field.kind_counts + Counter(
            key for figure in field.figures for key in field.cards.ids_of(figure.card)
        )
        shown = [*filter(self._is_wanted, self._entries), *card_entries(field, self.search.text())]
        self.list.offer(shown)
        self.list.viewport().update()
        is_narrowed = self.only_owned.isChecked() and self.editor.owned
        self.nothing.say("" if shown else f"Nothing{' of yours' * bool(is_narrowed)} matches.")
        self.groups.offer([("", "Go to"), *{e.group: e.group for e in shown}.items()], "")
        self.only_owned.setEnabled(bool(self.editor.owned))
        tool = self._tools.tool
        if isinstance(tool, AddFigureTool):
            self.team.hold(tool.pen.team)
            self.whole_squad.setChecked(tool.whole_squad)
        for widget in (self.team, self.whole_squad):
            widget.setVisible(isinstance(tool, AddFigureTool))
        self.column.activate()  # the list must have its new height before it scrolls
        self.list.hold(self._in_hand())

    def rewind(self) -> None:
        """Show the top of the whole list."""
        self.search.clear()
        self.list.scrollToTop()

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _forget_entries(self) -> None:
        self._entries = []
        self.refresh_soon()

    def _in_hand(self) -> tuple[str, str] | None:
        tool = self._tools.tool
        if isinstance(tool, PlaceTool):
            return "piece", tool.pen.kind
        if isinstance(tool, AddFigureTool):
            return "figure", tool.pen.card
        is_stamp = isinstance(tool, StampTool) and tool.stamp.details.name
        return ("stamp", self._stamp) if is_stamp else None

    def _is_wanted(self, entry: PaletteEntry) -> bool:
        names = f"{entry.title} {entry.group} {_ALSO_CALLED.get(entry.group, '')}"
        words = names.casefold().replace(",", "").split()
        typed = self.search.text().casefold().replace("-", " ").split()
        if not all(
            any(want == word if want.isdigit() else want in word for word in words)
            for want in typed
        ):
            return False
        if entry.sort != "piece" or not (self.only_owned.isChecked() and self.editor.owned):
            return True
        return all(
            part in self._stock and self._stock[part].owned for part in kind_named(entry.key).stock
        )

    def _count_of(self, entry: PaletteEntry) -> tuple[str, bool]:
        used = self._used[entry.key]
        if entry.sort != "piece":
            return f"{used} placed" * bool(used), False
        kind = kind_named(entry.key)
        if kind.role is Role.ZONE:
            used = sum(zone.kind == kind.id for zone in zone_pieces(self.field)) if used else 0
            return counted(used, "space") * bool(used), False
        if not (kind.stock and self.editor.owned):
            return f"{used} used" * bool(used), False
        stock = self._stock.get(part := next(iter(kind.stock)), Stock(part, 0, 0))
        return f"{stock.used} / {stock.owned}", stock.short > 0

    def _jump(self, group: str) -> None:
        if group:
            item = self.list.item(self.list.rows.index(group))
            self.list.scrollToItem(item, QListWidget.ScrollHint.PositionAtTop)
            self.groups.setCurrentIndex(0)

    def _take_first(self) -> None:
        self.refresh()
        if self.list.rows:
            self.take(self.list.rows[1])

    def take(self, entry: PaletteEntry | str) -> None:
        if isinstance(entry, str):
            return
        if entry.sort == "piece":
            self._tools.take_pen(entry.key)
        elif entry.sort == "figure":
            self._tools.take_card(entry.key)
        else:
            self._stamp = entry.key
            self._prompts.attempt(lambda: self._tools.use(StampTool(self.editor, load(entry.key))))

    def _set_only_owned(self, on: bool) -> None:
        self._preferences.set("only_owned", on)
        self.refresh_soon()

    def _find_card(self) -> None:
        AddFiguresDialog(self, self.field, self._tools).run()

    def _set_team(self, team: str) -> None:
        self._tools.team = team
        if isinstance(tool := self._tools.tool, AddFigureTool):
            tool.pen = replace(tool.pen, team=team)

    def _set_whole_squad(self, on: bool) -> None:
        self._tools.whole_squad = on
        if isinstance(tool := self._tools.tool, AddFigureTool):
            tool.whole_squad = on

    def _show_menu(self, point: QPoint) -> None:
        place = self.list.indexAt(point).row()
        if place >= 0 and isinstance(entry := self.list.rows[place], PaletteEntry):
            self._prompts.show_menu(self._options(entry), self.list.mapToGlobal(point))

    def _options(self, entry: PaletteEntry) -> Options:
        if entry.sort == "stamp":
            return {"Delete this stamp…": lambda: self._delete_stamp(Path(entry.key))}
        if entry.sort == "figure":
            card = self.field.card(entry.key)
            options: dict[str, Callable[[], object]] = {
                "Edit this card, or enter its size…": lambda: self._edit_card(card),
                "New card like this…": lambda: self._edit_card(card, as_copy=True),
            }
            if card.id not in shipped_cards():
                options["Remove this card and its figures…"] = lambda: self._remove_card(card)
            elif card != shipped_cards()[card.id]:
                options["Use Hexsight's card again…"] = lambda: self._remove_card(card)
            return options
        if kind_named(entry.key).is_marker:
            return {}
        options = {"Replace its shape with my scan…": lambda: self._replace_shape(entry.key)}
        if self.field.scan(entry.key):
            options["Use Hexsight's shape again…"] = lambda: self._remove_scan(entry.key)
        return options

    def _remove_card(self, card: Card) -> None:
        question = f"Remove your card “{card.name}” from this map and from your library?"
        if ask(self, "Remove card", question, "Remove", "Cancel") == "Remove":
            for card_id in self.field.cards.ids_of(card.id):
                remove_card(self.editor.document, self.field.card(card_id))
            self.signals.send(Changed.CARDS)

    def _remove_scan(self, kind_id: str) -> None:
        question = f"Remove your scan of {kind_named(kind_id).name} from this map and your library?"
        if ask(self, "Remove scan", question, "Remove", "Cancel") == "Remove":
            remove_scan(self.editor.document, kind_id)
            self.signals.send(Changed.CARDS)

    def _edit_card(self, card: Card | None = None, as_copy: bool = False) -> None:
        CardDialog(self.editor, self._prompts, self._tools, card, as_copy).run()

    def _replace_shape(self, kind_id: str) -> None:
        ScanDialog(self.editor.document, self._prompts, kind_id).run()

    def _delete_stamp(self, path: Path) -> None:
        question = f"Delete the stamp “{path.stem}”? This cannot be undone."
        if ask(self, "Delete stamp", question, "Delete", "Cancel") == "Delete":
            path.unlink(missing_ok=True)
            self.signals.send(Changed.STAMPS)
