"""`hexsight analyse`."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import click

from builder.analysis.balance import Balance, balance_of
from builder.analysis.comparison import comparison
from builder.analysis.critique.judging import critique_beside
from builder.analysis.critique.results import Critique
from builder.analysis.findings import caption, findings
from builder.analysis.race import DEFAULT_CARD
from builder.analysis.sightlines import Cost, all_pairs
from builder.cli.console import progress_bar, say, table, warn
from builder.cli.options import (
    force_option,
    json_option,
    load_map,
    map_argument,
    print_json,
    require_folder_of,
    scenario_option,
)
from builder.cli.position_options import chosen_rules, rules_option
from builder.formats.overwriting import require_no_map, write_output
from builder.publish.balance_data import as_data, spaces_csv, zones_csv
from builder.scenarios.regions import board_of
from builder.support.errors import HexsightError
from builder.visibility.sampled.sampler import NEAR

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@map_argument
@click.option("--card", default=DEFAULT_CARD, show_default=True, help="Who looks, hides and moves.")
@click.option(
    "--range",
    "limit",
    type=click.IntRange(1, 9999),
    metavar="N",
    help="Try only sight lines of up to N spaces.",
)
@click.option("--all-pairs", "is_patient", is_flag=True, help="Go ahead on a very large map.")
@click.option("--csv", "spaces_path", type=_FILE, help="Write a row for each space.")
@click.option("--zones-csv", "zones_path", type=_FILE, help="Write the side-by-side table.")
@click.option(
    "--pictures",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    help="Write the heat maps into this folder, as PNG.",
)
@rules_option
@scenario_option
@force_option
@json_option
def command(
    map_path: Path,
    card: str,
    limit: int | None,
    is_patient: bool,
    spaces_path: Path | None,
    zones_path: Path | None,
    folder: Path | None,
    rules_choice: str | None,
    scenario_choice: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Judge a map, and report who sees what and how evenly it treats its sides."""
    field = load_map(map_path, scenario_choice)
    rules, chosen = chosen_rules(field, rules_choice), field.card(card)
    for path in filter(None, (spaces_path, zones_path)):
        require_folder_of(path)
        if not force:
            require_no_map(path)
    board = board_of(field)
    if (cost := Cost(board, limit)).is_large and not is_patient:
        near = cost.nearer
        fewer = near and f"--range {NEAR} to try only those within Range {NEAR} ({near.time}), or "
        raise HexsightError(f"{map_path}: {cost}. Use {fewer or ''}--all-pairs to go ahead.")
    if cost.is_slow:
        warn(f"{cost}.")
    with progress_bar("Casting rays") as progress:
        balance = balance_of(all_pairs(board, chosen, rules, limit, progress), rules, progress)
    if spaces_path:
        write_output(spaces_path, spaces_csv(balance), force)
    if zones_path:
        write_output(zones_path, zones_csv(balance), force)
    if folder:
        from builder.publish.heat_map import heat_maps, save_heat_maps

        save_heat_maps(heat_maps(balance), folder, force)
    if as_json:
        print_json(as_data(balance))
    else:
        say("\n".join(_report(balance)))


def _critique(critique: Critique) -> Iterator[str]:
    yield f"Critique: {critique.summary}"
    yield critique.basis
    for remark in critique.findings:
        yield ""
        yield f"  {remark.severity.value.capitalize():<9}{remark.title}"
        for words in (f"{remark.text} {remark.standing}", remark.why, f"Try: {remark.advice}"):
            yield textwrap.indent(textwrap.fill(words, 88), " " * 11)


def _report(balance: Balance) -> Iterator[str]:
    yield from _critique(critique_beside(balance))
    yield ""
    yield "Balance"
    yield caption(balance)
    yield ""
    for finding in findings(balance):
        yield f"  {finding.fairness.value.capitalize():<8}{finding.text}"
    rows: list[Sequence[str]] = []
    for group, members in groupby(comparison(balance), key=lambda row: row.group):
        rows += [(), (group, *(side.zone.name for side in balance.sides))]
        rows += [(f"  {row.label}", *row.values) for row in members]
    if rows:
        wide = 2 + max([6, *(len(value) for row in rows for value in row[1:])])
        yield table(rows, "<0" + f" >{wide}" * len(balance.sides))
