"""The files that say what the user owns: their saved boxes and pieces, and a stock file."""

from collections.abc import Iterable
from pathlib import Path

from builder.building.boxes import box_named
from builder.building.stock import MOST_LOOSE, Owned, stocked_kinds
from builder.support import yaml_text
from builder.support.atomic import make_folder, write_atomically
from builder.support.errors import HexsightError
from builder.support.settings_files import read_document
from builder.support.text import decode
from builder.support.user_folders import settings_folder


def read_stock(path: Path) -> dict[str, int]:
    """The counts in a stock file, such as `{grass-7: 4, water-1: -2}`."""
    counts: dict[str, int] = {}
    try:
        for key, value in read_document(path, "stock file").pairs():
            if value.is_empty and ":" in key.word():
                raise key.error("put a space after the colon, as in 'grass-7: 4'.")
            kind = key.named(stocked_kinds(), "piece kind")
            if kind in counts:
                raise key.error(f"{stocked_kinds()[kind]} is repeated. Give it one count.")
            counts[kind] = value.integer(-MOST_LOOSE, MOST_LOOSE)
    except HexsightError as error:
        raise HexsightError(f"{path}: {error}") from None
    return {kind: count for kind, count in counts.items() if count}


def owned_from(box_names: Iterable[str] = (), stock_file: Path | None = None) -> Owned:
    """What `--own` and `--stock` name. With neither, what the user has saved."""
    named = tuple(box_named(name).id for name in box_names)
    if stock_file is None:
        return Owned(named) if named else load_owned()
    if not (owned := Owned(named, read_stock(stock_file))):
        raise HexsightError(f"{stock_file}: it lists no pieces. Add lines such as 'grass-7: 4'.")
    return owned


def owned_boxes_path() -> Path:
    return settings_folder() / "owned-boxes.txt"


def loose_pieces_path() -> Path:
    return settings_folder() / "loose-pieces.yaml"


def load_owned() -> Owned:
    loose = loose_pieces_path()
    return Owned(_read_boxes(owned_boxes_path()), read_stock(loose) if loose.exists() else {})


def save_owned(owned: Owned) -> None:
    names = [box_named(box).id for box in owned.boxes]
    _write(owned_boxes_path(), "The terrain boxes you own, one line a box.", names)
    if owned.loose or loose_pieces_path().exists():
        counts = [f"{yaml_text.inline(kind)}: {count}" for kind, count in owned.loose.items()]
        _write(loose_pieces_path(), "Pieces besides your boxes. A minus means lost.", counts)


def _read_boxes(path: Path) -> tuple[str, ...]:
    try:
        text = decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        raise HexsightError(f"{path}: cannot be read: {error.strerror}.") from error
    except HexsightError as error:
        raise HexsightError(f"{path}: {error}") from None
    owned = []
    for number, line in enumerate(text.splitlines(), start=1):
        if name := line.partition("#")[0].strip():
            try:
                owned.append(box_named(name).id)
            except HexsightError as error:
                raise HexsightError(f"{path}, line {number}: {error}") from None
    return tuple(owned)


def _write(path: Path, heading: str, lines: Iterable[str]) -> None:
    make_folder(path.parent)
    write_atomically(path, "\n".join([f"# {heading}", *lines, ""]).encode())
