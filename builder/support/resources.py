"""Finds and reads the data that ships with the program."""

from collections.abc import Callable
from inspect import get_annotations
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
import yaml

from builder.support.errors import HexsightError, did_you_mean

Record = TypeVar("Record")
Entry = dict[str, Any]
Completion = Callable[[str, Entry], Entry]

EXAMPLE_SHOT = "heron-pool.yaml"  # a shipped map that opens at a line of sight
_PACKAGE = Path(__file__).resolve().parent.parent
SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def shipped(folder: Literal["assets", "maps", "docs"]) -> Path:
    """A checkout keeps these folders beside the package; a wheel carries them inside it."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file()
    beside = _PACKAGE.parent / folder
    return beside if in_checkout and beside.is_dir() else _PACKAGE / folder


def read_asset(name: str) -> Any:
    return yaml.load((shipped("assets") / name).read_bytes(), SafeLoader)


def read_records(
    name: str, record: type[Record], complete: Completion = lambda _, entry: entry
) -> dict[str, Record]:
    """An asset's entries as dataclasses, by id."""
    return {key: as_record(name, key, e, record, complete) for key, e in read_asset(name).items()}


def as_record(
    name: str, key: str, entry: Any, record: type[Record], complete: Completion = lambda _, e: e
) -> Record:
    """One entry of the asset `name`. A mistake is an error that names file and entry.

    A field `id` takes the entry's key. `complete` adds to an entry the values that follow from it.
    """
    keys = {key for kind in record.__mro__ for key in get_annotations(kind)}
    try:
        values = complete(key, msgspec.convert(entry, Entry))
        for unknown in values.keys() - keys:  # msgspec would pass over it
            raise ValueError(f"there is no key '{unknown}'.{did_you_mean(unknown, keys)}")
        return msgspec.convert({**values, "id": key}, record)
    except (msgspec.ValidationError, ValueError, HexsightError) as error:
        raise HexsightError(f"assets/{name}, entry '{key}': {error}") from None
