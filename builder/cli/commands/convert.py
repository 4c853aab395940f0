"""`hexsight convert`."""

import os
import sys
from pathlib import Path

import click

from builder.building.stock_files import owned_from
from builder.cli.console import BAD_INPUT, say
from builder.cli.options import (
    force_option,
    format_option,
    json_option,
    own_option,
    print_json,
    scenario_option,
    stock_option,
)
from builder.formats import batch
from builder.formats.batch import Conversion
from builder.formats.exchange import (
    BALANCE_CHOICES,
    MM_PER_UNIT,
    MOST_SPACES_UNASKED,
    PAPERS,
    Options,
)
from builder.formats.table import FORMATS, NATIVE, format_for
from builder.support.atomic import make_folder
from builder.support.errors import HexsightError

_LISTING = "\n".join(f"  {row.id:<14}{row.suffix:<7}{row.title}" for row in FORMATS)


@click.command(epilog=f"\b\nFormats:\n{_LISTING}")
@click.argument("sources", metavar="IN...", nargs=-1, required=True)
@click.argument("destination", metavar="OUT")
@format_option
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default=Options.paper,
    show_default=True,
    help="For the build guide.",
)
@click.option(
    "--balance",
    type=click.Choice(BALANCE_CHOICES, case_sensitive=False),
    default=Options.balance,
    show_default=True,
    help=f"The build guide's page on balance; auto has it up to {MOST_SPACES_UNASKED:,} spaces.",
)
@click.option(
    "--playtest",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Add a page to the build guide, on N games between bots.",
)
@click.option(
    "--unit",
    type=click.Choice(list(MM_PER_UNIT), case_sensitive=False),
    default=Options.unit,
    show_default=True,
    help="For OBJ and STL.",
)
@own_option
@stock_option
@scenario_option
@force_option
@json_option
def command(
    sources: tuple[str, ...],
    destination: str,
    format_name: str | None,
    paper: str,
    balance: str,
    playtest: int,
    unit: str,
    own: tuple[str, ...],
    stock_file: Path | None,
    scenario_choice: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Convert maps to another format.

    IN is a map, a folder of maps or a Hexoscape share link. For several maps, OUT is a folder.
    A map that is replaced is kept beside the new file, as NAME.bak.
    With --own or --stock, a build guide says what you are short of.
    """
    if "" in (*sources, destination):  # as from a script's unset variable
        raise HexsightError("a file's name is empty. For the current folder, write a full stop.")
    maps, out = list(batch.maps_among(sources)), Path(destination)
    is_batch = maps != [sources[0]]
    if is_batch or batch.is_folder(out) or destination.endswith(("/", os.sep)):
        row = format_for(out, format_name or NATIVE.id)
        _require_folder_name(out)
        make_folder(out)
        targets = list(batch.targets_in(out, maps, row))
    else:
        row, targets = format_for(out, format_name), [out]

    owned = owned_from(own, stock_file) if own or stock_file else None
    options = Options(
        unit,
        paper,
        balance,
        scenario=scenario_choice,
        force=force,
        backup=True,
        owned=owned,
        playtest=playtest,
    )
    outcomes = []
    for number, (source, target) in enumerate(zip(maps, targets, strict=True), 1):
        outcomes.append(batch.convert(source, target, row, options))
        _report(outcomes[-1], f"[{number}/{len(maps)}] " * is_batch, quiet=as_json)
    failed = sum(bool(outcome.error) for outcome in outcomes)
    if as_json:
        entries = [
            {"in": o.source, "out": str(o.target), "notes": o.notes, "error": o.error or None}
            for o in outcomes
        ]
        print_json({"format": row.id, "failed": failed, "files": entries})
    elif is_batch:
        say(f"Converted {len(maps) - failed} of {len(maps)} maps.")
    if failed:
        sys.exit(BAD_INPUT)


def _require_folder_name(folder: Path) -> None:
    names_a_file = any(folder.suffix.lower() in row.suffixes for row in FORMATS)
    if not batch.is_folder(folder) and (names_a_file or os.path.lexists(folder)):
        raise HexsightError(
            f"{folder} is the name of a file, and several maps go into a folder. Put a folder last,"
            " and choose the format with --format."
        )


def _report(outcome: Conversion, progress: str, quiet: bool) -> None:
    if outcome.error:
        say(f"{progress}hexsight: {outcome.error}", err=True)
    elif not quiet:
        say(f"{progress}Wrote {click.format_filename(outcome.target)}")
        for note in outcome.notes:
            say(f"  {note}")
