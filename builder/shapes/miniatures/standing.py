"""Brings a figure to its true size, stands it on a base and finds its Target Point."""

from dataclasses import replace

import numpy as np

from builder.model.miniatures import BASE_THICKNESS
from builder.shapes.mesh import HIT_ZONE, Part, Shape, Source
from builder.shapes.miniatures.base import base_middle, figure_base
from builder.shapes.miniatures.body import UnscaledFigure
from builder.shapes.miniatures.surface import on_surface
from builder.shapes.moulds import Entry

_SINK = 0.4  # feet go this far into the base, and leave no slit above it
# A small one-hex figure keeps within this radius below this height, to fit beside walls.
_HEX_ROOM, _ROOM_HEIGHT = 21.0, 45.0
_FOOT_ROOM = {1: (15.0, 15.0), 2: (38.0, 17.0), 6: (77.0, 42.0)}  # east-west and north-south


def stand(figure: UnscaledFigure, design: Entry, top: float, hexes: int) -> Shape:
    """`top` is the height in mm of the top of the head, the base included."""
    floor = BASE_THICKNESS - _SINK
    middle = np.array([*base_middle(hexes), floor])
    tall = (top - floor) / figure.head_top
    wide = _width(figure, tall, hexes, is_small=top < _ROOM_HEIGHT)
    parts = [
        _washed(part.transformed(np.diag([wide, wide, tall]), middle)) for part in figure.parts
    ]
    hit_zone = np.concatenate([part.triangles for part in parts if part.name == HIT_ZONE])
    y, z = middle[1:] + np.multiply(design["eye"], (wide, tall))
    _, x, _ = on_surface(hit_zone[..., (1, 0, 2)], y, z, side=1)
    base = figure_base(hexes, design["paint"]["ground"])
    return Shape([*base, *parts], target_points=[(x, y, z)], source=Source.BODY_PLAN)


def _width(figure: UnscaledFigure, tall: float, hexes: int, is_small: bool) -> float:
    """The scale across: `tall`, unless its feet would leave the base or its arms the hex."""
    points = np.concatenate([part.triangles for part in figure.parts]).reshape(-1, 3)
    feet = points[points[:, 2] < 0.03 * figure.head_top, :2] / _FOOT_ROOM[hexes]
    limits = [tall, 1 / (np.hypot(*feet.T) if hexes == 1 else abs(feet)).max()]
    if is_small and hexes == 1:
        low = points[points[:, 2] * tall + BASE_THICKNESS - _SINK < _ROOM_HEIGHT, :2]
        limits.append(_HEX_ROOM / np.hypot(*low.T).max())
    return min(limits)


def _washed(part: Part) -> Part:
    """Paler where it faces up and darker underneath, as a painter shades a miniature."""
    if not part.closed:
        return part
    return replace(part, colours=(part.colours * (1 + 0.14 * part.normals[..., 2:])).clip(0, 1))
