"""Drawings as pixels."""

import math

from PIL import Image, ImageDraw

from builder.formats.exchange import Options, Written
from builder.model.battlefield import Battlefield
from builder.model.grid import Point
from builder.publish.drawing import WHITE, Disc, Drawing, Line, Text, font, lettering_notes
from builder.publish.page import Block
from builder.publish.pictures import png_bytes
from builder.publish.top_view import titled, top_view_losses

_PIXELS_PER_MM = 1.6
_MOST_PIXELS = 10_000_000
_FINE = 2  # drawn this much larger and then reduced, for smooth edges
_FINEST_PER_POINT = 5


def write(field: Battlefield, options: Options) -> Written:
    drawing = titled(field)
    words = "".join(mark.text for mark in drawing.marks if isinstance(mark, Text))
    return Written(png_bytes(picture(drawing)), top_view_losses(field) + lettering_notes(words))


def picture(drawing: Drawing) -> Image.Image:
    scale = min(_PIXELS_PER_MM, math.sqrt(_MOST_PIXELS / drawing.width / drawing.height))
    return _painted(drawing, scale * _FINE).reduce(_FINE)


def page_picture(page: Block, pixels_per_point: float) -> Image.Image:
    # Lines are whole pixels wide, so a small picture is drawn finer still.
    fine = max(_FINE, round(_FINEST_PER_POINT / pixels_per_point))
    scale = pixels_per_point * fine
    image = _painted(Drawing((0, 0, page.width, page.height), [page.marks]), scale)
    for drawing, x, y, points_per_mm in page.insets:
        image.paste(_painted(drawing, points_per_mm * scale), (round(x * scale), round(y * scale)))
    image = image.reduce(fine)
    for photo in page.photos:
        left, top, right, bottom = (round(edge * pixels_per_point) for edge in photo.box)
        image.paste(photo.image.resize((right - left, bottom - top)), (left, top))
    return image


def _painted(drawing: Drawing, scale: float) -> Image.Image:
    size = (math.ceil(drawing.width * scale - 1e-6), math.ceil(drawing.height * scale - 1e-6))
    image = Image.new("RGB", size, WHITE)
    draw = ImageDraw.Draw(image)

    def pixel(point: Point) -> Point:
        return (point[0] - drawing.box[0]) * scale, (point[1] - drawing.box[1]) * scale

    def dot(middle: Point, radius: float, colour: str) -> None:
        x, y = middle
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    for mark in drawing.marks:
        if isinstance(mark, Line):
            points, width = [*map(pixel, mark.points)], max(1, round(mark.width * scale))
            if mark.fill:
                draw.polygon(points, mark.fill)
                points.append(points[0])
            if mark.stroke:
                draw.line(points, mark.stroke, width)
                for point in points if width > 3 else ():
                    dot(point, (width - 1) / 2, mark.stroke)
        elif isinstance(mark, Disc):
            dot(
                pixel(mark.centre), (mark.radius + mark.width / 2) * scale, mark.stroke or mark.fill
            )
            dot(pixel(mark.centre), (mark.radius - mark.width / 2) * scale, mark.fill)
        else:
            face = font(mark.bold, max(1, round(mark.size * scale)))
            text, anchor = " ".join(mark.text.split()), "ms" if mark.centred else "ls"
            draw.text(pixel(mark.baseline), text, mark.colour, face, anchor)
    return image
