"""Who is adjacent to whom and to which Jungle Pieces, and how far apart two figures are."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.pieces import Piece
from builder.rules.board import Board


class Stance(NamedTuple):
    """All that adjacency asks of a figure."""

    hexes: tuple[Hex, ...]
    level: int
    height: int


def stance_of(field: Battlefield, figure: Figure) -> Stance:
    card = field.card(figure.card)
    return Stance(tuple(figure.hexes(card)), figure.level, card.height)


def separation(board: Board, one: Stance, other: Stance) -> str:
    """What keeps two figures from being adjacent: `distance`, `height`, `wall`, or nothing."""
    sides = [(a, b) for a in one.hexes for b in other.hexes if grid.distance(a, b) == 1]
    if not sides:
        return "distance"
    low, high = (one, other) if one.level <= other.level else (other, one)
    if high.level - low.level >= low.height:
        return "height"
    heads = min(low.level + low.height, high.level + high.height)
    return "" if any(board.crest(a, b, high.level) < heads for a, b in sides) else "wall"


def are_adjacent(board: Board, one: Figure, other: Figure) -> bool:
    return not separation(board, stance_of(board.field, one), stance_of(board.field, other))


def engaged_with(board: Board, figure: Figure) -> list[Figure]:
    """The adjacent enemies."""
    enemies = (other for other in board.field.figures if not figure.is_friend_of(other))
    return [enemy for enemy in enemies if are_adjacent(board, figure, enemy)]


def jungle_round(field: Battlefield, hexes: Iterable[Hex]) -> list[Piece]:
    """The Jungle Pieces whose trunks are in neighbouring hexes, at any height."""
    round_them = dict.fromkeys(near for at in hexes for near in grid.neighbours(at))
    return [p for at in round_them for p in field.column(at) if p.spec.role is Role.JUNGLE]


def jungle_top(piece: Piece) -> int:
    """The lowest level that is too high to be adjacent to a Jungle Piece."""
    return int(piece.level) - 1 + int(piece.spec.height)


def adjacent_jungle(field: Battlefield, stance: Stance) -> list[Piece]:
    return [
        piece
        for piece in jungle_round(field, stance.hexes)
        if int(piece.level) - 1 - stance.height < stance.level < jungle_top(piece)
    ]


def range_rings(board: Board, start: Iterable[Hex]) -> Iterator[set[Hex]]:
    """The hexes 0, 1, 2... spaces from `start`, counted round gaps and through obstacles."""
    links: dict[Hex, list[Hex]] = {}
    for (one, _), (other, _) in board.conditions.links:
        links.setdefault(one, []).append(other)
        links.setdefault(other, []).append(one)
    ring = set(start)
    seen = set(ring)
    while ring:
        yield ring
        beyond = {near for at in ring for near in (*grid.neighbours(at), *links.get(at, ()))} - seen
        seen |= beyond
        ring = {at for at in beyond if any(p.spec.is_solid for p in board.field.column(at))}


def spaces_between(board: Board, one: Figure, other: Figure) -> int | None:
    """The count for Range; None with no route. Figures one above the other are 1 apart."""
    targets = set(board.field.hexes_of(other))
    for count, ring in enumerate(range_rings(board, board.field.hexes_of(one))):
        if ring & targets:
            return max(1, count)
    return None
