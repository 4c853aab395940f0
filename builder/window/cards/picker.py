"""The one dialog in which a card is chosen, and the button that opens it."""

from collections.abc import Callable, Container

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from builder.model import library
from builder.model.battlefield import Battlefield
from builder.model.cards import SHORT_IDS, Card
from builder.support.wording import counted
from builder.window.cards.card_list import CardList
from builder.window.cards.card_view import CardView
from builder.window.cards.search import listed, matching, set_of, title_of
from builder.window.dialog import Dialog
from builder.window.widgets import (
    MAX_TYPED,
    Choice,
    TextLabel,
    button,
    check_box,
    fill,
    plain_tip,
    row,
)

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -8,
    Qt.Key.Key_PageDown: 8,
}
_OWN_KEY = "Alt+O"


class CardPicker(Dialog):
    """Type, choose with the arrows, and press Enter."""

    def __init__(
        self,
        parent: QWidget,
        field: Battlefield,
        current: str = "",
        title: str = "Choose a card",
        verb: str = "Choose",
        only: Container[str] | None = None,
    ) -> None:
        """`only` holds the ids of the cards to offer."""
        super().__init__(parent, title, verb)
        self._cards = [card for card in listed(field.cards) if only is None or card.id in only]
        self.search = QLineEdit(placeholderText="Any part of a name", clearButtonEnabled=True)
        self.search.setMaxLength(MAX_TYPED)
        self.search.textChanged.connect(lambda _: self._narrow())
        self.search.installEventFilter(self)
        sets = sorted(set(map(set_of, self._cards)), key=str.casefold)
        generals = sorted({card.general for card in self._cards} - {""}, key=str.casefold)
        self.sets, self.generals = (
            Choice([("", every), *((name, name) for name in names)], lambda _: self._narrow())
            for every, names in (("Every set", sets), ("Every general", generals))
        )
        self.only_owned = check_box("&I own", lambda _: self._narrow(), "Only the ticked cards")
        self.list, self.view = CardList(), CardView()
        self.list.recent, self.list.owned = library.recent_cards(), library.owned_cards()
        self.list.currentRowChanged.connect(lambda _: self._show_card())
        self.list.itemDoubleClicked.connect(lambda _: self.accept())
        self.list.ticked.connect(lambda card: self._toggle([card]))
        self.count = TextLabel(role="faint")
        self.own_all = button("", lambda: self._toggle(list(self.list.cards)))
        self.own = check_box("I &own this card", lambda _: self._toggle(self._current()), _OWN_KEY)
        for box in (self.own, self.only_owned):
            box.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # their keys work, and the typing goes on
        self._lay_out()
        self._narrow(current if current in {c.id for c in self._cards} else SHORT_IDS.get(current))
        self.error.say(" ".join(library.problems()[:1]))

    @property
    def card(self) -> Card | None:
        return self.list.card

    def choose(self) -> Card | None:
        """Show it, and return the card, or None if the user cancels."""
        return self.card if self.run() else None

    def carry_out(self) -> bool:
        if card := self.card:
            self.try_to(lambda: library.note_recent(card.id))  # a full disk must not stop a choice
        return card is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through the list while the typing goes on."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self.list.step(_STEPS[event.key()])
            return True
        return False

    def _lay_out(self) -> None:
        filters = row(self.sets, self.generals, self.only_owned)
        filters.setStretch(0, 4)
        filters.setStretch(1, 3)
        foot = row(self.count, self.own_all, stretch=0)
        self.beside = fill(QVBoxLayout(), self.view, self.own)
        sides = QHBoxLayout()
        sides.setSpacing(14)
        sides.addLayout(fill(QVBoxLayout(), self.search, filters, self.list, foot), 4)
        sides.addLayout(self.beside, 5)
        self.column.addLayout(sides)
        self.resize(880, 580)

    def _narrow(self, current: str | None = None) -> None:
        cards = [
            card
            for card in self._cards
            if self.sets.key in ("", set_of(card))
            and self.generals.key in ("", card.general)
            and (card.id in self.list.owned or not self.only_owned.isChecked())
        ]
        self.list.offer(matching(cards, self.search.text(), library.recent_cards()), current or "")
        is_unticked = self.only_owned.isChecked() and not self.list.owned
        nothing = "No card is ticked as yours yet." if is_unticked else "No card matches."
        self.count.say(counted(self.list.count(), "card") if self.list.cards else nothing)
        self._show_card()
        self.search.setFocus()

    def _current(self) -> list[Card]:
        return [self.card] if self.card else []

    def _owns(self, cards: list[Card]) -> bool:
        return bool(cards) and all(card.id in self.list.owned for card in cards)

    def _show_card(self) -> None:
        self.view.display(self.card)
        self.own.setChecked(self._owns(self._current()))
        self.own_all.setText(
            "Untick these" if self._owns([*self.list.cards]) else "I own all these"
        )
        # All the cards at once would wipe out the ticks made one by one.
        self.own_all.setEnabled(bool(self.list.cards and (self.sets.key or self.search.text())))
        self.own_all.setToolTip("Choose a set, to tick all its cards")
        accepts = QDialogButtonBox.ButtonRole.AcceptRole
        ok = (each for each in self.buttons.buttons() if self.buttons.buttonRole(each) == accepts)
        for widget in (self.own, *ok):
            widget.setEnabled(self.card is not None)

    def _toggle(self, cards: list[Card]) -> None:
        self.try_to(lambda: library.set_owned([c.id for c in cards], not self._owns(cards)))
        self.list.owned = library.owned_cards()
        self.list.viewport().update()
        self._show_card()
        self.search.setFocus()


class CardChoice(Choice):
    """Shows one card as a drop-down box would, and opens the picker in place of a list."""

    def __init__(
        self, field: Battlefield, card: str, chosen: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(chosen=chosen)
        self._field = field
        self.hold(card)

    def hold(self, card: str) -> None:
        title = title_of(self._field.card(card))
        self.offer([(card, title)], card)
        self.setToolTip(plain_tip(title))

    def showPopup(self) -> None:
        card = CardPicker(self, self._field, self.key).choose()
        self.hidePopup()
        if card and card.id not in self._field.cards.ids_of(self.key):
            self.hold(card.id)
            self.activated.emit(0)
