import pytest

from builder.editor.game_autosave import GameAutosave, kept_games
from builder.formats.native.game_file import load_game
from builder.game.actions import Concede
from builder.support.errors import Refusal
from tests.support.games import blue, red

FIGURES = red("hero", -3, 0), blue("hero", 4, 0)


def places(game):
    return {each.figure.at for each in game.state.figures}


def test_save_writes_the_game_and_open_takes_it_up(user, start, tmp_path):
    game = start(*FIGURES)
    user.click((0, 0))
    user.file = path = tmp_path / "ours.hexgame"
    user.act("save")
    assert load_game(path).actions == game.actions
    user.act("undo")
    user.act("mode.design")
    user.act("open")
    assert user.workspace.mode.is_play
    assert places(user.workspace.play.game) == {(0, 0), (4, 0)}


def test_the_log_is_saved_as_text(user, start, tmp_path):
    start(*FIGURES)
    user.click((0, 0))
    user.file = path = tmp_path / "ours.txt"
    user.act("game.log")
    assert "Hero (Red) moves from -3,0 (level 1) to 0,0" in path.read_text(encoding="utf-8")


def test_a_game_that_was_left_is_offered_at_the_next_start(user, start):
    start(*FIGURES)
    user.click((0, 0))
    files = user.workspace.files
    files.games.close()
    user.workspace.play.sitting = None
    [left] = files.leftovers()
    assert "Red and Blue" in left.title and "round 1" in left.state
    left.take_up()
    user.settle()
    assert places(user.workspace.play.game) == {(0, 0), (4, 0)}
    files.games.close()
    assert len(kept_games()) == 1


def test_a_game_that_was_saved_and_then_finished_is_not_offered(user, start, tmp_path):
    start(*FIGURES)
    user.file, files = tmp_path / "ours.hexgame", user.workspace.files
    user.act("save")
    user.act("open")
    assert user.workspace.play.take(Concede(0))
    files.games.close()
    assert files.leftovers() == []


def test_a_move_made_after_saving_is_kept(user, start, tmp_path):
    start(*FIGURES)
    user.file, files = tmp_path / "ours.hexgame", user.workspace.files
    user.act("save")
    user.click((0, 0))
    files.games.close()
    assert len(files.leftovers()) == 1


def test_a_finished_game_that_a_kill_left_is_not_called_unfinished(user, start):
    game = start(*FIGURES)
    assert user.workspace.play.take(Concede(0))
    killed = GameAutosave(game)
    killed.keep()
    killed._slot.release()
    [left] = user.workspace.files.leftovers()
    assert left.state.startswith("Finished game")
    with pytest.raises(Refusal):
        user.workspace.files.games.choose_kept()


def test_a_cut_off_game_is_played_on_and_its_file_is_left_alone(user, start, tmp_path):
    start(*FIGURES)
    user.click((0, 0))
    user.file = path = tmp_path / "ours.hexgame"
    user.act("save")
    path.write_text(cut := "".join(path.read_text().splitlines(keepends=True)[:-2]))
    user.answers = ["Play on from there"]
    user.act("open")
    assert places(user.workspace.play.game) == {(-3, 0), (4, 0)}
    user.file = tmp_path / "mended.hexgame"
    user.act("save")
    assert path.read_text() == cut and user.file.exists()
