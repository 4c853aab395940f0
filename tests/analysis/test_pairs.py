from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from builder.analysis.pairs import NO_ROUTE, in_range, pairs_from
from builder.analysis.sight_table import SightTable
from builder.analysis.sightlines import all_pairs
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.rules.board import Board
from builder.rules.conditions import Conditions, RangeCap
from builder.rules.rule_sets import rule_set
from builder.scenarios.regions import board_of
from tests.support.layouts import row


def distances(board, limit=None):
    pairs = pairs_from(board, np.arange(len(board)), limit)
    return {(board.space_ids[a], board.space_ids[b]): far for a, b, far in zip(*pairs, strict=True)}


@given(st.sets(st.sampled_from(grid.within((0, 0), 2)), min_size=2, max_size=12), st.integers(1, 4))
def test_distances_are_the_referees_round_gaps_and_between_storeys(hexes, limit):
    roof = Piece("grass-1", min(hexes), 9)
    board = board_of(Battlefield([roof, *(Piece("grass-1", at) for at in hexes)]))
    expected = {
        (a, b): board.ranges.between([a[0]], [b[0]]) or NO_ROUTE
        for a in board.space_ids
        for b in board.space_ids
        if a != b
    }
    assert distances(board) == expected
    assert distances(board, limit) == {pair: far for pair, far in expected.items() if far <= limit}


def test_a_link_shortens_range_and_a_closed_space_has_no_pairs():
    west, middle, east = ((0, 0), 1), ((3, 0), 1), ((6, 0), 1)
    conditions = Conditions(links=((west, east),), closed=frozenset({middle}))
    found = distances(Board(Battlefield(row(*[1] * 7)), conditions))
    assert found[west, east] == 1
    assert found[west, ((5, 0), 1)] == 2
    assert len(found) == 6 * 5


def test_a_range_cap_holds_from_and_onto_its_space_but_not_for_an_exempt_card():
    caps = {((0, 0), 1): RangeCap(2, frozenset({"sonlen"}))}
    board = Board(Battlefield(row(1, 1, 1, 1, 1)), Conditions(range_caps=caps))
    pairs = pairs_from(board, np.arange(5))
    barred = pairs.where(~in_range(board, pairs, board.field.card("syvarris"), 9))
    assert set(zip(*barred[:2], strict=True)) == {(0, 3), (0, 4), (3, 0), (4, 0)}
    assert in_range(board, pairs, board.field.card("sonlen"), 9).all()


def test_the_house_rule_that_counts_range_round_obstacles_holds_in_the_analysis():
    ring = [Piece("grass-1", at) for at in grid.within((0, 0), 1)]
    board = board_of(Battlefield([*ring, Piece("palm-14", (0, 0), 2)]))
    west, east = board.numbers[(-1, 0), 1], board.numbers[(1, 0), 1]
    card, table = board.field.card("syvarris"), SightTable()
    for through, pairs in ((True, 6 * 5), (False, 6 * 4)):  # the space opposite is 3 away, not 2
        rules = replace(rule_set(), range_through_obstacles=through)
        assert all_pairs(board, card, rules, 2).pairs_tried == pairs
        assert table.update(board, card, rules, 2).pairs_tried == pairs
        assert (east in pairs_from(board, np.array([west]), 2, through).targets) == through
