from dataclasses import replace
from random import Random

import numpy as np
import pytest

from builder.analysis import sight_table
from builder.analysis.changes import changes_between
from builder.analysis.pairs import pairs_within
from builder.analysis.sight_table import SightTable
from builder.analysis.sightlines import all_pairs
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.rules.board import Board
from builder.rules.conditions import Conditions
from builder.rules.rule_sets import rule_set
from builder.scenarios.regions import board_of
from builder.support.progress import Cancelled, Progress
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.sampled.poses import Placements, face_each_other
from builder.visibility.verdict import verdict
from tests.support.fields import CARD, finder, lines, thicket
from tests.support.layouts import plain, row

TOWER = Edit("Build", added=tuple(Piece("rock-1", (1, 0), level) for level in range(2, 13)))


def updated(table, field, card=CARD, **how):
    return table.update(board_of(field.copy()), field.card(card), rule_set(), **how)


def clear(sight):
    return lines(sight.board, sight.clear)


def random_edit(field, chance):
    tile = chance.choice(board_of(field).spaces).tile
    plant = chance.choice(field.with_role(Role.JUNGLE))
    beyond = sorted({at for each in field.hexes for at in grid.neighbours(each)} - field.hexes)
    return chance.choice(
        [
            Edit(
                "Stack", added=tuple(tile.moved(levels=n + 1) for n in range(chance.randint(1, 6)))
            ),
            Edit("Lift", (tile,)),
            Edit("Flood", (tile,), (replace(tile, kind="water-1"),)),
            Edit("Widen", added=(Piece("grass-1", chance.choice(beyond)),)),
            Edit("Plant", (tile,), (replace(plant, at=tile.at, level=tile.level),)),
            Edit("Weed", (plant,), (Piece("grass-1", plant.at, plant.level),)),
            Edit("Turn", (plant,), (replace(plant, turn=(plant.turn + 1) % 6),)),
        ]
    )


@pytest.mark.parametrize(
    ("seed", "card", "limit"), [(1, CARD, None), (4, CARD, 5), (3, "major-q10", None)]
)
def test_after_random_edits_and_undos_it_agrees_with_a_fresh_table_and_the_verdict(
    seed, card, limit
):
    field, table, chance, done = Battlefield(thicket(3)), SightTable(), Random(seed), []
    last, changed = updated(table, field, card, limit=limit), 0
    for step in range(12):
        for _ in range(chance.randint(1, 2)):
            if done and chance.random() < 0.3:
                field.apply(done.pop().inverse())
            else:
                done.append(random_edit(field, chance))
                field.apply(done[-1])
        kept = updated(table, field, card, limit=limit)
        board = kept.board
        fresh = all_pairs(board, kept.card, rule_set(), limit)
        assert kept.pairs_tried == fresh.pairs_tried
        middles = (lines(board, each.clear.where(each.is_open)) for each in (kept, fresh))
        assert next(middles) == next(middles)
        # A kept ray may pass a gap that a fresh table misses, but then the verdict agrees.
        differing = changes_between(fresh, kept)
        assert len(differing.closed.sources) <= 0.002 * kept.pairs_tried
        assert exactly(board, differing.opened, card).all()
        changes = changes_between(last, kept)
        changed += len(changes.opened.sources) + len(changes.closed.sources)
        last = kept
        if step % 6 == 5:
            pairs = pairs_within(board, kept.card, limit, True)
            pairs = pairs.where(np.array(chance.sample(range(kept.pairs_tried), 25)))
            pairs = pairs.where(standing(board, kept.card, pairs))
            truly = lines(board, pairs.where(exactly(board, pairs, card)))
            assert clear(kept) & lines(board, pairs) <= truly
            assert len(truly - clear(kept)) <= 1
    assert changed > 20


def exactly(board, pairs, card):
    scene, figures = OccluderScene(board.field), finder(board.field, card, card).figures(pairs)
    return np.array([verdict(scene, *pair).clear for pair in figures], dtype=bool)


def standing(board, card, pairs):
    placements = Placements(board, card)
    return face_each_other(placements, placements, pairs).possible


