"""Options of the commands that put figures on a map and rule on them."""

from dataclasses import replace

import click

from builder.cli.console import warn
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.rules.impossible import position_problems
from builder.rules.powers import declared
from builder.rules.rule_sets import RuleSet, rule_set_for

FIGURE_HELP = "A figure's name on the map, or CARD@Q,R[,LEVEL][:TURN] such as sonlen@3,-2."

from_option = click.option(
    "--from", "attacker_text", metavar="FIGURE", required=True, help=FIGURE_HELP
)
to_option = click.option(
    "--to", "defender_text", metavar="FIGURE", required=True, help="The defender."
)
rules_option = click.option(
    "--rules",
    "rules_choice",
    metavar="RULES",
    help="classic, 2024, basic, summary, or house rules by name or path. Default: the map's.",
)
team_option = click.option(
    "--team", help="The acting figure's team. With no team, its only friends are its own squad."
)


def _read_facts(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> object:
    pairs = (text.partition("=") for text in texts)
    return declared({name: click.INT(count) if sign else 1 for name, sign, count in pairs})


fact_option = click.option(
    "--fact",
    "facts",
    metavar="NAME[=COUNT]",
    multiple=True,
    callback=_read_facts,
    help="What the map does not show, such as did-not-move. An answer lists those that matter.",
)


def chosen_rules(field: Battlefield, choice: str | None) -> RuleSet:
    """Says on standard error when the map's own rules cannot be had."""
    rules = rule_set_for(field, choice)
    if rules.notice:
        warn(rules.notice)
    return rules


def on_team(field: Battlefield, figure: Figure, team: str | None) -> Figure:
    """Moves a figure on the map to the team of that name."""
    if team is None:
        return figure
    joined = replace(figure, team=team)
    field.apply(Edit("Join a team", removed=(figure,), added=(joined,)))
    return joined


def position_notices(field: Battlefield) -> dict[str, object]:
    """Says on standard error what is impossible in the position, and gives it as JSON's key."""
    problems = position_problems(field)
    for problem in problems:
        warn(f"this position is impossible: {problem.message}")
    return {"position_problems": [problem.as_data() for problem in problems]}
