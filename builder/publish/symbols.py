"""How each piece looks from above. No meaning rests on colour alone."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from builder.model import grid
from builder.model.catalogue import Kind, Role, terrains
from builder.model.grid import Hex, Point
from builder.model.pieces import Piece
from builder.publish.drawing import (
    INK,
    WHITE,
    Disc,
    Line,
    Mark,
    Text,
    centre,
    corners,
    ink_on,
    paler,
    text_width,
    toward,
)
from builder.publish.page import QUIET
from builder.shapes.team_signs import DARK_EDGE, sign_of

OUTLINE = 3.4
_RIM_BELOW, _LADDER, _WALL = "#7d7a75", "#c2410c", "#4a1d5e"
_LEAF, _BRUSH, _STONE, _GLYPH = "#17582c", "#d9ea8a", "#5d5a57", "#7a1f24"
# fmt: off
# By built-in base, or else by group.
_OBSTACLE_COLOURS = {
    "Trees and shrooms": "#1d4d35", "Ship": "#6b4524", "Fortress": "#9a948a", "ice": "#4a7fa8",
    "swamp-water": "#9a5a2b", "lava": "#6e2a22",
}
_TERRAIN_LETTERS = {
    "swamp": "Sw", "snow": "Sn", "shadow": "Sh", "road": "Rd", "wood": "Wd", "ancient": "An",
    "wellspring-water": "We", "swamp-water": "Ws", "wall-walk": "Wk", "generic": "X",
    "generic-fluid": "XF",
}
# fmt: on
_FORTRESS_ARMS = {"corner": (2, 4), "straight": (0, 3), "end": (3,)}


def is_palm(kind: Kind) -> bool:
    return kind.shape.get("recipe") == "palm"


def letters(kind: Kind) -> str:
    """The short label that stands for a kind on a plan."""
    if kind.is_tile:
        return _TERRAIN_LETTERS.get(kind.terrain) or _initials(kind.terrain)
    if kind.role is Role.UNKNOWN:
        return "?"
    if kind.role is Role.JUNGLE or kind.id.endswith(f"-{kind.height:g}"):
        # `snow-evergreen-10` is S10, to tell it from `evergreen-10`.
        return kind.id[0].upper() * (kind.id.count("-") > 1) + f"{kind.height:g}"
    return _initials(kind.id)


def symbol(piece: Piece, lettered: bool = True) -> list[Mark]:
    """Any piece but a start zone or a glyph. A tile's letters can be left off."""
    kind = piece.spec
    if kind.is_tile:
        return list(_tile(piece, lettered))
    if kind.role is Role.JUNGLE:
        return list(_plant(piece))
    if kind.role in (Role.EDGE, Role.SPAN):
        return list(_wall(piece))
    return list(_obstacle(piece))


def faded(marks: Sequence[Mark]) -> Iterator[Mark]:
    """As a level looks under the one being built: its rims stay clear, and its seams recede."""
    for mark in marks:
        is_label = isinstance(mark, Disc) and mark.fill == WHITE
        if not isinstance(mark, Text) and not is_label:
            yield mark._replace(
                fill=mark.fill and paler(mark.fill, 0.76),
                stroke=mark.stroke and paler(mark.stroke, 0.62),
                width=mark.width if mark.width > OUTLINE else min(mark.width, 1.8),
            )


def rim_below(piece: Piece) -> Mark:
    """The outline of a tile that the next level rests on."""
    rim = outline(piece.hexes)
    return Line([*rim, rim[0]], _RIM_BELOW, 2.4)


def zone_plate(at: Hex, colour: str) -> list[Mark]:
    """Nearly white, so that a zone stands out in grey too. The terrain shows round it."""
    return [Line(corners(at, 20.5), colour, 3, paler(colour, 0.86))]


def zone_sign(at: Point, colour: str, radius: float) -> Mark:
    """The shape that goes with a zone's colour, as in the window."""
    points = [(at[0] + x * radius, at[1] - y * radius) for x, y in sign_of(colour).outline]
    return Line(points, DARK_EDGE, radius / 8, colour)


def seam_on(colour: str) -> str:
    return paler(colour, 0.45) if ink_on(colour) == WHITE else QUIET


def terrain_colour(terrain: str) -> str:
    """Paler than the plastic, so that black rims stand out in print."""
    return paler(terrains()[terrain].top, 0.25)


def token(at: Point, label: str, fill: str = _GLYPH) -> list[Mark]:
    """A glyph or a figure."""
    return [Disc(at, 16, fill, ink_on(fill), 2), _fitted(at, label, ink_on(fill), 24)]


def rungs(ladder: Piece, count: int) -> list[Mark]:
    """How many segments a plan of several levels stacks at one place."""
    at, side = ladder.edges[0]
    middle = toward(centre(at), side, -4)
    return [Disc(middle, 15, WHITE, _LADDER, 1.5), _fitted(middle, f"×{count}", INK, 26)]


def level_badge(at: Point, level: int) -> list[Mark]:
    """The level of the space that a token hides."""
    middle = at[0], at[1] + 17
    return [Disc(middle, 7.5, WHITE, INK, 0.8), _fitted(middle, str(level), INK, 12, size=11)]


def outline(hexes: Sequence[Hex]) -> list[Point]:
    """The rim of hexes that join up with no hole, clockwise."""
    x, y = centre(first := hexes[0])
    return [(x + dx, y + dy) for dx, dy in _rim(tuple(grid.subtract(at, first) for at in hexes))]


