"""One army's list, and what it comes to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from builder.model.armies import Army, ArmyLine, army_lines
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.start_zones import start_zones
from builder.scene import marks
from builder.shapes.teams import team_colour
from builder.support.errors import HexsightError
from builder.support.text import excerpt
from builder.support.wording import counted, series
from builder.window.cards.search import set_of, title_of
from builder.window.team_icons import team_icon
from builder.window.widgets import (
    Choice,
    TextLabel,
    button,
    clear_layout,
    configured,
    plain_tip,
    sentence,
    stack,
)

_EXAMPLE = "Paste or type an army, such as:\n\nMarro Stingers x3\nRaelin (RotV)\nKrug"
_MOST_OFFERED = 4
_MOST_NOTED = 2


class ArmyColumn(QWidget):
    def __init__(
        self, field: Battlefield, teams: list[str], team: str, changed: Callable[[], object]
    ) -> None:
        super().__init__()
        self._field, self._changed = field, changed
        self._room = {name: len(spaces) for name, spaces in start_zones(field).items()}
        self.lines: list[ArmyLine] = []
        self.mistake = ""
        self.team = Choice(chosen=lambda _: self._read())
        self.team.offer([(each, self._team_title(each)) for each in teams], team)
        self.team.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for place, each in enumerate(teams):
            self.team.setItemIcon(place, team_icon(team_colour(field, each)))
        self.text = configured(QPlainTextEdit(), placeholderText=_EXAMPLE, tabChangesFocus=True)
        self.text.setFixedHeight(7 * self.text.fontMetrics().lineSpacing())
        self.text.textChanged.connect(self._read)
        self.table = configured(QTreeWidget(), rootIsDecorated=False, minimumHeight=150)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.table.setHeaderLabels(["Card", "Figures", "Printed", "Now"])
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.total, self.warning = TextLabel(role="heading"), TextLabel(role="caution")
        self._namesakes = QVBoxLayout()
        column = stack(self, self.team, self.text, self.table, self.total, self.warning)
        column.addLayout(self._namesakes)
        column.setStretchFactor(self.table, 1)
        self.setMinimumWidth(300)

    @property
    def army(self) -> Army:
        return Army.of(self.lines)

    def _team_title(self, team: str) -> str:
        room = self._room.get(team)
        return f"{team}: " + (
            f"start zone of {counted(room, 'space')}" if room else "no start zone"
        )

    def _read(self) -> None:
        try:
            self.lines = army_lines(self.text.toPlainText(), self._field.cards)
            self.mistake = next((line.mistake for line in self.lines if line.mistake), "")
        except HexsightError as error:
            self.lines, self.mistake = [], str(error)
        self.table.clear()
        self.table.addTopLevelItems([_row_of(line) for line in self.lines])
        army, room = self.army, self._room.get(self.team.key, 0)
        total = f"{army.points:,} points as printed, {army.current_points:,} now"
        self.total.say(f"{total} · {counted(army.figure_count, 'figure')}" if army.cards else "")
        crowded = f"It needs {army.spaces} spaces, and the zone has {room}."
        self.warning.say(
            sentence(self.mistake) if self.mistake else crowded * (0 < room < army.spaces)
        )
        clear_layout(self._namesakes)
        shared = [line for line in self.lines if line.choices]
        for line in shared[:_MOST_NOTED]:
            self._offer_namesakes(line)
        if rest := series(f"“{excerpt(line.text, 30)}”" for line in shared[_MOST_NOTED:]):
            self._note(f"The oldest card is taken for {excerpt(rest, 200)} too.")
        self._changed()

    def _offer_namesakes(self, line: ArmyLine) -> None:
        taken, *others = line.choices
        are_namesakes = len({card.name for card in line.choices}) == 1
        title = set_of if are_namesakes else title_of
        note = (
            f"“{excerpt(line.text, 30)}” could be {len(line.choices)} cards. "
            f"The oldest is taken, {'from ' * are_namesakes}{title(taken)}. Click for another:"
        )
        offers = QGridLayout()
        for place, card in enumerate(others[:_MOST_OFFERED]):
            tip = f"{title_of(card)}, {card.points} points"
            offer = button(excerpt(title(card), 26), partial(self._take, line, card), tip)
            offer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            offers.addWidget(offer, *divmod(place, 2))
        self._note(note)
        self._namesakes.addLayout(offers)

    def _note(self, text: str) -> None:
        self._namesakes.addWidget(label := TextLabel(text, "faint"))
        label.show()

    def _take(self, line: ArmyLine, card: Card) -> None:
        text, (start, end) = self.text.toPlainText(), line.span
        copies = f" x{line.copies}" * (line.copies > 1)
        self.text.setPlainText(f"{text[:start]}{card.id}{copies}{text[end:]}")


def _row_of(line: ArmyLine) -> QTreeWidgetItem:
    if (card := line.card) is None:
        row = QTreeWidgetItem([excerpt(line.text), "?", "?", "?"])
        row.setForeground(0, QColor(marks.BAD))
        row.setToolTip(0, plain_tip(sentence(line.mistake)))
    else:
        numbers = line.figure_count, line.copies * card.points, line.copies * card.current_points
        title = f"{line.copies} × " * (line.copies > 1) + title_of(card)
        row = QTreeWidgetItem([title, *map(str, numbers)])
        row.setToolTip(0, plain_tip(title))
    for place in (1, 2, 3):
        row.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row
