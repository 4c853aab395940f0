"""The bytes of a VirtualScape file: a header, and one record a piece."""

import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

from builder.formats.size_limits import require_piece_count
from builder.model.grid import Hex
from builder.support.errors import HexsightError

Colour = tuple[int, int, int]

GLYPHS = range(14001, 14255)
START_AREA = 15001
WAREHOUSES = (11006, 11007)  # each with its concrete floor
OBJECTIVES = range(15101, 15107)
PERSONAL_TILE = 17000
# VirtualScape shows an error for a texture with no name, and passes over a file that is missing.
NO_TEXTURE = "hexsight-none.bmp"
FIGURES = (18001, 18002)
NAMED_BY_ID = range(28000, 29000)
ZONE_COLOURS: dict[str, Colour] = {
    "start-red": (255, 0, 0),
    "start-green": (0, 255, 0),
    "start-blue": (0, 0, 255),
    "start-yellow": (255, 255, 0),
    "start-violet": (255, 0, 255),
    "start-cyan": (0, 255, 255),
    "start-orange": (255, 128, 0),
    "start-purple": (128, 0, 255),
}

_VERSIONS = {0.0001: 1, 0.0002: 2, 0.0003: 3, 0.0004: 4, 0.0005: 5, 0.0006: 6, 0.0007: 7}
_WIDE = b"\xff\xfe\xff"
_PRINT_SETTINGS = (6, 80, 1, 0, 1)
_SMALLEST_RECORD = 28


class Header(NamedTuple):
    name: str = ""
    author: str = ""
    players: str = ""
    scenario: bytes = b""  # RTF, or else UTF-8


class Record(NamedTuple):
    code: int
    rotation: int
    at: Hex  # axial: the westmost hex of the piece's northmost row
    z: int
    colour: Colour = (0, 0, 0)
    letter: int = 0
    remark: str = ""  # the obsolete glyph name
    label: str = ""  # of a start area or an objective marker
    size: int = 0  # of a personal tile
    # A personal tile's two textures, label and name; a figure's name and folder; or a piece id.
    texts: tuple[str, ...] = ()


def unpack(data: bytes) -> tuple[Header, list[Record]]:
    stream = _Stream(data)
    version = _VERSIONS.get(stream.take("d")[0])
    if version is None:
        raise HexsightError(
            "this is not a VirtualScape version that Hexsight knows (0.0001 to 0.0007)."
            " The file is damaged, or needs a newer Hexsight."
        )
    header = _header(stream, version)
    (count,) = stream.take("i")
    if not 0 <= count * _SMALLEST_RECORD <= stream.left:
        raise stream.damaged(f"it announces {count:,} pieces, more than it has room for")
    require_piece_count(count)
    return header, [_record(stream) for _ in range(count)]


def pack(header: Header, records: Sequence[Record]) -> bytes:
    parts = [struct.pack("<d", 0.0007), *map(_text, header[:3])]
    parts += [struct.pack("<i", len(header.scenario)), header.scenario]
    parts.append(struct.pack("<6i", *_PRINT_SETTINGS, len(records)))
    for record in records:
        q, r = record.at
        place = (record.rotation, q + r // 2, r, record.z)
        parts.append(struct.pack("<id4iB", record.code, 0.0003, *place, record.letter))
        parts += [_text(record.remark), _text(record.label), bytes([*record.colour, 0])]
        if record.code == PERSONAL_TILE:
            parts.append(struct.pack("<i", record.size))
        parts += map(_text, record.texts)
    return b"".join(parts)


class _Stream:
    def __init__(self, data: bytes) -> None:
        self._data, self._offset = data, 0

    @property
    def left(self) -> int:
        return len(self._data) - self._offset

    def damaged(self, cause: str) -> HexsightError:
        return HexsightError(
            f"this VirtualScape map is cut off or damaged at byte {self._offset:,}: {cause}."
            " Download or save it again."
        )

    def raw(self, count: int) -> bytes:
        if not 0 <= count <= self.left:
            raise self.damaged(f"{count:,} more bytes are needed and {self.left:,} are left")
        self._offset += count
        return self._data[self._offset - count : self._offset]

    def take(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self.raw(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        """An MFC CString: UTF-16 after a marker, else 8-bit, with a length that widens."""
        wide = self._data.startswith(_WIDE, self._offset)
        self._offset += len(_WIDE) * wide
        length = self.raw(1)[0]
        if length == 0xFF and (length := self.take("H")[0]) == 0xFFFF:
            (length,) = self.take("I")
        if not length:
            return ""
        return self.raw(length << wide).decode("utf-16-le" if wide else "cp1252", "replace")


def _header(stream: _Stream, version: int) -> Header:
    if version == 1:
        return Header()
    name, author = stream.text(), stream.text()
    players = stream.text() if version >= 3 else ""
    scenario = stream.text().encode() if version == 3 else b""
    if version >= 4:
        scenario = stream.raw(stream.take("i")[0])
    stream.raw(4 * (3 + (version >= 5) + (version >= 7)))  # print settings
    return Header(name, author, players, scenario)


def _record(stream: _Stream) -> Record:
    code, stamp, rotation, x, y, z = stream.take("id4i")
    version = _VERSIONS.get(stamp, 0)
    if not 1 <= version <= 3:
        raise stream.damaged("what should be a piece is not one")
    record = Record(code, rotation, (x - y // 2, y), z)
    if version == 1:
        return record
    letter, remark, label = stream.raw(1)[0], stream.text(), stream.text()
    # Anywhere but on a glyph, the letter is whatever happened to be in memory.
    record = record._replace(letter=letter if code in GLYPHS else 0, remark=remark, label=label)
    if version == 2:
        return record
    colour = stream.take("3Bx")
    size = stream.take("i")[0] if code == PERSONAL_TILE else 0
    count = 4 if code == PERSONAL_TILE else 2 if code in FIGURES else int(code in NAMED_BY_ID)
    return record._replace(
        colour=colour, size=size, texts=tuple(stream.text() for _ in range(count))
    )


def _text(text: str) -> bytes:
    data = text.encode("utf-16-le", "replace")
    length = len(data) // 2
    if length < 0xFF:
        return _WIDE + bytes([length]) + data
    if length < 0xFFFE:
        return _WIDE + struct.pack("<BH", 0xFF, length) + data
    return _WIDE + struct.pack("<BHI", 0xFF, 0xFFFF, length) + data
