from dataclasses import replace

import pytest

from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import PlaytestRequest
from builder.editor import playtest_autosave
from builder.editor.playtest_autosave import PlaytestAutosave, kept_playtests
from builder.formats import files
from builder.model.armies import read_army
from builder.model.edits import Edit
from builder.model.pieces import Piece
from tests.support.games import plain


@pytest.fixture
def field():
    return plain(Piece("start-red", (-2, 0), 2), Piece("start-blue", (2, 0), 2), radius=2)


def playtest(field):
    return Playtest(field, PlaytestRequest((read_army("hero", field.cards),), 4, seed=3))


def keep_one_game(field):
    PlaytestAutosave(field).keep(next(playtest(field).reports(workers=0)))


def changed(field, old, new):
    twin = field.copy()
    twin.apply(Edit("Change", (old,), (new,)))
    return twin


def test_a_playtest_that_goes_on_from_its_autosave_ends_as_an_unbroken_one(field, tmp_path):
    keep_one_game(field)
    files.save(changed(field, field.details, replace(field.details, name="B")), tmp_path / "a.yaml")
    resumed = playtest(reopened := files.load(tmp_path / "a.yaml"))
    resumed.report = PlaytestAutosave(reopened).load()
    assert [report.games for report in resumed.reports(workers=0)] == [2, 3, 4]
    whole = playtest(field).run(workers=0)
    assert (resumed.report.played, resumed.report.footfall) == (whole.played, whole.footfall)


def test_games_that_might_go_otherwise_today_do_not_come_back(field, monkeypatch):
    keep_one_game(field)
    tile = next(piece for piece in field.pieces if piece.kind == "grass-1")
    for other in (
        changed(field, tile, replace(tile, kind="water-1")),
        changed(field, field.details, replace(field.details, rules="basic")),
    ):
        assert PlaytestAutosave(other).load() is None
    assert PlaytestAutosave(field).load()
    monkeypatch.setattr(playtest_autosave, "__version__", "99")
    assert PlaytestAutosave(field).load() is None


@pytest.mark.parametrize(
    "damage", [(b"{", b""), (b'"hero"', b'"nobody"'), (b"[0,[0,0],", b"[0,[0,7],"), (b"died", b"x")]
)
def test_a_damaged_one_is_passed_over(field, damage):
    keep_one_game(field)
    [path] = kept_playtests()
    path.write_bytes(path.read_bytes().replace(*damage))
    assert PlaytestAutosave(field).load() is None


def test_only_so_many_maps_keep_theirs(field, monkeypatch):
    monkeypatch.setattr(playtest_autosave, "MOST_MAPS", 2)
    report = next(playtest(field).reports(workers=0))
    for radius in (1, 2, 3):
        PlaytestAutosave(plain(radius=radius)).keep(report)
    assert len(kept_playtests()) == 2