def test_a_figure_a_start_zone_or_an_undo_casts_no_ray():
    field, table = Battlefield(row(1, 1, 1, 1)), SightTable()
    first = updated(table, field)
    field.apply(TOWER)
    assert clear(updated(table, field)) != clear(first)
    for edit in (
        TOWER.inverse(),
        Edit("Set up", added=(Figure("tor-kul-na", (1, 0)), Piece("start-red", (0, 0), 2))),
    ):
        field.apply(edit)
        again = updated(table, field)
        assert (again.rays_cast, clear(again)) == (0, clear(first))
        assert again.board.field == field


def test_a_tile_in_a_corner_is_a_small_part_of_the_work():
    field, table = Battlefield(plain(5)), SightTable()
    first = updated(table, field)
    field.apply(Edit("Lay", added=(Piece("grass-1", (5, 0), 2),)))
    second = updated(table, field)
    assert set(second.sees) == {90}
    assert second.rays_cast < first.rays_cast / 10


def test_a_two_hex_card_loses_its_lines_with_the_level_ground_beside_it():
    field, table = Battlefield(row(1, 1, 1, 1, 1)), SightTable()
    assert updated(table, field, "major-q10").sees[0]
    field.apply(Edit("Lay", added=(Piece("grass-1", (1, 0), 2),)))
    assert not updated(table, field, "major-q10").sees[0]


def test_a_bridge_or_a_closed_space_changes_which_pairs_are_in_range():
    field, table = Battlefield(row(1, None, 1)), SightTable()
    assert not clear(updated(table, field, limit=2))
    field.apply(Edit("Bridge", added=(Piece("grass-1", (1, 0)),)))
    assert updated(table, field, limit=2).sees.tolist() == [2, 2, 2]
    board = Board(field.copy(), Conditions(closed=frozenset({((1, 0), 1)})))
    assert table.update(board, field.card(CARD), rule_set(), 2).sees.tolist() == [1, 0, 1]


def test_it_follows_a_map_from_empty_and_back():
    field, table = Battlefield(), SightTable()
    assert not updated(table, field).pairs_tried
    field.apply(Edit("Lay", added=tuple(row(1, 1, 1))))
    assert updated(table, field).sees.tolist() == [2, 2, 2]
    field.apply(Edit("Lift", tuple(row(1, 1))))
    assert updated(table, field).sees.tolist() == [0]


def test_cancelled_work_leaves_it_as_it_was():
    field, table = Battlefield(row(1, 1, 1, 1)), SightTable()
    first, built = updated(table, field), field.copy()
    built.apply(TOWER)
    progress = Progress()
    progress.stopped.set()
    with pytest.raises(Cancelled):
        updated(table, built, progress=progress)
    assert clear(updated(table, field)) == clear(first)
    assert updated(table, built).rays_cast


def test_a_map_too_large_for_a_table_is_traced_once_for_each_edit(monkeypatch):
    monkeypatch.setattr(sight_table, "MOST_PAIRS_KEPT", 5)
    field, table = Battlefield(row(1, 1, 1)), SightTable()
    assert updated(table, field).sees.tolist() == [2, 2, 2]
    again = updated(table, field)
    assert again.sees.tolist() == [2, 2, 2] and not again.rays_cast
    field.apply(Edit("Build", added=tuple(Piece("rock-1", (1, 0), n) for n in range(2, 22))))
    assert (0, 2) not in zip(*updated(table, field).clear[:2], strict=True)


@pytest.mark.parametrize(("most", "is_kept"), [(42, True), (41, False)])
def test_the_map_before_an_edit_is_kept_only_while_it_is_small(monkeypatch, most, is_kept):
    monkeypatch.setattr(sight_table, "_MOST_PAIRS_OF_EARLIER", most)
    field, table = Battlefield(row(*[1] * 7)), SightTable()  # 7 × 6 pairs
    first, built = updated(table, field), field.copy()
    built.apply(Edit("Build", added=tuple(Piece("rock-1", (3, 0), n) for n in range(2, 12))))
    updated(table, built)
    again = updated(table, field)
    assert clear(again) == clear(first)
    assert (again.rays_cast == 0) == is_kept
