"""The blanks that name a scenario's own markers, regions and sides."""

from collections.abc import Iterable, Mapping
from functools import partial

from builder.model.catalogue import Role
from builder.model.scenarios import EDGES, Form, piece_groups
from builder.scenarios.regions import Regions
from builder.support.text import excerpt
from builder.window.scenarios.blanks import Blank, Several, one_of

_NO_MARKERS = "this needs markers. Close this, and add some under Markers, regions and links."


class Vocabulary:
    """What a blank already holds is always on offer, even if it is not on the map."""

    def __init__(self, regions: Regions) -> None:
        self.regions, self.field, self.scenario = regions, regions.field, regions.scenario
        laid = {piece.kind for piece in regions.layout.pieces}
        pieces = [group for group, kind in piece_groups().items() if kind.id in laid]
        self.colours = [group for group, kind in piece_groups().items() if kind.role is Role.ZONE]
        zones = [group for group in pieces if group in self.colours]
        usual = ["red", "blue"] if len(zones) < 2 else []
        self.sides = list(dict.fromkeys(self.scenario.plot.sides or [*usual, *zones]))
        features = self.scenario.features
        self._groups = [*(feature.id for feature in features), *self.sides, *pieces]
        self._markers = [feature.id for feature in features if feature.form is Form.MARKERS]

    def group(self, held: str | None, edges: bool = False) -> Blank:
        return one_of(self._titles([*self._groups, *EDGES * edges, held]), held)

    def groups(self, held: Iterable[str], joiner: str = "and", edges: bool = False) -> Several:
        return Several(partial(self.group, edges=edges), list(held) or [None], joiner)

    def markers(self, held: str | None) -> Blank:
        return one_of(self._titles([*self._markers, held]), held, _NO_MARKERS)

    def side(self, held: str | None, anyone: bool = False) -> Blank:
        sides = {side: side.title() for side in (*self.sides, held) if side}
        return one_of({"": "Any side"} | sides if anyone else sides, held)

    def whose(self, held: Iterable[str]) -> Blank:
        """No sides stands for every side."""
        blank = Several(partial(self.side, anyone=True), list(held) or [""], "or", self.sides[-1])
        chosen = blank.read
        blank.read = lambda: chosen() if all(chosen()) else ()
        return blank

    def _titles(self, groups: Iterable[str | None]) -> Mapping[str, str]:
        return {group: excerpt(self.regions.title(group)) for group in groups if group}
