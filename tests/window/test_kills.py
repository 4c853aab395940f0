"""The real program is killed at work. Each trial returns only once all its workers have ended."""

import os
import signal

import pytest

from benchmarks.kills.trials import kill_window
from benchmarks.kills.victim import SEED
from builder.building.stock import Owned
from builder.editor.autosave import autosave_folder
from builder.editor.commands import change_details
from builder.formats import files
from builder.model.pieces import Piece
from builder.support.errors import HexsightError
from tests.support.games import blue, new_game, plain, red

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")
ZONES = [
    Piece(f"start-{side}", (q, r), 2) for side, q in (("red", -2), ("blue", 2)) for r in (-1, 0, 1)
]


@pytest.fixture
def path(tmp_path):
    files.save(plain(*ZONES, radius=3), tmp_path / "map.yaml")
    return tmp_path / "map.yaml"


@posix
def test_a_kill_during_a_game_and_a_playtest_loses_nothing(path):
    found = kill_window(path, ["playtest", "game"], signal.SIGKILL)
    assert (found.status, found.edits_lost, found.actions_lost) == (-signal.SIGKILL, 0, 0)
    assert found.actions >= 8
    assert found.workers >= 2
    assert found.playtest.schedule.request.seed == SEED


@posix
def test_being_told_to_end_keeps_the_very_last_edit(path):
    found = kill_window(path, ["editing"], signal.SIGTERM)
    assert (found.status, found.edits_lost) == (-signal.SIGTERM, 0)


@posix
def test_the_loss_of_the_desktop_ends_a_playtest_and_keeps_the_last_edit(path):
    found = kill_window(path, ["starting"], "logout")
    assert (found.status, found.edits_lost) == (1, 0)


@pytest.mark.parametrize("work", ["fit", "playtest", "game"])
def test_the_map_is_kept_before_long_work_begins(user, monkeypatch, work):
    def refuse(*_):
        raise HexsightError("not today.")

    monkeypatch.setattr("builder.window.fitting.run.fit_and_advise", refuse)
    monkeypatch.setattr("builder.window.playtest.runs.Playtest", refuse)
    user.start(*plain(*ZONES, radius=3).items)
    user.editor.owned = Owned(loose={"grass-1": 1})
    game = new_game(plain(red("hero", -1, 0), blue("hero", 1, 0)))
    begin = {
        "fit": user.panel("Fit").start,
        "playtest": user.panel("Playtest").start.click,
        "game": lambda: user.workspace.play.start(game),
    }
    change_details(user.editor, "Rename", name="Latest")
    begin[work]()
    [kept] = autosave_folder().glob("*.yaml")
    assert files.load(kept).details.name == "Latest"