@cache
def _rim(hexes: tuple[Hex, ...]) -> list[Point]:
    start = at, side = min(hexes), 3
    points: list[Point] = []
    while not points or (at, side) != start:
        points.append(corners(at)[side])
        ahead = grid.neighbour(at, side + 1)
        at, side = (ahead, (side - 1) % 6) if ahead in hexes else (at, (side + 1) % 6)
    return points


def _initials(words: str) -> str:
    return "".join(re.findall(r"\b[a-z]", words))[:2].upper()


def _fitted(at: Point, label: str, colour: str, width: float, size: float = 20) -> Text:
    return Text(at, label, min(size, width / max(text_width(label, 1), 0.1)), colour)


def _middle(hexes: list[Hex]) -> Point:
    points = [centre(at) for at in hexes]
    mean = [sum(values) / len(points) for values in zip(*points, strict=True)]
    return min(points, key=lambda point: round(math.dist(point, mean)))


def _slab(hexes: list[Hex], colour: str) -> Iterator[Mark]:
    yield Line(outline(hexes), INK, OUTLINE, colour)
    (x, y), seam = centre(first := hexes[0]), seam_on(colour)
    for run in _seams(tuple(grid.subtract(at, first) for at in hexes)):
        yield Line([(x + dx, y + dy) for dx, dy in run], seam, 0.7)


@cache
def _seams(hexes: tuple[Hex, ...]) -> list[list[Point]]:
    """The sides between a piece's hexes, joined into runs, which are quicker to write."""
    runs: list[list[Point]] = []
    for at in hexes:
        ring = corners(at)
        for inner, group in groupby(range(3), key=lambda side: grid.neighbour(at, side) in hexes):
            sides = list(group)
            runs += [ring[sides[0] : sides[-1] + 2]] if inner else []
    return runs


def _tile(piece: Piece, lettered: bool) -> Iterator[Mark]:
    kind, hexes = piece.spec, piece.hexes
    colour = terrain_colour(kind.terrain)
    yield from _slab(hexes, colour)
    if kind.role is Role.THIN:
        for x, y in map(centre, hexes):
            wave = [(x + 2 * step, y + 15 + 1.8 * math.sin(step * 1.3)) for step in range(-5, 6)]
            yield Line(wave, ink_on(colour), 1.5)
    if lettered:
        label = letters(kind) + ("×2" if kind.role is Role.THIN and kind.height == 1 else "")
        yield _fitted(_middle(hexes), label, ink_on(colour), 36, size=25)


def _plant(piece: Piece) -> Iterator[Mark]:
    kind, middle = piece.spec, centre(piece.at)
    yield from _slab([piece.at], paler(terrains()[kind.base].top, 0.55))
    if is_palm(kind):
        # The crown is set back, to leave room in the hex for the point that shows its lean.
        middle = toward(middle, piece.turn, -5)
        arrow = [
            toward(middle, piece.turn + turn, far) for turn, far in ((-1, 14), (0, 29), (1, 14))
        ]
        yield Line(arrow, fill=_LEAF)
        yield Disc(middle, 15, _LEAF)
        yield _fitted(middle, letters(kind), WHITE, 24)
    else:
        star = [toward(middle, step * 0.3, 13.5 if step % 2 else 21) for step in range(20)]
        yield Line(star, _LEAF, 1.5, _BRUSH)
        yield _fitted(middle, letters(kind), INK, 22)


def _obstacle(piece: Piece) -> Iterator[Mark]:
    kind, hexes = piece.spec, piece.hexes
    colour = _OBSTACLE_COLOURS.get(kind.base or kind.group, _STONE)
    yield from _slab(hexes, paler(colour, 0.6 if kind.role is Role.MAT else 0))
    middle = _middle(hexes)
    arms: Sequence[float] = kind.ports or _FORTRESS_ARMS.get(kind.id.rpartition("-")[2], ())
    for arm in arms or ([0] if kind.turns == "any" else []):
        ends = [toward(middle, piece.turn + arm, far) for far in (12, 20)]
        yield Line(ends, ink_on(colour), 8)
    yield Disc(middle, 13 if arms else 15, WHITE, INK, 1)
    yield _fitted(middle, letters(kind), INK, 23 if arms else 27)
    for at, height in zip(hexes, kind.cell_heights, strict=False):
        if centre(at) != middle:
            yield Text(centre(at), f"↑{height}", 13, ink_on(colour), bold=False)


def _wall(piece: Piece) -> Iterator[Mark]:
    kind = piece.spec
    runs: list[Sequence[Point]]
    if kind.role is Role.SPAN:
        start = centre(piece.at)
        length = math.dist(start, centre(piece.far_pillar)) - 16 if piece.far_pillar else 38
        runs = [[toward(start, piece.turn, far) for far in (16, length)]]
    else:
        runs = [(corners(at, 22) * 2)[side : side + 2] for at, side in piece.edges]
    colour = _LADDER if kind.climbable else _WALL if kind.barrier else "#14532d"
    yield from (Line(run, WHITE, 12) for run in runs)
    yield from (Line(run, colour, 7.5) for run in runs)
    if kind.role is Role.EDGE and not kind.barrier:
        at, side = piece.edges[0]
        yield Disc(middle := toward(centre(at), side, 21), 9, WHITE, colour, 1.5)
        yield _fitted(middle, letters(kind), INK, 13, size=13)
