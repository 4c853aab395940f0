import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.support.user_folders import settings_folder
from builder.window.keyboard.dialog import KeysDialog
from tests.support.window import activate, press


def rebind(user, dialog, typed, key):
    dialog.search.setText(typed)
    QTest.keyClick(dialog.search, Qt.Key.Key_Return)
    QTest.keyClick(dialog.recorder, key)
    user.settle()


def test_a_new_key_works_and_is_shown_everywhere_once_its_clash_is_settled(user):
    keys, workspace = user.workspace.keys, user.workspace
    dialog = KeysDialog(user.window, keys)
    dialog.show()
    user.settle()
    rebind(user, dialog, "left turn", Qt.Key.Key_T)
    assert "View > Top view" in user.messages[0] and keys.of("turn-left") == ("Q",)
    user.answers = ["Use it here"]
    rebind(user, dialog, "q", Qt.Key.Key_T)
    assert dialog.items["top"].text(1) == "No key"
    rebind(user, dialog, "cut away", Qt.Key.Key_Tab)
    assert "need Tab" in dialog.error.text()
    rebind(user, dialog, "cut away", Qt.Key.Key_F9)
    dialog.close()

    action = user.window.menus.actions["turn-left"]
    assert (action.shortcut().toString(), action.toolTip()) == ("T", "Turn left (T)")
    assert "T, E or Shift+wheel" in user.window.statusBar().hint.text()
    assert "F9" in workspace.level_slider.toolTip()
    activate(user)
    workspace.tools.take_pen("grass-2")
    press(user, "Q T")
    assert workspace.tools.place_tool.pen.turn == 5 and not workspace.viewport.is_top_view

    dialog.search.setText("top view")
    user.answers = ["Use it here"]
    dialog.reset.click()
    assert (keys.of("top"), keys.of("turn-left")) == (("T",), ())


@pytest.fixture
def damaged_settings():
    settings_folder().mkdir(parents=True, exist_ok=True)
    (settings_folder() / "window.ini").write_text("[keys]\nundo=Ctrl+Banana\ntop=F9\n")


def test_a_damaged_key_is_told_once_at_the_start(damaged_settings, user):
    [message] = user.messages
    assert "Ctrl+Banana" in message
    assert user.workspace.preferences.group("keys") == {"top": ["F9"]}
