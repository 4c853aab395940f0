"""The top view as a sheet by itself, with a title and a key."""

import math
from collections.abc import Iterator

from builder.formats.exchange import losses
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import Point
from builder.publish import plan
from builder.publish.drawing import Disc, Drawing, Line, Mark, Text, shortened, text_width

_MARGIN = 24
_NARROWEST = 640
_KEY_WIDTH, _KEY_HEIGHT, _KEY_ICON = 290, 38, 33
_MOST_KEY_ENTRIES = 120
_CAPTION = "Numbers are levels. Heavy lines mark a change of level."


def sheet(field: Battlefield) -> Drawing:
    view = plan.top_view(field)
    width = max(view.width, _NARROWEST)
    left, top, bottom = view.box[0] - (width - view.width) / 2, view.box[1], view.box[3]
    details = field.details
    byline = shortened(details.author, 15, width / 4, bold=False)
    caption = f"By {byline}. {_CAPTION}" if byline else _CAPTION
    words: list[Mark] = [Text((left, top - 22), caption, 15, bold=False, centred=False)]
    if details.name:
        size = 30 if text_width(details.name[:300], 30) <= width else 21
        title = shortened(details.name, size, width)
        words.append(Text((left, top - 54), title, size, centred=False))

    entries = (plan.marker_key(field) + plan.terrain_key(field))[:_MOST_KEY_ENTRIES]
    columns = int(width // _KEY_WIDTH)
    rows = math.ceil(len(entries) / columns)
    for index, entry in enumerate(entries):
        x = left + index // rows * width / columns
        y = bottom + 16 + (index % rows + 0.5) * _KEY_HEIGHT
        words += _shrunk(entry.drawing, (x + _KEY_ICON / 2, y))
        text = shortened(entry.text, 15, width / columns - _KEY_ICON - 16, bold=False)
        words.append(Text((x + _KEY_ICON + 8, y), text, 15, bold=False, centred=False))
    top -= 70 if details.name else 30
    bottom += 16 + rows * _KEY_HEIGHT
    box = (left - _MARGIN, top - _MARGIN, left + width + _MARGIN, bottom + _MARGIN)
    return Drawing(box, [*view.layers, words])


def sheet_losses(field: Battlefield) -> list[str]:
    return losses(field, ["name", "author"], [Figure])


def _shrunk(drawing: Drawing, middle: Point) -> Iterator[Mark]:
    """A drawing as an icon round a point."""
    scale = _KEY_ICON / max(drawing.width, drawing.height)
    left, top, right, bottom = drawing.box

    def moved(point: Point) -> Point:
        x, y = point[0] - (left + right) / 2, point[1] - (top + bottom) / 2
        return middle[0] + x * scale, middle[1] + y * scale

    for mark in drawing.marks:
        if isinstance(mark, Line):
            yield mark._replace(points=[*map(moved, mark.points)], width=mark.width * scale)
        elif isinstance(mark, Disc):
            radius, width = mark.radius * scale, mark.width * scale
            yield mark._replace(centre=moved(mark.centre), radius=radius, width=width)
        else:
            yield mark._replace(at=moved(mark.at), size=mark.size * scale)
