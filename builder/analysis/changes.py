"""The sight lines that an edit opened or closed."""

from dataclasses import dataclass

import numpy as np

from builder.analysis.overlays import BLUE, GREY, ORANGE, SKY, VERMILION, Band, Overlay
from builder.analysis.sight_table import SightTable
from builder.analysis.sightlines import Sightlines
from builder.model.cards import Card
from builder.model.edits import Edit
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.support.progress import Progress
from builder.support.wording import counted
from builder.visibility.sampled.poses import Pairs

_MOST_LINES = 40
_PALE_BLUE, _PALE_ORANGE = "#cde9f8", "#fbe3b3"


@dataclass(frozen=True, eq=False)
class Changes:
    """Sampled, between the spaces that the map has both before and after."""

    board: Board
    label: str
    opened: Pairs
    closed: Pairs

    def overlay(self, space: int | None = None) -> Overlay:
        """With the lines that end on a space; if none does, with the shortest of all."""
        size = len(self.board)
        opened, closed = (
            np.bincount(np.concatenate(pairs[:2]), minlength=size)
            for pairs in (self.opened, self.closed)
        )
        gain, touched = opened - closed, opened + closed > 0
        many = max(3, int(abs(gain).max(initial=0)) // 3)
        bands = [
            Band(SKY, f"Gained {many} or more", gain >= many),
            Band(_PALE_BLUE, f"Gained 1 to {many - 1}", (gain > 0) & (gain < many)),
            Band(ORANGE, f"Lost {many} or more", gain <= -many),
            Band(_PALE_ORANGE, f"Lost 1 to {many - 1}", (gain < 0) & (gain > -many)),
            Band(GREY, "Gained and lost", touched & (gain == 0)),
        ]
        bands = [band for band in bands if band.spaces.any()]
        labels = {n: f"{gain[n]:+}" for n in np.flatnonzero(abs(gain) >= many).tolist()}
        space_ids, lines = self.board.space_ids, []
        for pairs, colour in ((self.opened, BLUE), (self.closed, VERMILION)):
            if space is not None and touched[space]:
                pairs = pairs.where((pairs.sources == space) | (pairs.targets == space))
            shortest = pairs.where(pairs.distances.argsort(kind="stable")[:_MOST_LINES])
            ends = zip(shortest.sources.tolist(), shortest.targets.tolist(), strict=True)
            lines += [(space_ids[one], space_ids[other], colour) for one, other in ends]
        note = (
            f"“{self.label}” opened {counted(len(self.opened.sources), 'sight line')} and closed "
            f"{len(self.closed.sources):,}. Sampled."
        ) + " Blue lines opened and red ones closed." * bool(lines)
        return Overlay(self.board, "What the last edit changed", note, bands, labels, lines)


def changes_between(before: Sightlines, after: Sightlines, label: str = "") -> Changes:
    """The pairs are numbered as on the later board."""
    numbers, size = after.board.numbers, len(after.board)
    now = np.array([numbers.get(each, -1) for each in before.board.space_ids], dtype=np.intp)
    old = Pairs(now[before.clear.sources], now[before.clear.targets], before.clear.distances)
    old = old.where((old.sources >= 0) & (old.targets >= 0))
    stayed = after.board.mask(before.board.space_ids)
    new = after.clear.where(stayed[after.clear.sources] & stayed[after.clear.targets])
    saw, sees = (each.sources.astype(np.intp) * size + each.targets for each in (old, new))
    return Changes(
        after.board, label, new.where(~np.isin(sees, saw)), old.where(~np.isin(saw, sees))
    )


def sight_changes(
    board: Board,
    edit: Edit,
    card: Card,
    rules: RuleSet,
    limit: int | None,
    progress: Progress,
    table: SightTable,
) -> Changes:
    """`board` is the map just after the edit. It is quick with a table kept near that map."""
    earlier = board.field.copy()
    earlier.apply(edit.inverse())
    before = table.update(Board(earlier, board.conditions), card, rules, limit, progress)
    return changes_between(before, table.update(board, card, rules, limit, progress), edit.label)
