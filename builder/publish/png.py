"""Drawings as pixels."""

import io
import math

from PIL import Image, ImageDraw

from builder.formats.exchange import Options, Written
from builder.model.battlefield import Battlefield
from builder.model.grid import Point
from builder.publish.drawing import WHITE, Disc, Drawing, Line, Text, font, lettering_notes
from builder.publish.top_view import sheet, sheet_losses

_PIXELS_PER_MM = 1.6
_MOST_PIXELS = 10_000_000
_FINE = 2  # drawn this much larger and then reduced, for smooth edges


def write(field: Battlefield, options: Options) -> Written:
    drawing = sheet(field)
    file = io.BytesIO()
    picture(drawing).save(file, "PNG")
    words = "".join(mark.text for mark in drawing.marks if isinstance(mark, Text))
    return Written(file.getvalue(), sheet_losses(field) + lettering_notes(words))


def picture(drawing: Drawing) -> Image.Image:
    scale = _FINE * min(_PIXELS_PER_MM, math.sqrt(_MOST_PIXELS / drawing.width / drawing.height))
    size = (math.ceil(drawing.width * scale), math.ceil(drawing.height * scale))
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
    return image.reduce(_FINE)
