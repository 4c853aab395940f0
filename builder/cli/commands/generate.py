"""`hexsight generate`."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from builder.bots.playtesting.choosing import MAPS_TRIED, generate_and_playtest, how_little
from builder.building.stock_files import owned_from
from builder.cli.console import progress_bar, say, written
from builder.cli.options import (
    force_option,
    format_option,
    json_option,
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
from builder.model.battlefield import Battlefield
from builder.publish import generated_text
from builder.support.errors import HexsightError
from builder.support.text import excerpt
from builder.terrain.generating.generate import generate
from builder.terrain.generating.request import Request
from builder.terrain.generating.seeds import fresh_seed

Callback = TypeVar("Callback", bound=Callable[..., None])
_TABLE = re.compile(
    r"\s*(\d{1,4}(?:\.\d{1,3})?)\s*[x×]\s*(\d{1,4}(?:\.\d{1,3})?)\s*(?:cm)?\s*", re.I
)


def _choice(name: str, about: str) -> Callable[[Callback], Callback]:
    values = click.Choice(list(generated_text.TITLES[name]), case_sensitive=False)
    default = getattr(Request, name)
    return click.option(f"--{name}", type=values, default=default, show_default=True, help=about)


@click.command()
@out_argument
@own_option
@stock_option
@click.option("--players", metavar="N", type=int, default=2, show_default=True, help="2, 3 or 4.")
@click.option("--seed", metavar="N", type=int, help="A seed repeats its map. Default: a new one.")
@_choice("size", "How much table the map may cover.")
@click.option("--table", metavar="WxD", help="The table that it must fit, in cm, such as 120x80.")
@_choice("symmetry", "How one player's side repeats for the others.")
@_choice("relief", "How high the hills are.")
@_choice("water", "How much of the map is water.")
@_choice("cover", "How many plants and obstacles block sight.")
@click.option(
    "--playtest",
    "games",
    metavar="N",
    type=int,
    help=f"Make {MAPS_TRIED} maps, have bots play N games on each, and keep the best.",
)
@format_option
@force_option
@json_option
def command(
    out: Path,
    own: tuple[str, ...],
    stock_file: Path | None,
    seed: int | None,
    table: str | None,
    games: int | None,
    format_name: str | None,
    force: bool,
    as_json: bool,
    **choices: Any,
) -> None:
    """Make a battlefield from the boxes that you own.

    A map that is replaced is kept beside the new file, as NAME.bak.
    """
    owned = require_owned(owned_from(own, stock_file))
    seed = fresh_seed() if seed is None else seed
    request = Request(owned, table=None if table is None else _table(table), seed=seed, **choices)
    row = format_for(out, format_name)
    require_place(Battlefield(), out, row, force)
    with progress_bar(f"Generating from seed {seed}") as progress:
        tried = [] if games is None else generate_and_playtest(request, games, progress)
        made = tried[0][0] if tried else generate(request, progress)
    request = replace(request, seed=made.seed)
    notes = files.save(made.field, out, row.id, Options(force=force, backup=True, owned=owned))
    if as_json:
        data = generated_text.as_data(made, request) | {"out": str(out), "notes": notes}
        if tried:
            maps = [{"seed": each.seed, **test.as_data()} for each, test in tried]
            data["playtest"] = {"seed": seed, "maps": maps, "note": how_little(tried[0][1].games)}
        print_json(data)
        return
    say(f"{made.field.details.name}, for {request.players} players, from seed {made.seed}.")
    say(f"You own {owned}.")
    say("\n".join([*generated_text.facts(made, owned), *generated_text.critique(made)]))
    if tried:
        say(f"It did best of {len(tried)} maps that follow from seed {seed}:")
        say("\n".join(f"  Seed {each.seed}. {test.text}" for each, test in tried))
        say(how_little(tried[0][1].games))
    say(written(out, notes))


def _table(text: str) -> tuple[float, float]:
    if not (sides := _TABLE.fullmatch(text)):
        raise HexsightError(
            f"--table must be a width and a depth in cm, such as 120x80, not '{excerpt(text)}'."
        )
    width, depth = (float(side) if "." in side else int(side) for side in sides.groups())
    return width, depth
