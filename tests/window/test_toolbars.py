"""Every icon has a name, and the bars fit a small screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QInputDialog, QLineEdit, QToolButton

from builder.model.symmetry import Mode, Symmetry
from builder.window.modes import MODES
from tests.support.window import ROW

ICON_ONLY = Qt.ToolButtonStyle.ToolButtonIconOnly


def shows_no_word(button):
    hides_text = isinstance(button, QToolButton) and button.toolButtonStyle() == ICON_ONLY
    return (hides_text and not button.icon().isNull()) or not any(map(str.isalnum, button.text()))


def unnamed(window):
    """Qt's own parts of a tab bar, a table or a search box are left to Qt."""
    return [
        (type(button.parent()).__name__, button.text(), button.toolTip())
        for button in window.findChildren(QAbstractButton)
        if button.isVisibleTo(window)
        and shows_no_word(button)
        and not (button.toolTip() and button.accessibleName())
        and not isinstance(button.parent(), QLineEdit)
    ]


def test_every_button_without_a_word_has_a_tooltip_and_an_accessible_name(user, monkeypatch):
    found = []

    def look(dialog):
        dialog.show()
        found.extend(unnamed(dialog))
        dialog.reject()
        return QDialog.DialogCode.Rejected

    monkeypatch.setattr(QDialog, "exec", look)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("", False))
    user.start(*ROW)
    for name in ("export", "boxes", "armies", "figures", "card", "trace", "scenario", "new-game"):
        user.act(name)
    for kind in (kind for mode in MODES for kind in mode.panels):
        user.panel(kind.title)
        found += unnamed(user.window)
    assert not found


def test_the_bars_fit_1280_pixels_and_name_all_but_four_icons(user):
    user.window.resize(1280, 690)
    user.editor.symmetry = Symmetry.near(Mode.TWO_MIRRORS, (0, 0), 0)
    bars, wordless = user.window.menus.toolbars, set()
    for mode in MODES:
        user.act(f"mode.{mode.name}")
        user.settle()
        for bar in (bar for bar in (bars.main, bars.options) if bar.isVisible()):
            shown = [bar.widgetForAction(each) for each in bar.actions() if each.isVisible()]
            assert all(each.isVisible() for each in shown)
            buttons = [each for each in shown if isinstance(each, QToolButton)]
            assert all(each.width() >= each.sizeHint().width() for each in buttons)
            wordless |= {each.accessibleName() for each in buttons if shows_no_word(each)}
    assert user.window.width() == 1280 and wordless == {"Open", "Save", "Undo", "Redo"}


def test_a_tool_s_options_come_with_it(user):
    user.window.resize(1280, 690)
    user.settle()
    box = user.workspace.lock_level
    assert box.isVisible()
    user.act("sculpt")
    assert not box.isVisible()
