"""Opens and saves map files of any format."""

import gc
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from builder.formats.exchange import Options, Written
from builder.formats.overwriting import keep_backup, require_no_map
from builder.formats.recognition import holds_link, unpacked
from builder.formats.size_limits import contents, require_size
from builder.formats.table import format_for, format_named, format_of
from builder.model import library
from builder.model.battlefield import Battlefield
from builder.model.limits import require_hexes_within_limit
from builder.model.scenario_choice import choose, scenario_named, with_chosen
from builder.support.atomic import write_together
from builder.support.errors import HexsightError
from builder.support.text import excerpt

_DEFAULTS = Options()


@dataclass(frozen=True)
class Loaded:
    field: Battlefield
    format: str  # an id in the table of formats; ours is `yaml`
    notes: list[str]  # sentences on what was unknown or skipped


def load(path: Path | str) -> Battlefield:
    """The map in a file of any readable format."""
    return read(path).field


def is_link(source: Path | str) -> bool:
    """Whether a share link is given in place of a file. A `Path` drops one of its slashes."""
    text = str(source)
    is_address = re.match(r"(?i)https?:[/\\]", text) is not None
    return is_address or (holds_link(text) and not os.path.lexists(text))


def read(path: Path | str, scenario: str | None = None) -> Loaded:
    """`path` may be a Hexoscape share link. `scenario` is put in force over the map's choice."""
    library.refresh()
    try:
        if is_link(path):
            data, row, path = os.fsencode(path), format_named("link"), excerpt(str(path), 40)
        else:
            row = format_of(data := unpacked(contents(Path(path))))
        with _cycles_uncollected():
            field, notes = row.read(data)
        require_hexes_within_limit(field)
        if scenario is not None:
            field.apply(choose(field, scenario_named(field, scenario)))
    except HexsightError as error:
        raise HexsightError(f"{path}: {error}") from None
    return Loaded(field, row.id, notes)


def save(
    field: Battlefield, path: Path | str, format: str | None = None, options: Options = _DEFAULTS
) -> list[str]:
    """Write a map in the named format, or that of the suffix. Returns what it could not hold."""
    return store(encode(field, Path(path), format, options), Path(path), options)


def encode(
    field: Battlefield, path: Path, format: str | None = None, options: Options = _DEFAULTS
) -> Written:
    """The first half of `save`: the bytes, with nothing written yet."""
    row = format_for(path, format)
    try:
        if options.scenario is not None:
            field = with_chosen(field, scenario_named(field, options.scenario))
        # A file's name may hold bytes that are not text, and so cannot go in another file.
        stem = re.sub("[\ud800-\udfff]", "_", path.stem)
        written = row.write(field, replace(options, stem=stem))
        if row.reader:
            require_size(len(written.data), "the map")
            require_hexes_within_limit(field)
    except HexsightError as error:
        raise HexsightError(f"cannot write {path}: {error}") from None
    return written


def store(written: Written, path: Path, options: Options = _DEFAULTS) -> list[str]:
    """The second half of `save`: writes the file and those that go with it."""
    outputs = {path: written.data}
    outputs |= {path.with_name(name): data for name, data in written.companions.items()}
    for target, data in () if options.force else outputs.items():
        require_no_map(target, data)
    notes = list(written.notes)
    for target, data in outputs.items():
        notes += keep_backup(target, data) if options.backup else []
    write_together(outputs.items())
    return notes


@contextmanager
def _cycles_uncollected() -> Iterator[None]:
    """Reading makes no cycles, and looking for them makes a large file cost more by the piece."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
