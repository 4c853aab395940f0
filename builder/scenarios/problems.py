"""Unmet setup requirements, as warnings."""

from collections.abc import Iterable

from builder.building.problems import Problem
from builder.model.battlefield import Battlefield
from builder.model.scenarios import Scenario
from builder.scenarios.regions import Regions, all_regions
from builder.scenarios.requirements import RequirementResult, requirement_results


def scenario_problems(field: Battlefield, scenarios: Iterable[Scenario]) -> list[Problem]:
    return [
        problem
        for each in all_regions(field, scenarios)
        for problem in unmet(each, requirement_results(each))
    ]


def newly_unmet(before: Battlefield, after: Battlefield) -> tuple[str, ...]:
    """A sentence for each requirement that a change to the terrain breaks."""
    already = _failures(before)
    return tuple(text for failed, text in _failures(after).items() if failed not in already)


def _failures(field: Battlefield) -> dict[object, str]:
    return {
        (each.scenario.name, found.need, found.rule): f"{each.scenario.name}: {found.text}"
        for each in all_regions(field, field.of(Scenario))
        for found in requirement_results(each)
        if not found.met
    }


def unmet(regions: Regions, found: Iterable[RequirementResult]) -> list[Problem]:
    """A result with no space of its own points at the middle of the map."""
    space_ids = list(regions.index.by_id) or [((0, 0), 0)]
    return [
        Problem(f"scenario-{rule}", "warning", at, level + 1, f"{regions.scenario.name}: {text}")
        for met, rule, text, space_id, _ in found
        if not met
        for at, level in [space_id or space_ids[len(space_ids) // 2]]
    ]
