"""What one figure sees, or who sees it: at once with rays, and then exactly."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from builder.analysis.overlays import BLUE, YELLOW, Band, Look, Overlay, counting
from builder.analysis.pairs import in_range, pairs_from
from builder.model.cards import Card
from builder.model.figures import Figure
from builder.model.grid import hex_name
from builder.rules.board import Board
from builder.shapes.mesh import Bools, Ints
from builder.support.progress import Progress
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.sampled.poses import Pairs
from builder.visibility.sampled.sampler import BLOCKED, SightSampler
from builder.visibility.yes_or_no import is_clear

# Sight that so few of so many rays prove may be through an opening that counts as closed.
_FIRM_RAYS, _FIRM_OF = 4, 48
_DOT = 5.0  # mm: small, since on most maps most spaces are in sight
_NIGHT = "#4a1fb8"  # unlike the shadow of a tree, or a dark table


@dataclass(frozen=True, eq=False)
class Viewshed:
    space: int
    pairs: Pairs
    others: Ints  # the far end of each pair
    clear: Bools  # for each pair
    is_exact: bool = False


class ViewshedFinder:
    """For one snapshot and two cards. The map's figures block, as they do for a verdict."""

    def __init__(
        self,
        scene: OccluderScene,
        board: Board,
        card: Card,
        other: Card,
        options: SightOptions,
        is_seen: bool = False,
    ) -> None:
        """`is_seen` asks who sees the card, not what it sees."""
        self.board, self.card, self.other, self.is_seen = board, card, other, is_seen
        self.attacker, defender = (other, card) if is_seen else (card, other)
        self._sampler = SightSampler(
            scene, board, self.attacker, defender, options, with_figures=True
        )
        self._scene = scene

    def sampled(
        self, space: int, limit: int | None, progress: Progress, through_obstacles: bool = True
    ) -> Viewshed:
        """Pairs in which a larger figure cannot stand are left out."""
        pairs = pairs_from(self.board, np.array([space]), limit, through_obstacles)
        pairs = pairs.reversed() if self.is_seen else pairs
        if limit is not None:
            pairs = pairs.where(in_range(self.board, pairs, self.attacker, limit))
        pairs = pairs.where(self._sampler.turns(pairs).possible)
        others = pairs.sources if self.is_seen else pairs.targets
        return Viewshed(space, pairs, others, self._sampler.trace(pairs, progress) != BLOCKED)

    def refined(
        self,
        shed: Viewshed,
        progress: Progress,
        corrected: Callable[[Viewshed], object] = lambda _: None,
    ) -> Viewshed:
        """Gives the exact verdict on each space in doubt, nearest first."""
        doubtful = ~shed.clear
        seen = np.flatnonzero(shed.clear)
        doubtful[seen] = (
            self._sampler.arrivals(shed.pairs.where(seen), _FIRM_OF, progress) < _FIRM_RAYS
        )
        places = np.flatnonzero(doubtful)
        places = places[np.lexsort((shed.pairs.distances[places], shed.clear[places]))]
        figures = self.figures(shed.pairs.where(places))
        for done, (place, pair) in enumerate(zip(places, figures, strict=True), 1):
            progress.check()
            if is_clear(self._scene, *pair, self._sampler.options) != shed.clear[place]:
                shed = replace(shed, clear=shed.clear ^ (np.arange(len(doubtful)) == place))
                corrected(shed)
            progress.report(done / len(places))
        return replace(shed, is_exact=True)

    def figures(self, pairs: Pairs) -> list[tuple[Figure, Figure]]:
        """The attacker and defender of each pair, as they stand."""
        sampler, turns = self._sampler, self._sampler.turns(pairs)
        attackers = map(sampler.attacker.figure, pairs.sources.tolist(), turns.attacker)
        defenders = map(sampler.defender.figure, pairs.targets.tolist(), turns.defender)
        return list(zip(attackers, defenders, strict=True))

    def figure_on(self, shed: Viewshed) -> Figure | None:
        """One of the ways in which the card stands on the viewshed's space, if it can."""
        pairs = self.figures(shed.pairs.where(slice(1)))
        return pairs[0][self.is_seen] if pairs else None

    def overlay(self, shed: Viewshed, limit: int | None) -> Overlay:
        spaces, name = np.arange(len(self.board)), self.card.name
        seen, hidden = (np.isin(spaces, shed.others[each]) for each in (shed.clear, ~shed.clear))
        if self.is_seen:
            title, words = f"Who sees {name}", ("Sees it", "Does not")
        else:
            title, words = f"What {name} sees", ("In sight", "Hidden")
        at, level = self.board.space_ids[shed.space]
        reach = "at any distance" if limit is None else f"within Range {limit}"
        where = f"On {hex_name(at)}, level {level}"
        note = f"{where}, {reach}. {'Exact' if shed.is_exact else 'Sampled'}."
        if not len(shed.others):
            note = f"{where}: it cannot stand here, or no other figure can {reach}."
        bands = [
            replace(counting(YELLOW, words[0], seen), radius=_DOT),
            counting(_NIGHT, words[1], hidden, Look.SHADE),
            Band(BLUE, "The figure", spaces == shed.space),
        ]
        return Overlay(self.board, title, note, bands, {})
