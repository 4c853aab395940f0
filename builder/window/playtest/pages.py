"""The pages of a playtest's report, under its start zones."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QListView, QWidget

from builder.bots.playtesting import sentences
from builder.bots.playtesting.heat import PLAYTEST_OVERLAYS
from builder.bots.playtesting.report import PlayedGame, PlaytestReport
from builder.bots.playtesting.sentences import PlaytestFinding
from builder.bots.playtesting.shares import WinShare
from builder.support.wording import counted
from builder.window.balance.legend import OverlayLegend
from builder.window.balance.marks import highlight_marks, overlay_labels, overlay_marks
from builder.window.playtest.share_bars import ShareBar, ShareBars
from builder.window.view.display import Display
from builder.window.widgets import Choice, TextLabel, button, check_box, configured, stack

Index = QModelIndex | QPersistentModelIndex
_LAYER = "playtest"
_HEAT = {
    "stood": "Where figures stood",
    "shot": "Where figures attacked from",
    "died": "Where figures died",
    "unused": "Spaces never used",
    "landmarks": "Glyphs and peaks",
}


class ReportPage(QWidget):
    title = ""

    def display(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        raise NotImplementedError


def _paragraphs(findings: Sequence[PlaytestFinding], *topics: str) -> str:
    return "\n\n".join(each.text for each in findings if each.topic in topics)


class FindingsPage(ReportPage):
    title = "Findings"

    def __init__(self) -> None:
        super().__init__()
        self.comparison, self.zones, self.rest = TextLabel(), TextLabel(), TextLabel()
        self.caveats = TextLabel(role="faint")
        self.zones.setStyleSheet("font-weight: bold")
        stack(self, self.comparison, self.zones, self.rest, self.caveats, None).setSpacing(12)

    def display(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        found = sentences.findings(report)
        self.comparison.say("\n".join(sentences.comparison(earlier, report)) if earlier else "")
        self.zones.say(_paragraphs(found, "zones"))
        self.rest.say(_paragraphs(found, "initiative", "length", "unused"))
        self.caveats.say("\n".join(sentences.caveats(report)))


class ArmiesPage(ReportPage):
    title = "Armies"

    def __init__(self) -> None:
        super().__init__()
        self.armies, self.styles, self.favours = (
            ShareBars(long_titles=True),
            ShareBars(),
            TextLabel(),
        )
        stack(self, self.styles, self.armies, self.favours, None).setSpacing(12)

    def display(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        self.armies.display([ShareBar(each.name, each) for each in report.armies], report.even)
        styles = [ShareBar(f"All {each.name}", each) for each in report.styles]
        self.styles.display(styles, report.even)
        self.favours.say(_paragraphs(sentences.findings(report), "styles"))


class SpacesPage(ReportPage):
    """Its marks are on the map for as long as it is shown."""

    title = "Spaces"

    def __init__(self, display: Display, changed: Callable[[], object]) -> None:
        super().__init__()
        self._display = display
        self.choice = Choice(_HEAT.items(), lambda _: changed())
        self.choice.setAccessibleName("Show on the map")
        self.numbers = check_box("All numbers", lambda _: changed())
        self.legend, self.note, self.holders = OverlayLegend(), TextLabel(), ShareBars()
        stack(self, self.choice, self.numbers, self.legend, self.holders, self.note, None)

    def display(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        make = PLAYTEST_OVERLAYS.get(self.choice.key)
        overlay = make(report) if make else None
        self.numbers.setVisible(bool(overlay and overlay.labels))
        self.legend.show_bands(overlay.bands if overlay else ())
        holders: list[WinShare] = [] if overlay else [each.holder for each in report.holdings]
        self.holders.display([ShareBar(each.name, each) for each in holders], report.even)
        self.withdraw()
        if overlay:
            self.note.say(overlay.note)
            self._display.set_marks(_LAYER, overlay_marks(overlay))
            if self.numbers.isChecked():
                self._display.set_labels(_LAYER, overlay_labels(overlay, overlay.labels))
        else:
            held = _paragraphs(sentences.findings(report), "landmark")
            self.note.say(held or "The map has no glyph or peak.")
            spaces = (each.space for each in report.holdings)
            self._display.set_marks(_LAYER, highlight_marks(report.board, spaces, ()))

    def withdraw(self) -> None:
        self._display.set_marks(_LAYER, [])
        self._display.set_labels(_LAYER, [])


class _GameList(QAbstractListModel):
    """A row for every game that is to be played, so that none moves as they come in."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.report: PlaytestReport | None = None
        self.played: dict[int, PlayedGame] = {}

    def follow(self, report: PlaytestReport) -> None:
        self.played = {game.number: game for game in report.played}
        if self.report and self.report.schedule is report.schedule:
            self.dataChanged.emit(self.index(0), self.index(report.schedule.games - 1))
        else:
            self.beginResetModel()
            self.report = report
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self.report.schedule.games if self.report else 0

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not self.report:
            return None
        schedule, number, outcome = self.report.schedule, index.row(), "not played"
        if game := self.played.get(number):
            ending = f"{game.winner} won" if game.winner else "nobody won"
            outcome = f"{ending} in {counted(game.rounds, 'round')}"
        seated = zip(schedule.seats, schedule.lineup(number), strict=True)
        armies = (f"{s.name}: {schedule.entrants[n].name}" for s, n in seated if n is not None)
        return "\n    ".join([f"Game {number + 1:,}: {outcome}", *armies])


_WATCH = "Watch this game"


class GamesPage(ReportPage):
    title = "Games"

    def __init__(self, replay: Callable[[PlaytestReport, int], object]) -> None:
        super().__init__()
        self._replay, self._games = replay, _GameList(self)
        self.list = configured(QListView(), uniformItemSizes=True, spacing=3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self._games)
        self.list.doubleClicked.connect(lambda _: self._open())
        self.open = button(_WATCH, self._open, "It is played again in Play mode")
        stack(self, self.list, self.open)

    def display(self, report: PlaytestReport, earlier: PlaytestReport | None) -> None:
        self._games.follow(report)
        if not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self._games.index(0))

    def show_waiting(self, is_waiting: bool) -> None:
        self.open.setText("Getting the game ready…" if is_waiting else _WATCH)

    def _open(self) -> None:
        if self._games.report:
            self._replay(self._games.report, self.list.currentIndex().row())
