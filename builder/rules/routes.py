"""A figure's routes, within one turn's move or over any distance."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

from builder.model.cards import Card
from builder.model.grid import SpaceId
from builder.rules.board import Board, Waypoint
from builder.rules.bystanders import Position
from builder.rules.movement_rules import (
    LETHAL,
    MovementRules,
    Risk,
    on_an_empty_board,
)
from builder.rules.rule_sets import RuleSet


class Route(NamedTuple):
    position: Position
    cost: int = 0
    risk: Risk = Risk()
    before: "Route | None" = None

    @property
    def path(self) -> tuple[Waypoint, ...]:
        """The waypoints that the leading end passes, from where it starts."""
        waypoints, route = [], self
        while route.before:
            waypoints.append(route.position[0])
            # A two-hex figure's first step leaves its trailing end where the leading one was.
            start = route.position[1] if len(set(route.position)) > 1 else route.before.position[0]
            route = route.before
        return (start, *reversed(waypoints)) if waypoints else (self.position[0],)


@dataclass(frozen=True, slots=True)
class Journey:
    """The cheapest way to a space, and the fewest turns, which may go another way."""

    cost: int
    turns: int
    route: Route


def turn_routes(movement: MovementRules, starts: Iterable[Position], move: int) -> list[Route]:
    """Where one turn's move can end: the cheapest route to each position, and any that is safer."""
    starts = list(starts)
    routes = _search(movement, starts, move)
    road = movement.rules.road_terrain
    on_road = [start for start in starts if all(waypoint.terrain in road for waypoint in start)]
    if on_road and move and not movement.flying:
        routes += _search(movement, on_road, move + movement.rules.road_bonus, only_on=road)
    return _endings(movement, routes)


def journeys(
    board: Board, card: Card, starts: Iterable[SpaceId], rules: RuleSet, flying: bool | None = None
) -> dict[SpaceId, Journey]:
    """Every space that a card can reach from any of `starts`, however far, on an empty board.

    Ways that risk the d20 are left out. `flying` overrules the card.
    """
    return journeys_by(on_an_empty_board(board, card, rules, flying), starts)


def journeys_by(modes: list[MovementRules], starts: Iterable[SpaceId]) -> dict[SpaceId, Journey]:
    """As `journeys`. The modes remember their steps, so further starts are quicker."""
    if not modes:
        return {}
    first = list(positions_on(modes[0], starts))
    turns = _turns_needed(modes, first, modes[0].card.move)
    found: dict[SpaceId, Journey] = {}
    for movement in modes:
        for route in _endings(movement, _search(movement, first, math.inf)):
            for waypoint in route.position:
                known = found.get(waypoint.space_id)
                if waypoint.space and waypoint in turns and (not known or route.cost < known.cost):
                    found[waypoint.space_id] = Journey(route.cost, turns[waypoint], route)
    return found


def positions_on(movement: MovementRules, space_ids: Iterable[SpaceId]) -> Iterator[Position]:
    """Each way that the card can stand wholly on these spaces."""
    board = movement.board
    waypoints = [waypoint for each in space_ids if (waypoint := board.waypoint(*each))]
    if movement.card.hexes == 1:
        return ((waypoint, waypoint) for waypoint in waypoints)
    among = set(waypoints)
    pairs = ((s.to, rear) for rear in waypoints for s in board.steps(rear) if s.to in among)
    return filter(movement.may_end, pairs)


def _turns_needed(
    modes: list[MovementRules], first: list[Position], move: int
) -> dict[Waypoint, int]:
    turns: dict[Waypoint, int] = {}
    frontier, reached = first, set(first)
    for turn in count():
        if not frontier:
            break
        for position in frontier:
            for waypoint in position:
                turns.setdefault(waypoint, turn)
        routes = (route for movement in modes for route in turn_routes(movement, frontier, move))
        ends = dict.fromkeys(route.position for route in routes if route.risk.weight < LETHAL)
        frontier = [position for position in ends if position not in reached]
        reached.update(frontier)
    return turns


def _endings(movement: MovementRules, routes: Iterable[Route]) -> list[Route]:
    may_end = movement.may_end
    ends = [route for route in routes if not route.before or may_end(route.position)]
    for number, route in enumerate(ends if movement.flying else ()):
        if route.before and (risk := movement.risk_of_landing(route.position)):
            ends[number] = route._replace(risk=route.risk.and_then(risk))
    return ends


def _search(
    movement: MovementRules,
    starts: list[Position],
    budget: float,
    only_on: frozenset[str] | None = None,
) -> list[Route]:
    """Cheapest first. Within a budget it also keeps each dearer route that risks less.

    This is `search.best_first` written out, since every move of every game is searched here.
    """
    bounded, is_double = budget < math.inf, movement.card.hexes == 2
    # The least risk with which a position was left, or stopped on, and the best still waiting.
    left: dict[Position, float] = {}
    stopped_on: dict[Position, float] = {}
    waiting: dict[Position, tuple[int, int]] = {}
    leaving, rolls = movement.bystanders.leaving, movement.rolls_at_takeoff
    firsts = (Route(at, 0, Risk(leaving=leaving(at) if rolls else ())) for at in starts)
    heap = [(0, route.risk.weight, order, route, False) for order, route in enumerate(firsts)]
    heapify(heap)
    order, found, strides, new = len(heap), [], movement.strides, tuple.__new__
    while heap:
        cost, weight, _, route, stopped = heappop(heap)
        position, settled = route[0], stopped_on if stopped else left
        if weight >= settled.get(position, math.inf):
            continue
        settled[position] = weight if bounded else -1
        found.append(route)
        if stopped:
            continue
        if is_double:
            left[position[::-1]] = weight if bounded else -1
        for to, price, more, stops in strides(position) if cost < budget else ():
            total = cost + price
            if total > budget or (only_on and to[0].terrain not in only_on):
                continue
            heavier, best = weight + more.weight if more else weight, waiting.get(to)
            if best and best[0] <= total and best[1] <= heavier:
                continue
            risk = route[2].and_then(more) if more else route[2]
            if bounded or _is_sensible(movement, to[0], price, risk):
                waiting[to], order = (total, heavier), order + 1
                onward = new(Route, (to, total, risk, route))
                heappush(heap, (total, heavier, order, onward, stops and bounded))
    return found


def _is_sensible(movement: MovementRules, waypoint: Waypoint, price: int, risk: Risk) -> bool:
    """Whether a step on a long journey can be paid in one turn, and risks no d20."""
    bonus = movement.rules.road_bonus if waypoint.terrain in movement.rules.road_terrain else 0
    return price <= movement.card.move + bonus and not (risk.d20_falls or risk.lava_rolls)
