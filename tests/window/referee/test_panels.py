"""The Sight, Attack and Move panels."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.support.resources import shipped
from builder.window.referee.eye_inset import EyeDialog
from tests.support.window import ROW, WALL


def test_an_attacker_with_its_back_turned_is_offered_a_turn(user):
    user.start(*ROW, Figure("syvarris", (0, 0), turn=3), Figure("marro-warriors", (5, 0), turn=3))
    panel = user.panel("Sight")
    assert panel.banner.text() == "Clear if you turn"
    panel.turn.click()
    user.settle()
    assert panel.banner.text() == "Clear line of sight" and panel.turn.isHidden()
    assert {f.card: round(f.turn) % 6 for f in user.field.figures}["marro-warriors"] == 3


def test_a_close_call_has_its_own_banner_and_its_view_enlarges(user):
    brush = [Piece("underbrush-9", (2, 0)), Piece("underbrush-9", (3, 0), 1, 3)]
    ground = [Piece("swamp-1", (q, 0)) for q in (0, 5)]
    user.start(*ground, *brush, Figure("sonlen", (0, 0)), Figure("marro-stingers", (5, 0), turn=3))
    panel = user.panel("Sight")
    assert panel.banner.text() == "Close call" and "d20" in panel.firmness.text()
    QTest.mouseClick(panel.inset, Qt.MouseButton.LeftButton)
    dialog = panel.findChild(EyeDialog)
    assert dialog.picture.height() > 2 * panel.inset.height()
    dialog.zoom.click()
    assert dialog.picture.zoomed
    dialog.accept()


def test_the_attack_and_move_panels_name_the_powers_that_are_not_applied(user):
    user.start(*ROW, Figure("sonlen", (0, 0)), Figure("marro-warriors", (5, 0), turn=3))
    said = user.panel("Attack").not_applied.text()
    assert "Sonlen: Dragon Healing" in said and "Marro Warriors: Water Clone" in said
    assert "Sonlen: Dragon Healing" in user.panel("Move").summary.text()


def test_two_clicks_on_a_published_map_give_a_verdict(user, shared):
    user.file = shared / "maps/virtualscape/avorice-stand.hsc"
    user.act("open")
    user.panel("Sight")
    user.click((-2, 11))
    user.click((-1, 12))
    panel = user.panel("Sight")
    assert panel.banner.text() == "Clear line of sight" and "Firm" in panel.firmness.text()
    user.file = ""  # the user cancels the dialog, which must come up: the map is an import
    before = (shared / "maps/virtualscape/avorice-stand.hsc").read_bytes()
    user.act("save")
    assert not user.window.isWindowModified()
    assert (shared / "maps/virtualscape/avorice-stand.hsc").read_bytes() == before


def test_the_verdict_follows_a_drag_sampled_and_is_exact_on_release(user):
    user.start(*ROW, *WALL, Figure("sonlen", (0, 0)), Figure("marro-stingers", (2, 0), turn=3))
    panel = user.panel("Sight")
    assert panel.banner.text() == "Clear line of sight"
    user.drag(user.pixel((2, 0), above=3), user.pixel((5, 0)), release=False)
    assert panel.banner.text() == "No line of sight (sampled)"
    QTest.mouseRelease(user.workspace.viewport, Qt.MouseButton.LeftButton, pos=user.pixel((5, 0)))
    user.settle()
    assert panel.banner.text() == "No line of sight" and "nowhere" in panel.clear_from.text()
    assert "not allowed" in user.panel("Attack").banner.text()


def test_a_lifted_canopy_still_counts_and_the_what_if_is_labelled(user):
    towers = [Piece("rock-1", (q, 0), n) for q in (0, 6) for n in range(1, 10)]
    palms = [Piece("palm-14", (q, 0), 1, q) for q in (2, 3, 4)]
    user.start(*towers, *palms, Figure("sonlen", (0, 0), 9), Figure("marro-drudge", (6, 0), 9, 3))
    panel, referee = user.panel("Sight"), user.workspace.referee
    before = referee.found.visible_fraction
    user.act("canopies")
    assert referee.found.visible_fraction == before and "still block" in panel.caveat.text()
    panel.what_if.click()
    user.settle()
    assert referee.found.visible_fraction > before + 0.2 and "What-if" in panel.caveat.text()


def test_a_blocking_plant_turns_from_the_panel_and_the_evidence_is_saved(user, tmp_path):
    user.workspace.files.open(shipped("maps") / "examples/example-04-hidden.yaml")
    panel = user.panel("Sight")
    assert user.workspace.referee.clear_from
    next(b for b in panel.findChildren(QPushButton) if b.text() == "Turn" and b.isVisible()).click()
    assert Piece("underbrush-9", (1, 0), 1, 2) in user.field
    user.file = tmp_path / "sheet.pdf"
    panel.evidence.click()
    user.settle()
    assert user.file.read_bytes().startswith(b"%PDF")


def test_the_figure_that_moves_is_the_one_that_attacks(user):
    user.start(*ROW, Figure("sonlen", (0, 0)), Figure("marro-warriors", (5, 0)))
    user.click((5, 0))
    user.click((0, 0))
    assert user.panel("Move").banner.text() == "Marro Warriors"
    user.click((0, 0))
    assert user.panel("Sight").banner.text() == "Click the defender"
    user.click((5, 0))
    assert [figure.at for figure in user.editor.combatants.pair] == [(0, 0), (5, 0)]


def test_the_move_overlay_moves_a_figure_only_within_its_move(user):
    user.start(*ROW, Figure("sonlen", (0, 0)))
    panel = user.panel("Move")
    assert [label.text for label in user.workspace.display.labels["moves"]] == list("12345")
    user.click((4, 0))
    user.move(user.pixel((6, 0)))
    assert panel.route.text().startswith("Costs 4")
    user.drag(user.pixel((0, 0)), user.pixel((3, 0)), user.pixel((6, 0)))
    assert not user.editor.document.is_modified
    user.drag(user.pixel((0, 0)), user.pixel((4, 0)))
    assert user.field.figures[0].at == (4, 0)


def test_the_sight_panel_says_when_the_defender_is_out_of_range_anyway(user):
    user.start(*ROW, Figure("marro-warriors", (0, 0)), Figure("krug", (5, 0)))
    panel = user.panel("Sight")
    assert panel.forbidden.isHidden()
    user.editor.combatants.swap()
    panel = user.panel("Sight")
    assert panel.forbidden.isVisible() and "Range 1" in panel.forbidden.text()
