"""Finding cards by any part of their names."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from builder.model.cards import Card, shipped_cards
from builder.model.roster import Roster
from builder.support.text import plain_words


def matching(cards: Iterable[Card], typed: str, recent: Sequence[str] = ()) -> list[Card]:
    """Those that hold every typed word: the best matches first, and of those the most recent.

    A word that is in no name may be in a set, species or class, so `raelin swarm` finds one card.
    """
    wanted, ages = plain_words(typed), {card_id: age for age, card_id in enumerate(recent)}
    ranked = [
        ((rank, ages.get(card.id, len(ages)), plain_words(card.name)), card)
        for card in cards
        if (rank := _rank(card, wanted)) is not None
    ]
    return [card for _, card in sorted(ranked, key=lambda entry: entry[0])]


def listed(roster: Roster) -> list[Card]:
    """Each card once, though a map may hold a copy of it under its short id too."""
    return [
        card
        for card in roster.values()
        if card.id == card.full_id or replace(card, id=card.full_id) != roster[card.full_id]
    ]


def title_of(card: Card) -> str:
    """A card that shares its name with another is told apart by its set."""
    # Namesakes' ids start alike, which saves reading every card before the first frame.
    cards, stem = shipped_cards(), card.id.partition("-")[0]
    alike = (key for key in cards if key.startswith(stem) and key != card.full_id)
    is_shared = any(cards[key].name == card.name for key in alike)
    return f"{card.name} ({set_of(card)})" if is_shared else card.name


def set_of(card: Card) -> str:
    return card.box or ("Any figure" if card.id.startswith("stand-in") else "My own")


def _rank(card: Card, wanted: tuple[str, ...]) -> int | None:
    name = plain_words(card.name)
    if all(any(word.startswith(want) for word in name) for want in wanted):
        return int(name != wanted)
    letters = "".join(name)
    if not (missing := [want for want in wanted if want not in letters]):
        return 2
    others = plain_words(" ".join([card.box, *card.species, *card.classes]))
    return 3 if all(any(word.startswith(want) for word in others) for want in missing) else None
