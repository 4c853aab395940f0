"""How soon each side gets to each space."""

from dataclasses import dataclass

import numpy as np

from builder.analysis.landmarks import Zone, plateaus, start_zones
from builder.model.cards import Card
from builder.rules.board import Board
from builder.rules.movement_rules import on_an_empty_board
from builder.rules.routes import journeys_by
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools, Ints
from builder.support.progress import Progress

DEFAULT_CARD = "marro-stingers"
NEVER = 10**6
TIED, NOBODY = -1, -2


@dataclass(frozen=True)
class Trip:
    """The least move cost, and the fewest turns."""

    cost: int
    turns: int


@dataclass(frozen=True, eq=False)
class Travel:
    """To each space from one start; NEVER where there is no way."""

    cost: Ints
    turns: Ints

    def to(self, spaces: Bools) -> Trip | None:
        cost, turns = (int(each[spaces].min(initial=NEVER)) for each in (self.cost, self.turns))
        return Trip(cost, turns) if cost < NEVER else None


@dataclass(frozen=True, eq=False)
class Race:
    """Travel from each zone. With no zones it starts from the largest patch of level ground."""

    card: Card
    zones: list[Zone]
    walking: list[Travel]
    flying: list[Travel]
    turns: Ints  # (starts, spaces), as the card itself moves

    @property
    def first(self) -> Ints:
        """For each space, the zone that gets there in the fewest turns, or TIED or NOBODY."""
        fewest = self.turns.min(axis=0)
        first = np.where((self.turns == fewest).sum(axis=0) > 1, TIED, self.turns.argmin(axis=0))
        return np.where(fewest < NEVER, first, NOBODY)

    @property
    def on_foot(self) -> Bools:
        return np.any([travel.cost < NEVER for travel in self.walking], axis=0)

    @property
    def by_air(self) -> Bools:
        return np.any([travel.cost < NEVER for travel in self.flying], axis=0)

    def rival_turns(self, zone: int) -> Ints:
        """The fewest turns in which any other zone gets to each space."""
        return np.delete(self.turns, zone, axis=0).min(axis=0, initial=NEVER)


def race(
    board: Board, card: Card, rules: RuleSet, progress: Progress, grounded: bool = False
) -> Race:
    """The default card runs in place of one that cannot move.

    If `grounded`, flyers walk too, which halves the work.
    """
    if not card.move or card.hexes > 2:
        card = board.field.card(DEFAULT_CARD)
    zones = start_zones(board)
    starts = [zone.spaces for zone in zones] or [_main_ground(board)]
    modes = [on_an_empty_board(board, card, rules, flying) for flying in (False, True)]

    def travel(start: Bools, flying: bool) -> Travel:
        progress.check()
        cost, turns = np.full((2, len(board)), NEVER)
        found = journeys_by(modes[flying], board.ids_in(start))
        for space_id, journey in found.items():
            number = board.numbers[space_id]
            cost[number], turns[number] = journey.cost, journey.turns
        return Travel(cost, turns)

    walking = [travel(start, False) for start in starts]
    flying = walking if grounded else [travel(start, True) for start in starts]
    own = flying if card.flying and rules.card_powers else walking
    return Race(card, zones, walking, flying, np.array([each.turns for each in own]))


def _main_ground(board: Board) -> Bools:
    patches = list(plateaus(board, board.is_open))
    most = max(map(len, patches), default=0)
    return board.mask(board.space_ids[n] for patch in patches if len(patch) == most for n in patch)
