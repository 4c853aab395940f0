"""Keeps what was one linked body in one piece. The search asks after each solution."""

from collections.abc import Iterable, Iterator

from builder.support.graphs import components
from builder.terrain.fitting.site import Cell, Site, cells_touching


class Links:
    """`wanted` holds the rings round parts that came loose: each ring must have a tile in it."""

    def __init__(self, site: Site) -> None:
        self._site = site
        anchors = site.needed | site.solid
        self._bodies = [body & anchors for body in _groups(site.was.keys() | site.solid)]
        self.wanted: list[list[Cell]] = []
        self.gaps: list[list[Cell]] = []  # those of the tiling last asked about
        self.hold(site.needed)

    def hold(self, filled: Iterable[Cell]) -> bool:
        """Whether tiles in these cells are linked. If not, notes what they lack."""
        self.gaps = []
        for part in _groups(self._site.solid.union(filled)):
            if any(not body <= part and not body.isdisjoint(part) for body in self._bodies):
                ring = {beside for cell in part for beside in cells_touching(cell)} - part
                self.gaps.append(sorted(ring & self._site.cells.keys()))
        self.wanted += self.gaps
        return not self.gaps


def _groups(cells: set[Cell]) -> Iterator[set[Cell]]:
    return components(sorted(cells), cells_touching)
