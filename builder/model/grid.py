"""Pointy-top axial hexes: +q is east, +r south-east. Sides and turns count clockwise from east.

World space is in mm with x east, y north and z up.
"""

import math
from collections.abc import Collection, Iterable
from functools import cache

Hex = tuple[int, int]
SpaceId = tuple[Hex, int]  # names a space: its hex and its level
Point = tuple[float, float]

HEX_WIDTH = 44.45
HEX_RADIUS = HEX_WIDTH / math.sqrt(3)
ROW_PITCH = 1.5 * HEX_RADIUS
LEVEL_HEIGHT = 9.525
RAISED_TOP = 1.6

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SIDE_NAMES = ("east", "south-east", "south-west", "west", "north-west", "north-east")


def add(a: Hex, b: Hex) -> Hex:
    return a[0] + b[0], a[1] + b[1]


def subtract(a: Hex, b: Hex) -> Hex:
    return a[0] - b[0], a[1] - b[1]


def neighbour(at: Hex, side: int) -> Hex:
    return add(at, DIRECTIONS[side % 6])


def neighbours(at: Hex) -> list[Hex]:
    """The six hexes round `at`, in the order of their sides."""
    q, r = at
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def within(at: Hex, radius: int) -> list[Hex]:
    """Every hex at most `radius` steps from `at`, nearest first."""
    span = range(-radius, radius + 1)
    disc = [add(at, (dq, dr)) for dr in span for dq in span if abs(dq + dr) <= radius]
    return sorted(disc, key=lambda other: distance(at, other))


def near_any(hexes: Collection[Hex], radius: int, among: Collection[Hex]) -> list[Hex]:
    """Those of `among` that are at most `radius` steps from one of `hexes`."""
    disc = within((0, 0), radius) if among else []
    return [at for at in {add(at, offset) for at in hexes for offset in disc} if at in among]


def turned(offset: Hex, turns: int) -> Hex:
    q, r = offset
    for _ in range(turns % 6):
        q, r = -r, q + r
    return q, r


@cache
def distinct_turns(shape: tuple[Hex, ...]) -> list[tuple[int, list[Hex]]]:
    """The turns that give a footprint different outlines, each with its turned hexes."""
    outlines: dict[frozenset[Hex], tuple[int, list[Hex]]] = {}
    for turn in range(6):
        offsets = [turned(cell, turn) for cell in shape]
        outline = frozenset(subtract(offset, min(offsets)) for offset in offsets)
        outlines.setdefault(outline, (turn, offsets))
    return list(outlines.values())


def centre(at: tuple[float, float]) -> Point:
    return HEX_WIDTH * (at[0] + at[1] / 2), -ROW_PITCH * at[1]


def middle(hexes: Collection[Hex]) -> Point:
    """The mean of their centres."""
    count = len(hexes)
    return centre((sum(q for q, _ in hexes) / count, sum(r for _, r in hexes) / count))


def hex_at(x: float, y: float) -> Hex:
    r = -y / ROW_PITCH
    q = x / HEX_WIDTH - r / 2
    whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
    if off_q > off_r and off_q > off_s:
        return -whole_r - whole_s, whole_r
    return (whole_q, -whole_q - whole_s) if off_r > off_s else (whole_q, whole_r)


def hexes_between(start: Point, end: Point) -> list[Hex]:
    """The hexes that a quick drag passes over, after the one it starts in."""
    steps = min(200, math.ceil(3 * math.dist(start, end) / HEX_WIDTH) + 1)
    east, north = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    crossed = (hex_at(start[0] + east * k, start[1] + north * k) for k in range(steps + 1))
    return list(dict.fromkeys(crossed))[1:]


def heading(turn: float) -> Point:
    """The unit vector that `turn` sixths face."""
    angle = -turn * math.pi / 3
    return math.cos(angle), math.sin(angle)


def turn_towards(start: Point, end: Point) -> float:
    return (-math.atan2(end[1] - start[1], end[0] - start[0]) * 3 / math.pi) % 6


def corners(at: Hex, radius: float = HEX_RADIUS) -> list[Point]:
    """Clockwise from above; side k runs from corner k to corner k + 1."""
    x, y = centre(at)
    return [(x + radius * dx, y + radius * dy) for dx, dy in (heading(k - 0.5) for k in range(6))]


def borders(hexes: Collection[Hex]) -> list[tuple[Hex, int]]:
    """The sides on which a set of hexes ends."""
    inside = set(hexes)
    return [(at, side) for at in hexes for side in range(6) if neighbour(at, side) not in inside]


def extent(hexes: Iterable[Hex]) -> tuple[float, float, float, float]:
    """West, south, east and north edges in mm; those of the origin hex when there are none."""
    xs, ys = zip(*([centre(at) for at in hexes] or [(0.0, 0.0)]), strict=True)
    half = HEX_WIDTH / 2
    return min(xs) - half, min(ys) - HEX_RADIUS, max(xs) + half, max(ys) + HEX_RADIUS


def hex_name(at: Hex) -> str:
    """As people read and type it, such as `3,-2`."""
    return f"{at[0]},{at[1]}"


def location(at: Hex, level: float) -> str:
    return f"{hex_name(at)} on level {level:g}"


def row_order(at: Hex) -> Hex:
    """Sort key: as a page is read."""
    return at[1], at[0]


def page_order(space_id: SpaceId) -> tuple[int, int, int]:
    (q, r), level = space_id
    return r, q, level
