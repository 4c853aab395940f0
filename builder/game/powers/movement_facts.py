"""The facts of facts.yaml that change a move, worked out from the game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from builder.game.events import PowerUsed
from builder.game.hooks import AttackInPlay, MoveTerms
from builder.game.powers.holders import turn_powers
from builder.game.questions import Offer
from builder.game.state import NOBODY, CardTurn, Counters
from builder.game.table import TableHooks
from builder.rules.contest import AttackOptions
from builder.rules.movement import Move
from builder.rules.turn_powers import Declaration

_UNTIL_MARKER = "until a marker: "


def declare(turn: CardTurn, figure: int, fact: str) -> None:
    """It holds for that figure until the turn ends."""
    turn.counters[_of(figure) + fact] = 1


class MovementFacts(TableHooks):
    def move_offers(self, turn: CardTurn) -> Iterator[Offer]:
        table = self.table
        for power in turn_powers(table, turn.card):
            if not (choice := power.declares):
                continue
            for figure in filter(turn.may_activate, table.state.figures_of(turn.card)):
                if figure not in turn.moved and choice.fact not in self._facts(figure):
                    text = f"{table.name_of(figure)}: {choice.effect}."
                    use = partial(self._use, turn, figure, power.name, choice)
                    yield Offer(power.name, text, use, figure, "move")

    def before_move(self, figure: int, move: Move) -> None:
        if move.power and move.power.declares and (turn := self.table.state.turn):
            declare(turn, figure, move.power.declares)

    def attack_declared(self, attack: AttackInPlay) -> None:
        table, state = self.table, self.table.state
        card = state.cards[state.figures[attack.attacker].card]
        for power in turn_powers(table, card.id):
            if not power.after_attacking or card.player == NOBODY:
                continue
            if not state.are_allies(card.player, state.player_of(attack.target)):
                state.players[card.player].counters[_UNTIL_MARKER + power.after_attacking] = 1

    def marker_revealed(self, turn: CardTurn) -> None:
        counters = self.table.state.players[turn.player].counters
        for fact in _after(_UNTIL_MARKER, counters):
            del counters[_UNTIL_MARKER + fact]

    def move_terms(self, figure: int, usual: MoveTerms) -> MoveTerms:
        facts = self._facts(figure)
        return replace(usual, facts=usual.facts | facts) if facts else usual

    def attack_options(self, attacker: int, target: int, usual: AttackOptions) -> AttackOptions:
        facts = self._facts(attacker)
        return replace(usual, facts=tuple((dict(usual.facts) | facts).items())) if facts else usual

    def _facts(self, figure: int) -> Counters:
        state = self.table.state
        facts = _after(_of(figure), state.turn.counters) if state.turn else {}
        if (player := state.player_of(figure)) != NOBODY:
            facts |= _after(_UNTIL_MARKER, state.players[player].counters)
        return facts

    def _use(self, turn: CardTurn, figure: int, power: str, choice: Declaration) -> None:
        turn.activate(figure)
        turn.may_attack &= not choice.no_attack
        declare(turn, figure, choice.fact)
        self.table.log(PowerUsed(power, f"{{figure}}: {choice.effect}.", figure))


def _of(figure: int) -> str:
    return f"declared by {figure}: "


def _after(prefix: str, counters: Counters) -> Counters:
    return {key.removeprefix(prefix): n for key, n in counters.items() if key.startswith(prefix)}
