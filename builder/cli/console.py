"""What commands print, and where it goes when there is no console."""

import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Literal

import click

from builder.support.progress import Progress

BAD_INPUT = 2  # the exit status
_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
_ERROR_ICON = 0x10


def say(text: str, *, err: bool = False) -> None:
    """Without control characters, which a terminal would obey even in a map's name."""
    click.echo(_CONTROL.sub("\ufffd", text.replace("\r\n", "\n")), err=err)


def written(path: Path, notes: Iterable[str]) -> str:
    """Says that a file was written, with the notes on it."""
    return "\n  ".join([f"Wrote {click.format_filename(path)}", *notes])


def table(rows: Iterable[Sequence[object]], layout: str) -> str:
    """`layout` gives each column's side and least width, as in `<9 >5`. Cells are plain text."""
    from rich.console import Console  # slow to import
    from rich.table import Column, Table
    from rich.text import Text

    sides: dict[str, Literal["left", "right"]] = {"<": "left", ">": "right"}
    grid = Table.grid(*(Column(justify=sides[c[0]], min_width=int(c[1:])) for c in layout.split()))
    for row in rows:
        grid.add_row(*(Text(str(cell)) for cell in row))
    Console(file=(drawn := io.StringIO()), width=10_000, color_system=None).print(grid)
    return "\n".join(line.rstrip() for line in drawn.getvalue().splitlines())


def warn(message: object) -> None:
    say(f"hexsight: {message}", err=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Drawn only on a terminal, and gone when the work ends."""
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=1)
        yield Progress(lambda share: bar.update(task, completed=share))


@contextmanager
def usable_streams() -> Iterator[None]:
    """`hexsight-window` has none on Windows, so there the reason for a failure goes in a box."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack the letters of a map's name
            stream.reconfigure(errors="replace")
    unseen = io.StringIO()
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(sys.stderr or unseen):
        try:
            yield
        except SystemExit as stop:
            if stop.code and unseen.getvalue():
                _show_box(unseen.getvalue().strip())
            raise


def _show_box(message: str) -> None:
    """The system's own, since the failure may be that Qt cannot start."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Hexsight", _ERROR_ICON)
