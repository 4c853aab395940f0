from builder.analysis.changes import sight_changes
from builder.analysis.sight_table import SightTable
from builder.analysis.sightlines import all_pairs
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.rules.rule_sets import rule_set
from builder.scenarios.regions import board_of
from builder.support.progress import Progress
from tests.support.fields import CARD, lines
from tests.support.layouts import plain, row


def changes_by(field, edit):
    field.apply(edit)
    board = board_of(field.copy())
    found = sight_changes(board, edit, field.card(CARD), rule_set(), None, Progress(), SightTable())
    return lines(board, found.opened), lines(board, found.closed), found


def test_a_tower_closes_the_lines_across_it_and_taking_it_down_opens_them():
    field = Battlefield(row(1, 1, 1, 1))
    tower = Edit("Build", added=tuple(Piece("rock-1", (1, 0), level) for level in range(2, 13)))
    west, east = ((0, 0), 1), [((2, 0), 1), ((3, 0), 1)]
    across = {pair for space_id in east for pair in ((west, space_id), (space_id, west))}
    opened, closed, found = changes_by(field, tower)
    assert (opened, closed) == (set(), across)
    assert "opened 0 sight lines and closed 4" in found.overlay().note
    assert {line[:2] for line in found.overlay(3).lines} == {(west, east[1]), (east[1], west)}
    assert changes_by(field, tower.inverse())[:2] == (across, set())


def test_a_plant_closes_what_two_whole_analyses_differ_by():
    field = Battlefield(plain(4, but=[(1, 0)]))

    def clear():
        sight = all_pairs(board_of(field.copy()), field.card(CARD), rule_set())
        return lines(sight.board, sight.clear)

    before = clear()
    opened, closed, _ = changes_by(field, Edit("Plant", added=(Piece("underbrush-9", (1, 0)),)))
    assert not opened
    assert closed
    assert closed == before - clear()


def test_a_figure_or_a_start_zone_changes_nothing():
    edit = Edit("Set up", added=(Figure("tor-kul-na", (1, 0)), Piece("start-red", (0, 0), 2)))
    assert changes_by(Battlefield(row(1, 1, 1, 1)), edit)[:2] == (set(), set())
