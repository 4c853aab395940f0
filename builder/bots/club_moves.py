"""The club player's moves: which figures act, and where they go."""

from random import Random
from typing import NamedTuple

import numpy as np

from builder.bots.errands import Errands
from builder.bots.muster import Combatant, Muster
from builder.bots.prospects import Prospects
from builder.game.actions import AttackFigure, Decline, GameAction
from builder.game.aiming import dice_for, is_in_reach
from builder.game.facts import turn_of
from builder.game.moves import MoveQuestion, action_for
from builder.model.figures import Figure
from builder.rules.movement import Move
from builder.rules.odds import d20_chance
from builder.shapes.mesh import Bools, Floats

_WHIM = 0.02  # points of chance on each place, which break ties
_WORTH_MOVING = 0.25  # points, for less than which a figure stays
_SIGHT_CHECKS = 3  # for one move
_SKULL = 0.5


class _Option(NamedTuple):
    """What a figure's part in the turn is estimated to gain."""

    gain: float
    figure: Combatant
    stays: bool


class MovePlan:
    """For one card's moves, while the enemy stays as it is."""

    def __init__(self, muster: Muster, mover: Combatant, player: int, rng: Random) -> None:
        self._muster, self._table, self._impatience = muster, muster.table, muster.impatience
        self._prospects = Prospects(muster, mover)
        self._errands = Errands(muster, mover, player)
        whims = np.random.default_rng(rng.getrandbits(64)).random(len(muster.tables))
        self._standing = self._prospects.standing + whims * _WHIM * (1 + 10 * self._impatience**2)
        turn = turn_of(self._table, mover.id)
        self._will_attack = bool(turn and turn.may_attack and not turn.attacks)
        self._stuck: set[int] = set()  # those whose true moves were no better than staying

    def answer(self, question: MoveQuestion, figures: list[Combatant]) -> GameAction:
        """`Decline` if none of `figures` should move, or none can."""
        turn = turn_of(self._table, figures[0].id)
        free = np.ones(len(self._muster.tables), dtype=bool)
        free[[place for each in self._muster.by_id.values() for place in each.places]] = False
        options = [self._option(question, each, free) for each in figures]
        options.sort(key=lambda option: -option.gain)
        if turn and question.optional and not question.terms.power:
            slots = turn.limit - len(turn.active)
            if not turn.moved and self._should_wait(figures, options[:slots]):
                return Decline()
        else:
            slots = len(options)
        for option in options:
            figure = option.figure
            if slots <= 0 and not (turn and figure.id in turn.active):
                continue
            if not (option.stays and question.optional):
                if move := self._best_move(question, figure):
                    return action_for(move)
                self._stuck.add(figure.id)
            slots -= self._attack_from(figure.places) > 0  # one that stays keeps its attack
        return Decline()

    def _option(self, question: MoveQuestion, figure: Combatant, free: Bools) -> _Option:
        muster, fighter, here = self._muster, figure.fighter, figure.places
        standing = self._standing + self._errands.worth_for(figure)
        now, attack = _mean(standing, here), self._attack_from(here)
        if figure.id in self._stuck:
            return _Option(attack, figure, True)
        move = question.terms.spaces or fighter.card.move
        more = len(here) - 1 + 2 * fighter.has_other_ways
        ends = muster.walks.reach(fighter.gait, here[0], move + more)
        ends = ends[free[ends]]
        values = standing[ends] + self._will_attack * self._prospects.attacks[ends]
        best = float(values.max(initial=-np.inf)) - now
        if self._prospects.engaged[here].any() and not fighter.leaves_freely:
            # It may still step round its enemy, which costs nothing.
            leaves = ~self._prospects.engaged[ends]
            best = float((values - leaves * _SKULL * figure.wound_worth).max(initial=-np.inf)) - now
        is_unsure = self._impatience > 1 or (not attack and fighter.has_other_ways)
        return _Option(max(best, attack), figure, best < attack + _WORTH_MOVING and not is_unsure)

    def _should_wait(self, figures: list[Combatant], moving: list[_Option]) -> bool:
        """For Wait Then Fire, which one move would cost the whole card."""
        if not (figures[0].fighter.waiting_dice and self._will_attack):
            return False
        shots = sorted(
            (self._prospects.waiting_attacks(f.places[0]) for f in figures), reverse=True
        )
        return self._impatience < 1 and sum(shots[: len(moving)]) > sum(o.gain for o in moving)

    def _attack_from(self, places: list[int]) -> float:
        attacks, engaged = self._prospects.attacks, self._prospects.engaged
        if len(places) > 1:
            places = [each for each in places if engaged[each]] or places
        return max(float(attacks[each]) for each in places) if self._will_attack else 0.0

    def _best_move(self, question: MoveQuestion, figure: Combatant) -> Move | None:
        """Of its true moves. None if it had better stay."""
        numbers, prospects = self._muster.tables.numbers, self._prospects
        moves = [m for m in question.moves(figure.id) if m.route.position[0].space_id in numbers]
        ends = [[numbers[each.space_id] for each in move.route.position] for move in moves]
        costs = [self._cost_of(move, figure) if move.risk.weight else 0.0 for move in moves]
        if question.optional:
            ends.append([figure.places[0], figure.places[-1]])
            costs.append(-_WORTH_MOVING)
        if not moves:
            return None
        pairs = np.array(ends)
        standing = (self._standing + self._errands.worth_for(figure))[pairs]
        base = (standing.mean(axis=1) + standing.max(axis=1)) / 2 - costs
        may_attack = prospects.engaged[pairs] | (
            prospects.engaged[pairs].sum(axis=1, keepdims=True) == 0
        )
        for _ in range(_SIGHT_CHECKS):
            attacks = prospects.attacks[pairs] * may_attack * self._will_attack
            best = int((base + attacks.max(axis=1)).argmax())
            move, place = (
                moves[best] if best < len(moves) else None,
                ends[best][attacks[best].argmax()],
            )
            if not self._will_attack or self._has_shot(figure, place, move):
                break
        return move

    def _has_shot(self, figure: Combatant, place: int, move: Move | None) -> bool:
        """Asks for true sight only where the sampled table is in doubt, or has misled it."""
        target = self._prospects.best_target(place)
        if not target or (
            self._muster.tables.sight[place, target.places[0]] == 1 and not self._impatience
        ):
            return True
        there: Figure | None = move.figure if move else None
        attacks = (AttackFigure(figure.id, target.id, each.name) for each in figure.fighter.steady)
        attack = next((each for each in attacks if is_in_reach(self._table, each, there)), None)
        if attack and dice_for(self._table, attack, there):
            return True
        self._prospects.rule_out(place, target)
        return False

    def _cost_of(self, move: Move, figure: Combatant) -> float:
        """Its leaving attacks, falls and lava."""
        risk = move.risk
        dice = risk.fall_dice + move.leaving_dice + risk.glyph_dice
        wounds = _SKULL * dice + float(d20_chance(15)) * len(risk.strikes)
        dies = 1 - (1 - _SKULL) ** (dice / figure.left) if dice >= figure.left else 0
        lost = min(figure.worth, wounds * figure.wound_worth) + dies * self._prospects.turn_worth
        return lost + 10 * figure.worth * (risk.d20_falls + risk.lava_rolls)


def _mean(values: Floats, places: list[int]) -> float:
    return float(values[places[0]] + values[places[-1]]) / 2
