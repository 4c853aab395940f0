import multiprocessing

import pytest
from PySide6.QtWidgets import QDialog

from builder.editor.game_autosave import kept_games
from builder.model.armies import read_army
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.window.exporting.dialog import ExportDialog
from builder.window.playtest.armies import PlaytestArmiesDialog
from tests.support.games import blue, new_game, plain, red
from tests.support.window import choose

ZONES = Piece("start-red", (-3, 0), 2), Piece("start-blue", (3, 0), 2)


@pytest.fixture
def panel(user, monkeypatch):
    """Set for two games between single heroes."""
    user.workspace.files.start(plain(*ZONES, radius=3))
    panel = user.panel("Playtest")

    def choose_a_hero(dialog):
        dialog.armies = [read_army("hero", user.field.cards)]
        return True

    monkeypatch.setattr(PlaytestArmiesDialog, "run", choose_a_hero)
    choose(panel.armies, "Choose…")
    panel.games.setValue(2)
    return panel


def test_a_report_is_shown_goes_stale_and_is_compared(user, panel):
    runs = user.workspace.playtests
    panel.start.click()
    user.settle()
    assert [(bar.title, bar.share.games) for bar in panel.zones.bars] == [("Red", 2), ("Blue", 2)]
    assert "bots" in panel.findings.caveats.text()
    assert not panel.compare.isVisible()
    first = runs.finished
    user.editor.document.do(Edit("Raise", added=(Piece("grass-1", (0, 0), 2),)))
    user.settle()
    assert "earlier map" in panel.notice.text()
    assert (runs.report, runs.finished) == (first, None)
    panel.seed.setValue(9)
    panel.compare.click()
    user.settle()
    assert runs.earlier is first
    assert runs.finished.schedule.game(1).settings.seed == first.schedule.game(1).settings.seed
    assert [bar.title for bar in panel.zones.bars][:2] == ["Red, before", "Red, after"]
    assert not panel.notice.text()


def test_a_report_gives_a_heat_map_a_page_of_the_guide_and_a_replay(
    user, panel, monkeypatch, tmp_path, pages, qtbot
):
    play = user.workspace.play
    play.start(new_game(plain(red("hero", -3, 0), blue("hero", 3, 0))))
    user.panel("Playtest").start.click()
    user.settle()
    report = user.workspace.playtests.finished
    panel.tabs.setCurrentIndex(2)
    assert "time" in panel.spaces.legend.accessibleName()
    user.workspace.preferences.set("export", "pdf")
    monkeypatch.setattr(QDialog, "exec", ExportDialog.carry_out)
    user.file = tmp_path / "guide.pdf"
    user.act("export")
    user.settle()
    assert any("Playtest" in page for page in pages(user.file.read_bytes()))
    panel.tabs.setCurrentIndex(3)
    panel.played.open.click()
    user.settle()
    assert user.workspace.mode.is_play
    assert play.sitting.game.result.rounds == report.played[0].rounds
    shown = len(play.game.actions)
    playback = user.workspace.play_view.playback
    qtbot.waitUntil(lambda: len(play.game.actions) > shown, timeout=30_000)
    assert playback.is_running
    play.step(-1)
    assert not playback.is_running
    user.settle()
    user.act("game.main")
    assert playback.is_running
    user.act("mode.design")
    assert not playback.is_running
    assert len(kept_games()) == 1


def test_a_report_comes_back_with_its_map_and_its_settings(user, panel):
    runs = user.workspace.playtests
    panel.seed.setValue(7)
    panel.start.click()
    user.settle()
    first = runs.finished
    user.start(*plain(*ZONES, radius=4).items)
    panel.seed.setValue(0)
    panel.games.setValue(50)
    assert runs.report is None
    user.start(*plain(*ZONES, radius=3).items)
    assert runs.finished.played == first.played
    assert (panel.seed.value(), panel.games.value(), panel.armies.key) == (7, 2, "chosen")


def test_stop_keeps_the_games_so_far_and_closing_leaves_no_worker(user, panel):
    runs, others = user.workspace.playtests, set(multiprocessing.active_children())
    panel.games.setValue(20_000)
    panel.start.click()
    user.wait_until(lambda: runs.report is not None)
    panel.start.click()
    user.settle()
    assert "of 20,000 games" in panel.status.text()
    before = runs.report
    panel.start.click()
    user.wait_until(lambda: runs.report is not before)
    assert set(runs.report.played) > set(before.played)
    user.answers = ["Discard"]
    user.window.close()
    assert set(multiprocessing.active_children()) <= others
