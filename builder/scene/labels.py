"""What is lettered on a map, in the window and in pictures, and where it falls."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.grid import SpaceId
from builder.model.pieces import Piece
from builder.model.spaces import space_under
from builder.scene.camera import Camera, Pixel, Size
from builder.scene.map_nodes import MapNodes, Showing
from builder.scene.marks import Label
from builder.scene.picking import in_plain_view
from builder.scene.teams import badge, figure_badges
from builder.shapes.placing import Body
from builder.support.text import one_line

GLYPH_INK = "#ffe9a8"
_OVERHEAD = 3.0  # mm
_BELOW_SIGN = 17.5  # mm, which is still within the hex
_SMALLEST_HEX = 15  # pixels across, below which labels are left out
_SMALLEST_TEXT, _SMALLEST_OVERHEAD = 8, 12  # pixels


def glyph_letters(glyph: Piece) -> str:
    return "?" if "hidden" in glyph.kind else one_line(glyph.name, 30)[:3] or glyph.spec.name[:2]


def glyph_labels(field: Battlefield, showing: Showing) -> Iterator[Label]:
    for piece in field.with_role(Role.GLYPH):
        if showing.shows(piece) and (space := space_under(field, piece)):
            yield Label(glyph_letters(piece), (*grid.centre(piece.at), space.z + 1.6), GLYPH_INK)


def drops_below_signs(field: Battlefield, showing: Showing) -> dict[SpaceId, float]:
    """The `drop` of each number that would lie on a start zone's sign, so that both can be read."""
    zones = filter(showing.shows, field.with_role(Role.ZONE))
    spaces = (space_under(field, zone) for zone in zones)
    return {(space.at, space.level): _BELOW_SIGN for space in spaces if space}


def label_over(field: Battlefield, figure: Body, text: str, colour: str) -> Label:
    """Clear of the figure's head, and of its team's sign if it has one, from any direction."""
    for point, team in figure_badges(field, [figure]):
        reach = float(badge(team).triangles[..., 2].max())
        return Label(text, tuple(point.tolist()), colour, clearance=reach + _OVERHEAD)
    x, y, _ = figure.bounds.mean(axis=0).tolist()
    return Label(text, (x, y, figure.bounds[1, 2]), colour, clearance=_OVERHEAD)


def legible(
    labels: Sequence[Label], nodes: MapNodes | None, camera: Camera, size: Size
) -> Iterator[tuple[Label, Pixel, int]]:
    """Those that can be seen and read, each with its middle and its height in pixels."""
    places = [
        (n, point) for n, each in enumerate(labels) for point in (each.point, *each.otherwise)
    ]
    points = np.array([point for _, point in places]).reshape(-1, 3) + np.array([0, 0, 1.0])
    pixels, scale = camera.project(points, size)
    hex_width = scale * grid.HEX_WIDTH
    is_inside = ((pixels > 0) & (pixels < size)).all(axis=1)
    shown = np.flatnonzero(is_inside & (hex_width > _SMALLEST_HEX))
    # A figure behind a wall needs its label most.
    is_seen = np.array([labels[places[place][0]].clearance > 0 for place in shown], dtype=bool)
    is_seen |= in_plain_view(nodes, camera, points[shown]) if nodes else True
    first: dict[int, int] = {}
    for place in shown[is_seen].tolist():
        first.setdefault(places[place][0], place)
    for number, place in first.items():
        label = labels[number]
        share = 0.36 if max(map(len, label.text.split("\n"))) < 3 else 0.23
        x, y = pixels[place].tolist()
        y += label.drop * float(scale[place]) * math.sin(math.radians(camera.pitch))
        height = max(_SMALLEST_TEXT, round(hex_width[place] * share))
        if label.clearance:
            height = max(height, _SMALLEST_OVERHEAD)
            y -= label.clearance * float(scale[place]) + height / 2
        yield label, (x, y), height
