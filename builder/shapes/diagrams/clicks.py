"""Turns a click on a traced diagram into a correction."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

import numpy as np

from builder.shapes.diagrams import masks
from builder.shapes.diagrams.colours import Diagram
from builder.shapes.diagrams.corrections import Corrections, Dab, Ink, Spot
from builder.shapes.diagrams.figures import with_a_dot
from builder.support.errors import HexsightError

BRUSH = 4.0  # its radius, in pixels of the diagram
_NEAR = 8


def with_dot(
    before: Corrections, figures: Sequence[Diagram], start: Spot, end: Spot | None
) -> Corrections:
    """Takes away the nearest dot at `start`, and puts one at `end`."""
    dots = before.dots
    if dots is None:
        dots = tuple((x, y) for figure in figures for x, y in figure.dots.tolist())
    near = (dot for dot in dots if dist(dot, start) < _NEAR)
    held = min(near, key=lambda dot: dist(dot, start), default=None)
    if end and not any(_holds(figure, end) for figure in figures):
        raise HexsightError("a Target Point must be on a figure.")
    return replace(before, dots=(*(dot for dot in dots if dot != held), *([end] if end else [])))


def with_ink(before: Corrections, ink: Ink, stroke: Sequence[Spot]) -> Corrections:
    """A click inks a whole patch, and a drag paints."""
    dabs = [Dab(ink, spot, BRUSH) for spot in stroke] if len(stroke) > 1 else [Dab(ink, stroke[0])]
    return replace(before, dabs=(*before.dabs, *dabs))


def with_owner(
    before: Corrections, figures: Sequence[Diagram], number: int, stroke: Sequence[Spot]
) -> Corrections:
    """Gives the places to one of the figures, counted from 0."""
    spots = [spot for spot in stroke if any(_holds(figure, spot) for figure in figures)]
    if not spots:
        raise HexsightError("click on the red or grey that belongs to that figure.")
    given = [spot for points in before.figures for spot in points]
    groups = []
    for place, figure in enumerate(figures):
        own = [spot for spot in given if _holds(figure, spot, 0)] or _anchors(figure)
        kept = [spot for spot in own if min(dist(spot, new) for new in spots) > _NEAR]
        groups.append((*own, *spots) if place == number else tuple(kept or own))
    return replace(before, figures=tuple(groups))


def _anchors(figure: Diagram) -> list[Spot]:
    """Its dot and the thickest of its red, which are surely its own."""
    row, column = np.unravel_index(masks.depth(figure.red).argmax(), figure.red.shape)
    x, y = with_a_dot(figure).dots[0].tolist()
    return [(x, y), (float(column), float(row))]


def _holds(figure: Diagram, spot: Spot, reach: int = 3) -> bool:
    near = tuple(slice(max(0, int(n) - reach), int(n) + reach + 1) for n in spot[::-1])
    return bool(figure.red[near].any() or figure.grey[near].any())
