"""A scenario's goals, special rules and requirements as one list, and each of them in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from builder.model.goals import (
    Counting,
    Deadline,
    Feat,
    Goal,
    Guardians,
    Plot,
    Quota,
    Retreat,
    Taken,
    Tokens,
)
from builder.model.scenarios import Adversary, Requirement, Scenario
from builder.scenarios.recognition import plot_of
from builder.scenarios.regions import Regions
from builder.scenarios.requirements import demand
from builder.support.wording import either, series


@dataclass(frozen=True, slots=True)
class Seating:
    sides: tuple[str, ...]
    allied: bool = False


Clause = Goal | Retreat | Tokens | Guardians | Adversary | Seating | Requirement
_Kind = TypeVar("_Kind")

ONLY_ONE = (Guardians, Adversary, Seating)
DEEDS = {
    Feat.HOLD: "holding",
    Feat.MARK: "marking",
    Feat.COLLECT: "collecting",
    Feat.LEAVE: "retreating",
    Feat.DESTROY: "destroying",
    Feat.SURVIVE: "surviving",
}
QUOTAS = {Quota.ALL: "all", Quota.MAJORITY: "more than half", Quota.MOST: "the most"}
DEADLINES = {
    Deadline.AT_ONCE: "at any moment",
    Deadline.END_OF_ROUND: "at the end of any round",
    Deadline.END_OF_GAME: "at the end of the game",
    Deadline.FOR_A_ROUND: "for a whole round",
}
UNITS = {Counting.FIGURES: "figures", Counting.CARDS: "Army Cards"}
TAKINGS = {
    Taken.ON_LANDING: "by ending its move on one",
    Taken.INSTEAD_OF_ATTACKING: "instead of attacking",
}


def clauses_of(scenario: Scenario) -> list[Clause]:
    """With the goals that an older scenario takes from its template, so that edits keep them."""
    plot = plot_of(scenario)
    seating = Seating(plot.sides, plot.allied) if plot.sides or plot.allied else None
    single = [each for each in (plot.guardians, scenario.adversary, seating) if each]
    return [*plot.wins, *plot.retreats, *plot.tokens, *single, *scenario.requirements]


def with_clauses(scenario: Scenario, clauses: Sequence[Clause]) -> Scenario:
    """Those of one kind keep their order."""

    def all_of(kind: type[_Kind]) -> tuple[_Kind, ...]:
        return tuple(clause for clause in clauses if isinstance(clause, kind))

    seating = next(iter(all_of(Seating)), Seating(()))
    plot = Plot(
        seating.sides,
        seating.allied,
        all_of(Goal),
        all_of(Retreat),
        all_of(Tokens),
        next(iter(all_of(Guardians)), None),
    )
    adversary = next(iter(all_of(Adversary)), None)
    return replace(scenario, plot=plot, adversary=adversary, requirements=all_of(Requirement))


def clause_text(regions: Regions, clause: Clause) -> str:
    title = regions.title
    match clause:
        case Goal():
            return f"{_who(clause.side)} wins by {_deed(regions, clause)}."
        case Retreat(by, side):
            return f"{_who(side)} may retreat from {either(map(title, by))}."
        case Tokens(of, taken, carry):
            return f"A figure takes {title(of)} {TAKINGS[taken]}{', to carry off' * bool(carry)}."
        case Guardians(card, totem, _):
            return f"{regions.card(card).name} serve whoever stands on {title(totem)}."
        case Adversary():
            return f"An adversary runs from {title(clause.start)} to {title(clause.exits)}."
        case Seating(sides, allied):
            seats = f"The players start as {series(map(str.title, sides))}." * bool(sides)
            return f"{seats}{' All the players are one team.' * allied}".strip()
        case Requirement():
            return f"{demand(regions, clause)}."


def _who(sides: Sequence[str]) -> str:
    return either(map(str.title, sides)) or "Any side"


def _deed(regions: Regions, goal: Goal) -> str:
    rounds = regions.scenario.rounds
    when = f" {DEADLINES[goal.when]}" * (goal.when is not Deadline.AT_ONCE)
    if rounds and goal.when is Deadline.END_OF_GAME:
        when = f" at the end of round {rounds}"
    if kinds := series(f"{count} of {regions.title(group)}" for group, count in goal.having):
        when += f", with {kinds}"
    count = QUOTAS[goal.count] if isinstance(goal.count, Quota) else goal.count
    match goal.feat:
        case Feat.SURVIVE:
            return f"having a figure left{when}"
        case Feat.DESTROY:
            victims = series(map(str.title, goal.of))
            return f"destroying {count} of the {UNITS[goal.counting]} of {victims}{when}"
        case Feat.LEAVE:
            ways = either(map(regions.title, goal.of))
            return f"retreating {count} of its {UNITS[goal.counting]} from {ways}{when}"
    share = "" if goal.feat is Feat.HOLD and goal.count is Quota.ALL else f"{count} of "
    return f"{DEEDS[goal.feat]} {share}{regions.title(*goal.of)}{when}"
