"""Sight between all pairs of spaces, kept up to date as the map is edited.

A piece that comes can only cut the ray that proved a pair clear. One that goes can only open the
pairs whose rays it stopped. Those pairs are traced again, with those of any new space.
"""

from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np

from builder.analysis.pairs import pairs_within
from builder.analysis.sightlines import PAIRS_A_TASK, Cost, Sightlines, all_pairs
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.edits import Item
from builder.model.stored_meshes import Scan
from builder.rules.attack import sight_options
from builder.rules.board import Board
from builder.rules.conditions import Conditions
from builder.rules.rule_sets import RuleSet
from builder.shapes.mesh import Bools, Floats, Ints
from builder.shapes.placing import Body, card_shape
from builder.support.progress import Progress, cores, in_parallel
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.occluders import shape_radius
from builder.visibility.sampled.poses import Pairs, Placements
from builder.visibility.sampled.sampler import BLOCKED, NEAR, OPEN, SightSampler
from builder.visibility.sampled.witnesses import Witnesses, bits_in_doubt
from builder.visibility.whole_map import MergedMesh, WholeMap

# A table takes 60 bytes a pair, and three times that while it is updated.
MOST_PAIRS_KEPT = 600_000  # about 775 spaces; past this, each edit starts from nothing
_MOST_PAIRS_OF_EARLIER = 300_000  # past this, only the latest map is kept
_FEW_PAIRS = 500  # not worth sharing among cores


@dataclass(frozen=True)
class _Terms:
    """What must stay the same for any answer to carry over."""

    card: Card
    options: SightOptions
    limit: int | None
    through_obstacles: bool  # how Range is counted


@dataclass(frozen=True, eq=False)
class _Table:
    """One map's answers, never changed once made. Pairs are in order of source, then target."""

    terms: _Terms
    solids: frozenset[Item]
    conditions: Conditions
    scene: OccluderScene
    stances: dict[object, int]  # the number of each space
    layout: object  # what decides the pairs and their distances
    pairs: Pairs
    answers: Ints
    witnesses: Witnesses
    sight: Sightlines


class SightTable:
    """Remembers the last two maps that it finished, and works out only what differs from them.

    Threads may share it.
    """

    def __init__(self) -> None:
        self._kept: tuple[_Table, ...] = ()  # the latest first
        self._large: tuple[object, Sightlines] | None = None  # of a map too large for a table

    def update(
        self,
        board: Board,
        card: Card,
        rules: RuleSet,
        limit: int | None = None,
        progress: Progress | None = None,
    ) -> Sightlines:
        """As `all_pairs`, for the board of a snapshot, which must not be edited afterwards.

        Another card, limit or rule of sight starts from nothing. Work that is cancelled leaves
        the table as it was. `changes.changes_between` compares any two results.
        """
        field = board.field
        terms = _Terms(card, sight_options(rules), limit, rules.range_through_obstacles)
        pieces = frozenset[Item](field.pieces).difference(field.with_role(Role.ZONE))
        solids = pieces.union(field.of(Scan))
        kept = [table for table in self._kept if table.terms == terms]
        nearest = min(kept, key=lambda table: len(table.solids ^ solids), default=None)
        if nearest and nearest.solids == solids and nearest.conditions == board.conditions:
            self._kept = (nearest, *(table for table in kept if table is not nearest))
            # A board fills its caches as it is used, so threads must not share one.
            return replace(nearest.sight, board=board, rays_cast=0)
        if Cost(board, limit).pairs > MOST_PAIRS_KEPT:
            self._kept = ()
            asked, large = (terms, solids, board.conditions), self._large
            if large and large[0] == asked:
                return replace(large[1], board=board, rays_cast=0)
            self._large = large = None  # so that two are never held at once
            sight = all_pairs(board, card, rules, limit, progress)
            self._large = asked, sight
            return sight
        table = _table_for(board, terms, solids, nearest, progress or Progress())
        is_small = nearest and len(nearest.answers) <= _MOST_PAIRS_OF_EARLIER
        self._kept = (table, nearest) if nearest and is_small else (table,)
        self._large = None
        return table.sight


