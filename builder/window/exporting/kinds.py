"""What a map maker may want from an export, and the formats that give it."""

from typing import NamedTuple

PICTURE, GIF, WEBP = "picture", "gif", "webp"  # in 3D; the other ids are in the table of formats
IN_3D = {PICTURE: ".png", GIF: ".gif", WEBP: ".webp"}


class ExportKind(NamedTuple):
    title: str
    purpose: str
    formats: dict[str, str]  # titles by id; the first is the usual one
    ending: str = ""  # of the file's name, to tell it from the other kinds'


EXPORT_KINDS = {
    "Print": (
        ExportKind(
            "One-sheet guide",
            "The picture, the parts and every level on one page, to pass round.",
            {"sheet": "PDF, to print", "sheet-png": "PNG, to post"},
            " sheet",
        ),
        ExportKind(
            "Long build guide",
            "Large plans of each level, with the notes, the scenarios and the balance. The preview"
            " is its first page.",
            {"pdf": "PDF"},
            " guide",
        ),
    ),
    "Pictures": (
        ExportKind(
            "3D picture",
            "At any size, from a thumbnail to a poster. What you have cut away or hidden in the"
            " window is left out.",
            {PICTURE: "PNG"},
        ),
        ExportKind(
            "Turning animation",
            "The map turns once round, again and again, for a forum post.",
            {GIF: "GIF, plays anywhere", WEBP: "WebP, a smaller file"},
        ),
        ExportKind(
            "Top view",
            "A flat plan with levels, start zones and glyphs, for a post or for playing online.",
            {"png": "PNG, to post", "svg": "SVG, sharp at any size"},
            " top view",
        ),
    ),
    "Other tools": (
        ExportKind(
            "Tabletop Simulator",
            "A board that figures can stand on. You load it there as a Custom Model, by the steps"
            " shown here. We have not tried them in the game itself.",
            {"tts": "OBJ"},
        ),
        ExportKind("VirtualScape", "Opens in VirtualScape and HexScape.", {"hsc": "HSC"}),
        ExportKind(
            "Hexoscape",
            "Opens in the Hexoscape editor on the web.",
            {"hexoscape": "Map file", "link": "Share link", "hexoscape-gz": "Packed map file"},
        ),
        ExportKind(
            "Tiled",
            "For Tiled and game engines: a layer for each level, with its tileset.",
            {"tmx": "TMX"},
        ),
        ExportKind(
            "3D model",
            "The shapes of all the pieces, for other 3D programs.",
            {"glb": "glTF, for Blender", "obj": "OBJ, with a texture", "stl": "STL, to 3D print"},
        ),
        ExportKind(
            "Map as text",
            "A copy of the map to edit by hand, or every piece and space for a script.",
            {"yaml": "Hexsight map", "plain-json": "Plain JSON"},
        ),
    ),
}
