"""On the smallest screen that the window is made for, no panel is cut off at its side."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from builder.formats.files import load
from builder.support.resources import EXAMPLE_SHOT, shipped
from builder.window.modes import MODES, PLAY
from tests.support import games


def test_no_panel_needs_more_width_than_its_dock_has(user):
    user.window.resize(1280, 700)
    user.workspace.files.start(load(shipped("maps") / EXAMPLE_SHOT))
    too_wide = {}
    for mode in MODES:
        if mode is PLAY:
            field = games.plain(games.red("hero", -2, 0), games.blue("hero", 2, 0), radius=3)
            games.begin_round(game := games.new_game(field))
            user.workspace.play.start(game)
        for kind in mode.panels:
            panel = user.workspace.sidebars.show(kind)
            user.settle()
            page = user.workspace.sidebars[kind.side].tabs.currentWidget()
            room = panel.parentWidget()  # what the scroll bar leaves, if it has one
            excess = max(
                panel.minimumSizeHint().width() - room.width(),
                panel.foot.minimumSize().width() - page.width(),
                *(
                    each.mapTo(room, QPoint(each.width(), 0)).x() - room.width()
                    for each in panel.children()
                    if isinstance(each, QWidget) and each.isVisible()
                ),
            )
            if excess > 0:
                too_wide[kind.title] = excess
    assert not too_wide
