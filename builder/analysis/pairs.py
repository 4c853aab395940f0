"""The pairs of spaces that lie within a Range."""

import numpy as np

from builder.model.cards import Card
from builder.rules.board import Board
from builder.shapes.mesh import Bools, Ints
from builder.visibility.sampled.poses import Pairs

NO_ROUTE = 30_000  # the distance between spaces that no chain of hexes joins
_SOURCES_AT_ONCE = 200


def pairs_from(
    board: Board, sources: Ints, limit: int | None = None, through_obstacles: bool = True
) -> Pairs:
    """From each source to every other open space, or to those at most `limit` away."""
    from scipy.sparse.csgraph import dijkstra  # slow to import

    number, steps = (board.ranges if through_obstacles else board.ranges.round_obstacles).graph
    hex_of = np.array([number[at] for at, _ in board.space_ids], dtype=np.intp)
    most = np.inf if limit is None else limit
    counts = dijkstra(steps, indices=hex_of[sources], unweighted=True, limit=most)
    wanted = (counts <= most).take(hex_of, axis=1) & board.is_open
    wanted[~board.is_open[sources]] = False
    wanted[np.arange(len(sources)), sources] = False
    each = wanted.sum(axis=1)
    rows = np.arange(len(sources)).repeat(each)
    targets = np.flatnonzero(wanted) - rows * len(board)
    distances = counts.take(rows * len(number) + hex_of.take(targets))
    return Pairs(sources.repeat(each), targets, distances.clip(1, NO_ROUTE).astype(np.intp))


def pairs_in_range(
    board: Board, sources: Ints, card: Card, limit: int | None, through_obstacles: bool
) -> Pairs:
    """With a limit, a scenario's caps on Range apply too."""
    pairs = pairs_from(board, sources, limit, through_obstacles)
    return pairs if limit is None else pairs.where(in_range(board, pairs, card, limit))


def pairs_within(board: Board, card: Card, limit: int | None, through_obstacles: bool) -> Pairs:
    """Those from every space, in order of source and then of target."""
    spaces = np.arange(len(board))
    batches = (spaces[first : first + _SOURCES_AT_ONCE] for first in spaces[::_SOURCES_AT_ONCE])
    return Pairs.joined(
        pairs_in_range(board, sources, card, limit, through_obstacles) for sources in batches
    )


def in_range(board: Board, pairs: Pairs, card: Card, reach: int) -> Bools:
    """Whether each attack is within a Range, and within any cap on either space."""
    most = np.full(len(board), reach)
    for space_id, cap in board.conditions.range_caps.items():
        if space_id in board.numbers and card.id not in cap.ignored_by:
            most[board.numbers[space_id]] = min(reach, cap.most)
    within = pairs.distances <= reach
    near = np.flatnonzero(within)  # few of the millions on a large map
    sources, targets, distances = pairs.where(near)
    within[near] = distances <= np.minimum(most[sources], most[targets])
    return within
