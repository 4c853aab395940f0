from builder.window.wrapping_list import WrappingList

TEXT = "The players start as Red and Blue."


def test_a_row_fills_its_room_at_every_width_near_the_one_where_it_wraps(qtbot):
    qtbot.addWidget(rows := WrappingList())
    rows.addItems([TEXT] * 9)
    rows.show()
    one_line, heights = rows.fontMetrics().horizontalAdvance(TEXT), set()
    for width in range(one_line, one_line + 60):
        rows.resize(width, 80)
        rows.doItemsLayout()
        first, second = (rows.visualItemRect(rows.item(place)) for place in (0, 1))
        assert second.top() - first.bottom() < rows.fontMetrics().height() / 2
        heights.add(first.height())
    assert len(heights) == 2
