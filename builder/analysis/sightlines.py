"""Sampled sight between all pairs of spaces, and what that will cost."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from builder.analysis.pairs import in_range, pairs_in_range
from builder.model.cards import Card
from builder.model.grid import Hex, row_order
from builder.rules.attack import sight_options
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools, Ints
from builder.support.progress import Progress, cores, in_parallel
from builder.support.wording import counted
from builder.visibility import caster
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.sampled.poses import Pairs
from builder.visibility.sampled.sampler import BLOCKED, NEAR, OPEN, SightSampler

Result = TypeVar("Result")

PAIRS_A_TASK = 16_000
_CORE_SECONDS_A_PAIR = {True: 2e-5, False: 5e-3}  # with Embree, and without
# A roof blocks most lines from under it, and a blocked pair that is near gets every ray.
_ROOFED_PAIR = 2.5  # times the cost of a pair in the open
_PATIENCE = {True: 4_000_000, False: 20_000}  # pairs that are worked out unasked


@dataclass(frozen=True)
class Sightlines:
    """The pairs between which one card sees another like it, on a map with no other figures."""

    board: Board
    card: Card
    limit: int | None  # the Range beyond which no pair was tried
    clear: Pairs
    is_open: Bools  # for each clear pair, whether the middle of the target shows
    pairs_tried: int
    rays_cast: int

    @cached_property
    def sees(self) -> Ints:
        return np.bincount(self.clear.sources, minlength=len(self.board))

    @cached_property
    def seen_by(self) -> Ints:
        return np.bincount(self.clear.targets, minlength=len(self.board))

    @cached_property
    def shots(self) -> Pairs:
        """The clear pairs within the card's own Range."""
        return self.clear.where(in_range(self.board, self.clear, self.card, self.card.range))


@dataclass(frozen=True)
class Cost:
    """An estimate: the pairs are counted, and timed as on a typical jungle map."""

    board: Board
    limit: int | None = None

    @cached_property
    def pairs(self) -> int:
        return _pairs_within(self._floors, self.limit)

    @cached_property
    def _floors(self) -> dict[Hex, int]:
        return {at: len(spaces) for at, spaces in self.board.in_hex.items()}

    @cached_property
    def effort(self) -> float:
        """As a number of pairs in the open."""
        near = NEAR if self.limit is None else min(NEAR, self.limit)
        tops = dict.fromkeys(self._floors, 1)
        roofed = _pairs_within(self._floors, near) - _pairs_within(tops, near)
        return self.pairs + (_ROOFED_PAIR - 1) * roofed

    @property
    def is_large(self) -> bool:
        """Whether to ask first. The longest Range on a card is always taken as asked for."""
        is_far = self.limit is None or self.limit > NEAR
        return is_far and self.pairs > _PATIENCE[caster.HAS_EMBREE]

    @property
    def is_slow(self) -> bool:
        return self.effort > _PATIENCE[caster.HAS_EMBREE]

    @property
    def time(self) -> str:
        seconds = self.effort * _CORE_SECONDS_A_PAIR[caster.HAS_EMBREE] / cores()
        for size, unit in ((3600, "hour"), (60, "minute")):
            if seconds >= 1.5 * size:
                return f"about {counted(round(seconds / size), unit)}"
        return f"about {counted(max(1, round(seconds)), 'second')}"

    def __str__(self) -> str:
        spaces = len(self.board)
        return f"{spaces:,} spaces make {self.pairs:,} sight lines, which take {self.time}"

    @property
    def nearer(self) -> "Cost | None":
        """The cost within the longest Range on a card, if that leaves any pair out."""
        near = Cost(self.board, NEAR)
        return near if near.pairs < self.pairs else None


def _pairs_within(floors: Mapping[Hex, int], limit: int | None) -> int:
    """Ordered pairs of spaces at most `limit` hexes apart, given how many each hex holds."""
    total = sum(floors.values())
    if limit is None or not floors:
        return total * (total - 1)
    hexes = sorted(floors, key=row_order)
    q, r = np.array(hexes).T
    counts = np.array([floors[at] for at in hexes])
    height, width = int(np.ptp(r)), int(np.ptp(q))
    reach = min(limit, width + height)
    stride = width + reach + 1  # so that no run of hexes reaches into the next row
    keys, before = r * stride + q, np.concatenate([[0], np.cumsum(counts)])
    pairs = -total
    for down in range(-min(reach, height), min(reach, height) + 1):
        first = np.searchsorted(keys, keys + down * stride - reach - min(down, 0))
        last = np.searchsorted(keys, keys + down * stride + reach - max(down, 0), side="right")
        pairs += int(counts @ (before[last] - before[first]))
    return pairs


def sampler_for(board: Board, card: Card, rules: RuleSet) -> SightSampler:
    """For a card that looks at another like it, on the map as it is now."""
    with closing(OccluderScene(board.field)) as scene:
        return SightSampler(scene, board, card, card, sight_options(rules))


def all_pairs(
    board: Board,
    card: Card,
    rules: RuleSet,
    limit: int | None = None,
    progress: Progress | None = None,
) -> Sightlines:
    """Raises `Cancelled` if `progress` is stopped."""
    progress = progress or Progress()
    sampler = sampler_for(board, card, rules)

    def trace(pairs: Pairs) -> tuple[Pairs, Bools, int]:
        answers = sampler.trace(pairs, progress)
        clear = answers != BLOCKED
        return Pairs.joined([pairs.where(clear)]), answers[clear] == OPEN, len(answers)

    found = _for_all_pairs(trace, board, card, rules, limit, progress)
    return Sightlines(
        board,
        card,
        limit,
        Pairs.joined(clear for clear, _, _ in found),
        np.concatenate([np.empty(0, dtype=bool), *(is_open for _, is_open, _ in found)]),
        sum(tried for _, _, tried in found),
        sum(sampler.rays_cast),
    )


def _for_all_pairs(
    work: Callable[[Pairs], Result],
    board: Board,
    card: Card,
    rules: RuleSet,
    limit: int | None,
    progress: Progress,
) -> list[Result]:
    """Hands the pairs within a Range to `work`, a batch at a time, on all cores."""

    def from_spaces(sources: Ints) -> Result:
        return work(pairs_in_range(board, sources, card, limit, rules.range_through_obstacles))

    spaces = np.arange(len(board))
    wanted = max(4 * cores(), Cost(board, limit).pairs // PAIRS_A_TASK, len(board) // 100)
    wanted += -wanted % cores()  # so that no core idles through the last task
    tasks = np.array_split(spaces, min(wanted, len(spaces))) if spaces.size else []
    return in_parallel(from_spaces, tasks, progress)
