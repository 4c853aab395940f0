"""`hexsight fit`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from builder.building.stock_files import owned_from
from builder.cli.console import progress_bar, say, written
from builder.cli.options import (
    force_option,
    format_option,
    json_option,
    load_map,
    map_argument,
    out_argument,
    own_option,
    print_json,
    require_owned,
    require_place,
    stock_option,
)
from builder.formats import files
from builder.formats.exchange import Options
from builder.formats.table import format_for
from builder.publish import fit_text
from builder.support.values import number
from builder.terrain.fitting import advice
from builder.terrain.fitting.advice import FitRequest, FittedMap


@click.command()
@map_argument
@out_argument
@own_option
@stock_option
@click.option(
    "--swap-terrain",
    is_flag=True,
    help="Let spaces change to a terrain that plays alike, and trees to another height.",
)
@click.option(
    "--make-do",
    is_flag=True,
    help="Also replace or leave out what you lack, though the map then plays differently.",
)
@click.option(
    "--seconds",
    metavar="N",
    type=float,
    default=FitRequest.seconds,
    show_default=True,
    help="How long to search. If it does not fit, advice may take half as long again.",
)
@click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(0, advice.MOST_SEED),
    default=0,
    help="Another seed may give another layout.",
)
@click.option("--anyway", is_flag=True, help="Write OUT even if it needs pieces that you lack.")
@format_option
@force_option
@json_option
def command(
    map_path: Path,
    out: Path,
    own: tuple[str, ...],
    stock_file: Path | None,
    swap_terrain: bool,
    make_do: bool,
    seconds: float,
    seed: int,
    anyway: bool,
    format_name: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Rebuild a map's spaces from the pieces that you own.

    If it cannot, it says what is missing, writes nothing and ends with status 1.
    A map that is replaced is kept beside the new file, as NAME.bak.
    """
    seconds = number(seconds, "--seconds", *advice.SECONDS)
    owned = require_owned(owned_from(own, stock_file))
    row, field = format_for(out, format_name), load_map(map_path, None)
    require_place(field, out, row, force)
    request = FitRequest(owned, swap_terrain or make_do, seconds, seed, stand_ins=make_do)
    with progress_bar("Fitting") as progress:
        fitted = advice.fit_to(field, request, progress)
    if not fitted.fits:
        with progress_bar("Trying other ways") as progress:
            fitted = advice.advised(fitted, progress)
    is_written, notes = fitted.fits or (anyway and fitted.has_layout), []
    if is_written:
        notes = files.save(
            fitted.field, out, row.id, Options(force=force, backup=True, owned=owned)
        )
    if as_json:
        print_json(
            fit_text.as_data(fitted) | {"out": str(out) if is_written else None, "notes": notes}
        )
    else:
        say("\n".join(_report(fitted)))
        say(written(out, notes) if is_written else "Nothing was written.")
    if not fitted.fits:
        sys.exit(1)


def _report(fitted: FittedMap) -> Iterator[str]:
    yield f"{fit_text.headline(fitted)}. {fit_text.certainty(fitted)}".rstrip()
    yield f"You own {fitted.request.owned}."
    yield from fit_text.changes(fitted)
    if missing := fit_text.shopping_list(fitted):
        yield "Missing:"
        yield from (f"  {row.title} {row.places}".rstrip() for row in missing)
    yield from fit_text.advice(fitted, "--swap-terrain")
