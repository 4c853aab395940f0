"""Arguments and output that commands share."""

import json
from collections.abc import Mapping
from pathlib import Path

import click

from builder.building.stock import Owned
from builder.cli.console import warn
from builder.formats.files import encode, read
from builder.formats.overwriting import require_no_map
from builder.formats.table import Format
from builder.model import library
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError

map_argument = click.argument("map_path", metavar="MAP", type=click.Path(path_type=Path))
own_option = click.option(
    "--own",
    metavar="BOX",
    multiple=True,
    help="A box you own, such as ticalla-jungle; repeat it for each. Overrides what you saved.",
)
stock_option = click.option(
    "--stock",
    "stock_file",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Loose and lost pieces, as YAML: {grass-7: 4, water-1: -2}. Adds to the boxes of --own.",
)
out_argument = click.argument("out", metavar="OUT", type=click.Path(path_type=Path, dir_okay=False))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
force_option = click.option(
    "--force", is_flag=True, help="Write even where that replaces a map with another kind of file."
)
format_option = click.option(
    "--format", "format_name", metavar="F", help="By default, that of OUT's suffix."
)
scenario_option = click.option(
    "--scenario",
    "scenario_choice",
    metavar="NAME",
    help="One of the map's scenarios, or none. Default: the map's choice.",
)


def load_map(map_path: Path, choice: str | None) -> Battlefield:
    """The map, with the scenario that `--scenario` names in force. Prints the reader's notes."""
    loaded = read(map_path, choice)
    for note in loaded.notes:
        warn(f"{map_path}: {note}")
    click.get_current_context().call_on_close(_warn_of_library)
    return loaded.field


def _warn_of_library() -> None:
    """Where a user's figure or scan is damaged, the answer rests on our shape."""
    for problem in library.problems_so_far():
        warn(f"left out {problem}")


def require_owned(owned: Owned) -> Owned:
    if not owned:
        raise HexsightError(
            "say what you own, with --own BOX or --stock FILE, or in the window under What I own."
        )
    return owned


def require_folder_of(out: Path) -> None:
    """So that a slip in the name is found before the long work, and not after it."""
    if not out.parent.is_dir():
        raise HexsightError(f"cannot write {out}: its folder does not exist. Create it first.")


def require_place(field: Battlefield, out: Path, row: Format, force: bool) -> None:
    """Refuses at once what saving a map there would refuse."""
    require_folder_of(out)
    if not force and out.exists():
        require_no_map(out, encode(field, out, row.id).data if row.reader else None)


def print_json(answer: Mapping[str, object]) -> None:
    click.echo(json.dumps(answer))
