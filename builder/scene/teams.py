"""What tells teams apart in the 3D view. It blocks no sight, and is not exported."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import RAISED_TOP
from builder.model.pieces import Piece
from builder.scene.marks import hex_band
from builder.shapes.mesh import Floats, Shape, make_part
from builder.shapes.placing import Body
from builder.shapes.team_signs import DARK_EDGE, LIGHT_EDGE, edged, sign_of
from builder.shapes.teams import team_colour

BADGE_HEIGHT = 26.0  # mm that a figure's sign takes above it
BADGE_RADIUS = 8.5
_ZONE_BANDS = (22.0, 20.6, 18.0, 17.0)  # radii in mm: a dark band, the colour, a light band


def with_zone_sign(body: Body) -> Body:
    """A start zone gains its edges and its sign, the right way up. Anything else is as it was."""
    if body.is_physical or not isinstance(body.item, Piece):
        return body
    return replace(body, shape=_zone(body.item.spec.colour), turn=0)


def figure_badges(field: Battlefield, bodies: Iterable[Body]) -> list[tuple[Floats, str]]:
    """For each figure with a team, the middle of the sign over its head, and the team's colour."""
    figures = [(body, body.item.team) for body in bodies if isinstance(body.item, Figure)]
    colours = {team: team_colour(field, team) for team in {team for _, team in figures}}
    return [
        (np.append(body.bounds.mean(axis=0)[:2], body.bounds[1, 2] + BADGE_HEIGHT / 2), colour)
        for body, team in figures
        if (colour := colours[team])
    ]


@cache
def badge(colour: str) -> Shape:
    """Upright round the origin, facing south."""
    upright = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
    return Shape(part.transformed(upright) for part in _sign(colour, BADGE_RADIUS, 1.4).parts)


def _sign(colour: str, radius: float, edge: float) -> Shape:
    layers = zip(
        edged(sign_of(colour).outline, radius, edge), (colour, LIGHT_EDGE, DARK_EDGE), strict=True
    )
    return Shape(make_part("sign", triangles, paint, closed=False) for triangles, paint in layers)


@cache
def _zone(colour: str) -> Shape:
    parts = list(_sign(colour, 9, 1.3).parts)
    paints = DARK_EDGE, colour, LIGHT_EDGE
    for (outer, inner), paint in zip(pairwise(_ZONE_BANDS), paints, strict=True):
        band = hex_band(inner, outer).reshape(-1, 3, 3)
        parts.append(make_part("start-zone", band, paint, closed=False))
    return Shape(part.transformed(offset=(0, 0, RAISED_TOP + 0.35)) for part in parts)
