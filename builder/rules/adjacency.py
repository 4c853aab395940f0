"""Who is adjacent to whom and to which Jungle Pieces."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.pieces import Piece
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet


class Stance(NamedTuple):
    """All that adjacency asks of a figure."""

    hexes: tuple[Hex, ...]
    level: int
    height: int


def stance_of(field: Battlefield, figure: Figure) -> Stance:
    card = field.card(figure.card)
    return Stance(tuple(figure.hexes(card)), figure.level, card.height)


def separation(board: Board, one: Stance, other: Stance, rules: RuleSet) -> str:
    """What keeps two figures from being adjacent: `distance`, `height`, `wall`, or nothing."""
    sides = [(a, b) for a in one.hexes for b in other.hexes if grid.distance(a, b) == 1]
    if not sides and not _on_one_ladder(board, one, other):
        return "distance"
    low, high = (one, other) if one.level <= other.level else (other, one)
    if high.level - low.level >= low.height:
        return "height"
    if not sides:
        return ""
    heads = min(low.level + low.height, high.level + high.height)
    crest = min(board.crest(a, b, high.level) for a, b in sides)
    if not rules.wall_measured_for_each and crest > high.level:
        heads = low.level + min(low.height, high.height)
    return "" if crest < heads else "wall"


def _on_one_ladder(board: Board, one: Stance, other: Stance) -> bool:
    """Whether one is above the other with no floor between them."""
    for at in one.hexes:
        if at in other.hexes:
            low, high = sorted((one.level, other.level))
            if low < high < board.ceiling(at, low):
                return True
    return False


def jungle_round(field: Battlefield, hexes: Iterable[Hex]) -> list[Piece]:
    """The Jungle Pieces whose trunks are in neighbouring hexes, at any height."""
    round_them = dict.fromkeys(near for at in hexes for near in grid.neighbours(at))
    return [p for at in round_them for p in field.column(at) if p.spec.role is Role.JUNGLE]


def jungle_top(piece: Piece, rules: RuleSet | None = None) -> int:
    """The lowest level that is too high to be adjacent to a Jungle Piece."""
    includes_base = rules is None or rules.jungle_height_includes_base
    return int(piece.level) - includes_base + int(piece.spec.height)


def adjacent_plants(field: Battlefield, stance: Stance) -> list[Piece]:
    """The Jungle Pieces and evergreen trees."""
    near = (p for at in stance.hexes for n in grid.neighbours(at) for p in field.column(n))
    trees = [p for p in near if "evergreen" in p.kind and _is_level_with(p, stance)]
    return adjacent_jungle(field, stance) + trees


def _is_level_with(plant: Piece, stance: Stance, rules: RuleSet | None = None) -> bool:
    from_below = rules is not None and rules.jungle_die_from_below
    reaches_it = from_below or int(plant.level) - 1 - stance.height < stance.level
    return reaches_it and stance.level < jungle_top(plant, rules)


def adjacent_jungle(
    field: Battlefield, stance: Stance, rules: RuleSet | None = None
) -> list[Piece]:
    return [p for p in jungle_round(field, stance.hexes) if _is_level_with(p, stance, rules)]
