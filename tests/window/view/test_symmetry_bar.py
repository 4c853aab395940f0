from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QToolButton

from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.model.symmetry import Mode, Symmetry
from builder.window.actions.action import actions_in
from builder.window.actions.table import MENUS
from builder.window.view.lettering import SYMMETRY_INK
from tests.support.symmetric import bumpy

HALF_TURN = Symmetry(Mode.HALF_TURN, (0, 0))
NEARLY = [*bumpy(HALF_TURN, radius=4), Piece("sand-1", (5, 0))]


def press(user, name):
    user.workspace.symmetry_bar.buttons[name].click()
    user.settle()


def symmetry_button(user):
    menu = user.window.menus.submenus["Symmetry"]
    return next(each for each in user.window.findChildren(QToolButton) if each.menu() is menu)


def test_a_found_symmetry_is_offered_and_changes_nothing_until_it_is_taken(user, tmp_path):
    user.start(*NEARLY)
    bar, document = user.workspace.symmetry_bar, user.editor.document
    assert bar.isVisible() and "Half-turn: 2 of 63 hexes differ" in bar.text.text()
    assert user.editor.symmetry is None and not document.is_modified
    press(user, "on")
    assert user.editor.symmetry == HALF_TURN and document.is_modified and not bar.isVisible()
    document.save(tmp_path / "map.yaml")
    user.start(*bumpy(seed=2))
    assert not bar.isVisible() and not symmetry_button(user).isChecked()
    user.workspace.files.open(tmp_path / "map.yaml")
    user.settle()
    assert user.editor.symmetry == HALF_TURN and symmetry_button(user).isChecked()


def test_a_half_is_previewed_and_then_copied_in_one_step(user):
    user.start(*NEARLY)
    press(user, "copy")
    user.move(user.pixel((3, 0)))
    assert [piece.at for piece in user.workspace.tools.tool.feedback.ghosts] == [(-5, 0)]
    assert user.field == Battlefield(NEARLY)
    user.click((3, 0))
    assert user.field.column((-5, 0)) and "halves match" in user.workspace.symmetry_bar.text.text()
    user.act("undo")
    assert user.field == Battlefield(NEARLY)


def test_the_button_is_pressed_only_while_symmetry_is_on(user):
    user.start(*NEARLY)
    button = symmetry_button(user)
    user.act("symmetry.mirror")
    user.act("escape")
    assert not button.isChecked()
    for action, is_on in [("symmetry.find", True), ("symmetry.off", False), ("undo", True)]:
        user.act(action)
        assert button.isChecked() is is_on


def test_a_button_that_the_cursor_left_during_its_menu_is_not_lit(user):
    button = symmetry_button(user)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    user.act("symmetry.off")
    assert not button.underMouse()


def test_every_tick_shows_the_true_state_after_any_click(user):
    user.start(*NEARLY)
    rows = [row for menu in MENUS for row in actions_in(menu) if row.checked]
    actions = user.window.menus.actions
    for row in rows:
        for _ in range(2):
            if actions[row.id].isEnabled() and not row.id.startswith(("theme", "quality")):
                user.act(row.id)
                ticked = {each.id for each in rows if actions[each.id].isChecked()}
                assert ticked == {each.id for each in rows if each.checked(user.workspace)}
        user.act("mode.design")


def test_the_centre_is_marked_only_while_designing(user):
    def is_marked(mode):
        user.act(f"mode.{mode}")
        return user.workspace.viewport.grab().toImage().pixelColor(user.pixel((0, 0))) == ink

    ink = QColor(SYMMETRY_INK)
    user.start(*NEARLY)
    press(user, "on")
    assert list(filter(is_marked, ("referee", "design", "play"))) == ["design"]