def _table_for(
    board: Board, terms: _Terms, solids: frozenset[Item], old: _Table | None, progress: Progress
) -> _Table:
    card, field = terms.card, board.field.copy()
    scene = old.scene.after_edits(field) if old else OccluderScene(field)
    scene.tidy()
    sampler = SightSampler(scene, board, card, card, terms.options)
    stances, layout = _stances(sampler.attacker), _layout(board)
    if old and old.layout == layout:
        pairs = old.pairs
    else:
        pairs = pairs_within(board, card, terms.limit, terms.through_obstacles)
    count = len(pairs.sources)
    if old and len(old.answers) and count:
        answers, witnesses, doubted = _carried_over(old, stances, pairs)
        before, after = old.scene.whole_map(), scene.whole_map()
        if (before.origin != after.origin).any():
            witnesses.rays[:, :3] += before.origin - after.origin
        cut = _cut_by(_only_in(after, before), after.origin, answers, witnesses)
        answers[cut], doubted[cut] = BLOCKED, True
        margin = shape_radius(card_shape(card))
        for body in _only_in(before, after):
            stopped = np.flatnonzero((witnesses.stoppers & bits_in_doubt(body.item)).astype(bool))
            stopped = stopped[(answers[stopped] != OPEN) & ~doubted[stopped]]
            doubted[stopped[_pass_near(board, pairs.where(stopped), body, margin)]] = True
    else:
        answers, witnesses = np.full(count, BLOCKED, np.int8), Witnesses.blank(count)
        doubted = np.ones(count, dtype=bool)

    def trace(places: Ints) -> None:
        theirs = witnesses.where(places)
        theirs.stoppers[:] = 0
        answers[places] = sampler.trace(pairs.where(places), progress, answers[places], theirs)
        witnesses.rays[places], witnesses.stoppers[places] = theirs

    in_parallel(trace, _tasks(np.flatnonzero(doubted)), progress)
    clear = np.flatnonzero(answers != BLOCKED)
    is_open, rays_cast = answers[clear] == OPEN, sum(sampler.rays_cast)
    sight = Sightlines(board, card, terms.limit, pairs.where(clear), is_open, count, rays_cast)
    return _Table(
        terms, solids, board.conditions, scene, stances, layout, pairs, answers, witnesses, sight
    )


def _stances(placements: Placements) -> dict[object, int]:
    """A space counts as new once the card stands on it at another height, or in other turns."""
    heights = np.where(placements.level, placements.heights, -1).tolist()
    each = zip(placements.index.space_ids, map(tuple, heights), strict=True)
    return {stance: number for number, stance in enumerate(each)}


def _layout(board: Board) -> object:
    return (
        [at for at, _ in board.space_ids],
        set(board.solid_hexes),
        board.conditions,
        board.is_open.tolist(),
    )


def _carried_over(
    old: _Table, stances: dict[object, int], pairs: Pairs
) -> tuple[Ints, Witnesses, Bools]:
    """Copies of what is known of each pair, and which pairs nothing is known of."""
    was = np.array([old.stances.get(stance, -1) for stance in stances])
    if pairs is old.pairs:
        is_new = was != np.arange(len(was))
        unknown = is_new.take(pairs.sources) | is_new.take(pairs.targets)
        answers, witnesses = old.answers.copy(), deepcopy(old.witnesses)
    else:
        # A new space gets a number that no old pair has.
        size = len(old.stances) + 1
        was[was < 0] = size - 1
        keys = old.pairs.sources.astype(np.intp) * size + old.pairs.targets
        wanted = (was * size).take(pairs.sources) + was.take(pairs.targets)
        places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        came_near = (pairs.distances <= NEAR) & (old.pairs.distances.take(places) > NEAR)
        unknown = (keys.take(places) != wanted) | came_near
        answers, witnesses = old.answers.take(places), old.witnesses.where(places)
    answers[unknown] = BLOCKED
    return answers, witnesses, unknown


def _only_in(one: WholeMap, other: WholeMap) -> list[Body]:
    twins = ((body, other.bodies.get(piece)) for piece, body in one.bodies.items())
    return [body for body, twin in twins if body is not twin and body != twin]


def _cut_by(bodies: list[Body], origin: Floats, answers: Ints, witnesses: Witnesses) -> Ints:
    """The clear pairs whose ray meets one of the bodies, even at a leaf that may give way."""
    if not bodies:
        return np.empty(0, dtype=np.intp)
    clear = np.flatnonzero(answers != BLOCKED)
    rays, caster = witnesses.rays.take(clear, 0), MergedMesh(bodies, origin).caster
    return clear[caster.blocked(rays[:, :3], rays[:, 3:], np.ones(len(rays)))]


def _pass_near(board: Board, pairs: Pairs, body: Body, margin: float) -> Bools:
    """Whether the line between two spaces comes within a margin of a body, seen from above."""
    low, high = (complex(*corner[:2]) for corner in body.bounds)
    points = board.points[:, 0] + 1j * board.points[:, 1]
    starts = points[pairs.sources]
    ways, to_middle = points[pairs.targets] - starts, (low + high) / 2 - starts
    along = (to_middle * ways.conj()).real / np.maximum(abs(ways) ** 2, 1e-9)
    near: Bools = abs(to_middle - ways * along.clip(0, 1)) <= abs(high - low) / 2 + margin
    return near


def _tasks(places: Ints) -> list[Ints]:
    """Dealt out in turn, so that the tasks take about as long as each other."""
    if len(places) <= _FEW_PAIRS:
        return [places] if len(places) else []
    count = cores() * -(-len(places) // (PAIRS_A_TASK * cores()))
    return [places[first::count] for first in range(count)]
