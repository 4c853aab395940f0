"""What a card may do, after moving, to strengthen the turn's attacks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from builder.game.attack_limits import specials_of
from builder.game.choices import choose_figure
from builder.game.dice import roll_d20
from builder.game.events import PowerUsed
from builder.game.facts import turn_of
from builder.game.questions import Offer, Play
from builder.game.state import CardTurn
from builder.game.supplies import combat_powers, full_supply, tokens_left
from builder.game.table import TableHooks
from builder.game.wounds import destroy
from builder.rules.combat_powers import CombatPower, Gamble
from builder.rules.contest import AttackOptions


class Boosts(TableHooks):
    """A turn's counter, under the power's name, is 1 if it worked and 0 if it was tried in vain."""

    def card_joined(self, card: int) -> None:
        """Supplies go on the card at once, for the players to see."""
        own = self.table.state.cards[card]
        for power in combat_powers(self.table, own.figures[0]):
            if power.token_each or (power.declares and power.supply):
                own.counters[power.name] = full_supply(own, power)
        for special in specials_of(self.table, own.figures[0]):
            if special.squad_uses:
                own.counters[special.short_name] = special.squad_uses

    def attack_options(self, attacker: int, target: int, usual: AttackOptions) -> AttackOptions:
        turn = turn_of(self.table, attacker)
        for power in combat_powers(self.table, attacker) if turn and turn.counters else ():
            if turn and turn.counters.get(power.name):
                usual = replace(usual, facts=(*usual.facts, (power.declares, 1)))
        return usual

    def attack_offers(self, turn: CardTurn) -> Iterator[Offer]:
        state = self.table.state
        if turn.attacks or not (figures := state.figures_of(turn.card)):
            return
        for power in combat_powers(self.table, figures[0]):
            left = tokens_left(state.cards[turn.card], power)
            is_spent = (power.supply and not left) or power.name in turn.counters
            is_resting = state.counters.get(f"{power.name} {turn.card}") == state.round
            if power.declares and not is_spent and not is_resting:
                text = power.offer + f" Uses left: {left}." * bool(power.supply)
                yield Offer(power.name, text, partial(self._use, turn, power))

    def _use(self, turn: CardTurn, power: CombatPower) -> Play[None]:
        state = self.table.state
        card = state.cards[turn.card]
        if power.supply:
            card.counters[power.name] = tokens_left(card, power) - 1
        if power.once_a_round:
            state.counters[f"{power.name} {card.id}"] = state.round
        works = not power.gamble or (yield from self._gamble(turn, power.name, power.gamble))
        turn.counters[power.name] = int(works)
        if works:
            self.table.log(PowerUsed(power.name, power.gives, card=card.id))

    def _gamble(self, turn: CardTurn, name: str, gamble: Gamble) -> Play[bool]:
        table = self.table
        roll = yield from roll_d20(table, turn.player, name, needs=gamble.works_from)
        if roll <= gamble.backfires_to:
            turn.may_attack = False
            text = "It backfires: {card} lose a figure and do not attack."
            table.log(PowerUsed(name, text, card=turn.card))
            figures, text = table.state.figures_of(turn.card), "Pick one of them to destroy."
            lost = yield from choose_figure(table, turn.player, figures, name, text, "harm")
            if lost is not None:
                yield from destroy(table, lost, name)
        return roll >= gamble.works_from
