"""What a few clicks can put right in a diagram, and the figures that result.

Points are columns and rows of the diagram: its picture, brought to `ROWS` high.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from builder.shapes.diagrams import masks
from builder.shapes.diagrams.colours import Diagram
from builder.shapes.diagrams.squads import figures_in
from builder.shapes.mesh import Bools
from builder.support.errors import HexsightError

Spot = tuple[float, float]
Ink = Literal["red", "grey", "nothing"]
_NEAR = 6  # pixels by which a click may miss a patch


@dataclass(frozen=True)
class Dab:
    """Changes the ink within a radius, or with none, of the whole patch of one ink at the point."""

    ink: Ink
    at: Spot
    radius: float = 0


@dataclass(frozen=True)
class Corrections:
    dots: tuple[Spot, ...] | None = None  # in place of those found
    figures: tuple[tuple[Spot, ...], ...] = ()  # for each figure, points that belong to it
    dabs: tuple[Dab, ...] = ()  # in the order made
    count: int | None = None  # of figures, in place of the card's


NONE = Corrections()


def corrected_figures(diagram: Diagram, count: int, corrections: Corrections) -> list[Diagram]:
    """From left to right. This is quick, where separating the colours is not."""
    count = corrections.count or len(corrections.figures) or count
    return figures_in(corrected(diagram, corrections), count, corrections.figures)


def corrected(diagram: Diagram, corrections: Corrections) -> Diagram:
    """The whole diagram with the dabs and the dots applied."""
    rows, columns = diagram.red.shape
    spots = [dab.at for dab in corrections.dabs] + list(corrections.dots or ())
    for column, row in spots + [spot for figure in corrections.figures for spot in figure]:
        if not (0 <= column < columns and 0 <= row < rows):
            raise HexsightError(f"the point ({column:g}, {row:g}) is outside the diagram.")
    red, grey = diagram.red, diagram.grey
    for dab in corrections.dabs:
        where = _dabbed(red, grey, dab)
        red, grey = np.where(where, dab.ink == "red", red), np.where(where, dab.ink == "grey", grey)
    if not red.any():
        raise HexsightError("no red is left in the diagram.")
    dots = diagram.dots if corrections.dots is None else corrections.dots
    return Diagram(red, grey, np.array(dots, dtype=float).reshape(-1, 2))


def _dabbed(red: Bools, grey: Bools, dab: Dab) -> Bools:
    rows, columns = np.ogrid[: red.shape[0], : red.shape[1]]
    away = np.hypot(columns - dab.at[0], rows - dab.at[1])
    if dab.radius:
        return away <= dab.radius
    away = np.where(red | grey, away, np.inf)
    clicked = away <= min(away.min(), _NEAR)
    return masks.joined_to(red if (red & clicked).any() else grey, clicked)
