"""What readers return, what writers take and return, and the sentences that they share."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.model.battlefield import Battlefield
from builder.model.errors import HexsightError
from builder.model.limits import MAX_FILE_BYTES, MAX_PIECES
from builder.model.pieces import Source
from builder.model.typed_yaml import excerpt

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "inch": 25.4}
PAPERS = ("a4", "letter")
_MOST_NAMED = 12


class Reading(NamedTuple):
    field: Battlefield
    notes: list[str]  # sentences on what was unknown or skipped


@dataclass(frozen=True)
class Options:
    unit: str = "mm"  # a key of MM_PER_UNIT
    paper: str = "a4"  # one of PAPERS
    stem: str = "map"  # the file's name without its suffix, for the files that go with it


@dataclass(frozen=True)
class Written:
    data: bytes
    notes: list[str] = field(default_factory=list)  # sentences on what the format cannot hold
    companions: Mapping[str, bytes] = field(default_factory=dict)  # by file name


def source_of(format_id: str, **record: str | int | float) -> Source:
    """A source record, without its empty texts."""
    return tuple(sorted((k, v) for k, v in {**record, "format": format_id}.items() if v != ""))


def listing(lead: str, names: Iterable[str]) -> list[str]:
    """One sentence such as `Left out: Flag ×2, Cannon.`, or none when there are no names."""
    counts = sorted(Counter(names).items())
    parts = [excerpt(name) + (f" ×{n}" if n > 1 else "") for name, n in counts[:_MOST_NAMED]]
    if len(counts) > _MOST_NAMED:
        parts.append(f"and {sum(n for _, n in counts[_MOST_NAMED:])} more")
    return [f"{lead}: {', '.join(parts)}."] if parts else []


def require_piece_count(count: int) -> None:
    if count > MAX_PIECES:
        raise HexsightError(f"it has {count:,} pieces, past the limit of {MAX_PIECES:,}.")


def require_size(size: int, what: str = "it") -> None:
    if size > MAX_FILE_BYTES:
        raise HexsightError(f"{what} is past the size limit of {MAX_FILE_BYTES >> 20} MB.")
