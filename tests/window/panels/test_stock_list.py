"""Saying what is owned, and finding the pieces that are short."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.building.stock import Owned
from builder.building.stock_files import load_owned
from builder.model.pieces import Piece
from builder.window.dialogs.boxes import BoxesDialog


def test_the_dialog_searches_and_keeps_boxes_and_lost_pieces(user):
    dialog = BoxesDialog(user.window, user.editor)
    dialog.search.setText("palm 15")
    found = [
        k
        for part in (dialog.boxes, dialog.pieces)
        for k, r in part.rows.items()
        if not r.isHidden()
    ]
    assert found == ["ticalla-jungle", "palm-15"]
    assert dialog.boxes.rows["ticalla-jungle"].parent().text(0) == "Classic expansions"
    dialog.counts["ticalla-jungle"].setValue(3)
    dialog.pieces.counts["palm-15"].setValue(-1)
    assert dialog.pieces.rows["palm-15"].text(2) == "2"
    dialog.accept()
    assert user.editor.owned == load_owned() == Owned(("ticalla-jungle",) * 3, {"palm-15": -1})


def test_a_click_on_a_short_row_shows_a_buried_tile_through_its_cover(user):
    user.editor.owned = Owned(loose={"grass-7": 1})
    user.start(Piece("sand-1", (0, 0)), Piece("grass-7", (0, -1), 2))
    user.act("top")
    stock = user.panel("Map").stock
    user.wait_until(lambda: stock.table.topLevelItemCount() == 2)

    def is_red_after_a_click():
        row = stock.table.visualItemRect(stock.table.topLevelItem(0))
        QTest.mouseClick(stock.table.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
        user.settle()
        pixels = user.workspace.display.scene.draw(user.workspace.viewport.camera, (300, 300))
        blue, green, red = np.moveaxis(pixels[..., :3].astype(int), -1, 0)
        return ((red > 220) & (green < 90) & (blue < 70)).sum() > 20

    assert is_red_after_a_click()
    assert "Sand 1: 1 on the map, 1 of them buried. You own 0." in stock.note.text()
    assert not is_red_after_a_click()
