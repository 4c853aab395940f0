"""Leaving the battlefield by a way out."""

from collections.abc import Iterator
from functools import partial

from builder.game.goals.base import ScenarioHooks
from builder.game.moves import allowance_in_turn, leaving_attack
from builder.game.questions import Offer, Play
from builder.game.state import CardTurn
from builder.game.wounds import remove
from builder.model.figures import Figure
from builder.rules.movement import Move
from builder.rules.movement_rules import MovementRules
from builder.rules.routes import Route

RETREAT = "Retreat"
_SPENT = "Move spent by the last to move"
_MOVER = "last to move, if it may go on"


class Retreats(ScenarioHooks):
    def after_move(self, figure: int, start: Figure, move: Move) -> None:
        if self.script.retreats and (turn := self.table.state.turn):
            is_stopped = move.power or move.movement.stops(move.route.position)
            turn.counters[_SPENT], turn.counters[_MOVER] = move.cost, -1 if is_stopped else figure

    def move_offers(self, turn: CardTurn) -> Iterator[Offer]:
        if not self.script.retreats:
            return
        table = self.table
        ways_out = self.script.ways_out(table.state, self.team_of(turn.player))
        for figure in turn.figures:
            is_ready = table.is_standing(figure) and turn.may_activate(figure)
            is_out = is_ready and not ways_out.isdisjoint(table.spaces_of(figure))
            if is_out and self._has_move_left(turn, figure):
                text = f"{table.name_of(figure)} retreats off the battlefield, for good."
                yield Offer(RETREAT, text, partial(self._retreat, turn, figure), figure, "move")

    def _has_move_left(self, turn: CardTurn, figure: int) -> bool:
        if figure in turn.moved and turn.counters.get(_MOVER) != figure:
            return False
        spent = turn.counters[_SPENT] if figure in turn.moved else 0
        return allowance_in_turn(self.table, figure).move > spent

    def _retreat(self, turn: CardTurn, figure: int) -> Play[None]:
        table, mover = self.table, self.table.figure(figure)
        bystanders, own = (
            allowance_in_turn(table, figure).bystanders,
            table.board.waypoints_of(mover),
        )
        turn.activate(figure)
        turn.counters[_MOVER] = -1
        route, card = Route((own[-1], own[0])), table.card_of(figure)
        walking = MovementRules(table.board, card, table.rules, bystanders, False, mover.pose)
        for enemy in bystanders.leaving(route.position):
            yield from leaving_attack(table, Move(own[0], route, walking, mover), enemy, route, "")
        if not table.is_standing(figure):
            return
        progress, team = self.progress, self.team_of(turn.player)
        progress.retreated.add(figure)
        remove(table, figure, "retreat")
        table.note_progress()
        for group in self.script.tokens:
            if count := progress.carried.pop((figure, group), 0):
                progress.hauls[team, group] += count
                name = self.script.title(group)
                self.tell("{figure} banks <count> <name>.", figure, count=count, name=name)
