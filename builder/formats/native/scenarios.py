"""A map's scenarios as entries of its file."""

from collections.abc import Container, Sequence
from dataclasses import fields, replace
from enum import Enum
from typing import Any

from builder.formats.native.items import (
    MARKER_LISTS,
    Entry,
    figure_entries,
    given,
    piece_entries,
    read_figures,
    read_pieces,
)
from builder.model import scenarios
from builder.model.battlefield import Battlefield
from builder.model.goals import Feat, Goal, Plot
from builder.model.scenario_choice import layout_of, scenarios_of
from builder.model.scenarios import (
    FORM_ORDER,
    SWITCHES,
    TEXTS,
    WALKER,
    Adversary,
    Area,
    Feature,
    Layout,
    Requirement,
    Scenario,
    Where,
)
from builder.scenarios.reader import KEYS, ScenarioReader
from builder.support.errors import HexsightError
from builder.support.text import excerpt, slug
from builder.support.typed_yaml import Node, parse
from builder.support.yaml_text import inline


def scenario_entries(field: Battlefield) -> list[Entry]:
    """A list of start zones, glyphs or figures is left out where it is the same as the map's."""
    own = _layout_entry(layout_of(field, None))
    entries = []
    for scenario in scenarios_of(field):
        layout = _layout_entry(layout_of(field, scenario))
        entry = _with_known_cards(_entry(scenario), field.cards)
        entries.append(entry | {k: v for k, v in layout.items() if v != own[k]})
    return entries


def as_reopened(field: Battlefield, scenario: Scenario) -> Scenario:
    """What the map's file would give back, less its layout. Raises what opening it would raise."""
    text = inline(_with_known_cards(_entry(scenario), field.cards))
    try:
        return ScenarioReader(field, parse(text).fields(KEYS)).scenario()
    except HexsightError as error:
        raise HexsightError(str(error).removeprefix("line 1: ")) from None


def _entry(scenario: Scenario) -> Entry:
    entry = {"name": scenario.name, "players": scenario.players}
    entry |= given(points=_bare(scenario.points), rounds=scenario.rounds)
    entry |= given(**{key: getattr(scenario, key) for key in (*TEXTS, *SWITCHES, "table")})
    for form in FORM_ORDER:
        entry |= given(**{form: {f.id: _feature(f) for f in scenario.features if f.form is form}})
    entry |= given(
        requires=[_requirement(need) for need in scenario.requirements],
        adversary=scenario.adversary and _adversary(scenario.adversary),
    )
    return entry | _plot(scenario.plot)


def _with_known_cards(value: Any, cards: Container[str]) -> Any:
    """A custom card that has been deleted since would make the file unreadable."""
    if isinstance(value, list):
        return [_with_known_cards(item, cards) for item in value]
    if not isinstance(value, dict):
        return value
    known = {key: _with_known_cards(item, cards) for key, item in value.items()}
    for key in ("card", "beside_jungle"):
        if isinstance(known.get(key), str) and known[key] not in cards:
            known[key] = WALKER
    if exempt := known.get("range_ignored_by"):
        exempt = [exempt] if isinstance(exempt, str) else exempt
        known["range_ignored_by"] = [card for card in exempt if card in cards]
    return known


def _layout_entry(layout: Layout) -> Entry:
    return {
        key: piece_entries(piece for piece in layout.pieces if piece.spec.role is role)
        for key, (_, role) in MARKER_LISTS.items()
    } | {"figures": figure_entries(layout.figures)}


def _feature(feature: Feature) -> Entry:
    entry = _unusual(feature, but=("id", "form", "space_ids", "where"))
    entry |= {"in": _where(feature.where)} if feature.where else {}
    return entry | given(spaces=[(*at, level) for at, level in feature.space_ids])


def _requirement(need: Requirement) -> Entry:
    entry = _unusual(need, but=("where", "equal"))
    entry |= {"in": _where(need.where)} if need.where else {}
    return entry | given(equal=[_where(where) for where in need.equal])


def _adversary(adversary: Adversary) -> Entry:
    return {
        "start": adversary.start,
        "tokens": dict(adversary.tokens),
        "exits": adversary.exits,
        "die": [_unusual(die) for die in adversary.dice],
    } | _unusual(adversary, but=("start", "tokens", "exits", "dice"))


def _plot(plot: Plot) -> Entry:
    return _unusual(plot, but=("wins", "retreats", "tokens", "guardians")) | given(
        wins=[_goal(goal) for goal in plot.wins],
        retreats=[_unusual(retreat) for retreat in plot.retreats],
        tokens=[
            _unusual(kind, but=("carry",)) | given(carry=dict(kind.carry)) for kind in plot.tokens
        ],
        guardians=plot.guardians and _unusual(plot.guardians),
    )


def _goal(goal: Goal) -> Entry:
    if goal.feat is Feat.SURVIVE:
        entry = {"survive": True} | _unusual(goal, but=("feat", "having", "when"))
    else:
        entry = {goal.feat.value: _bare(goal.of)} | _unusual(goal, but=("feat", "of", "having"))
    return entry | given(having=dict(goal.having))


def _where(where: Where) -> object:
    return _bare([_area(area) for area in where])


def _area(area: Area) -> Entry | str:
    if len(area.inside) == 1 and area == Area(inside=area.inside):
        return area.inside[0]
    distances = given(within=dict(area.within), beyond=dict(area.beyond))
    return _unusual(area, but=("within", "beyond")) | distances


def _unusual(record: Any, but: Sequence[str] = ()) -> Entry:
    """The fields of a dataclass that differ from their defaults."""
    return {
        field.name: _plain(value)
        for field in fields(record)
        if field.name not in but and (value := getattr(record, field.name)) != field.default
    }


def _plain(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    return _bare(value) if isinstance(value, tuple) else value


def _bare(values: Sequence[object]) -> object:
    return values[0] if len(values) == 1 else list(values)


_LAYOUT_KEYS = ("start_zones", "glyphs", "figures")


def read_scenarios(node: Node, field: Battlefield) -> list[Scenario]:
    """A scenario has the map's start zones, glyphs or figures unless it lists its own."""
    found: dict[str, Scenario] = {}
    own = layout_of(field, None)
    for entry in node.items():
        fields = entry.fields((*KEYS, *_LAYOUT_KEYS), required=("name",))
        scenario = ScenarioReader(field, fields).scenario()
        if slug(scenario.name) in found:
            raise entry.error(f"two scenarios are named '{excerpt(scenario.name)}'. Rename one.")
        if len(found) == scenarios.MAX_SCENARIOS:
            raise entry.error(f"this is past the limit of {scenarios.MAX_SCENARIOS} scenarios.")
        found[slug(scenario.name)] = replace(scenario, layout=_layout(fields, field, own))
    return list(found.values())


def _layout(fields: dict[str, Node], field: Battlefield, own: Layout) -> Layout:
    pieces = list(own.pieces)
    for key, (prefix, role) in MARKER_LISTS.items():
        if key in fields:
            listed = read_pieces(fields[key], field, prefix)
            if stray := next((piece for piece in listed if piece.spec.role is not role), None):
                raise fields[key].error(f"{stray.kind} does not belong in a scenario's {key}.")
            pieces = [piece for piece in pieces if piece.spec.role is not role] + listed
    if "figures" in fields:
        return Layout.of(pieces, read_figures(fields["figures"], field))
    return Layout.of(pieces, own.figures)
