"""A flat picture as plain marks, which SVG, PNG and PDF draw alike. Units are mm, with y down."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from builder.formats.notes import listing
from builder.model import grid
from builder.model.grid import Hex, Point
from builder.support.resources import shipped

INK, WHITE = "#1c1b19", "#ffffff"
Box = tuple[float, float, float, float]  # left, top, right, bottom
_MEASURED_SIZE = 100


class Line(NamedTuple):
    """Closed into a polygon when it has a fill."""

    points: Sequence[Point]
    stroke: str = ""
    width: float = 0
    fill: str = ""

    def moved(self, x: float, y: float, scale: float = 1) -> "Line":
        """Scaled about the origin first, as are the other marks."""
        points = [(x + east * scale, y + down * scale) for east, down in self.points]
        return self._replace(points=points, width=self.width * scale)


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str
    stroke: str = ""
    width: float = 0

    def moved(self, x: float, y: float, scale: float = 1) -> "Disc":
        middle = x + self.centre[0] * scale, y + self.centre[1] * scale
        return self._replace(centre=middle, radius=self.radius * scale, width=self.width * scale)


class Text(NamedTuple):
    """`at` is halfway up its capitals, and in its middle or at its left."""

    at: Point
    text: str
    size: float
    colour: str = INK
    bold: bool = True
    centred: bool = True

    @property
    def baseline(self) -> Point:
        return self.at[0], self.at[1] + 0.365 * self.size

    def moved(self, x: float, y: float, scale: float = 1) -> "Text":
        at = x + self.at[0] * scale, y + self.at[1] * scale
        return self._replace(at=at, size=self.size * scale)


Mark = Line | Disc | Text


@dataclass(frozen=True)
class Drawing:
    """Layers are drawn in order. A PDF stores a layer once, however many drawings hold it."""

    box: Box
    layers: Sequence[Sequence[Mark]]
    cut: bool = False  # whether marks run on past the box, and must be cut off at it

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]

    @property
    def marks(self) -> Iterator[Mark]:
        return (mark for layer in self.layers for mark in layer)


def centre(at: Hex) -> Point:
    x, y = grid.centre(at)
    return x, -y


def toward(start: Point, turn: float, distance: float) -> Point:
    east, north = grid.heading(turn)
    return start[0] + east * distance, start[1] - north * distance


def corners(at: Hex, radius: float = grid.HEX_RADIUS) -> list[Point]:
    return [(x, -y) for x, y in grid.corners(at, radius)]


def box_round(hexes: Iterable[Hex], margin: float = 3) -> Box:
    west, south, east, north = grid.extent(hexes)
    return west - margin, -north - margin, east + margin, -south + margin


@lru_cache(maxsize=1024)
def paler(colour: str, share: float) -> str:
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(value + (255 - value) * share) for value in channels).hex()


@lru_cache(maxsize=1024)
def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 118 else WHITE


def font_path(bold: bool) -> Path:
    return shipped("assets") / "fonts" / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


@lru_cache(maxsize=24)  # each maps the font's file again
def font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(bold), size)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = True) -> float:
    """On one line, as every `Text` is drawn."""
    return font(bold, _MEASURED_SIZE).getlength(" ".join(text.split())) * size / _MEASURED_SIZE


def shortened(text: str, size: float, width: float, bold: bool = True) -> str:
    """On one line, and cut with an ellipsis to fit a width."""
    line = " ".join(unicodedata.normalize("NFC", text[:300]).split())
    while len(line) > 1 and text_width(line, size, bold) > width:
        line = line[:-2] + "…"
    return line


def lettering_notes(text: str) -> list[str]:
    """What our font and left-to-right layout cannot show of a text."""
    letters = {letter for letter in set(text) if letter.isprintable()}
    face = font(False, 24)
    blank = bytes(face.getmask("\uffff"))
    absent = (letter for letter in letters if bytes(face.getmask(letter)) == blank)
    notes = listing("The font lacks these characters, which show as boxes", absent)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        notes.append("Text in a right-to-left script may show in the wrong order.")
    return notes
