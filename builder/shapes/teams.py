"""Figures in their teams' colours. This is paint only: sight uses the unpainted shapes."""

import re
import zlib
from dataclasses import replace
from functools import lru_cache

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.miniatures import BASE_THICKNESS
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import BASE, Part, Shape, make_part, rgb
from builder.shapes.placing import Body
from builder.shapes.team_signs import named_colours
from builder.support.text import slug

# For other names. None is green, which is lost on grass, nor the red or blue of the usual teams.
_SPARE = ("orange", "cyan", "violet", "yellow", "purple", "white", "pink", "brown")
_DYE = 0.75  # the share of a drawn figure's colour that is its team's
_RING_RADII, _RING_HEIGHT = (16.0, 20.5), 0.2  # mm


def team_colour(field: Battlefield, team: str) -> str:
    """A colour follows from the name, and gives way only if another team on the map has it."""
    teams = frozenset(slug(figure.team) for figure in field.figures) | {slug(team)}
    return _shared_out(teams - {""}).get(slug(team), "")


def in_team_colour(field: Battlefield, body: Body) -> Body:
    """The body as it is exported. Only the base of a figure with a team changes."""
    if not isinstance(figure := body.item, Figure) or not slug(figure.team):
        return body
    cells = field.card(figure.card).cells
    return replace(body, shape=_painted(body.shape, team_colour(field, figure.team), cells))


def dressed_for_team(field: Battlefield, body: Body) -> Body:
    """The body as it is drawn: a figure wears its team's colour, in place of its general's."""
    painted = in_team_colour(field, body)
    if painted is body or not isinstance(body.item, Figure):
        return body
    return replace(body, shape=_dressed(painted.shape, team_colour(field, body.item.team)))


def dressed_in(shape: Shape, colour: str, cells: tuple[Hex, ...]) -> Shape:
    """A figure's shape as a team of that colour has it drawn."""
    return _dressed(_painted(shape, colour, cells), colour)


@shape_cache(maxsize=128)
def _dressed(shape: Shape, colour: str) -> Shape:
    def dyed(part: Part) -> Part:
        """Its lights and darks stay, and a little of its own colour, so that cards still differ."""
        shade = 0.55 + 0.9 * (part.colours @ (0.3, 0.59, 0.11))[..., None]
        mixed = _DYE * rgb(colour) * shade + (1 - _DYE) * part.colours
        return replace(part, colours=mixed.clip(0, 1))

    return shape.with_parts(part if part.name == BASE else dyed(part) for part in shape.parts)


@lru_cache(maxsize=16)
def _shared_out(teams: frozenset[str]) -> dict[str, str]:
    named = named_colours()
    colours = {team: named[team] for team in teams if team in named}
    words = {team: [word for word in re.split(r"\W", team) if word in named] for team in teams}
    for team in sorted(teams - colours.keys(), key=lambda team: (not words[team], team)):
        first = zlib.crc32(team.encode(errors="replace")) % len(_SPARE)
        liked = [named[word] for word in (*words[team], *_SPARE[first:], *_SPARE, *named)]
        colours[team] = next((c for c in liked if c not in colours.values()), liked[0])
    return colours


@shape_cache(maxsize=128)
def _painted(shape: Shape, colour: str, cells: tuple[Hex, ...]) -> Shape:
    if not any(map(_is_base, shape.parts)):
        return shape.with_parts([*shape.parts, _rings(colour, cells)])
    return shape.with_parts(
        replace(part, colours=np.broadcast_to(rgb(colour), part.colours.shape), pattern="")
        if _is_base(part)
        else part
        for part in shape.parts
    )


def _is_base(part: Part) -> bool:
    """A rock under a lifted foot counts as base for sight, but keeps its own colour."""
    return part.name == BASE and bool((part.triangles[..., 2] <= BASE_THICKNESS + 0.01).all())


def _rings(colour: str, cells: tuple[Hex, ...]) -> Part:
    """Flat on the ground round a scanned figure, whose base cannot be told from its body."""
    angles = np.arange(25) * np.pi / 12
    circle = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(25)])
    inner, outer = (circle * radius for radius in _RING_RADII)
    halves = (inner[:-1], outer[:-1], outer[1:]), (inner[:-1], outer[1:], inner[1:])
    ring = np.concatenate([np.stack(half, axis=1) for half in halves])
    rings = [ring + np.array([*grid.centre(at), _RING_HEIGHT]) for at in cells]
    return make_part("team-ring", np.concatenate(rings), colour, closed=False)
