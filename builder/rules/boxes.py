"""The terrain boxes, and which of them the user owns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from builder.model.atomic import make_folder, write_atomically
from builder.model.errors import HexsightError, did_you_mean
from builder.model.resources import read_asset
from builder.model.typed_yaml import decode, slug
from builder.model.user_folders import settings_folder


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    era: str
    hexoscape: str
    contents: Mapping[str, int]
    kit: bool = False
    bases: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


@cache
def boxes() -> Mapping[str, Box]:
    return {key: Box(id=key, **entry) for key, entry in read_asset("boxes.yaml").items()}


def box_named(text: str) -> Box:
    """A box by its id or its name, in any letter case and with hyphens for spaces."""
    wanted = slug(text)
    for box in boxes().values():
        if wanted in (box.id, slug(box.name)):
            return box
    hint = did_you_mean(wanted, boxes())
    raise HexsightError(f"there is no box '{text}'.{hint or ' The boxes: ' + ', '.join(boxes())}")


def owned_boxes_path() -> Path:
    return settings_folder() / "owned-boxes.txt"


def load_owned() -> list[str]:
    """The ids of the user's boxes, one entry a box."""
    path = owned_boxes_path()
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise HexsightError(f"{path}: cannot be read: {error.strerror}.") from error
    owned = []
    for number, line in enumerate(decode(data).splitlines(), start=1):
        if name := line.partition("#")[0].strip():
            try:
                owned.append(box_named(name).id)
            except HexsightError as error:
                raise HexsightError(f"{path}, line {number}: {error}") from None
    return owned


def save_owned(box_ids: Iterable[str]) -> None:
    path = owned_boxes_path()
    lines = ["# The terrain boxes you own, one line a box.", *(box_named(b).id for b in box_ids)]
    make_folder(path.parent)
    write_atomically(path, "\n".join([*lines, ""]).encode())
