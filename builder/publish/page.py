"""Text, drawings and a photograph set out on paper, for PDF and PNG alike. Sizes are in points."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from builder.model.battlefield import Battlefield
from builder.publish.drawing import INK, Box, Drawing, Line, Mark, Text, shortened, text_width

MM = 72 / 25.4
ACCENT, QUIET, RULE = "#17582c", "#55524e", "#c9c6c0"
PAPER_SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
LEADING = 1.3


class Inset(NamedTuple):
    """A drawing with its top left corner at `x, y`."""

    drawing: Drawing
    x: float
    y: float
    scale: float  # points a mm


class Photo(NamedTuple):
    image: Image.Image
    box: Box
    lossless: bool = False


@dataclass
class Block:
    """A page or a part of one. It grows downwards as things are added."""

    width: float
    height: float = 0
    marks: list[Mark] = field(default_factory=list)
    insets: list[Inset] = field(default_factory=list)
    photos: list[Photo] = field(default_factory=list)

    def place(self, other: "Block", x: float, y: float) -> None:
        self.marks += (mark.moved(x, y) for mark in other.marks)
        self.insets += (each._replace(x=each.x + x, y=each.y + y) for each in other.insets)
        for photo in other.photos:
            left, top, right, bottom = photo.box
            self.photos.append(photo._replace(box=(left + x, top + y, right + x, bottom + y)))
        self.height = max(self.height, y + other.height)

    def add(self, other: "Block", gap: float = 0) -> None:
        self.place(other, 0, self.height + gap)

    def line(self, words: str, size: float, colour: str = INK, bold: bool = False) -> None:
        """One line, cut short if it is too wide."""
        if words:
            fitted = shortened(words, size, self.width, bold)
            at = 0, self.height + size * LEADING / 2
            self.marks.append(Text(at, fitted, size, colour, bold, centred=False))
            self.height += size * LEADING

    def lines(self, parts: Iterable[str], size: float, colour: str = INK, joint: str = " ") -> None:
        """As many lines as it takes. They break between the parts, and never inside one."""
        line = ""
        for part in parts:
            longer = line + joint + part if line else part
            if line and text_width(longer, size, bold=False) > self.width:
                self.line(line, size, colour)
                longer = part
            line = longer
        self.line(line, size, colour)

    def prose(self, words: str, size: float, colour: str = INK) -> None:
        for paragraph in words.splitlines():
            self.lines(paragraph.split(), size, colour)

    def rule(self, gap: float, colour: str = RULE, weight: float = 0.5) -> None:
        y = self.height + gap
        self.marks.append(Line([(0, y), (self.width, y)], colour, weight))
        self.height = y + gap

    def fit(self, drawing: Drawing, box: Box, most: float = math.inf) -> None:
        """A drawing in the middle of a box, at no more than `most` points a mm."""
        left, top, right, bottom = box
        scale = min((right - left) / drawing.width, (bottom - top) / drawing.height, most)
        x, y = left + right - drawing.width * scale, top + bottom - drawing.height * scale
        self.insets.append(Inset(drawing, x / 2, y / 2, scale))
        self.height = max(self.height, bottom)


def map_title(battlefield: Battlefield) -> str:
    return battlefield.details.name or "Untitled battlefield"


def icon_list(
    entries: Sequence[tuple[Drawing, str]], width: float, size: float, icon: tuple[float, float]
) -> Block:
    """Icons and a line of words for each, down as many columns as fit. Long lines come last."""
    (icon_width, pitch), block = icon, Block(width)
    indent, gutter = icon_width + size / 2, size

    def put(drawing: Drawing, line: str, x: float, y: float) -> None:
        block.fit(drawing, (x, y + 0.6, x + icon_width, y + pitch - 0.6))
        block.marks.append(Text((x + indent, y + pitch / 2), line, size, INK, False, False))

    def need(line: str) -> float:
        return indent + text_width(line, size, bold=False) + gutter

    lines = [(each, shortened(words, size, width - indent, bold=False)) for each, words in entries]
    short = [(each, line) for each, line in lines if need(line) <= width / 2]
    needs, rows = [need(line) for _, line in short], 0
    for rows in range(1, len(short) + 1):
        columns = [max(needs[start : start + rows]) for start in range(0, len(needs), rows)]
        if (spare := width + gutter - sum(columns)) >= 0:
            break
    for index, entry in enumerate(short):
        column, row = divmod(index, rows)
        extra = min(spare / len(columns), 6 * size)
        put(*entry, sum(columns[:column]) + column * extra, row * pitch)
    for row, entry in enumerate((each for each in lines if need(each[1]) > width / 2), rows):
        put(*entry, 0, row * pitch)
    return block
