"""The narrowest place on the way between two parts of a map."""

import numpy as np

from builder.model.cards import Card
from builder.rules.board import Board
from builder.rules.movement_rules import on_foot
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools


def chokepoint(board: Board, card: Card, rules: RuleSet, start: Bools, goal: Bools) -> Bools | None:
    """The fewest spaces that a one-hex card cannot walk round; None if the two parts touch.

    It is a minimum cut. Each waypoint is an entrance and an exit, with room for one between them.
    """
    from scipy.sparse import csgraph, csr_array  # slow to import

    movement = on_foot(board, card, rules)
    waypoints = [each for space_id in board.ids_in(start) if (each := board.waypoint(*space_id))]
    entrances = {waypoint: 2 + 2 * place for place, waypoint in enumerate(waypoints)}
    source, sink, plenty = 0, 1, 8 * len(board)
    edges = [(source, entrance, plenty) for entrance in entrances.values()]
    for waypoint in waypoints:
        entrance, number = entrances[waypoint], board.numbers.get(waypoint.space_id)
        if number is not None and goal[number]:
            edges.append((entrance, sink, plenty))
            continue
        edges.append(
            (entrance, entrance + 1, plenty if number is not None and start[number] else 1)
        )
        for (to, _), *_ in movement.safe_strides((waypoint, waypoint)):
            if to not in entrances:
                entrances[to] = 2 + 2 * len(waypoints)
                waypoints.append(to)
            edges.append((entrance + 1, entrances[to], plenty))
    tails, heads, rooms = np.array(edges, dtype=np.int32).reshape(-1, 3).T
    size = 2 + 2 * len(waypoints)
    graph = csr_array((rooms, (tails, heads)), shape=(size, size))
    found = csgraph.maximum_flow(graph, source, sink)
    if found.flow_value >= plenty:
        return None
    spare = (graph - found.flow) > 0
    reached = set(csgraph.breadth_first_order(spare, source, return_predecessors=False).tolist())
    full = [w for w, at in entrances.items() if at in reached and at + 1 not in reached]
    # A rung is shown by the lowest space in its hex.
    spaces = (w.space or next(iter(board.spaces_at(w.at)), None) for w in full)
    return board.mask((space.at, space.level) for space in spaces if space)
