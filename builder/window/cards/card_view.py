"""One card: its numbers, its powers, and its figures with their Hit Zones."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.model.cards import Card
from builder.rules.coverage import left_to_players
from builder.rules.effects import is_applied, power_names
from builder.support.wording import counted
from builder.window.cards.portraits import HitZones
from builder.window.cards.search import set_of
from builder.window.steady import keeping_its_room
from builder.window.widgets import TextLabel, pixmap_of, single_shot, stack

PAUSE_MS = 120  # with no key pressed, before a figure is built
_NUMBERS = ("life", "move", "range", "attack", "defense", "height")


class HitZoneView(QWidget):
    """Draws once the choice has rested, so that typing never waits. A drag turns the figures."""

    def __init__(self) -> None:
        super().__init__()
        self.picture = QPixmap()
        self._shown: tuple[Card | None, int | None] = (None, None)
        self._figures: HitZones | None = None
        self._turn, self._last = 0.0, QPointF()
        self._drawer = single_shot(self, PAUSE_MS, self._draw)
        self.setMinimumHeight(150)
        self.setToolTip("Drag to turn")

    def display(self, card: Card | None, pose: int | None = None) -> None:
        """Every pose, unless one is given."""
        if (card, pose) != self._shown:
            self._shown, self._figures, self._turn = (card, pose), None, 0
            self.picture = QPixmap()
            self._drawer.start(PAUSE_MS)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.drawPixmap(0, 0, self.picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawer.start(PAUSE_MS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._turn -= (event.position() - self._last).x() / 60
        self._last = event.position()
        self._draw(passes=1)
        self._drawer.start(PAUSE_MS)

    def _draw(self, passes: int = 4) -> None:
        card, pose = self._shown
        if card and self.isVisible():
            self._figures = self._figures or HitZones(card, pose)
            if self._figures.build_one():
                self._drawer.start(1)  # keys are heard between one figure and the next
                return
            size = self.size() * (ratio := self.devicePixelRatioF())
            picture = self._figures.picture((size.width(), size.height()), self._turn, passes)
            self.picture = pixmap_of(picture, ratio)
            self.update()


class CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.kind = TextLabel(role="title"), TextLabel(role="faint")
        self.points, self.powers, self.source = TextLabel(), TextLabel(), TextLabel(role="faint")
        self.figures = HitZoneView()
        self.numbers = {key: TextLabel("0", "title") for key in _NUMBERS}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for place, (key, number) in enumerate(self.numbers.items()):
            for line, label in enumerate((TextLabel(key.title(), "faint"), number)):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                grid.addWidget(label, line, place)
            grid.setColumnStretch(place, 1)
        parts = self.name, self.kind, grid, self.points, self.powers, self.figures, self.source
        stack(self, *parts).setStretchFactor(self.figures, 1)
        keeping_its_room(self)

    def display(self, card: Card | None) -> None:
        self.setVisible(card is not None)
        self.figures.display(card)
        if card is None:
            return
        self.name.say(card.name)
        self.kind.say(_kind(card))
        for key, label in self.numbers.items():
            label.say(str(getattr(card, key)))
        now = f" as printed, {card.current_points} now" * (card.current_points != card.points)
        self.points.say(f"{counted(card.points, 'point')}{now}")
        self.powers.say(_powers(card))
        self.source.say(f"Red is the Hit Zone, green a Target Point. {_source(card)}")


def _kind(card: Card) -> str:
    force = f"squad of {card.figure_count}" if card.squad else "hero"
    bulk = card.size.title() + f", {card.hexes} hexes" * (card.hexes > 1)
    lines = (
        (set_of(card), card.general, f"{card.rarity.title()} {force}"),
        (", ".join(card.species), ", ".join(card.classes), card.personality, bulk),
    )
    return "\n".join(" · ".join(filter(None, line)) for line in lines)


def _powers(card: Card) -> str:
    names, left = power_names(card), left_to_players(card)
    lines = {
        "Powers applied": [name for name in names if is_applied(name)],
        "Applied in a game": [name for name in names if not is_applied(name) and name not in left],
        "Powers not applied": left,
    }
    return "\n".join(f"{title}: {', '.join(names)}" for title, names in lines.items() if names)


def _source(card: Card) -> str:
    if card.mesh:
        return "The figure is your own mesh."
    if card.figures:
        return "The outline is measured from the card; its depth and scale are estimates."
    return "The figure is only a body plan, not measured from a card."
