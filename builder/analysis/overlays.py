"""Colours over a map's spaces, with their legends, for the viewport and for pictures.

A colour is a spot in the middle of its space, so terrain, height and start zones show round it.
The ramp is magma, which is like no land, and the rest are from Okabe and Ito. Colour-blind users
can tell them apart.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from builder.analysis import landmarks
from builder.analysis.race import NOBODY, TIED, Race, race
from builder.analysis.sightlines import Sightlines
from builder.model.cards import Card
from builder.model.grid import SpaceId
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools, Ints
from builder.support.progress import Progress

RAMP = ("#fcfdbf", "#feb078", "#f1605d", "#b73779", "#721f81", "#2c115f")  # from least to most
BLUE, SKY, GREEN, YELLOW = "#0072b2", "#56b4e9", "#009e73", "#f0e442"
ORANGE, VERMILION, PINK = "#e69f00", "#d55e00", "#cc79a7"
PALE, GREY, DARK = "#f2f2f2", "#8c8c8c", "#26262b"
_SIDE_COLOURS = {
    "Red": VERMILION,
    "Green": GREEN,
    "Blue": BLUE,
    "Yellow": YELLOW,
    "Violet": PINK,
    "Cyan": SKY,
    "Orange": ORANGE,
    "Purple": RAMP[-2],
}
_TWO_HEX_CARD = "major-q10"
_SPOT, _SMALLEST_SPOT, _LARGEST_SPOT = 11.0, 8.0, 13.0  # mm in radius; a hex has room for 22


class Look(Enum):
    SPOT = auto()
    SHADE = auto()  # the whole space is darkened
    PLAIN = auto()  # the ordinary case, which is counted but not marked


@dataclass(frozen=True, eq=False)
class Band:
    """One entry of a legend, and the spaces that have its colour."""

    colour: str
    text: str
    spaces: Bools
    look: Look = Look.SPOT
    radius: float = _SPOT


@dataclass(frozen=True, eq=False)
class Overlay:
    board: Board
    title: str
    note: str
    bands: Sequence[Band]
    labels: Mapping[int, str]  # by space
    lines: Sequence[tuple[SpaceId, SpaceId, str]] = ()  # with a colour


def counting(colour: str, text: str, spaces: Bools, look: Look = Look.SPOT) -> Band:
    return Band(colour, f"{text}: {spaces.sum():,}", spaces, look)


def by_value(
    board: Board,
    title: str,
    note: str,
    values: ArrayLike,
    unit: str = "",
    shown: Bools | None = None,
) -> Overlay:
    """A heat map of one number for each of the board's spaces. A space with NaN is left plain."""
    exact = np.asarray(values, dtype=float)
    shown = np.isfinite(exact) & (board.is_open if shown is None else shown)
    steps = np.where(shown, exact, 0).round().astype(int)

    bands = []
    if shown.any():
        # The colours share out the values that occur, so an outlier cannot flatten the rest.
        distinct = np.unique(steps[shown])
        groups = np.array_split(distinct[::-1], min(len(RAMP), len(distinct)))
        shades = np.linspace(len(RAMP) - 1, 0, len(groups)).round().astype(int)
        radii = np.linspace(_SMALLEST_SPOT, _LARGEST_SPOT, len(RAMP)).tolist()
        for shade, group in zip(shades, groups, strict=True):
            least, most = group[-1], group[0]
            span = " to ".join(f"{step:,}" for step in sorted({least, most}))
            text = f"{span} {unit}{'s' * (span != '1')}" if unit else span
            spaces = shown & (least <= steps) & (steps <= most)
            bands.append(Band(RAMP[shade], text, spaces, radius=radii[shade]))
    labels = {number: f"{steps[number]:,}" for number in np.flatnonzero(shown).tolist()}
    return Overlay(board, title, note, bands, labels)


def sees(sight: Sightlines) -> Overlay:
    return _ramp(sight, "How many spaces each space sees", sight.sees)


