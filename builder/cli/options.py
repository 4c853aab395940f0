"""Arguments and output that commands share."""

import json
from collections.abc import Mapping
from pathlib import Path

import click

map_argument = click.argument("map_path", metavar="MAP", type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def print_json(answer: Mapping[str, object]) -> None:
    click.echo(json.dumps(answer))
