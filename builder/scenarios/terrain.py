"""What scenarios ask about the terrain: its edges, its jungle and its cover."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.grid import Hex, SpaceId
from builder.model.space_index import SpaceIndex
from builder.rules.adjacency import Stance, adjacent_jungle
from builder.rules.rule_sets import RuleSet

COVER_HEIGHT = 3  # levels that a neighbour must rise to give cover: those of a battlement
_SIDES_FACING = {"east": (0,), "south": (1, 2), "west": (3,), "north": (4, 5)}


def runs_across(edge: str) -> bool:
    """Whether distance from this edge is measured west to east."""
    return edge in ("west", "east")


def depths(hexes: Collection[Hex], edge: str) -> Mapping[Hex, float]:
    """The spaces from one edge of the rectangle round the map to the middle of each hex."""
    return _depths(tuple(hexes), edge)


@lru_cache(maxsize=4)  # moving a marker asks again about the same terrain
def _depths(hexes: tuple[Hex, ...], edge: str) -> Mapping[Hex, float]:
    sign = 1 if edge in ("west", "north") else -1
    ordinates = {at: sign * _ordinate(at, runs_across(edge)) for at in hexes}
    outermost = min(ordinates.values(), default=0)
    return {at: ordinate - outermost + 0.5 for at, ordinate in ordinates.items()}


def span(hexes: Collection[Hex], edge: str) -> float:
    """The spaces from an edge to the opposite one."""
    return max(depths(hexes, edge).values(), default=0.5) + 0.5


def rim(hexes: Collection[Hex], edge: str) -> set[Hex]:
    """The hexes from which a figure could step off that edge."""
    deep = depths(hexes, edge)
    inwards = sorted(deep, key=deep.__getitem__, reverse=True)
    outermost = {_ordinate(at, not runs_across(edge)): at for at in inwards}.values()
    sides = _SIDES_FACING[edge]
    return {at for at in outermost if any(grid.neighbour(at, side) not in deep for side in sides)}


def beside_jungle(index: SpaceIndex, card: Card, rules: RuleSet | None = None) -> set[SpaceId]:
    field = index.field
    near = {at for plant in field.with_role(Role.JUNGLE) for at in grid.neighbours(plant.at)}
    ids = ((at, space.level) for at in near for space in index.spaces_at(at))
    return {
        (at, z) for at, z in ids if adjacent_jungle(field, Stance((at,), z, card.height), rules)
    }


def has_cover(field: Battlefield, space_id: SpaceId) -> bool:
    """Whether a plant, an obstacle, a wall or a cliff stands right beside a space."""
    at, level = space_id
    for beside in (at, *grid.neighbours(at)):
        for piece in field.column(beside):
            kind = piece.spec
            if kind.barrier:
                touches = any(at in (own, grid.neighbour(own, s)) for own, s in piece.edges)
                low, high = piece.level - 1, piece.level - 1 + kind.height
            else:
                touches, (low, high) = kind.is_solid and beside != at, piece.claim(beside)
            if touches and low < level + COVER_HEIGHT <= high:
                return True
    return False


def _ordinate(at: Hex, across: bool) -> float:
    """In spaces: eastwards if `across`, else southwards."""
    return at[0] + at[1] / 2 if across else at[1]
