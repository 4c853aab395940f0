"""Every change to a map's scenarios, each as one edit."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from builder.model.battlefield import Battlefield
from builder.model.edits import Edit, Item
from builder.model.scenario_choice import NO_SCENARIO, choose, chosen_scenario, layout_of
from builder.model.scenarios import (
    COLOURS,
    EDGES,
    FORM_ORDER,
    FORM_TITLES,
    MAX_FEATURES,
    MAX_SCENARIOS,
    Chosen,
    Feature,
    Form,
    Scenario,
    piece_groups,
)
from builder.scenarios.recognition import plot_of
from builder.support.errors import Refusal
from builder.support.text import slug
from builder.support.wording import numbered


def add_scenario(field: Battlefield, scenario: Scenario) -> Edit:
    """It becomes the chosen one, with a number after its name if that is taken."""
    if len(field.of(Scenario)) >= MAX_SCENARIOS:
        raise Refusal(f"a map holds {MAX_SCENARIOS} scenarios at most.")
    scenario = replace(scenario, name=_unused(scenario.name, _names(field)))
    adding, after = Edit("Add a scenario", added=(scenario,)), field.copy()
    after.apply(adding)
    return adding.then(choose(after, scenario))


def blank_scenario(field: Battlefield) -> Scenario:
    """With the map's own zones, glyphs and figures."""
    return Scenario("New scenario", layout=layout_of(field, None))


def copy_of_chosen(field: Battlefield) -> Scenario:
    """With none chosen, a blank scenario."""
    chosen = chosen_scenario(field)
    return replace(chosen, layout=layout_of(field, chosen)) if chosen else blank_scenario(field)


def delete_chosen(field: Battlefield) -> Edit:
    leaving = choose(field, None)
    doomed = tuple(item for item in leaving.added if isinstance(item, Scenario))
    return replace(leaving.then(Edit("", removed=doomed)), label="Delete the scenario")


def change_scenario(field: Battlefield, label: str, old: Scenario, new: Scenario) -> Edit:
    removed: list[Item] = [old]
    added: list[Item] = [new]
    if new.name != old.name:
        if why := _name_refusal(field, new.name, old):
            raise Refusal(why)
        choices = [chosen for chosen in field.of(Chosen) if chosen.name == old.name]
        removed += choices
        added += [replace(chosen, name=new.name) for chosen in choices]
    return Edit(label, tuple(removed), tuple(added))


def _name_refusal(field: Battlefield, name: str, scenario: Scenario) -> str:
    """Why a scenario may not take a name, or nothing."""
    if not slug(name):
        return "A scenario needs a name."
    is_taken = slug(name) in _names(field) - {slug(scenario.name)}
    return "That name is taken. Choose another." if is_taken else ""


def new_feature(scenario: Scenario, form: Form) -> Feature:
    """An empty one, with a name and a colour that the scenario does not use yet."""
    if len(scenario.features) >= MAX_FEATURES:
        raise Refusal(
            f"a scenario holds {MAX_FEATURES} sets of markers, regions and links at most."
        )
    taken = {key for f in scenario.features for key in (f.id, slug(f.name))}
    name = _unused(FORM_TITLES[form], taken.union(EDGES, piece_groups()))
    used = [feature.colour for feature in scenario.features]
    return Feature(slug(name), form, name, min(COLOURS, key=used.count))


def with_feature(scenario: Scenario, feature: Feature) -> Scenario:
    """In the place of the one with its id, if there is one."""
    features = {each.id: each for each in (*scenario.features, feature)}.values()
    in_order = sorted(features, key=lambda each: FORM_ORDER.index(each.form))
    return replace(scenario, features=tuple(in_order))


def without_feature(scenario: Scenario, doomed: Feature) -> Scenario:
    """The requirements and goals on it go too, and an adversary that runs for it."""
    for feature in scenario.features:
        if any(doomed.id in area.groups for area in feature.where):
            raise Refusal(f"{feature.name} is laid out by {doomed.name}. Paint or delete it first.")
    adversary = scenario.adversary
    if adversary:
        tokens = tuple(token for token in adversary.tokens if token[0] != doomed.id)
        adversary = replace(adversary, tokens=tokens)
    return replace(
        scenario,
        features=tuple(feature for feature in scenario.features if feature.id != doomed.id),
        requirements=tuple(need for need in scenario.requirements if doomed.id not in need.groups),
        adversary=adversary if adversary and doomed.id not in adversary.groups else None,
        plot=plot_of(scenario).without(doomed.id),
    )


def redrawn(link: Feature, dice: Random | None = None) -> Feature:
    """With one of its hidden ends drawn at random, if it has any."""
    ends = len(link.hidden_ends)
    return replace(link, drawn=(dice or Random()).randint(1, ends) if ends else 0)


def _names(field: Battlefield) -> set[str]:
    return {NO_SCENARIO, *(slug(scenario.name) for scenario in field.of(Scenario))}


def _unused(name: str, taken: Container[str]) -> str:
    return next(each for each in numbered(name) if slug(each) not in taken)
