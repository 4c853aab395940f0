"""The long guide's plans: each level with its parts, and then the top view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from builder.model.battlefield import Battlefield
from builder.model.grid import HEX_WIDTH
from builder.publish import plan
from builder.publish.drawing import Drawing, text_width
from builder.publish.guide import facts
from builder.publish.guide.booklet import Booklet, Elastic, Printed, gap
from builder.publish.page import ACCENT, MM, QUIET, Block, Inset, icon_list
from builder.publish.scenario_plan import playing_view

# Scales, in points a mm. On a hex of 4 mm, a tile's letter prints at over 6 points.
_READABLE, _LARGEST, _LARGEST_TOP_VIEW = (size * MM / HEX_WIDTH for size in (4, 8, 12))
_GUTTER = 4 * MM
_WORDS = 18 * MM  # the room kept for a level's heading and parts
_NARROWEST = 42 * MM
_KEY_ICON = (7 * MM, 7 * MM)
_KEY_AT_A_TIME = 12


def level_plans(booklet: Booklet, field: Battlefield) -> None:
    levels = list(plan.levels(field))
    if not levels:
        return
    whole = levels[0].whole.drawing
    sideways, columns, scale = _layout(booklet, whole)
    booklet.turn(sideways)
    width, height = booklet.room()
    column = (width + _GUTTER) / columns - _GUTTER
    panels = []
    for level in levels:
        # A few pieces on a large map are not worth a plan of all of it.
        shown, room = level.whole, column
        if columns == 1 and _area((cut := level.cut).drawing) < _area(whole) * 0.6:
            shown = replace(cut, remark=cut.remark or "part of the map")
            room = max(shown.drawing.width * scale, _NARROWEST, shown.caption_width(11))
        parts = facts.parts_of_level(level)
        room = max(room, *(text_width(part, 8, bold=False) for part in parts))
        panels.append(_panel(shown, parts, min(room, width), height, scale))
    for row in _rows(panels, width):
        booklet.add(Printed(row), gap(3))


def setting_up(booklet: Booklet, field: Battlefield) -> None:
    if not field.pieces:
        return
    shown, key = playing_view(field)
    view = shown.drawing
    marked = any(piece.spec.is_marker for piece in field.pieces)
    width, height = booklet.room()
    entries = [(entry.drawing, entry.text) for entry in key]
    keys = [
        icon_list(entries[start : start + _KEY_AT_A_TIME], width, 8, _KEY_ICON)
        for start in range(0, len(entries), _KEY_AT_A_TIME)
    ]
    head = Block(width)
    title = "Start zones and glyphs" if marked else "The finished battlefield"
    head.line(": ".join(filter(None, [title, shown.remark])), 14, ACCENT, bold=True)
    head.line(plan.TOP_VIEW_CAPTION, 8.5, QUIET)
    words = head.height + sum(each.height for each in keys[:1]) + 8

    def of_height(room: float) -> Block:
        block = Block(width)
        block.add(head)
        block.fit(view, (0, block.height + 3, width, block.height + 3 + room - words))
        for each in keys[:1]:
            block.add(each, gap=4)
        return block

    most = min(width / view.width, (height - words - 1) / view.height, _LARGEST_TOP_VIEW)
    least = min(most, _READABLE * 1.1)
    booklet.add(Elastic(of_height, words + view.height * least, words + view.height * most))
    booklet.add(*map(Printed, keys[1:]))


def _layout(booklet: Booklet, drawing: Drawing) -> tuple[bool, int, float]:
    """The most plans on a page that leave hexes readable: sideways or not, columns and scale."""

    def scale(sideways: bool, columns: int, rows: int) -> float:
        width, height = booklet.room(sideways)
        across = ((width + _GUTTER) / columns - _GUTTER) / drawing.width
        return min(across, (height / rows - _WORDS) / drawing.height, _LARGEST)

    upright = product([False], (1, 2, 3), (1, 2, 3))
    if readable := [layout for layout in upright if scale(*layout) >= _READABLE]:
        best = max(readable, key=lambda layout: (layout[1] * layout[2], scale(*layout)))
    else:
        best = max([(False, 1, 2), (False, 1, 1), (True, 1, 1)], key=lambda each: scale(*each))
    return best[0], best[1], scale(*best)


def _area(drawing: Drawing) -> float:
    return drawing.width * drawing.height


def _panel(shown: plan.Plan, names: list[str], width: float, height: float, scale: float) -> Block:
    panel, parts, drawing = shown.caption(width, 11), Block(width), shown.drawing
    parts.lines(names, 8, joint=" · ")
    # A plan gives way to a long list of parts only where the two would not fit on a page.
    scale = min(scale, (height - panel.height - parts.height - 4) / drawing.height)
    panel.insets.append(Inset(drawing, 0, panel.height, scale))
    panel.add(parts, gap=drawing.height * scale + 3)
    return panel


def _rows(panels: list[Block], width: float) -> Iterator[Block]:
    row, x = Block(width), 0.0
    for panel in panels:
        if x + panel.width > width + 0.01:
            yield row
            row, x = Block(width), 0.0
        row.place(panel, x, 0)
        x += panel.width + _GUTTER
    yield row
