"""A scenario's setup from above, its key, and its round track. No meaning rests on colour alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.grid import Hex, SpaceId, borders
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.model.scenarios import COLOURS, Feature, Form
from builder.publish import plan, symbols
from builder.publish.coordinates import with_coordinates
from builder.publish.drawing import (
    INK,
    WHITE,
    Disc,
    Drawing,
    Line,
    Mark,
    Text,
    box_round,
    centre,
    corners,
    ink_on,
    toward,
)
from builder.publish.page import ACCENT
from builder.scenarios.adversary import pursuit
from builder.scenarios.briefing import Briefing, caption, labels
from builder.scenarios.regions import Regions, regions_of
from builder.support.text import excerpt

_ORIGIN = (0, 0)
_REGION_RIM = 24.5
_CORNERS = (0.5, 2.5, 3.5, 5.5)
_OPEN_ENDED_ROUNDS = 12
_ROUNDS_TO_A_ROW = 12


def playing_view(field: Battlefield) -> tuple[plan.Plan, list[plan.KeyEntry]]:
    """The top view and its key, with the regions and markers of the scenario in force."""
    if chosen_scenario(field):
        field = undrawn(field)
    if not (scenario := chosen_scenario(field)):
        view = with_coordinates(plan.top_view(field), field.hexes)
        return plan.Plan("Top view", "", view), plan.marker_key(field)
    regions = regions_of(field, scenario)
    briefing = Briefing(regions, [], pursuit(regions))
    shown = plan.Plan("Top view", excerpt(scenario.name, 30), setup_plan(field, briefing))
    return shown, setup_key(field, briefing)


def undrawn(field: Battlefield) -> Battlefield:
    """Players draw among hidden ends at the table, so no page may count on the map's draw."""
    old, twin = scenarios_of(field), field.copy()
    new = [replace(s, features=tuple(replace(f, drawn=0) for f in s.features)) for s in old]
    twin.apply(Edit("Put the draws back", tuple(old), tuple(new)))
    return twin


def setup_plan(field: Battlefield, briefing: Briefing) -> Drawing:
    """`field` has the scenario in force. The plan does not give away which end was drawn."""
    regions, view = briefing.regions, plan.top_view(field)
    letters, marks = _letters(regions), list[Mark]()
    areas = [f for f in regions.scenario.features if f.form is Form.REGION]
    for feature in (f for f in regions.scenario.features if f.radius and f not in areas):
        marks += _outline(_hexes(regions.covered(feature)), _colour(feature), _REGION_RIM, 2.6)
    for index, feature in enumerate(areas):
        hexes = _hexes(regions.covered(feature))
        marks += _outline(hexes, _colour(feature), _REGION_RIM)
        marks += _tags(hexes, letters[feature.id], _colour(feature), _CORNERS[index % 4])
    legs = briefing.race.legs if briefing.race else ()
    for leg in legs:
        marks += _trail([at for at, _ in leg.path], WHITE)
    for feature in (f for f in regions.scenario.features if f.form is not Form.REGION):
        for space_id in sorted(regions.group(feature.id)):
            marks += _marker(space_id, letters[feature.id], feature)
            marks += symbols.level_badge(centre(space_id[0]), space_id[1])
    for number, leg in enumerate(legs, 1):
        marks += _badge(toward(centre(leg.path[-1][0]), 5, 20), str(number), INK, 9)
    return with_coordinates(Drawing(view.box, [*view.layers, marks]), field.hexes)


def setup_key(field: Battlefield, briefing: Briefing) -> list[plan.KeyEntry]:
    regions, entries = briefing.regions, list[plan.KeyEntry]()
    letters = _letters(regions)

    def add(marks: list[Mark], words: str) -> None:
        entries.append(plan.KeyEntry(Drawing(box_round([_ORIGIN]), [marks]), words))

    def swatch(letter: str, colour: str) -> list[Mark]:
        return [*_outline([_ORIGIN], colour, _REGION_RIM), *_badge(_ORIGIN, letter, colour, 13)]

    entries += plan.marker_key(field)
    for feature in regions.scenario.features:
        letter = letters[feature.id]
        if feature.form is Form.REGION:
            marks = swatch(letter, _colour(feature))
        else:
            marks = symbols.token(_ORIGIN, letter, _colour(feature))
        add(marks, f"{feature.name}: {caption(regions, feature)}")
    if briefing.race:
        add(list(_trail([_ORIGIN], WHITE)), "The adversary's route, with its stops in order")
    return entries


def round_track(rounds: int) -> Drawing:
    """A hex for each round, on which to stand the round marker."""
    places = [
        (index % _ROUNDS_TO_A_ROW - index // _ROUNDS_TO_A_ROW // 2, index // _ROUNDS_TO_A_ROW)
        for index in range(rounds or _OPEN_ENDED_ROUNDS)
    ]
    marks: list[Mark] = []
    for number, at in enumerate(places, 1):
        fill = ACCENT if number == rounds else "#eef3e6"
        marks.append(Line(corners(at, grid.HEX_RADIUS - 1.5), INK, 1.2, fill))
        marks.append(Text(centre(at), str(number), 18, ink_on(fill)))
    return Drawing(box_round(places), [marks])


def _letters(regions: Regions) -> dict[str, str]:
    """Regions are lettered in order, in lower case."""
    areas = (f.id for f in regions.scenario.features if f.form is Form.REGION)
    lettered = {key: chr(ord("a") + index % 26) for index, key in enumerate(areas)}
    return lettered | labels(regions.scenario)


def _colour(feature: Feature) -> str:
    return COLOURS[feature.colour]


def _hexes(space_ids: set[SpaceId]) -> list[Hex]:
    return sorted({at for at, _ in space_ids})


def _outline(hexes: list[Hex], colour: str, radius: float, width: float = 4) -> Iterator[Mark]:
    sides = [(corners(at, radius) * 2)[side : side + 2] for at, side in borders(hexes)]
    yield from (Line(side, ink_on(colour), width + 2) for side in sides)
    yield from (Line(side, colour, width) for side in sides)


def _tags(hexes: list[Hex], letter: str, colour: str, corner: float) -> Iterator[Mark]:
    """Each region takes its own corner of a hex, so that they may overlap."""
    for at in hexes:
        yield from _badge(toward(centre(at), corner, 18), letter, colour, 8.5)


def _badge(at: grid.Point, label: str, colour: str, radius: float) -> list[Mark]:
    return [
        Disc(at, radius, colour, ink_on(colour), 0.8),
        Text(at, label, radius * 1.6, ink_on(colour)),
    ]


def _marker(space_id: SpaceId, letter: str, feature: Feature) -> list[Mark]:
    label = letter + "?" * (space_id in feature.hidden_ends)
    return symbols.token(centre(space_id[0]), label, _colour(feature))


def _trail(hexes: list[Hex], colour: str) -> Iterator[Mark]:
    """Dots, on the sides that it crosses, so that the levels stay readable."""
    for one, other in pairwise(hexes) if len(hexes) > 1 else [(_ORIGIN, _ORIGIN)]:
        if grid.distance(one, other) <= 1:
            (x, y), (next_x, next_y) = centre(one), centre(other)
            yield Disc(((x + next_x) / 2, (y + next_y) / 2), 6.5, colour, INK, 2.5)
