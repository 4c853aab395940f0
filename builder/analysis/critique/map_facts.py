"""The facts about a map that several rules read. Each is worked out when first asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from builder.analysis import landmarks
from builder.analysis.landmarks import Landmark, Zone
from builder.analysis.pairs import in_range, pairs_within
from builder.analysis.race import Race
from builder.analysis.sightlines import Sightlines
from builder.model.grid import hex_name
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools, Ints
from builder.support.wording import series
from builder.visibility.sampled.poses import Pairs

SHOOTING_RANGE = 7  # most cards that shoot have this Range or less


class Observation(NamedTuple):
    """What a rule measured, and what to say if that proves to be a fault."""

    value: float
    text: str
    spaces: Bools
    is_trivial: bool = False  # too slight to matter in play, however rare
    is_glaring: bool = False  # worth a note, however common


@dataclass(frozen=True, eq=False)
class MapFacts:
    board: Board
    rules: RuleSet
    race: Race
    sight: Sightlines | None

    @cached_property
    def size(self) -> int:
        return int(self.board.is_open.sum())

    @property
    def zones(self) -> list[Zone]:
        return self.race.zones

    @cached_property
    def starts(self) -> Bools:
        return self.union([zone.spaces for zone in self.zones])

    @cached_property
    def costs(self) -> Ints:
        """(zones, spaces): the least move cost on foot."""
        return np.array([travel.cost for travel in self.race.walking])

    @cached_property
    def peaks(self) -> list[Landmark]:
        return landmarks.peaks(self.board)

    @cached_property
    def glyphs(self) -> list[Landmark]:
        return landmarks.glyphs(self.board)

    @cached_property
    def near(self) -> Pairs:
        """The pairs in shooting range but not side by side, in sight or not."""
        through = self.rules.range_through_obstacles
        pairs = pairs_within(self.board, self.race.card, SHOOTING_RANGE, through)
        return pairs.where(pairs.distances > 1)

    @cached_property
    def shots(self) -> Pairs:
        """Those of them that are in sight."""
        assert self.sight
        pairs = self.sight.clear
        within = in_range(self.board, pairs, self.race.card, SHOOTING_RANGE)
        return pairs.where(within & (pairs.distances > 1))

    def per_target(self, pairs: Pairs, sources: Bools) -> Ints:
        """For each space, how many of the pairs lead to it from among `sources`."""
        return np.bincount(pairs.targets[sources[pairs.sources]], minlength=len(self.board))

    def union(self, masks: list[Bools]) -> Bools:
        return np.any([np.zeros(len(self.board), dtype=bool), *masks], axis=0)

    def place(self, landmark: Landmark) -> str:
        return hex_name(self.board.spaces[landmark.middle].at)

    def sides(self, numbers: list[int], one: str, many: str) -> str:
        """Such as `Red reaches` or `Each side reaches`."""
        if len(numbers) == len(self.zones):
            return f"Each side {one}"
        names = series(self.zones[number].name for number in numbers)
        return f"{names} {one if len(numbers) == 1 else many}"
