"""How a scenario's regions, markers, links and adversary look in the scene."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.grid import HEX_RADIUS, LEVEL_HEIGHT, RAISED_TOP, SpaceId
from builder.model.scenario_choice import chosen_scenario
from builder.model.scenarios import COLOURS, Feature, Form, Scenario
from builder.scenarios.adversary import Pursuit, pursuit
from builder.scenarios.briefing import labels
from builder.scenarios.regions import Regions, regions_of
from builder.scene import marks
from builder.scene.marks import Label, Mark
from builder.shapes import solids
from builder.shapes.mesh import Floats
from builder.support.text import one_line

ROUTE = "#ffffff"
_DARK = "#1c1b19"
_MOST_NAME_PLACES = 30  # spaces to try for a region's name, where terrain hides its middle
_TOKEN_HEIGHT = 3.5
_OUTLINE_WIDTH, _LINING_WIDTH = 4.2, 2.0
_FILL_OPACITY, _WASH_OPACITY, _CLOSED_OPACITY = 0.34, 0.1, 0.8
_MOST_IN_LEGEND = 12
_MOST_FILLED = 80  # spaces; a larger area, like a marker's radius, gets only a wash


class ScenarioShapes:
    """Only what lies on tiles up to layer `top_level`."""

    def __init__(self, regions: Regions, race: Pursuit | None, top_level: float) -> None:
        self._regions, self._top_level = regions, top_level
        self._legs = race.legs if race else ()

    def marks(self) -> Iterator[Mark]:
        regions = self._regions
        yield from self.areas()
        for feature in regions.scenario.features:
            colour = COLOURS[feature.colour]
            if feature.form is not Form.REGION:
                yield from self.tokens(self._shown(regions.group(feature.id)), colour)
                yield from self.tokens(regions.strays(feature), marks.BAD)
            if feature.joined:
                yield from self._arc(feature.joined, colour)
        for leg in self._legs:
            points = np.array([*map(self._point, leg.path)]) + np.array([0, 0, 6])
            for start, end in pairwise(points):
                yield marks.line([start, end], ROUTE, 1.3)

    def areas(self) -> Iterator[Mark]:
        for feature in self._regions.scenario.features:
            if feature.form is Form.REGION or feature.radius:
                covered = self._shown(self._regions.covered(feature))
                yield from self._area(covered, COLOURS[feature.colour], feature)

    def labels(self) -> Iterator[Label]:
        regions, letters = self._regions, labels(self._regions.scenario)
        stops = {leg.path[-1]: str(number) for number, leg in enumerate(self._legs, 1)}
        for feature in (f for f in regions.scenario.features if f.form is not Form.REGION):
            for space_id in self._shown(regions.group(feature.id)):
                unknown = space_id in feature.hidden_ends and space_id not in (feature.joined or ())
                x, y, z = self._point(space_id)
                text = stops.get(space_id) or ("?" if unknown else letters[feature.id])
                yield Label(text, (x, y, z + _TOKEN_HEIGHT))
        yield from self.region_names()

    def region_names(self) -> Iterator[Label]:
        """Each on a free space near its middle, so that it is known by more than its colour."""
        regions, features = self._regions, self._regions.scenario.features
        taken = regions.group(*(f.id for f in features if f.form is not Form.REGION))
        for feature in (f for f in features if f.form is Form.REGION):
            if free := self._shown(regions.group(feature.id) - taken):
                points = np.array([self._point(space_id) for space_id in free])
                order = np.linalg.norm(points - points.mean(axis=0), axis=1).argsort(kind="stable")
                middle, *others = (free[place] for place in order[:_MOST_NAME_PLACES])
                taken.add(middle)
                name = one_line(feature.name, 20)
                yield Label(name, self._point(middle), otherwise=tuple(map(self._point, others)))

    def _shown(self, space_ids: Iterable[SpaceId]) -> list[SpaceId]:
        spaces = self._regions.index.by_id
        return sorted(
            space_id for space_id in space_ids if spaces[space_id].tile.level <= self._top_level
        )

    def _point(self, space_id: SpaceId) -> tuple[float, float, float]:
        space = self._regions.index.by_id.get(space_id)
        at, level = space_id
        return *grid.centre(at), space.z if space else level * LEVEL_HEIGHT + RAISED_TOP

    def _copies(self, shape: Floats, space_ids: list[SpaceId]) -> Floats:
        origins = np.array([self._point(space_id) for space_id in space_ids]).reshape(-1, 1, 1, 3)
        return (origins + shape).reshape(-1, 3, 3)

    def _area(self, space_ids: list[SpaceId], colour: str, feature: Feature) -> Iterator[Mark]:
        if not space_ids:
            return
        is_washed = len(space_ids) > _MOST_FILLED or feature.form is not Form.REGION
        opacity = (
            _CLOSED_OPACITY if feature.closed else _WASH_OPACITY if is_washed else _FILL_OPACITY
        )
        yield marks.mark(self._copies(_fill(), space_ids), colour, opacity)
        hexes = {at for at, _ in space_ids}
        for side in range(6):
            if ends := [
                space_id for space_id in space_ids if grid.neighbour(space_id[0], side) not in hexes
            ]:
                yield marks.mark(self._copies(_side(side), ends), colour, 0.95, through=True)
                # A dark line within it, for land that is as light as the colour.
                lining = _side(side, _OUTLINE_WIDTH, _LINING_WIDTH)
                yield marks.mark(self._copies(lining, ends), _DARK, 0.95)

    def tokens(self, space_ids: list[SpaceId], colour: str) -> Iterator[Mark]:
        if space_ids:
            rim, face = _token()
            yield marks.mark(self._copies(rim, space_ids), _DARK, through=True)
            yield marks.mark(self._copies(face, space_ids), colour, through=True)

    def _arc(self, ends: tuple[SpaceId, SpaceId], colour: str) -> Iterator[Mark]:
        start, end = (np.array(self._point(space_id)) for space_id in ends)
        along = np.linspace(0, 1, 17)[:, None]
        rise = 4 * along * (1 - along) * (20 + np.linalg.norm(end - start) / 5)
        # A little to one side, so that a link straight up a shaft is an arc too.
        yield marks.line(start + (end - start) * along + rise * (0.2, 0, 1), colour, 1.5)


def chosen_shapes(field: Battlefield, top_level: float = math.inf) -> ScenarioShapes | None:
    """Those of the map's chosen scenario, measured afresh."""
    if not (scenario := chosen_scenario(field)):
        return None
    regions = regions_of(field, scenario)
    return ScenarioShapes(regions, pursuit(regions), top_level)


