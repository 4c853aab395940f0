"""`hexsight attack`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from builder.cli.console import say
from builder.cli.options import json_option, load_map, map_argument, print_json, scenario_option
from builder.cli.position_options import (
    chosen_rules,
    fact_option,
    from_option,
    on_team,
    position_notices,
    rules_option,
    team_option,
    to_option,
)
from builder.model.battlefield import Battlefield
from builder.model.grid import location
from builder.publish import attack_text
from builder.publish.sight_text import answer_data, attack_headline, body_plans, odds
from builder.rules.attack import judge_attack
from builder.rules.contest import AttackOptions
from builder.rules.firing_positions import FiringPosition, firing_positions
from builder.rules.occupancy import Occupancy
from builder.rules.position import take_position
from builder.rules.powers import facts
from builder.rules.ruling import Ruling
from builder.rules.special_attacks import SpecialAttack, special_attacks_of
from builder.scenarios.regions import board_of
from builder.support.text import slug
from builder.support.wording import counted
from builder.visibility.occluder_scene import OccluderScene

_BAR_WIDTH = 40
_MODIFIER = click.IntRange(-99, 99)


@click.command()
@map_argument
@from_option
@to_option
@click.option("--special-attack", metavar="NAME", default="", help="One on the attacker's card.")
@fact_option
@click.option("--special", is_flag=True, help="Another special attack: nothing changes its dice.")
@click.option("--dice", type=click.IntRange(0, 99), help="Attack dice, in place of the card's.")
@click.option("--range", type=click.IntRange(1, 999), help="Range, in place of the card's.")
@click.option("--attack-modifier", type=_MODIFIER, default=0, help="Dice from other powers.")
@click.option("--defense-modifier", type=_MODIFIER, default=0, help="Dice from other powers.")
@click.option("--clear-from", is_flag=True, help="List where the attacker can move to get sight.")
@team_option
@rules_option
@scenario_option
@json_option
def command(
    map_path: Path,
    attacker_text: str,
    defender_text: str,
    clear_from: bool,
    team: str | None,
    rules_choice: str | None,
    scenario_choice: str | None,
    as_json: bool,
    **attack: Any,
) -> None:
    """Rule on an attack: range, sight, each side's dice and the odds."""
    field = load_map(map_path, scenario_choice)
    rules = chosen_rules(field, rules_choice)
    attacker, defender = take_position(field, attacker_text, defender_text)
    attacker = on_team(field, attacker, team)
    impossible = position_notices(field)
    options = AttackOptions(**attack)
    question = Occupancy(board_of(field)), OccluderScene(field), attacker, defender, rules, options
    ruling = judge_attack(*question)
    others = list(firing_positions(*question)) if clear_from else []
    if as_json:
        extra = {"clear_from": [_position_data(other) for other in others]} if clear_from else {}
        print_json(_ruling_data(ruling) | impossible | {"rules": rules.id} | extra)
        return
    verb = "may attack" if ruling.allowed else "may not attack"
    who = f"{field.title_of(attacker)} {verb} {field.title_of(defender)}"
    if ruling.unsettled_sight:
        who = f"{field.title_of(attacker)} attacking {field.title_of(defender)}"
        who = f"{attack_headline(ruling)}: {who}"
    say(f"{who} ({rules.name}).")
    say("\n".join(_lines(field, ruling)))
    if offers := list(
        _offers(special_attacks_of(field.card(attacker.card), rules), ruling, options)
    ):
        say("\n" + "\n".join(offers))
    if ruling.sight and ruling.sight.body_plans:
        say(body_plans(field, ruling.sight))
    if clear_from:
        say(f"\nSight is clear from {counted(len(others), 'position')} within its move.")
        for other in others:
            ruled_out = next((f.reason for f in other.ruling.findings if not f.allows), "")
            ruled_out = "A close call." if other.ruling.unsettled_sight else ruled_out
            where = location(other.figure.at, other.figure.level)
            how = ", by flipping end for end" * other.move.is_flip
            say(f"  {where}, cost {other.move.cost}{how}. {ruled_out}".rstrip())


def _ruling_data(ruling: Ruling) -> dict[str, object]:
    return {
        "allowed": ruling.allowed,
        "adjacent": ruling.adjacent,
        "distance": ruling.distance,
        "attack_dice": ruling.attack_dice,
        "defense_dice": ruling.defense_dice,
        "reasons": ruling.reasons,
        "not_applied": list(ruling.not_applied),
        "wound_chance": float(ruling.wound_chance),
        "wound_odds": [float(chance) for chance in ruling.odds],
        "mean_wounds": float(ruling.mean_wounds),
        "destroy_chance": float(ruling.destroy_chance),
        "range": ruling.range,
        **answer_data(ruling.sight),
        "readings": ruling.readings,
        "special_attack": ruling.special_attack or None,
        "attacks": ruling.attacks,
        "d20": ruling.d20 and ruling.d20.least,
        "counter_odds": [float(chance) for chance in ruling.counter_odds],
        "facts": list(ruling.facts),
        "line": [list(at) for at in ruling.line],
        "hits": [
            {"card": figure.card, "name": figure.name, "at": list(figure.at), "level": figure.level}
            | _ruling_data(its)
            for figure, its in ruling.hits
        ],
    }


def _position_data(position: FiringPosition) -> dict[str, object]:
    figure = position.figure
    return {
        "at": list(figure.at),
        "level": figure.level,
        "turn": figure.turn,
        "cost": position.move.cost,
        "allowed": position.ruling.allowed,
        "answer": answer_data(position.ruling.sight)["answer"],
    }


def _lines(field: Battlefield, ruling: Ruling) -> Iterator[str]:
    yield from (f"  {finding.reason}" for finding in ruling.findings)
    yield ""
    for heading, side in attack_text.sides(ruling):
        yield heading
        yield from (f"  {line}" for line in side)
    yield f"\n{odds(ruling)}"
    for wounds, chance in enumerate(ruling.odds):
        bar = "#" * round(chance * _BAR_WIDTH)
        yield f"  {counted(wounds, 'wound'):<10}{float(chance):>7.1%}  {bar}".rstrip()
    if risk := attack_text.risk(ruling):
        yield risk
    if ruling.hits:
        yield f"\n{attack_text.OTHERS}:"
    for hit in ruling.hits:
        yield "  " + "\n    ".join(attack_text.hit_lines(field, hit, ruling))
    if ruling.not_applied:
        yield from ("", *ruling.not_applied)


def _offers(specials: list[SpecialAttack], ruling: Ruling, options: AttackOptions) -> Iterator[str]:
    """What else could be asked."""
    for key in ruling.facts:
        if key not in dict(options.facts):
            fact = facts()[key]
            yield f"{fact.label}? Add --fact {key}{'=COUNT' * (fact.most > 1)}"
    for special in () if ruling.special_attack else specials:
        yield f"For {special.name}, add --special-attack {slug(special.short_name)}"
