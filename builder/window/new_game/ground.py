"""The copy of the map that a game is played on: its scenario, and a start zone for every side."""

from collections.abc import Sequence
from dataclasses import replace

from builder.model.armies import Army
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role, kinds
from builder.model.edits import Edit
from builder.model.pieces import Piece
from builder.model.ready_armies import USUAL_ZONE
from builder.model.scenario_choice import with_chosen
from builder.model.scenarios import WALKER, Scenario
from builder.model.spaces import all_spaces
from builder.model.stacking import layer_above
from builder.model.start_zones import start_zones, team_of
from builder.rules.deployment import deploy
from builder.scenarios.edits import add_scenario
from builder.scenarios.layout import laid_out
from builder.scenarios.templates import Template
from builder.support.text import slug

_MOST_OF_THE_MAP = 0.4  # that start zones take between them


def with_scenario(field: Battlefield, scenario: Scenario | Template | None) -> Battlefield:
    if not isinstance(scenario, Template):
        return with_chosen(field, scenario)
    copy = field.copy()
    copy.apply(add_scenario(copy, laid_out(copy, scenario)))
    return copy


def zone_names(field: Battlefield) -> list[str]:
    """The map's own start zones, and then every other colour."""
    colours = (team_of(k.id) for k in kinds().values() if k.role is Role.ZONE)
    return list(dict.fromkeys([*start_zones(field), "Red", "Blue", *colours]))


def new_zone_size(field: Battlefield, zones: int) -> int:
    share = int(_MOST_OF_THE_MAP * len(list(all_spaces(field))) / zones)
    return max(1, min(USUAL_ZONE, share))


def with_zones(field: Battlefield, wanted: Sequence[str]) -> Battlefield:
    """Each zone that the map lacks is laid as far from the others as the map allows."""
    missing = [zone for zone in dict.fromkeys(wanted) if zone not in start_zones(field)]
    if not missing:
        return field
    soldier: Card = replace(field.card(WALKER), figure_count=new_zone_size(field, len(set(wanted))))
    armies = {zone: Army((soldier,) * (zone in missing)) for zone in wanted}
    tiles = {(space.at, space.level): space.tile for space in all_spaces(field)}
    pieces = tuple(
        Piece(f"start-{slug(f.team)}", f.at, layer_above(field, tiles[f.at, f.level]))
        for f in deploy(field, armies).figures
    )
    copy = field.copy()
    copy.apply(Edit("Add start zones", added=pieces))
    return copy
