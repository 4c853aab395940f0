"""What each mode shows, and what it leaves alone."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from builder.editor.tools.base import Pointer
from builder.editor.tools.move import MoveTool
from builder.editor.tools.select import SelectTool
from builder.formats.files import save
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.publish import evidence
from builder.shapes.placing import figure_body
from builder.support.progress import Progress
from builder.window.armies.dialog import ArmiesDialog
from builder.window.context_menu import referee_options
from builder.window.modes import DESIGN, MODES, REFEREE
from tests.support.window import ROW

ELF, MARRO = Figure("syvarris", (0, 0)), Figure("marro-warriors", (5, 0))


def test_modes_name_only_actions_that_exist(user):
    known = {action_id.partition(".")[0] for action_id in user.window.menus.actions}
    assert {name for mode in MODES for name in mode.actions.split()} <= known


def test_a_mode_offers_its_own_actions_and_the_common_ones(user):
    menus, asked = user.window.menus, ("erase", "pen.rock", "evidence", "save")
    for mode, expected in (
        (DESIGN, ["erase", "pen.rock", "save"]),
        (REFEREE, ["evidence", "save"]),
    ):
        menus.offer(mode)
        assert [name for name in asked if menus.actions[name].isVisible()] == expected


def shown_tabs(user):
    bars = [bar.tabs for bar in user.workspace.sidebars.values() if bar.isVisible()]
    return [t.tabText(n) for t in bars for n in range(t.count()) if t.isTabVisible(n)]


def test_a_battlefield_opens_in_design_and_a_position_in_referee_with_more_room(user):
    user.start(*ROW, ELF)
    assert isinstance(user.workspace.tools.tool, SelectTool)
    assert "Pieces" in shown_tabs(user) and "Sight" not in shown_tabs(user)
    width = user.workspace.viewport.width()
    user.start(*ROW, ELF, MARRO)
    assert shown_tabs(user) == ["Sight", "Attack", "Move"]
    assert user.workspace.viewport.width() > width + 200


def test_a_mode_keeps_its_tab_and_a_file_its_mode(user, tmp_path):
    save(Battlefield([*ROW, ELF, MARRO]), path := tmp_path / "fen.yaml")
    user.workspace.files.open(path)
    user.panel("Move")
    user.act("mode.design")
    user.act("mode.referee")
    assert isinstance(user.workspace.tools.tool, MoveTool)
    user.act("mode.design")
    user.workspace.files.open(path)
    assert not user.workspace.mode.is_referee


def test_no_key_click_or_undo_changes_terrain_in_referee(user):
    user.start(*ROW)
    user.act("place")
    user.click((3, 4))
    user.act("all")
    user.act("copy")
    pieces = set(user.field.pieces)
    user.act("mode.referee")
    user.settle()
    user.window.activateWindow()
    user.wait_until(user.workspace.viewport.hasFocus)
    for keys in [
        "Ctrl+Z",
        "Ctrl+A",
        "Del",
        "Ctrl+X",
        "Ctrl+V",
        "Ctrl+D",
        "Q",
        "]",
        "Left",
        "B",
        "X",
        "G",
        "1",
        "I",
        "J",
        "V",
    ]:
        user.move(user.pixel((2, 0)))
        QTest.keySequence(user.workspace.viewport, keys)
        user.click((2, 0), button=Qt.MouseButton.MiddleButton)
        user.click((4, 0))
        assert set(user.field.pieces) == pieces, keys
    user.drag(user.pixel((2, 0)), user.pixel((2, 3)))
    assert set(user.field.pieces) == pieces
    user.act("mode.design")
    user.act("undo")
    assert set(user.field.pieces) == set(ROW)


def test_the_referee_turns_a_plant_and_removes_a_figure_and_can_undo_both(user):
    user.start(*ROW, palm := Piece("palm-14", (3, 1)), ELF, MARRO)
    options = referee_options(user.workspace, Pointer((3, 1), (0, 0, 0), palm, palm))
    assert list(options) == ["Lift the canopy off", "Turn the plant to match the table"]
    options["Turn the plant to match the table"]()
    user.move(user.pixel(MARRO.at))
    user.act("delete")
    assert palm not in user.field and list(user.field.figures) == [ELF]
    user.act("undo")
    user.act("undo")
    assert not user.editor.document.is_modified


def test_in_referee_the_click_after_adding_a_squad_asks(user):
    user.start(*ROW, ELF, MARRO)
    user.workspace.tools.take_card("sonlen")
    user.click((2, 0))
    user.click((3, 0))
    assert len(user.field.figures) == 3


def test_a_click_just_off_a_head_picks_the_figure_and_the_status_bar_gives_its_own_hex(user):
    user.start(*ROW, ELF, MARRO)
    viewport = user.workspace.viewport
    corners = figure_body(user.field, MARRO).triangles.reshape(-1, 3)
    x, y = min(viewport.camera.project(corners, viewport.extent)[0].tolist(), key=lambda p: p[1])
    pixel = QPoint(round(x), round(y) - 2)
    assert viewport.pointer_at(QPointF(pixel)).item != MARRO
    user.drag(pixel)
    assert list(user.editor.combatants.figures.values()) == [MARRO]
    assert user.window.statusBar().hex.text() == "Marro Warriors · hex 5,0 · level 1"
    user.move(pixel - QPoint(0, 12))
    assert "Marro" not in user.window.statusBar().hex.text()
    assert not user.editor.document.is_modified


def test_a_ghost_is_not_blocked_by_the_figure_that_it_stands_for(user):
    user.start(*ROW, Figure("sonlen", (1, 0)), MARRO)
    user.click((0, 0))
    user.settle()
    referee = user.workspace.referee
    assert referee.shot.attacker.at == (0, 0)
    assert (1, 0) not in [blocker.item.at for blocker in referee.found.blockers]
    user.act("escape")
    assert referee.shot.attacker.at == (1, 0) and not user.editor.document.is_modified


def test_setting_up_armies_leads_to_referee_and_cancelling_does_not(user, monkeypatch):
    def fill_in(dialog):
        dialog.armies[0].text.setPlainText("Krug")
        dialog.accept()
        dialog.notes = ()

    user.start(*ROW, Piece("start-red", (0, 0), 2))
    for answer, is_referee in ((ArmiesDialog.reject, False), (fill_in, True)):
        monkeypatch.setattr(ArmiesDialog, "exec", answer)
        user.act("armies")
        assert user.workspace.mode.is_referee is is_referee


def test_the_evidence_sheet_draws_a_ghost_where_it_was_judged(user, monkeypatch, tmp_path):
    drawn, picture = [], evidence.picture

    def watched(field, *more, **options):
        drawn.append({figure.at for figure in field.figures})
        return picture(field, *more, **options)

    def laid_out(case):
        drawing = lay_out(case)
        marks.extend(mark for layer in drawing.layers for mark in layer)
        return drawing

    marks, lay_out = [], evidence.lay_out
    monkeypatch.setattr(evidence, "lay_out", laid_out)
    monkeypatch.setattr(evidence, "picture", watched)
    user.start(*ROW, ELF, MARRO)
    user.click((2, 0))
    user.file = tmp_path / "sheet.png"
    monkeypatch.setattr(user.workspace.exports, "start", lambda _, task: task(Progress()))
    user.act("evidence")
    assert drawn == [{(2, 0), MARRO.at}]
    assert any("stood at 2,0?" in getattr(mark, "text", "") for mark in marks)
    assert set(user.field.figures) == {ELF, MARRO}


def test_a_plant_just_placed_is_not_called_an_overlap_until_it_is_clicked_again(user):
    user.start(*ROW)
    (tools := user.workspace.tools).take_pen("palm-14")
    user.click((2, 1))
    user.move(user.pixel((2, 1)))
    assert len(user.field.pieces) == len(ROW) + 1 and not tools.tool.feedback.message
    user.click((2, 1))
    assert "overlap" in tools.tool.feedback.message


def test_referee_shows_no_selection_and_so_counts_none(user):
    user.start(*ROW, ELF)
    user.act("all")
    assert user.window.statusBar().selected.isVisible()
    user.panel("Sight")
    user.editor.selection.set([ELF])
    user.settle()
    assert not user.window.statusBar().selected.isVisible()
