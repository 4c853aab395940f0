"""The keyboard alone, in each mode."""

from dataclasses import replace

from builder.editor.combatants import CombatRole
from builder.model import grid
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.spaces import spaces_at
from tests.support.games import begin_round, blue, new_game, plain, red
from tests.support.window import ROW, activate, press


def begin_at(user, at):
    """The cursor first shows where the mouse points."""
    activate(user)
    user.move(user.pixel(at))
    press(user, "Right")
    assert user.workspace.cursor.place.at == at


def test_the_arrows_reach_all_six_neighbours_as_the_camera_sees_them_and_the_view_follows(user):
    user.start(*ROW)
    begin_at(user, (3, 0))
    cursor, viewport, reached = user.workspace.cursor, user.workspace.viewport, set()
    for there, back in (("Left", "Right"), ("Up", "Down"), ("Shift+Up", "Shift+Down")):
        for keys in (there, f"{back} {back}"):
            press(user, keys)
            reached.add(cursor.place.at)
        press(user, there)
    assert reached == set(grid.neighbours((3, 0)))
    viewport.steer(replace(viewport.camera, yaw=180))
    press(user, "Right " * 9)
    assert cursor.place.at == (-6, 0) and viewport.rect().contains(user.pixel((-6, 0)))
    assert user.window.statusBar().hex.text() == "Hex -6,0"
    before = viewport.camera
    press(user, "Alt+Right Alt+Up +")
    after = viewport.camera
    assert after.yaw > before.yaw and after.pitch > before.pitch
    assert after.distance < before.distance
    x = user.pixel((-6, 0)).x()
    press(user, "Ctrl+Shift+Right")
    assert user.pixel((-6, 0)).x() < x


def test_placing_painting_erasing_and_sculpting(user):
    user.start(*ROW)
    begin_at(user, (0, 0))
    press(user, "R 1 Return Right Shift+Space Right Right Return")
    rock = {piece.at for piece in user.field.pieces if piece.kind == "rock-1"}
    assert rock == {(q, 0) for q in range(4)}
    press(user, "Ctrl+Z")  # the whole stroke
    assert len(user.field.pieces) == len(ROW) + 1
    press(user, "X Space")
    assert not spaces_at(user.field, (3, 0))
    press(user, "Right U 1 Return Return")
    assert spaces_at(user.field, (4, 0))[-1].level == 3
    press(user, "Shift+Space Right Esc")
    assert [spaces_at(user.field, (q, 0))[-1].level for q in (4, 5)] == [3, 1]


def test_the_arrows_move_what_the_mouse_selected_and_otherwise_the_cursor(user):
    user.start(*ROW, Piece("rock-1", (1, 0), 2))
    activate(user)
    user.click((1, 0))
    press(user, "Right")
    assert Piece("rock-1", (2, 0), 2) in user.field and not user.workspace.cursor.is_shown
    press(user, "Esc")
    begin_at(user, (2, 0))
    press(user, "Shift+Space Right Right Shift+Space Right Shift+Return")
    assert user.editor.selection.items == {Piece("rock-1", (4, 0), 2), ROW[5]}
    user.move(user.pixel((0, 0)))
    assert not user.workspace.cursor.is_shown


def test_enter_does_nothing_at_a_cursor_that_was_not_showing(user):
    activate(user)
    press(user, "Return")
    assert user.workspace.cursor.is_shown and not user.field.pieces


def test_choosing_attacker_and_defender_and_dragging_a_figure(user):
    user.start(*ROW, Figure("sonlen", (0, 0)), Figure("syvarris", (5, 0)))
    activate(user)
    user.editor.combatants.clear()
    press(user, "Ctrl+Left Return Ctrl+Left Return Shift+Space Right Right Return")
    chosen = {role: (f.card, f.at) for role, f in user.editor.combatants.figures.items()}
    assert chosen == {
        CombatRole.ATTACKER: ("syvarris", (5, 0)),
        CombatRole.DEFENDER: ("sonlen", (2, 0)),
    }


def test_moving_and_attacking_in_a_game(user):
    game = new_game(plain(red("hero", -1, 0), blue("hero", 2, 0), radius=3))
    begin_round(game)
    user.workspace.play.start(game)
    user.settle()
    begin_at(user, (0, 0))
    assert "Ctrl+Enter presses the green button" in user.window.statusBar().hint.text()
    press(user, "Right Return")
    user.settle()
    assert {figure.at for figure in user.workspace.display.field.figures} == {(1, 0), (2, 0)}
    press(user, "Ctrl+Return")  # Red ends the turn
    user.settle()
    assert game.question.player == 1
    press(user, "Return")
    assert game.question.kind == "roll"
