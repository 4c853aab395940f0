"""`hexsight moves`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from builder.cli.console import say, table
from builder.cli.options import json_option, load_map, map_argument, print_json, scenario_option
from builder.cli.position_options import (
    FIGURE_HELP,
    chosen_rules,
    fact_option,
    on_team,
    rules_option,
    team_option,
)
from builder.model.catalogue import terrains
from builder.model.grid import hex_name, location
from builder.rules.board import Board
from builder.rules.movement import Move, reach_of
from builder.rules.occupancy import Occupancy
from builder.rules.position import take_position
from builder.rules.powers import facts as known_facts
from builder.scenarios.regions import conditions_of
from builder.support.wording import counted


@click.command()
@map_argument
@click.option("--figure", "figure_text", metavar="FIGURE", required=True, help=FIGURE_HELP)
@click.option("--move-modifier", type=click.IntRange(-99, 99), default=0, help="Added to Move.")
@click.option("--walk", is_flag=True, help="Keep to the ground: no flying or leaping.")
@click.option("--heavy-snow", is_flag=True, help="Each snow space costs 2.")
@click.option("--slippery-ice", is_flag=True, help="Each ice space costs 2.")
@fact_option
@team_option
@rules_option
@scenario_option
@json_option
def command(
    map_path: Path,
    figure_text: str,
    move_modifier: int,
    walk: bool,
    facts: tuple[tuple[str, int], ...],
    team: str | None,
    rules_choice: str | None,
    scenario_choice: str | None,
    as_json: bool,
    **weather: bool,
) -> None:
    """List the spaces that a figure can move to, with costs, falls and leaving rolls."""
    field = load_map(map_path, scenario_choice)
    rules = chosen_rules(field, rules_choice)
    figure = on_team(field, take_position(field, figure_text)[0], team)
    declared: dict[str, Any] = {name: True for name, given in weather.items() if given}
    board = Board(field, replace(conditions_of(field), **declared))
    flying = False if walk else None
    reach = reach_of(Occupancy(board), figure, rules, move_modifier, flying, dict(facts))
    if as_json:
        moves, rungs = ([_data(move) for move in some] for some in (reach.moves, reach.rungs))
        print_json(
            {
                "moves": moves,
                "rungs": rungs,
                "flip": reach.flip and _data(reach.flip),
                "move": reach.move,
                "reasons": reach.reasons,
                "readings": reach.readings,
                "facts": reach.facts,
                "not_applied": reach.not_applied,
                "rules": rules.id,
            }
        )
        return
    say(
        f"{field.title_of(figure)} at {location(figure.at, figure.level)} has Move {reach.move} "
        f"and can reach {counted(len(reach.moves), 'space')} ({rules.name})."
    )
    unsaid = (key for key in reach.facts if key not in dict(facts))
    offers = [f"{known_facts()[key].label}? Add --fact {key}" for key in unsaid]
    for reason in reach.reasons + offers + reach.readings + reach.not_applied:
        say(f"  {reason}")
    if rows := [_row(move) for move in (reach.flip, *reach.moves, *reach.rungs) if move]:
        say("\n" + table([("Cost", "  Hex", "Level", "  Terrain"), *rows], ">6 <11 >5 <20 <0"))


def _row(move: Move) -> tuple[object, ...]:
    terrain = terrains()[move.waypoint.terrain].name if move.waypoint.space else "Ladder rung"
    return move.cost, f"  {hex_name(move.at)}", move.level, f"  {terrain}", "; ".join(move.notes)


def _data(move: Move) -> dict[str, object]:
    figure = move.figure
    return {
        "at": list(move.at),
        "level": move.level,
        "cost": move.cost,
        "fall_dice": move.fall_dice,
        "leaving_rolls": len(move.risk.leaving),
        "leaving_dice": move.leaving_dice,
        "lava_rolls": move.risk.lava_rolls,
        "flying": move.flying,
        "power": move.power and move.power.name,
        "notes": move.notes,
        "readings": move.readings,
        "stands": {"at": list(figure.at), "turn": figure.turn},
        "path": [{"at": list(step.at), "level": step.level} for step in move.path],
        "safer_cost": move.safer and move.safer.cost,
    }
