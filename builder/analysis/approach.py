"""The most covered way from one start zone to another."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from builder.model.cards import Card
from builder.rules.board import Board, Waypoint
from builder.rules.movement_rules import on_foot
from builder.rules.routes import Route, positions_on
from builder.rules.rule_sets import RuleSet
from builder.rules.search import Rank, best_first, first_visits
from builder.shapes.mesh import Bools, Ints


@dataclass(frozen=True)
class Approach:
    path: tuple[int, ...]  # spaces, from the start
    cost: int
    exposure: int  # summed over its steps: the enemy spaces that have a shot at each
    covered: int  # steps on which the jungle die applies


def covered_approach(
    board: Board,
    card: Card,
    rules: RuleSet,
    ends: tuple[Bools, Bools],
    shooters: Ints,
    cover: Bools,
) -> Approach | None:
    """On foot, with the least exposure plus move cost; then the cheapest; then the most jungle.

    `shooters` counts, for each space, the enemy spaces that have a shot at it.
    """
    start, goal = ends
    movement = on_foot(board, card, rules)
    firsts = positions_on(movement, board.ids_in(start))

    def number(waypoint: Waypoint) -> int | None:
        return board.numbers[waypoint.space_id] if waypoint.space else None

    def onward(rank: Rank, route: Route) -> Iterator[tuple[Rank, Route]]:
        weight, cost, bare, steps = rank
        for to, price, _, _ in movement.safe_strides(route.position):
            space = number(to[0])
            seen = 0 if space is None else int(shooters[space])
            is_bare = space is None or not cover[space]
            rank = weight + price + seen, cost + price, bare + is_bare, steps + 1
            yield rank, Route(to, before=route)

    starts = [((0, 0, 0, 0), Route(position)) for position in firsts]
    is_new = first_visits(attrgetter("position"))
    for (weight, cost, bare, steps), route in best_first(starts, onward, is_new):
        if (here := number(route.position[0])) is not None and goal[here]:
            path = tuple(
                space for waypoint in route.path if (space := number(waypoint)) is not None
            )
            return Approach(path, cost, weight - cost, steps - bare)
    return None
