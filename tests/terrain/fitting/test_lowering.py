from dataclasses import replace

from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.model.symmetry import Mode, Symmetry
from builder.publish import fit_text
from builder.support.progress import Progress
from builder.terrain.fitting.advice import FitRequest, fit_to
from builder.terrain.surface import ground_at

LEVELS = [3, 1, 1, 1, 3]  # nine tiles, about the hex 0,0


def fitted(tiles, symmetry=None, stand_ins=True):
    columns = enumerate(LEVELS, -2)
    field = Battlefield(Piece("grass-1", (q, 0), n + 1) for q, top in columns for n in range(top))
    field.apply(Edit("", (field.details,), (replace(field.details, symmetry=symmetry),)))
    request = FitRequest(Owned(loose={"grass-1": tiles}), True, stand_ins=stand_ins)
    return fit_to(field, request, Progress())


def levels(field):
    return [ground_at(field, at).level for at in sorted(field.hexes)]


def test_one_tile_too_few_lowers_one_hex():
    result = fitted(8)
    assert result.fits and sorted(levels(result.field)) == [1, 1, 1, 2, 3]
    assert "• Lower ground on 1 hex" in fit_text.changes(result)


def test_a_symmetric_map_is_lowered_on_both_sides_and_as_often_as_it_takes():
    half_turn = Symmetry(Mode.HALF_TURN, (0, 0))
    assert levels(fitted(8, half_turn).field) == [2, 1, 1, 1, 2]
    assert levels(fitted(6, half_turn).field) == [1, 1, 1, 1, 1]


def test_nothing_is_lowered_in_vain_or_unasked():
    for result in (fitted(4), fitted(8, stand_ins=False)):
        assert not result.fits and levels(result.field) == LEVELS
