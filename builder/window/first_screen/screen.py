"""The first screen: the four jobs, the user's own work and the shipped maps."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from builder.model.battlefield import Battlefield
from builder.support.resources import EXAMPLE_SHOT, shipped
from builder.window.files.commands import FileCommands
from builder.window.first_screen.gallery import Gallery
from builder.window.first_screen.job_card import JobCard
from builder.window.first_screen.own_work import OwnWork
from builder.window.preferences import Preferences
from builder.window.prompts import Prompts
from builder.window.widgets import TextLabel, button, configured, row, stack

_JOBS = {
    "design": ("Design a map", "Start with an empty table. Place tiles, or sculpt hills."),
    "generate": ("Generate a map", "Hexsight designs battlefields from the boxes that you own."),
    "shot": ("Settle a shot", "Find out whether one figure sees another, and the dice."),
    "play": ("Play a game", "Lead an army against a bot, or a friend at this screen."),
}
_WELCOME = "Hexsight", "Heroscape battlefields in 3D. What would you like to do?"


@dataclass(frozen=True)
class _MapWanted:
    """A job that waits for its map."""

    title: str
    advice: str
    begin: Callable[[], object]
    has_examples: bool


class FirstScreen(QWidget):
    def __init__(
        self,
        field: Battlefield,
        files: FileCommands,
        prompts: Prompts,
        preferences: Preferences,
        *,
        settle: Callable[[], object],
        play: Callable[[], object],
        read_manual: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        """`settle` and `play` begin those jobs on the open map."""
        super().__init__()
        self._field, self._files, self._prompts = field, files, prompts
        self._preferences, self._leave = preferences, leave
        self._wanted: _MapWanted | None = None
        advice = "Choose the map that is on your table. Then you click where the two figures stand."
        shot = _MapWanted("Settle a shot", advice, settle, True)
        advice = "Choose a battlefield. The armies are ready, and a bot is your opponent."
        game = _MapWanted("Play a game", advice, play, False)
        jobs = files.new, files.generate, partial(self._ask, shot), partial(self._ask, game)
        self.cards = {key: JobCard(key, *words) for key, words in _JOBS.items()}
        for card, job in zip(self.cards.values(), jobs, strict=True):
            card.clicked.connect(lambda _, job=job: prompts.attempt(job))
        self.title, self.advice = TextLabel(), TextLabel(role="faint")
        self.example = button(
            "Show me an example", partial(self._open, shipped("maps") / EXAMPLE_SHOT)
        )
        self.lay_tiles = button("Lay out my own table", prompts.guarded(self._lay_tiles))
        self.open_map = button("Use the open map", prompts.guarded(self._go_on))
        self.manual = button("Manual", prompts.guarded(read_manual))
        self.back = button("Back", self.step_back, "Esc")
        self.own_work = OwnWork(prompts, files.leftovers, self._choose)
        self.gallery = Gallery()
        self._shelf, self._jobs = TextLabel(role="heading"), QWidget()
        for source in (self.own_work, self.gallery):
            source.picked.connect(self._open)
        self._lay_out()

    def welcome(self) -> None:
        self._ask(None)

    def step_back(self) -> None:
        if self._wanted:
            self.welcome()
        else:
            self._leave()

    def _ask(self, wanted: _MapWanted | None) -> None:
        self._wanted, has_map = wanted, bool(self._field.pieces)
        title, advice = (wanted.title, wanted.advice) if wanted else _WELCOME
        self.title.say(title)
        self.advice.say(advice)
        has_examples = not wanted or wanted.has_examples
        self._shelf.say("Battlefields" + " and rulebook examples" * has_examples)
        self.gallery.show_examples(has_examples)
        self.gallery.setCurrentRow(0)
        self.gallery.clearSelection()
        self.own_work.list_recent(self._preferences.recent_files)
        self.own_work.list_leftovers(not wanted)
        self._jobs.setVisible(not wanted)
        for for_a_shot in (self.lay_tiles, self.example):
            for_a_shot.setVisible(bool(wanted and wanted.has_examples))
        self.open_map.setVisible(bool(wanted) and has_map)
        self.back.setText("Back" if wanted else "Back to the map")
        self.back.setVisible(bool(wanted) or has_map)
        (self.gallery if wanted else self.cards["design"]).setFocus()

    def _choose(self) -> None:
        if path := self._files.choose_path():
            self._open(path)

    def _open(self, path: Path) -> None:
        def open_it() -> None:
            if self._files.open(path):
                self._go_on()

        self._prompts.attempt(open_it)

    def _lay_tiles(self) -> None:
        if self._files.may_discard():
            self._files.start(Battlefield())
            self._prompts.say("Lay only what the shot crosses. Then press Referee.")

    def _go_on(self) -> None:
        self._leave()
        if self._wanted:
            self._wanted.begin()

    def _lay_out(self) -> None:
        mark = QIcon(str(shipped("assets") / "hexsight.svg"))
        logo, words, shelf = QLabel(), QWidget(), QWidget()
        logo.setPixmap(mark.pixmap(QSize(46, 46), self.devicePixelRatioF()))
        self.title.setStyleSheet("font-size: 22px; font-weight: bold")
        stack(words, self.title, self.advice).setSpacing(0)
        buttons = self.lay_tiles, self.example, self.open_map, self.manual, self.back
        head = configured(row(logo, words, *buttons, stretch=1), spacing=10)
        stack(self._jobs, configured(row(*self.cards.values()), spacing=14))
        self._shelf.setMinimumHeight(self.own_work.open.sizeHint().height())
        stack(shelf, self._shelf, self.gallery)
        self.own_work.setFixedWidth(300)
        below: QHBoxLayout = configured(row(self.own_work, shelf, stretch=1), spacing=14)
        column = configured(stack(self, head, self._jobs, below), spacing=14)
        column.setStretchFactor(below, 1)
        self.setMaximumSize(1420, 960)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