def legend_entries(scenario: Scenario) -> list[tuple[str, str, str]]:
    """The colour, sign and name of each line of a legend on a dark ground."""
    entries = []
    for feature in scenario.features[:_MOST_IN_LEGEND]:
        colour, sign = COLOURS[feature.colour], "■" if feature.form is Form.REGION else "●"
        if colour == COLOURS["black"]:  # which would vanish
            colour, sign = "#ffffff", "□"
        entries.append((colour, sign, one_line(feature.name, 30)))
    return entries + [(ROUTE, "–", "Adversary's route")] * bool(scenario.adversary)


@cache
def _fill() -> Floats:
    return marks.hex_fill((0, 0), 0, ROUTE).triangles


def _side(side: int, inset: float = 0, width: float = _OUTLINE_WIDTH) -> Floats:
    band = marks.hex_band(HEX_RADIUS - inset - width, HEX_RADIUS - inset)
    return band[side] + np.array([0, 0, 0.9])


@cache
def _token() -> tuple[Floats, Floats]:
    """A dark rim, and the face within it."""
    rim = solids.lathe([(18, 0.2), (18, _TOKEN_HEIGHT - 0.4)], sides=16)
    return rim, solids.lathe([(16.5, _TOKEN_HEIGHT - 0.4), (16.5, _TOKEN_HEIGHT)], sides=16)
