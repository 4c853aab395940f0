"""What a map's balance turns on: start zones, glyphs, peaks, high ground and cover."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from builder.model import grid
from builder.model.cards import Card
from builder.model.catalogue import Role, kinds
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import space_under
from builder.rules.board import Board
from builder.rules.fit import SECTORS_PER_TURN
from builder.rules.movement_rules import on_foot
from builder.rules.routes import positions_on
from builder.rules.rule_sets import RuleSet
from builder.scenarios.terrain import beside_jungle
from builder.shapes.mesh import Bools, Ints
from builder.visibility.sampled.poses import Placements

HIVE = "marro-hive"


@dataclass(frozen=True, eq=False)
class Zone:
    kind: str
    name: str  # its colour
    spaces: Bools


@dataclass(frozen=True, eq=False)
class Landmark:
    """A glyph or a peak."""

    name: str
    spaces: Bools
    middle: int  # the space that it is named after


def start_zones(board: Board) -> list[Zone]:
    marks = board.field.with_role(Role.ZONE)
    zones = [
        Zone(kind.id, kind.name.split()[0], _under(board, [m for m in marks if m.kind == kind.id]))
        for kind in kinds().values()
        if kind.role is Role.ZONE
    ]
    return [zone for zone in zones if zone.spaces.any()]


def glyphs(board: Board) -> list[Landmark]:
    found = []
    for glyph in sorted(set(board.field.with_role(Role.GLYPH)), key=reading_order):
        if (spaces := _under(board, [glyph])).any():
            is_objective = glyph.name and glyph.kind.startswith("objective")
            name = f"Objective {glyph.title}" if is_objective else glyph.title
            found.append(Landmark(name, spaces, int(spaces.argmax())))
    return found


def usual_level(board: Board) -> int:
    """The median level of the spaces, not counting water on the table as lower than its shore."""
    levels = np.sort(board.levels[board.is_open].clip(1))
    return int(levels[(len(levels) - 1) // 2]) if levels.size else 1


def high_ground(board: Board) -> Bools:
    return board.is_open & (board.levels > usual_level(board))


def peaks(board: Board) -> list[Landmark]:
    """Plateaus with no higher neighbour, at least halfway from the usual level to the top."""
    high = high_ground(board)
    if not high.any():
        return []
    lofty = high & (2 * board.levels >= usual_level(board) + board.levels[high].max())
    found = []
    for plateau in plateaus(board, lofty):
        level = board.levels[plateau[0]]
        round_it = [
            other
            for number in plateau
            for near in grid.neighbours(board.spaces[number].at)
            for other in board.in_hex.get(near, ())
            if lofty[other]
        ]
        if not (board.levels[round_it] > level).any():
            points = board.points[plateau]
            middle = plateau[np.linalg.norm(points - points.mean(axis=0), axis=1).argmin()]
            spaces = board.mask(board.space_ids[number] for number in plateau)
            found.append(Landmark(f"Level {level} peak", spaces, middle))
    return sorted(found, key=lambda peak: -board.levels[peak.middle])


def plateaus(board: Board, among: Bools) -> Iterator[list[int]]:
    """Each patch of neighbouring spaces on one level."""
    left = among.copy()
    for start in np.flatnonzero(among).tolist():
        if left[start]:
            left[start], plateau = False, [start]
            for number in plateau:
                at, level = board.space_ids[number]
                for near in grid.neighbours(at):
                    other = board.numbers.get((near, level))
                    if other is not None and left[other]:
                        left[other] = False
                        plateau.append(other)
            yield plateau


def jungle_cover(board: Board, card: Card, rules: RuleSet) -> Bools:
    """Where the card gets the jungle die against an attacker that is not adjacent."""
    applies = rules.jungle_dice and card.size != "huge"
    return board.is_open & board.mask(beside_jungle(board, card, rules) if applies else ())


def two_hex_room(board: Board, card: Card, rules: RuleSet) -> Bools:
    """The spaces on which a two-hex card can end a move, either end on them."""
    positions = positions_on(on_foot(board, card, rules), board.ids_in(board.is_open))
    return board.mask(end.space_id for position in positions for end in position)


def hive_room(board: Board, zone: Zone) -> Ints:
    """Six spaces of the zone on which the Marro Hive fits, or none."""
    hive = Placements(board, board.field.card(HIVE))
    within = hive.level & zone.spaces[hive.under].all(axis=2)
    for anchor, turn in np.argwhere(within).tolist():
        spaces = hive.under[anchor, turn]
        if all(
            board.fitter.ways(hive.card, board.spaces[number], cell) >> turn * SECTORS_PER_TURN & 1
            for cell, number in enumerate(spaces)
        ):
            return spaces
    return np.empty(0, dtype=np.intp)


def _under(board: Board, markers: list[Piece]) -> Bools:
    spaces = (space_under(board.field, marker) for marker in markers)
    return board.is_open & board.mask((space.at, space.level) for space in spaces if space)
