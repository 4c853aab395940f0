"""`hexsight demo`."""

from pathlib import Path

import click

from builder.cli.commands import open as open_window
from builder.cli.commands import sight
from builder.cli.console import say, warn
from builder.editor.combatants import Combatants
from builder.formats.files import load
from builder.support.errors import HexsightError
from builder.support.resources import EXAMPLE_SHOT, shipped
from builder.window.preflight import require_window


@click.command()
@click.option(
    "--picture",
    type=click.Path(path_type=Path),
    default="hexsight-demo.png",
    show_default=True,
    help="Where to draw the shot when no window can open.",
)
@click.pass_context
def command(context: click.Context, picture: Path) -> None:
    """Settle a shot on a shipped jungle map: in the window, or else in the terminal."""
    path = shipped("maps") / EXAMPLE_SHOT
    try:
        require_window()
    except HexsightError as error:
        warn(f"{error}\n")
    else:
        context.invoke(open_window.command, map_path=path)
    field = load(path)
    combatants = Combatants(field)
    combatants.guess()
    attacker, defender = (field.title_of(figure) for figure in combatants.figures.values())
    say(field.details.name)
    context.invoke(
        sight.command,
        map_path=path,
        attacker_text=attacker,
        defender_text=defender,
        picture=picture,
    )
    say(f"The picture is in {picture}.")
