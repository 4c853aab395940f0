from PySide6.QtCore import QPoint

from tests.support.window import ROW, activate, press


def test_f6_goes_round_the_parts_with_a_ring_and_esc_returns_to_the_map(user):
    user.start(*ROW)
    activate(user)
    window, workspace = user.window, user.workspace
    ring, toolbars = workspace.focus.ring, window.menus.toolbars
    assert ring.isHidden()
    visited = []
    while len(visited) < 9 and (not visited or visited[-1] is not workspace.viewport):
        press(user, "F6")
        visited.append(control := window.focusWidget())
        assert ring.isVisible() and control.geometry().size().isValid()
    for part in (*workspace.sidebars.values(), toolbars.main, toolbars.options):
        assert sum(map(part.isAncestorOf, visited)) == 1
    while not workspace.sidebars["left"].isAncestorOf(window.focusWidget()):
        press(user, "F6")
    press(user, "Right Tab Tab Return")  # to the Sculpt tab, and its second brush
    assert workspace.tools.sculpt_tool.brush.effect.name == "LOWER"
    user.editor.selection.all()
    press(user, "Shift+F6")
    assert ring.geometry().contains(window.focusWidget().mapTo(window, QPoint(3, 3)))
    press(user, "Esc")
    assert workspace.viewport.hasFocus() and user.editor.selection
    user.click((0, 0))
    assert ring.isHidden()


def test_a_piece_is_taken_from_the_grid_with_the_keys(user):
    user.start(*ROW)
    activate(user)
    user.panel("Pieces").groups.setFocus()
    press(user, "Tab Right Return")
    assert user.workspace.tools.tool.pen.kind == "grass-2"
    press(user, "Esc")
    assert user.workspace.viewport.hasFocus()


def test_enter_marks_a_row_of_the_parts_list(user):
    user.start(*ROW)
    activate(user)
    stock = user.panel("Map").stock
    user.wait_until(lambda: stock.table.topLevelItemCount() > 0)
    stock.table.setFocus()
    press(user, "Home Return")
    assert "Grass 1" in stock.note.text()
