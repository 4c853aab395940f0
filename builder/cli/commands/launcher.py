"""`hexsight launcher`."""

import sys

import click
from platformdirs import user_data_path

from builder.cli.console import say
from builder.support.atomic import make_folder, write_atomically
from builder.support.errors import HexsightError
from builder.support.resources import shipped


@click.command()
def command() -> None:
    """Add Hexsight to the Linux desktop's menu of applications."""
    if sys.platform != "linux":
        raise HexsightError("this is for Linux. Elsewhere, make a shortcut to `hexsight-window`.")
    entry = (shipped("assets") / "hexsight.desktop").read_text("utf-8")
    module = "" if getattr(sys, "frozen", False) else " -m builder"  # the packaged app is no Python
    entry = entry.replace("Exec=hexsight", f"Exec={_quoted(sys.executable)}{module}")
    entry = entry.replace("Icon=hexsight", f"Icon={shipped('assets') / 'hexsight.svg'}")
    path = user_data_path() / "applications" / "hexsight.desktop"
    make_folder(path.parent)
    write_atomically(path, entry.encode())
    say(f"Wrote {path}. Delete it to remove Hexsight from the menu.")


def _quoted(argument: str) -> str:
    """A desktop entry unescapes a command twice: as a string, then as arguments."""
    for sign in '\\"`$':
        argument = argument.replace(sign, f"\\{sign}")
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
