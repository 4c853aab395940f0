"""Drawings as SVG, with their text."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from builder.formats.exchange import Options, Written, xml_text
from builder.model.battlefield import Battlefield
from builder.publish.drawing import WHITE, Disc, Drawing, Mark, Text
from builder.publish.top_view import titled, top_view_losses

_STYLE = {
    "font_family": "DejaVu Sans, Verdana, sans-serif",
    "stroke_linejoin": "round",
    "stroke_linecap": "round",
}


def write(field: Battlefield, options: Options) -> Written:
    return Written(dumps(titled(field), field.details.name), top_view_losses(field))


def dumps(drawing: Drawing, title: str) -> bytes:
    (left, top), size = drawing.box[:2], {"width": drawing.width, "height": drawing.height}
    view = " ".join(f"{number:.1f}" for number in (left, top, *size.values()))
    svg = _tag("svg", xmlns="http://www.w3.org/2000/svg", viewBox=view, **size, **_STYLE)
    svg.extend([_tag("title", title), _tag("rect", x=left, y=top, fill=WHITE, **size)])
    svg.extend(map(_element, drawing.marks))
    ElementTree.indent(svg, "")
    return ElementTree.tostring(svg, "UTF-8", xml_declaration=True)


def _element(mark: Mark) -> Element:
    if isinstance(mark, Text):
        x, y = mark.baseline
        style = {"font_weight": "bold" * mark.bold, "text_anchor": "middle" * mark.centred}
        return _tag("text", mark.text, x=x, y=y, font_size=mark.size, fill=mark.colour, **style)
    width = f"{mark.width:.2g}" if mark.stroke else ""
    paint = {"fill": mark.fill or "none", "stroke": mark.stroke, "stroke_width": width}
    if isinstance(mark, Disc):
        return _tag("circle", cx=mark.centre[0], cy=mark.centre[1], r=mark.radius, **paint)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in mark.points)
    return _tag("polygon" if mark.fill else "polyline", points=points, **paint)


def _tag(name: str, text: str = "", /, **values: str | float) -> Element:
    given = {key.replace("_", "-"): v for key, v in values.items() if v != ""}
    element = Element(name, {k: v if isinstance(v, str) else f"{v:.1f}" for k, v in given.items()})
    element.text = xml_text(text)
    return element
