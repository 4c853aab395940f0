"""The powers with which a defender ignores an attack's wounds."""

from dataclasses import replace
from functools import partial

from builder.game.choices import agrees
from builder.game.dice import roll_d20
from builder.game.events import PowerUsed
from builder.game.hooks import AttackInPlay, MoveTerms
from builder.game.moves import move_figure, moves_of
from builder.game.powers.arrivals import place_beside
from builder.game.questions import Play
from builder.game.supplies import token_powers, tokens_left
from builder.game.table import Table, TableHooks
from builder.model.figures import Figure
from builder.rules.contest import AttackOptions
from builder.rules.effects import EFFECTS, Effect

_CORNERED = "cornered"


class Saves(TableHooks):
    def attack_options(self, attacker: int, target: int, usual: AttackOptions) -> AttackOptions:
        for power in EFFECTS.of(self.table.card_of(target)):
            if _must_get_clear(power) and _is_cornered(self.table, target, power):
                return replace(usual, facts=(*usual.facts, (_CORNERED, 1)))
        return usual

    def attack_rolled(self, attack: AttackInPlay) -> Play[None]:
        table, target = self.table, attack.target
        for power in (found.power for found in attack.contest.working[1]):
            if power.save_moves and attack.skulls and (yield from self._saves(attack, power)):
                attack.cancelled = True
                yield from _slip_away(table, target, power)
                return

    def defense_rolled(self, attack: AttackInPlay) -> Play[None]:
        for power in (found.power for found in attack.contest.working[1]):
            is_due = attack.wounds and power.save and not power.save_moves
            if is_due and (yield from self._saves(attack, power)):
                attack.wounds = 0
                if power.save_returns:
                    yield from _return_one(self.table, attack.target, power)
        if attack.wounds:
            yield from self._spend_token(attack)

    def _saves(self, attack: AttackInPlay, power: Effect) -> Play[bool]:
        table, target = self.table, attack.target
        if attack.cancelled or not table.is_standing(target):
            return False
        roll = yield from roll_d20(
            table, table.state.player_of(target), power.name, target, power.save
        )
        if roll >= power.save:
            table.log(PowerUsed(power.name, "{figure} takes no wounds from the attack.", target))
        return roll >= power.save

    def _spend_token(self, attack: AttackInPlay) -> Play[None]:
        table, target = self.table, attack.target
        card = table.state.cards[table.state.figures[target].card]
        for power in token_powers(table, attack.contest):
            left = tokens_left(card, power)
            text = f"Spend a token so that {table.name_of(target)} takes no wounds? {left} left."
            if (yield from agrees(table, card.player, power.name, text, target)):
                card.counters[power.name], attack.wounds = left - 1, 0
                text = "{figure} spends a token and takes no wounds."
                table.log(PowerUsed(power.name, text, target))
                return


def _must_get_clear(power: Effect) -> bool:
    return bool(power.when and power.when.unless == _CORNERED)


def _terms(power: Effect) -> MoveTerms:
    return MoveTerms(spaces=power.save_moves, power=power.name)


def _is_clear(table: Table, figure: Figure) -> bool:
    return not table.occupancy.engaged_with(figure, table.rules)


def _is_cornered(table: Table, figure: int, power: Effect) -> bool:
    known, key = table.occupancy.known, (_CORNERED, figure)
    if key not in known:
        known[key] = not _is_clear(table, table.figure(figure)) and not any(
            _is_clear(table, move.figure) for move in moves_of(table, figure, _terms(power))
        )
    return bool(known[key])


def _slip_away(table: Table, figure: int, power: Effect) -> Play[None]:
    text = f"{table.name_of(figure)} may move up to {power.save_moves} spaces"
    move = partial(move_figure, table, table.state.player_of(figure), [figure], _terms(power))
    if _must_get_clear(power):
        may_stay = _is_clear(table, table.figure(figure))
        text += ", and must end next to no enemy."
        yield from move(text, may_stay, lambda way: _is_clear(table, way.figure))
    else:
        yield from move(f"{text}.")


def _return_one(table: Table, figure: int, power: Effect) -> Play[None]:
    state = table.state
    lost = state.figures_of(state.figures[figure].card, "destroyed")[:1]
    text = f"Return a destroyed figure next to {table.name_of(figure)}, on its level."
    player = state.player_of(figure)
    yield from place_beside(table, player, lost, figure, power.name, text, same_level=True)
