"""Who stands where. The rules are given this, so a game need not put its figures in the map."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from builder.model import grid
from builder.model.cards import Card
from builder.model.figures import NEUTRAL, Figure
from builder.model.grid import Hex
from builder.rules.adjacency import Stance, separation, stance_of
from builder.rules.board import Board, Waypoint
from builder.rules.rule_sets import RuleSet

_MOST_FOOTHOLDS = 5000


class Foothold(NamedTuple):
    """What the rules keep asking of a figure where it stands, whoever else is on the board."""

    figure: Figure
    card: Card
    stance: Stance
    waypoints: list[Waypoint]
    around: frozenset[Hex]  # its own hexes, and those next to them
    is_on_glyph: bool
    known: dict[Hashable, Any]  # what the powers have worked out about it


class Occupancy:
    """One position on a board: by default that of the map's figures. Make another after a move."""

    def __init__(
        self,
        board: Board,
        figures: Iterable[Figure] | None = None,
        earlier: "Occupancy | None" = None,
    ) -> None:
        """An `earlier` position with the same glyphs spares work on figures that have not moved."""
        self.board, self.field = board, board.field
        self.figures = tuple(board.field.figures if figures is None else figures)
        # By identity, which is far quicker. Each holds its figure, so no other can take its id.
        self._footholds: dict[int, Foothold] = {}
        if earlier and len(earlier._footholds) < _MOST_FOOTHOLDS:
            self._footholds = earlier._footholds
        self.known: dict[Hashable, Any] = {}  # what the powers have worked out about this position
        if board.conditions.guardians:
            self.figures = tuple(map(self.controlled, self.figures))

    def controlled(self, figure: Figure) -> Figure:
        """The figure, on the side of whoever holds the totem if it is one of its guardians."""
        conditions = self.board.conditions
        if figure.team or figure.card not in conditions.guardians:
            return figure
        holders = (
            other.team
            for other in self.figures
            if (other.team or other.card not in conditions.guardians)
            and any((at, other.level) in conditions.totems for at in self.stance(other).hexes)
        )
        return replace(figure, side=next(holders, NEUTRAL))

    def moved(self, figure: Figure) -> "Occupancy":
        """With the figure where it now is, in place of where it was."""
        return Occupancy(self.board, [*self.others(figure), figure], self)

    def others(self, figure: Figure) -> list[Figure]:
        own, at = figure.id, figure.at
        return [o for o in self.figures if o.id != own and (o.at != at or o != figure)]

    @cached_property
    def footholds(self) -> list[Foothold]:
        known = self._footholds.get
        return [known(id(figure)) or self.foothold(figure) for figure in self.figures]

    def foothold(self, figure: Figure) -> Foothold:
        if not (known := self._footholds.get(id(figure))):
            stance, under = stance_of(self.field, figure), self.board.waypoints_of(figure)
            around = frozenset(stance.hexes).union(*map(grid.neighbours, stance.hexes))
            card, is_on_glyph = self.field.card_of(figure), any(each.glyph for each in under)
            known = Foothold(figure, card, stance, under, around, is_on_glyph, {})
            self._footholds[id(figure)] = known
        return known

    def stance(self, figure: Figure) -> Stance:
        return (self._footholds.get(id(figure)) or self.foothold(figure)).stance

    def adjacent_to(self, figure: Figure, rules: RuleSet) -> list[Figure]:
        own = self.foothold(figure)
        is_far = own.around.isdisjoint
        return [
            other.figure
            for other in self.footholds
            if not is_far(other.stance.hexes)
            and other.figure.id != figure.id
            and other.figure != figure
            and not separation(self.board, own.stance, other.stance, rules)
        ]

    def engaged_with(self, figure: Figure, rules: RuleSet) -> list[Figure]:
        """The adjacent enemies."""
        figure = self.controlled(figure)
        return [
            other for other in self.adjacent_to(figure, rules) if not figure.is_friend_of(other)
        ]

    @cached_property
    def on_glyphs(self) -> list[Figure]:
        return [each.figure for each in self.footholds if each.is_on_glyph]
