"""The one table of formats. Each format's module is imported only when it is used."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from builder.formats.exchange import Options, Reading, Written
from builder.formats.recognition import holds_game, holds_link, not_a_map
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError, did_you_mean
from builder.support.text import decode, excerpt


@dataclass(frozen=True)
class Format:
    id: str
    title: str
    suffixes: tuple[str, ...]  # the first is the usual one
    purpose: str
    writer: str  # a module with `write(field, options) -> Written`
    reader: str = ""  # a module with `read(data) -> Reading`
    options: tuple[str, ...] = ()  # the fields of `Options` that a user may choose

    @property
    def suffix(self) -> str:
        return self.suffixes[0]

    def read(self, data: bytes) -> Reading:
        return import_module(self.reader).read(data)

    def write(self, field: Battlefield, options: Options) -> Written:
        return import_module(self.writer).write(field, options)


NATIVE = Format(
    "yaml",
    "Hexsight map",
    (".yaml", ".yml"),
    "Everything on the map, as text that can be edited by hand",
    writer="builder.formats.native.map_file",
    reader="builder.formats.native.map_file",
)
FORMATS = (
    NATIVE,
    Format(
        "hsc",
        "VirtualScape map",
        (".hsc",),
        "VirtualScape and HexScape",
        writer="builder.formats.virtualscape.writer",
        reader="builder.formats.virtualscape.reader",
    ),
    Format(
        "hexoscape",
        "Hexoscape map",
        (".json",),
        "The Hexoscape editor on the web",
        writer="builder.formats.hexoscape.writer",
        reader="builder.formats.hexoscape.reader",
    ),
    Format(
        "hexoscape-gz",
        "Hexoscape map, packed",
        (".gz",),
        "Hexoscape, in a smaller file",
        writer="builder.formats.hexoscape.packed",
    ),
    Format(
        "link",
        "Hexoscape share link",
        (".txt",),
        "A link that opens the map in Hexoscape",
        writer="builder.formats.hexoscape.share_link",
        reader="builder.formats.hexoscape.share_link",
    ),
    Format(
        "glb",
        "glTF 3D model",
        (".glb",),
        "Blender and web viewers: named parts and colours, in metres",
        writer="builder.formats.meshes.glb",
    ),
    Format(
        "obj",
        "OBJ 3D model",
        (".obj",),
        "3D programs: an object for each piece, with materials and a colour texture",
        writer="builder.formats.meshes.obj",
        options=("unit",),
    ),
    Format(
        "tts",
        "Tabletop Simulator board",
        (".obj",),
        "A custom model with a collider for figures to stand on, in parts if it is large",
        writer="builder.formats.meshes.tabletop",
    ),
    Format(
        "stl",
        "STL 3D model",
        (".stl",),
        "3D printing",
        writer="builder.formats.meshes.stl",
        options=("unit",),
    ),
    Format(
        "tmx",
        "Tiled map",
        (".tmx",),
        "Tiled and game engines: a layer for each level, with its tileset",
        writer="builder.formats.tmx",
    ),
    Format(
        "plain-json",
        "Plain JSON",
        (".json",),
        "Scripts: every piece's hexes and every space, with a JSON Schema",
        writer="builder.formats.plain_json",
    ),
    Format(
        "svg",
        "Top view, SVG",
        (".svg",),
        "Online play and printing at any size: levels, start zones and glyphs",
        writer="builder.publish.svg",
    ),
    Format(
        "png",
        "Top view, PNG",
        (".png",),
        "Forum posts and online play: levels, start zones and glyphs",
        writer="builder.publish.png",
    ),
    Format(
        "pdf",
        "Build guide",
        (".pdf",),
        "Building at the table: parts, a plan of each level, and the scenario",
        writer="builder.publish.guide.chapters",
        options=("paper", "balance"),
    ),
    Format(
        "sheet",
        "One-sheet build guide",
        (".pdf",),
        "Passing a map round: its picture, parts, levels and start zones on one page",
        writer="builder.publish.guide.sheet",
        options=("paper",),
    ),
    Format(
        "sheet-png",
        "One-sheet build guide, PNG",
        (".png",),
        "The same page as a picture, for a forum post",
        writer="builder.publish.guide.sheet_picture",
        options=("paper",),
    ),
)
READABLE_SUFFIXES = (*(suffix for row in FORMATS if row.reader for suffix in row.suffixes), ".gz")


def format_named(name: str) -> Format:
    """By id, or else by suffix: `json` is Hexoscape's."""
    word = name.strip().lower().lstrip(".")
    rows = [row for row in FORMATS if row.id == word]
    rows += [row for row in FORMATS if f".{word}" in row.suffixes]
    if not rows:
        ids = [row.id for row in FORMATS]
        hint = did_you_mean(word, ids) or f" Use one of: {', '.join(ids)}."
        raise HexsightError(f"there is no format '{excerpt(name)}'.{hint}")
    return rows[0]


def format_for(path: Path, name: str | None = None) -> Format:
    """The format that is named, or else the one that the file's suffix asks for."""
    if name:
        return format_named(name)
    for row in FORMATS:
        if path.suffix.lower() in row.suffixes:
            return row
    suffixes = ", ".join(dict.fromkeys(row.suffix for row in FORMATS))
    raise HexsightError(f"cannot tell a format from the name {path}. End it in one of: {suffixes}.")


def format_of(data: bytes) -> Format:
    """Tell a map's format by its content."""
    # A VirtualScape file starts with its version, a double between 0.00003 and 0.008.
    if len(data) >= 8 and data[7] == 0x3F and data[6] < 0x80 and b"\0" in data[8:4096]:
        return format_named("hsc")
    if data.startswith(b"%PDF"):
        raise not_a_map()
    try:
        text = decode(data)[:65536]
    except HexsightError:
        if b"\0" in data[:4096]:
            raise not_a_map() from None
        raise
    if not text.strip():
        raise HexsightError("the file is empty.")
    if holds_game(text):
        raise HexsightError("this is a saved game, not a map. Open it with `hexsight play`.")
    if re.search(r"[\0-\x08]", text[:256]):
        raise not_a_map()
    if text.lstrip().startswith("{"):
        if re.search('"(hexMap|boardPieces)"', text) or b'"boardPieces"' in data:
            return format_named("hexoscape")
        if '"hexsight_export"' in text:
            raise HexsightError("this is an export for scripts. Open the map it was made from.")
    if holds_link(text):
        return format_named("link")
    if text.lstrip().startswith(("<", "{\\rtf")):
        raise not_a_map()
    return NATIVE
