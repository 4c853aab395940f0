"""What the palette offers, and a thumbnail of each."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw

from builder.editor.clipboard import stamp_files
from builder.formats.files import load
from builder.model import library
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role, kind_named, kinds
from builder.model.pieces import Piece
from builder.publish.drawing import font
from builder.scene.camera import Camera, Size
from builder.scene.labels import GLYPH_INK, glyph_letters
from builder.scene.still import portrait
from builder.shapes.placing import bodies, piece_body
from builder.window.cards.portraits import card_thumbnail
from builder.window.cards.search import listed, matching, title_of

_FIRST = ("Grass", "Rock", "Sand", "Swamp", "Water", "Swamp water", "Jungle", "Start zones")
_LAST = ("Glyphs",)
_MOST_CARDS = 18


@dataclass(frozen=True)
class PaletteEntry:
    group: str
    title: str
    sort: Literal["piece", "figure", "stamp"]
    key: str  # a kind, a card or a file


def entries(field: Battlefield) -> list[PaletteEntry]:
    """The stamps and pieces in groups, the commonest first."""
    found = [PaletteEntry("Stamps", path.stem, "stamp", str(path)) for path in stamp_files()]
    found += [
        PaletteEntry(kind.group, kind.name, "piece", kind.id)
        for kind in kinds().values()
        if kind.group and "unknown" not in kind.id
    ]
    middle = [entry.group for entry in found if entry.group not in _LAST]
    groups = list(dict.fromkeys(["Stamps", *_FIRST, *middle, *_LAST]))
    return sorted(found, key=lambda entry: groups.index(entry.group))


def card_entries(field: Battlefield, typed: str) -> list[PaletteEntry]:
    """The best matches; or, with nothing typed, the recent cards and those of the map."""
    roster, recent = field.cards, library.recent_cards()
    if typed.strip():
        cards = matching(listed(roster), typed, recent)
    else:
        ids = [*recent, *(c.id for c in field.of(Card)), *sorted({f.card for f in field.figures})]
        once = {max(roster.ids_of(key), key=len): None for key in ids if key in roster}
        cards = [roster[key] for key in once]
    return [PaletteEntry("Figures", title_of(c), "figure", c.id) for c in cards[:_MOST_CARDS]]


def thumbnail(field: Battlefield, entry: PaletteEntry, size: Size) -> Image.Image:
    if entry.sort == "stamp":
        return portrait(bodies(load(Path(entry.key))), size)
    if entry.sort == "figure":
        return card_thumbnail(field.card(entry.key), size)
    kind = kind_named(entry.key)
    piece = Piece(kind.id, (0, 0), turn=kind.allowed_turns[0])
    body = piece_body(field, piece)
    is_flat = kind.height <= 1
    # Small tiles keep some air round them, so that sizes compare at a glance.
    margin = {1: 1.75, 2: 1.25, 3: 1.2}.get(len(kind.cells), 1.05) if is_flat else 1.05
    camera = Camera(yaw=0 if is_flat else -18, pitch=48 if is_flat else 20)
    picture = portrait([body], size, camera, margin)
    if kind.role is Role.GLYPH:
        face, middle = font(True, size[1] // 4), (size[0] / 2, size[1] * 0.48)
        ImageDraw.Draw(picture).text(middle, glyph_letters(piece), GLYPH_INK, face, "mm")
    return picture
