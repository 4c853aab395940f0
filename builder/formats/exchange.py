"""What readers return, what writers take and return, and the few helpers that they share."""

import math
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Kind, Role
from builder.model.pieces import Source

if TYPE_CHECKING:
    from builder.bots.playtesting.report import PlaytestReport

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "m": 1000.0, "inch": 25.4}
BALANCE_CHOICES = ("auto", "yes", "no")
MOST_SPACES_UNASKED = 2_000  # on "auto", a larger map's guide has no balance page
PAPERS = ("a4", "letter")
_LONGEST_STEM = 200  # bytes, which leaves room for an ending in a file name of 255
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class Reading(NamedTuple):
    field: Battlefield
    notes: list[str]  # sentences on what was unknown or skipped


@dataclass(frozen=True)
class Options:
    unit: str = "mm"  # a key of MM_PER_UNIT
    paper: str = "a4"  # one of PAPERS
    balance: str = "auto"  # one of BALANCE_CHOICES: whether the guide has its page on balance
    stem: str = "map"  # the file's name without its suffix, for the files that go with it
    scenario: str | None = None  # the name of one to put in force, in place of the map's choice
    force: bool = False  # write even over a map of another format
    backup: bool = False  # keep the map that is replaced beside the new one
    owned: Owned | None = None  # for the guide, which then says what is short
    playtest: "PlaytestReport | int" = 0  # for a page of the guide: a report, or games to play


@dataclass(frozen=True)
class Written:
    data: bytes
    notes: list[str] = field(default_factory=list)  # sentences on what the format cannot hold
    companions: Mapping[str, bytes] = field(default_factory=dict)  # by file name

    def sizes(self, name: str) -> list[tuple[str, int]]:
        """The names and bytes of its files, given the name of the first."""
        return [(each, len(data)) for each, data in {name: self.data, **self.companions}.items()]


def companion_stem(stem: str, unfit: str = "(?!)") -> str:
    """The start of the names of the files that go with `stem`, without what matches `unfit`.

    A stem that must change gets a checksum, so that `my map` and `my_map` stay apart.
    """
    fit = re.sub(rf"{unfit}|[\x00-\x1f\\]|{_NOT_XML.pattern}", "_", stem)
    fit = fit.encode()[:_LONGEST_STEM].decode(errors="ignore")
    return stem if fit == stem else f"{fit}-{zlib.crc32(stem.encode(errors='replace')):08x}"


def source_of(format_id: str, **record: str | int | float) -> Source:
    """A source record, without its empty texts."""
    return tuple(sorted((k, v) for k, v in {**record, "format": format_id}.items() if v != ""))


def proper_turn(kind: Kind, turn: float) -> float:
    """The turn from 0 to 5.5 that a kind can take in place of `turn`."""
    turn = math.floor(turn * 2) / 2 % 6
    free = kind.role is Role.UNKNOWN or (kind.is_marker and len(kind.cells) == 1)
    if kind.turns == "half":
        return int(turn) + 0.5
    return turn if turn % 1 and (free or kind.turns == "any") else int(turn)


def xml_text(text: str) -> str:
    """Without the control characters that XML cannot hold."""
    return _NOT_XML.sub("\ufffd", text)
