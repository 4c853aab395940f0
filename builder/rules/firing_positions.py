"""For a blocked shot: the spaces within the attacker's move from which it is clear."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.model.figures import Figure
from builder.model.standing import end_for_end, facing
from builder.rules.attack import NORMAL_ATTACK, judge_attack, sight_options
from builder.rules.board import Board
from builder.rules.contest import AttackOptions
from builder.rules.fit import nearest_way
from builder.rules.movement import Move, reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import RuleSet
from builder.rules.ruling import Ruling
from builder.visibility.close_call import settled
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot


@dataclass(frozen=True)
class FiringPosition:
    """Sight is clear from here, or is not needed; `ruling.allowed` covers Range and the rest."""

    move: Move
    figure: Figure  # the attacker as it would stand
    ruling: Ruling


def firing_positions(
    occupancy: Occupancy,
    occluders: OccluderScene,
    attacker: Figure,
    defender: Figure,
    rules: RuleSet,
    options: AttackOptions = NORMAL_ATTACK,
    sight: SightOptions | None = None,
) -> Iterator[FiringPosition]:
    """Cheapest first, one verdict at a time, so that a caller can show progress or stop."""
    board, others = occupancy.board, occupancy.others(attacker)
    if defender not in others:
        others.append(defender)
    before = Occupancy(board, [*others, attacker])
    for move in reach_of(before, attacker, rules, facts=dict(options.facts)).positions:
        for figure in _ways_to_stand(board, move, defender):
            moved = Occupancy(board, [*others, figure])
            shot = Shot(occluders, figure, defender, sight_options(rules, sight), others)
            if (seen := shot.judged()).clear:
                seen = settled(shot, seen)
            ruling = judge_attack(moved, occluders, figure, defender, rules, options, seen)
            if seen.clear or ruling.sight is None:
                yield FiringPosition(move, figure, ruling)
                break


def _ways_to_stand(board: Board, move: Move, defender: Figure) -> Iterator[Figure]:
    """Facing the defender as nearly as it fits; a two-hex figure either way round."""
    figure, (one, other) = move.figure, move.route.position
    if one is other:
        towards = facing(board.field, figure, defender).turn
        yield replace(figure, turn=nearest_way(move.movement.ways(one), towards))
        return
    yield figure
    rear, head = (one, other) if one.at == figure.at else (other, one)
    if not move.is_flip and move.movement.fits(head, rear):
        yield end_for_end(board.field, figure)