def seen_by(sight: Sightlines) -> Overlay:
    return _ramp(sight, "How many spaces see each space", sight.seen_by)


def _ramp(sight: Sightlines, title: str, counts: Ints) -> Overlay:
    reach = "at any distance" if sight.limit is None else f"within Range {sight.limit}"
    note = f"{sight.card.name} on both spaces, {reach}. Sampled, with no other figures."
    return by_value(sight.board, title, note, counts, "space")


def jungle_die(board: Board, card: Card, rules: RuleSet, progress: Progress) -> Overlay:
    cover = landmarks.jungle_cover(board, card, rules)
    note = f"For {card.name}, against an attacker that is not adjacent."
    if not rules.jungle_dice:
        note = f"The {rules.name} rules give no jungle die."
    elif card.size == "huge":
        note = f"{card.name} is huge, and huge figures get no jungle die."
    bands = [
        counting(YELLOW, "Jungle die", cover),
        counting(GREY, "None", board.is_open & ~cover, Look.PLAIN),
    ]
    return Overlay(board, "Where the jungle defense die applies", note, bands, {})


def first_there(board: Board, card: Card, rules: RuleSet, progress: Progress) -> Overlay:
    return first_in(board, race(board, card, rules, progress))


def first_in(board: Board, running: Race) -> Overlay:
    title = "Which side reaches each space first"
    if not running.zones:
        return Overlay(board, title, "The map has no start zones. Mark some to see this.", [], {})
    first, fewest = running.first, running.turns.min(axis=0)
    bands = [
        counting(_SIDE_COLOURS.get(zone.name, GREY), f"{zone.name} first", first == number)
        for number, zone in enumerate(running.zones)
    ]
    bands += [
        counting(PALE, "In the same turn", first == TIED),
        counting(DARK, "Never", board.is_open & (first == NOBODY)),
    ]
    # Zones' own colours are too alike for some eyes, so each space has an initial too.
    initials = [zone.name[0] for zone in running.zones]
    labels = {
        number: f"{initials[side] if side >= 0 else ''}{fewest[number]}"
        for number, side in enumerate(first.tolist())
        if side != NOBODY
    }
    note = f"Numbers are turns, for {running.card.name} with Move {running.card.move}."
    return Overlay(board, title, note, bands, labels)


def out_of_reach(board: Board, card: Card, rules: RuleSet, progress: Progress) -> Overlay:
    return reach_in(board, race(board, card, rules, progress))


def reach_in(board: Board, running: Race) -> Overlay:
    bands = [
        counting(VERMILION, "Nobody can reach", ~running.by_air),
        counting(YELLOW, "Only by flying", running.by_air & ~running.on_foot),
        counting(BLUE, "On foot", running.on_foot, Look.PLAIN),
    ]
    start = "any start zone" if running.zones else "the largest patch of level ground"
    note = f"For a figure built like {running.card.name}, from {start}, risking no d20 roll."
    return Overlay(board, "Spaces that nobody can reach", note, bands, {})


def two_hex(board: Board, card: Card, rules: RuleSet, progress: Progress) -> Overlay:
    card = card if card.hexes == 2 else board.field.card(_TWO_HEX_CARD)
    room = landmarks.two_hex_room(board, card, rules)
    bands = [counting(BLUE, "Can stand", room, Look.PLAIN), counting(ORANGE, "Cannot", ~room)]
    note = f"For {card.name}: two spaces of one level, with room for the miniature."
    return Overlay(board, "Where two-hex figures can stand", note, bands, {})


SIGHT_OVERLAYS: Mapping[str, Callable[[Sightlines], Overlay]] = {"sees": sees, "seen-by": seen_by}
RULE_OVERLAYS: Mapping[str, Callable[[Board, Card, RuleSet, Progress], Overlay]] = {
    "jungle": jungle_die,
    "first": first_there,
    "reach": out_of_reach,
    "two-hex": two_hex,
}
