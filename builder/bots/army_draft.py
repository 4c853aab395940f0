"""Drafting an army that fits its start zone and works together."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from builder.bots.outlook import auras_of
from builder.game.actions import Decline, DraftCard, GameAction
from builder.game.drafting import DraftQuestion
from builder.game.placing import start_spaces
from builder.game.table import Table
from builder.model.cards import Card
from builder.rules.coverage import left_to_players
from builder.rules.turn_powers import TURN_POWERS

_MOST_COPIES = 4
_SMALL_CHANGE = 60  # points


def draft_card(table: Table, question: DraftQuestion, rng: Random) -> GameAction:
    taken = table.taken_spaces()
    room = len(set(start_spaces(table, question.player)) - taken)
    cards = {key: table.field.card(key) for key in question.cards()}
    fitting = [key for key, card in cards.items() if _spaces(card) <= room]
    if not fitting and question.optional:
        return Decline()
    points, army = question.points_left, question.army

    def appeal(key: str) -> tuple[bool, float]:
        card = cards[key]
        cost = table.settings.cost_of(card)
        # The zone must not fill up while points are left.
        crowding = max(0.0, _spaces(card) / max(1, room) - cost / max(1, points))
        # The heart of an army comes first, and its small change last.
        size = min(cost, 1.5 * _SMALL_CHANGE) / _SMALL_CHANGE + (cost >= 0.9 * points)
        return _is_applied(card), size - 4 * crowding + _fit(card, army) + rng.random()

    return DraftCard(max(fitting or cards, key=appeal))


def _spaces(card: Card) -> int:
    drops = any(power.drops for power in TURN_POWERS.of(card))
    return 0 if drops else card.hexes * card.figure_count


@lru_cache(maxsize=1024)
def _is_applied(card: Card) -> bool:
    """A bot pays for powers that a game does not apply, and gets nothing for them."""
    return not left_to_players(card)


def _fit(card: Card, army: Sequence[Card]) -> float:
    """How much better it is with these cards than alone."""
    others = [each for each in army if each.id != card.id]
    copies = len(army) - len(others)
    fit = 0.6 * card.squad * (not any(each.squad for each in army))
    fit += 0.5 * (card.range > 3 and not any(each.range > 3 for each in army))
    fit += 1.2 * (0 < copies < _MOST_COPIES and card.squad) / max(1, copies - 1)
    for squad in dict.fromkeys(others):
        if _bonds(squad, card):
            fit += 1.5 / (1 + sum(_bonds(squad, each) for each in army)) ** 2
    fit += 1.0 * any(_bonds(card, each) for each in others)
    fit += 0.6 * any(_lends(card, each) or _lends(each, card) for each in others)
    return fit


def _bonds(card: Card, partner: Card) -> bool:
    bonds = (power.who.only for power in TURN_POWERS.of(card) if power.bond)
    return any(only and only.fit(partner) for only in bonds)


def _lends(holder: Card, card: Card) -> bool:
    return card.squad and any(not a.who.only or a.who.only.fit(card) for a in auras_of(holder))
