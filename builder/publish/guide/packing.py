"""Fits plans of one scale, and a picture, into a rectangle. Sizes are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.model.grid import HEX_WIDTH, Point
from builder.publish.page import MM
from builder.publish.plan import Plan

GUTTER = 2.5 * MM
CAPTION = 4.2 * MM
CAPTION_SIZE = 8
SMALLEST_HEX_MM = 3.0  # a tile's letter then prints at about 5 points
_LARGEST_HEX, _LAST_TRIED = 11 * MM, 0.5 * MM
# The least room for the picture, by preference; each is given up if it costs hexes too much.
_PICTURE_SIZES = ((66 * MM, 48 * MM), (52 * MM, 38 * MM), (40 * MM, 28 * MM))
_AFFORDABLE = 0.92
_STEP = 0.99


@dataclass(frozen=True)
class Packing:
    """The picture takes what the first row leaves, and that row may hold no plan."""

    scale: float  # points a mm
    rows: list[list[Plan]]
    heights: list[float]

    @property
    def hex_mm(self) -> float:
        """The width of a hex on paper."""
        return self.scale * HEX_WIDTH / MM


def width_of(plan: Plan, scale: float) -> float:
    return max(plan.drawing.width * scale, plan.caption_width(CAPTION_SIZE))


def pack(plans: Sequence[Plan], width: float, height: float) -> Packing:
    """At the largest scale that fits, in reading order. Its scale is 0 if none does."""
    packings = [_pack(plans, width, height, picture) for picture in _PICTURE_SIZES]
    largest = packings[-1]
    fair = (p for p in packings if p.hex_mm >= max(largest.hex_mm * _AFFORDABLE, SMALLEST_HEX_MM))
    return next(fair, largest)


def _pack(plans: Sequence[Plan], width: float, height: float, picture: Point) -> Packing:
    scale = _LARGEST_HEX / HEX_WIDTH
    while scale * HEX_WIDTH > _LAST_TRIED:
        if rows := _rows([width_of(plan, scale) for plan in plans], width, picture[0]):
            heights = [
                max((plans[i].drawing.height * scale + CAPTION for i in r), default=0) for r in rows
            ]
            heights[0] = max(heights[0], picture[1])
            if sum(heights) + GUTTER * (len(rows) - 1) <= height:
                return Packing(scale, [[plans[index] for index in row] for row in rows], heights)
        scale *= _STEP
    return Packing(0, [], [])


def _rows(widths: list[float], width: float, picture_width: float) -> list[list[int]]:
    """Filled from the end, so that what is spare falls to the picture."""
    if max(widths, default=0) > width:
        return []
    rows: list[list[int]] = [[]]
    left = width
    for index in reversed(range(len(widths))):
        if widths[index] > left:
            rows.append([])
            left = width
        rows[-1].insert(0, index)
        left -= widths[index] + GUTTER
    if left < picture_width:
        rows.append([])
    return rows[::-1]
