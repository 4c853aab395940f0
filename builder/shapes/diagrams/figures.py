"""Turns the figures of a diagram into miniatures: their scale, rods and Target Points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from builder.model.miniatures import BASE_THICKNESS, Miniature
from builder.shapes.diagrams import masks
from builder.shapes.diagrams.anatomy import Anatomy
from builder.shapes.diagrams.colours import Diagram
from builder.shapes.diagrams.depth import with_depth
from builder.shapes.diagrams.rods import fit_rods
from builder.shapes.mesh import Bools, Floats

View = Literal["front", "side"]

_RED_RODS, _GREY_RODS = 22, 15
_MOST_HEADS = 4
_LEAST_GAIN = 0.003  # of the figure's area
# Height, and the top of the head in mm: from measured figures where there are any.
_HEADS = np.array(((1, 15), (2, 21), (3, 29), (4, 36.5), (5, 41), (7, 58), (11, 100), (201, 1910)))
_WIDEST = {1: 1.6, 2: 1.9, 6: 3.0}  # by hexes: a figure's span, in heights of its head
_HALF_BASE = {1: 13.0, 2: 36.0, 6: 70.0}
_HALF_WIDTH = 12.0  # of a two-hex base, less room for a foot


@dataclass(frozen=True)
class Sizing:
    """What a diagram cannot tell."""

    height: int
    hexes: int = 1
    flying: bool = False
    head_mm: float | None = None  # by a ruler, from the table; else estimated from Height
    view: View | None = None  # else guessed from the figure's shape
    faces: Sequence[str] = ()  # `left` or `right` for each figure; else the side that its dot is on


def miniatures_of(figures: list[Diagram], sizing: Sizing) -> tuple[Miniature, ...]:
    """A card draws all its figures to one scale, which the tallest sets."""
    figures = [with_a_dot(figure) for figure in figures]
    head_mm = sizing.head_mm or float(np.interp(sizing.height, _HEADS[:, 0], _HEADS[:, 1]))
    scale = (head_mm - BASE_THICKNESS) / max(map(_head_height, figures))
    if not (sizing.head_mm or sizing.flying):
        # A low, long figure's Height would make it absurdly wide.
        widest = max(np.ptp(np.nonzero(figure.red | figure.grey)[1]) + 1 for figure in figures)
        scale = min(
            scale, max(_WIDEST[sizing.hexes] * head_mm, 3.4 * _HALF_BASE[sizing.hexes]) / widest
        )
    faces = sizing.faces or [""] * len(figures)
    return tuple(_miniature(f, scale, sizing, way) for f, way in zip(figures, faces, strict=True))


def with_a_dot(figure: Diagram) -> Diagram:
    """Where none was found, the top of the thick part of the body stands in."""
    if len(figure.dots):
        return figure
    thickness = masks.depth(figure.red)
    row, column = np.argwhere(thickness >= 0.35 * thickness.max())[0]
    return Diagram(figure.red, figure.grey, np.array([[column, row]], dtype=float))


def _head_height(figure: Diagram) -> float:
    """In pixels, from the feet to the top of the red above the dot; spikes and wings aside."""
    rows, columns = np.nonzero(figure.red)
    bottom, tall = np.nonzero(figure.red | figure.grey)[0].max() + 1, np.ptp(rows) + 1
    column, row = figure.dots[figure.dots[:, 1].argmin()]
    thick = masks.grown(masks.shrunk(figure.red, 0.025 * tall), 0.025 * tall + 1)
    above = thick[rows, columns] & (abs(columns - column) < 0.07 * tall) & (rows > row - 0.2 * tall)
    top = rows[above].min(initial=row)
    return float(max(bottom - top, 0.75 * (bottom - rows.min())))


def _miniature(figure: Diagram, scale: float, sizing: Sizing, faces: str) -> Miniature:
    whole, tall = figure.red | figure.grey, _head_height(figure)
    body = _body(figure, tall)
    red = fit_rods(body, _RED_RODS, _LEAST_GAIN * body.sum(), 0.42 * tall)
    grey = fit_rods(figure.grey, _GREY_RODS, _LEAST_GAIN * whole.sum(), np.inf)

    rows, columns = np.nonzero(whole)
    feet = columns[rows > rows.max() - 0.12 * tall]
    middle = ((feet.min() + feet.max()) / 2 + np.nonzero(figure.red)[1].mean()) / 2
    reach = _HALF_BASE[sizing.hexes] / scale
    middle = middle.clip(feet.min() - reach * 0.7, feet.max() + reach * 0.7)

    def in_mm(points: Floats) -> Floats:
        origin, signs = np.array([middle, rows.max(), 0]), np.array([1, -1, 1])
        count = points.shape[-1]
        return (points - origin[:count]) * signs[:count] * scale

    dots = in_mm(figure.dots)
    view = sizing.view or _view_of(figure, sizing)
    bearing = 90.0 * (view == "side" or sizing.hexes > 2)
    if view == "front" and sizing.hexes == 2:  # it turns until its feet lie along its base
        stance = abs(feet - middle).max() * scale
        bearing = float(np.degrees(np.arccos(min(1, _HALF_WIDTH / stance))).clip(30, 75).round())
    is_rightward = faces == "right" if faces else dots[:, 0].mean() > 0
    bearing *= -1 if is_rightward else 1
    heads = in_mm(np.array([_head(figure.red, dot, tall) for dot in figure.dots[:_MOST_HEADS]]))
    anatomy = Anatomy(in_mm(red), in_mm(grey), heads, tall * scale, view == "side", sizing.flying)
    # A head that is seen from the side has its dot on both cheeks.
    sides = (1, -1) if view == "side" else (1,)
    points = tuple((x, z, side) for x, z in dots.round(1).tolist() for side in sides)
    rods = with_depth(anatomy, _HALF_BASE[sizing.hexes])
    return Miniature(rods, points, round(BASE_THICKNESS + tall * scale, 1), bearing + 0.0)


def _head(red: Bools, dot: Floats, tall: float) -> Floats:
    """The column, row and radius of a ball that holds the dot and lies within the red."""
    room = masks.depth(red).clip(0.02 * tall, 0.075 * tall)
    away = np.hypot(*(np.indices(red.shape)[::-1] - dot[:, None, None]))
    row, column = np.unravel_index(
        (room - 0.5 * away - 99 * (away > 0.7 * room)).argmax(), red.shape
    )
    return np.array([column, row, room[row, column]])


def _body(figure: Diagram, tall: float) -> Bools:
    """The red, and under a grey weapon that crosses it, the body that goes on."""
    radius = 0.07 * tall
    pad = int(radius) + 2
    closed = masks.shrunk(masks.grown(np.pad(figure.red, pad), radius), radius)
    return figure.red | (closed[pad:-pad, pad:-pad] & figure.grey)


def _view_of(figure: Diagram, sizing: Sizing) -> View:
    """A beast drawn from the side is long, and has its head at one end."""
    rows, columns = np.nonzero(figure.red)
    width, tall = np.ptp(columns) + 1, np.ptp(rows) + 1
    off_middle = abs(figure.dots[:, 0].mean() - (columns.min() + columns.max()) / 2) / width
    is_long = width > (0.75 if sizing.hexes > 1 else 1.05) * tall
    return "side" if is_long and off_middle > 0.2 else "front"
