"""Trampling figures in the course of a normal move."""

from collections.abc import Iterator
from functools import partial

from builder.game.choices import choose_figure
from builder.game.hooks import MoveTerms
from builder.game.moves import allowance_in_turn, make_move, move_figure
from builder.game.powers.holders import powers_in_turn, succeeds
from builder.game.questions import Offer, Play
from builder.game.state import CardTurn
from builder.game.table import TableHooks
from builder.game.wounds import wound
from builder.model.figures import Figure
from builder.rules.movement import Move
from builder.rules.trampling import step_onto
from builder.rules.turn_powers import TurnPower
from builder.support.wording import counted

_LEFT, _BEGUN = "Move left to trample with", "trampling has begun"


class Stomping(TableHooks):
    def move_offers(self, turn: CardTurn) -> Iterator[Offer]:
        """To trample from where it stands. Further on, it is asked when it stops."""
        for power, figure in powers_in_turn(self.table, turn):
            may_move = power.tramples and figure not in turn.moved
            if may_move and self._steps(power, figure, allowance_in_turn(self.table, figure).move):
                text = "Trample an adjacent figure as the move begins."
                use = partial(self._from_rest, turn, power, figure)
                yield Offer(power.name, text, use, figure, "harm")

    def before_move(self, figure: int, move: Move) -> None:
        turn = self.table.state.turn
        if turn and figure in turn.moved and self._power(turn, figure):
            turn.counters.setdefault(_LEFT, allowance_in_turn(self.table, figure).move)

    def after_move(self, figure: int, start: Figure, move: Move) -> Play[None]:
        turn = self.table.state.turn
        if turn and _LEFT in turn.counters and (power := self._power(turn, figure)):
            stopped = move.movement.stops(move.route.position)
            turn.counters[_LEFT] = 0 if stopped else turn.counters[_LEFT] - move.cost
            if _BEGUN not in turn.counters:
                yield from self._trample(turn, power, figure, may_move=False)

    def _from_rest(self, turn: CardTurn, power: TurnPower, figure: int) -> Play[None]:
        turn.activate(figure)
        turn.moved.append(figure)
        turn.counters[_LEFT] = allowance_in_turn(self.table, figure).move
        yield from self._trample(turn, power, figure, may_move=True)

    def _trample(self, turn: CardTurn, power: TurnPower, figure: int, may_move: bool) -> Play[None]:
        """It may move on after each figure that it destroys. A survivor ends its move."""
        table, name, player = self.table, power.name, turn.player
        turn.counters[_BEGUN] = 1
        while table.is_standing(figure) and (left := turn.counters[_LEFT]) > 0:
            steps = self._steps(power, figure, left)
            text = f"Trample a figure? If it survives, {table.name_of(figure)} stops here."
            victim = yield from choose_figure(
                table, player, steps, name, text, "harm", True, figure
            )
            if victim is not None:
                if (yield from succeeds(table, power, player, figure)):
                    yield from wound(table, victim, 1, name, figure)
                if table.is_standing(victim) or not table.is_standing(figure):
                    return
                yield from make_move(table, steps[victim], name)
                may_move = True
                continue
            terms, text = MoveTerms(left, power=name), f"Move on, up to {counted(left, 'space')}."
            if (
                not may_move
                or (yield from move_figure(table, player, [figure], terms, text)) is None
            ):
                return
            may_move = False

    def _power(self, turn: CardTurn, figure: int) -> TurnPower | None:
        own = (power for power, holder in powers_in_turn(self.table, turn) if holder == figure)
        return next((power for power in own if power.tramples), None)

    def _steps(self, power: TurnPower, figure: int, left: int) -> dict[int, Move]:
        """Whom it may trample, and the step onto each one's space."""
        table, own = self.table, self.table.figure(figure)
        occupancy, wounded = table.occupancy, bool(table.state.figures[figure].wounds)
        return {
            each.id: step
            for each in occupancy.adjacent_to(own, table.rules)
            if power.tramples and power.tramples.fit(table.card_of(each.id)) and not each.is_neutral
            if (step := step_onto(occupancy, own, each, table.rules, wounded)) and step.cost <= left
        }
