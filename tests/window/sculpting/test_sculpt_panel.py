from builder.building.stock import Owned
from builder.model.spaces import all_spaces
from builder.terrain.brushes import BrushKind


def tops(user):
    return [(space.level, space.terrain) for space in all_spaces(user.field)]


def test_a_hill_with_a_pool_from_the_panel_and_the_keys(user):
    user.act("sculpt")
    panel = user.workspace.sidebars["left"].panel
    assert panel.effects[BrushKind.RAISE].isChecked()
    panel.sizes[1].click()
    user.click((0, 0))
    user.click((0, 0))
    assert tops(user) == [(2, "grass")] * 7
    user.act("pen.rock")
    user.click((0, 0))
    user.act("turn-left")
    panel.effects[BrushKind.DIG].click()
    user.click((0, 0))
    assert sorted(tops(user)) == [(1, "water")] + [(2, "rock")] * 6
    assert panel.sizes[0].isChecked()
    assert panel.land.key == "rock"


def test_escape_drops_the_stroke_and_keeps_the_brush(user):
    user.act("brush.raise")
    user.drag(user.pixel((0, 0)), user.pixel((2, 0)), release=False)
    assert user.field.pieces
    user.act("escape")
    assert not user.field.pieces
    assert user.workspace.tools.tool is user.workspace.tools.sculpt_tool


def test_the_status_bar_says_why_nothing_happened(user):
    user.act("brush.dig")
    user.click((0, 0))
    assert user.window.statusBar().hint.text().startswith("There is no ground here")


def test_spaces_are_counted_against_the_hexes_owned(user):
    user.editor.owned = Owned(loose={"grass-7": 2, "grass-3": 1, "water-1": 4})
    panel = user.panel("Sculpt")
    user.click((0, 0))
    user.settle()
    assert panel.supply.text().split() == ["Grass", "19/17,", "Water", "0/4"]
    assert panel.shortage.text().startswith("More grass than you own")


def test_the_tiles_under_a_hill_are_counted_too(user):
    user.editor.owned = Owned(loose={"grass-7": 1, "grass-3": 1, "rock-24": 1, "water-1": 4})
    panel = user.panel("Sculpt")
    panel.sizes[1].click()
    user.click((0, 0))
    user.settle()
    assert panel.spare.text().endswith(" 3 hexes, and 1 tile of 24") and not panel.fit.isVisible()
    user.click((0, 0))
    user.settle()
    assert "more than you own" in panel.shortage.text() and panel.fit.isVisible()
    assert not panel.spare.text()
