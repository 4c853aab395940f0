"""The entry point: finds the command, and turns bad input into one message and status 2."""

import pkgutil
import sys
from importlib import import_module
from typing import NoReturn

import click

from builder import __version__
from builder.cli import commands
from builder.model.errors import HexsightError

BAD_INPUT = 2


class _Commands(click.Group):
    """Imports only the command that runs, so that those that draw nothing start quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return import_module(f"{commands.__name__}.{cmd_name}").command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hexsight")
def hexsight() -> None:
    """Design Heroscape battlefields, settle line of sight and export maps."""


def main(arguments: list[str] | None = None) -> NoReturn:
    try:
        hexsight.main(arguments, prog_name="hexsight")
    except HexsightError as error:
        click.echo(f"hexsight: {error}", err=True)
        sys.exit(BAD_INPUT)
