"""One Army Card in a game: its numbers, what is left of it, and what lies on it."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from builder.game.facts import COUNTERS
from builder.game.game import Game
from builder.game.powers.spirits import ON_A_CARD
from builder.game.state import ArmyCard, OrderMarker
from builder.model.cards import Card
from builder.rules.coverage import left_to_players
from builder.rules.effects import power_names
from builder.support.wording import counted, series
from builder.window.play_panels.chips import MarkerChips
from builder.window.play_panels.portraits import Portrait
from builder.window.widgets import TextLabel, fill, plain_tip, row

_NUMBERS = {"move": "Move", "range": "Range", "attack": "Att", "defense": "Def"}


class ArmyCardView(QWidget):
    def __init__(self, card: Card, place: int, colour: str, clicked: Callable[[], object]) -> None:
        super().__init__()
        self._colour, self._clicked = colour, clicked
        self.is_active = False
        self.portrait = Portrait(card, colour, place)
        self.name, self.numbers, self.left = TextLabel(), TextLabel(role="faint"), TextLabel()
        self.name.setStyleSheet("font-weight: bold")
        self.numbers.setStyleSheet("font-size: 11px")
        self.notes = TextLabel(role="faint")
        self.markers = MarkerChips()
        words = fill(
            QVBoxLayout(), self.name, self.numbers, row(self.left, self.markers, stretch=0)
        )
        words.addWidget(self.notes)
        words.setSpacing(0)
        sides = QHBoxLayout(self)
        sides.setContentsMargins(5, 3, 3, 3)
        sides.setSpacing(3)
        sides.addWidget(self.portrait, 0, Qt.AlignmentFlag.AlignTop)
        sides.addLayout(words, 1)

    def display(
        self, game: Game, own: ArmyCard, markers: Sequence[OrderMarker], is_active: bool
    ) -> None:
        table = game.table
        card = table.field.card_of(table.figure(own.figures[0]))
        self.is_active = is_active
        self.name.say(card.name + f" ×{own.copies}" * (own.copies > 1))
        self.numbers.say(
            "  ".join(f"{word} {getattr(card, key)}" for key, word in _NUMBERS.items())
        )
        self.left.say(_left(game, own))
        self.notes.say("\n".join(_notes(game, own, card)))
        self.markers.hold(markers)
        self.setEnabled(game.state.is_in_play(own.id))
        self.setToolTip(plain_tip(_tip(game, card)))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._clicked()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, box = self.palette(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = QPen(palette.link(), 2) if self.is_active else QPen(palette.mid(), 1)
            painter.setPen(rim)
            ground = palette.base() if self.isEnabled() else palette.window()
            painter.setBrush(palette.midlight() if self.is_active else ground)
            painter.drawRoundedRect(box, 6, 6)
            painter.fillRect(QRectF(2, 7, 3, box.height() - 12), QColor(self._colour))


def _left(game: Game, own: ArmyCard) -> str:
    state = game.state
    standing = state.figures_of(own.id)
    if not standing:
        if state.is_in_play(own.id):
            return "Off the map" if state.figures_of(own.id, "reserve") else "To be placed"
        return "Destroyed" if state.figures_of(own.id, "destroyed") else "Out of the game"
    wounds = sum(state.figures[each].wounds for each in standing)
    hurt = f", {counted(wounds, 'wound')}" * bool(wounds)
    if len(own.figures) > 1:
        return f"{len(standing)} of {len(own.figures)} figures{hurt}"
    life = game.table.life_of(standing[0])
    return f"Life {life - wounds} of {life}" if wounds else f"Life {life}"


def _notes(game: Game, own: ArmyCard, card: Card) -> Iterator[str]:
    figures = [game.state.figures[each] for each in own.figures]
    if changes := figures[0].figure.changes:
        gains = [f"{n:+} {key.title()}" for key in _NUMBERS if (n := getattr(changes, key, 0))]
        if gains := [*gains, *changes.gained]:
            yield f"Gained {series(gains)}"
        if changes.negated:
            yield "Its powers are negated"
    if any(ON_A_CARD in each.counters for each in figures):
        yield "Its spirit is on another card"
    for name, count in own.counters.items():  # the rest are the powers' own notes
        if name == COUNTERS or name.endswith(", uses"):
            yield f"{name}: {count}"
        elif any(power.startswith(name) for power in power_names(card)):
            yield f"{name}: {count} left"
    if game.settings.rules.card_powers and (powers := left_to_players(card)):
        yield f"Left to you: {series(powers)}"


def _tip(game: Game, card: Card) -> str:
    numbers = " · ".join(f"{key.title()} {getattr(card, key)}" for key in ("life", *_NUMBERS))
    about = f"{card.size.title()} {card.height} · {counted(game.settings.cost_of(card), 'point')}"
    return "\n".join([card.name, numbers, about, *power_names(card)])
