"""The top view by itself, with a title and a key."""

from builder.formats.notes import losses
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.scenario_choice import chosen_scenario
from builder.publish import plan
from builder.publish.drawing import Drawing, Mark, Text, shortened, text_width
from builder.publish.page import icon_list
from builder.publish.scenario_plan import playing_view

_MARGIN = 24
_NARROWEST = 760
_KEY_ICON = (40, 36)
_MOST_KEY_ENTRIES = 120


def titled(field: Battlefield) -> Drawing:
    shown, key = playing_view(field)
    view = shown.drawing
    width = max(view.width, _NARROWEST)
    left, top, bottom = view.box[0] - (width - view.width) / 2, view.box[1], view.box[3]
    details = field.details
    byline = shortened(details.author, 15, width / 4, bold=False)
    caption = f"By {byline}. {plan.TOP_VIEW_CAPTION}" if byline else plan.TOP_VIEW_CAPTION
    words: list[Mark] = [Text((left, top - 22), caption, 15, bold=False, centred=False)]
    scenario = chosen_scenario(field)
    if name := ": ".join(
        filter(None, [details.name[:150], scenario.name[:150] if scenario else ""])
    ):
        size = 30 if text_width(name, 30) <= width else 21
        title = shortened(name, size, width)
        words.append(Text((left, top - 54), title, size, centred=False))

    entries = (key + plan.terrain_key(field))[:_MOST_KEY_ENTRIES]
    listed = icon_list([(entry.drawing, entry.text) for entry in entries], width, 15, _KEY_ICON)
    bottom += 16
    words += (mark.moved(left, bottom) for mark in listed.marks)
    for icon, x, y, scale in listed.insets:
        corner = left + x - icon.box[0] * scale, bottom + y - icon.box[1] * scale
        words += (mark.moved(*corner, scale) for mark in icon.marks)
    top -= 70 if name else 30
    bottom += listed.height
    box = (left - _MARGIN, top - _MARGIN, left + width + _MARGIN, bottom + _MARGIN)
    return Drawing(box, [*view.layers, words])


def top_view_losses(field: Battlefield) -> list[str]:
    return losses(field, ["name", "author"], [Figure])
