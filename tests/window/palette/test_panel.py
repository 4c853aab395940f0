"""Searching the Pieces panel, its counts and its stamps."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from builder.window.dialogs.boxes import BoxesDialog
from builder.window.palette.entries import PaletteEntry
from tests.support.window import ROW


def test_a_search_finds_the_castle_and_gives_way_to_a_new_stamp(user, monkeypatch):
    user.start(*ROW)
    palette = user.panel("Pieces")
    palette.search.setText("castle")
    user.settle()
    assert "battlement" in [row.key for row in palette.list.rows if isinstance(row, PaletteEntry)]
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("Path", True))
    user.act("all")
    user.act("stamp")
    user.settle()
    assert palette.list.rows[1].title == "Path"


def test_the_palette_searches_and_counts_against_the_boxes_owned(user):
    dialog = BoxesDialog(user.window, user.editor)
    dialog.counts["ticalla-jungle"].setValue(1)
    dialog.accept()
    palette = user.panel("Pieces")
    palette.list.setCurrentRow(30)
    palette.list.scheduleDelayedItemsLayout()
    palette.start_search()
    QTest.keyClicks(palette.search, "palm 15\r")
    user.click((0, 0))
    user.click((2, 0))
    user.settle()
    assert palette.list.count_of(palette.list.rows[1]) == ("2 / 1", True)
