"""The sentences in which readers and writers say what is unknown or lost."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields

from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.details import Details
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.scenarios import Chosen
from builder.model.stored_meshes import Scan
from builder.support.text import excerpt

_MOST_NAMED = 12
_DETAIL_NAMES = {
    "players": "the number of players",
    "rules": "the choice of rules",
    "boxes": "the list of boxes",
}
MESH_DETAILS = ("name", "boxes")  # nobody misses a list of boxes in a model
_ITEM_NAMES = {"Card": "custom card", "Scan": "scanned shape"}


def listing(lead: str, names: Iterable[str]) -> list[str]:
    """One sentence such as `Left out: Flag ×2, Cannon.`, or none when there are no names."""
    counts = sorted(Counter(names).items())
    parts = [excerpt(name) + (f" ×{n}" if n > 1 else "") for name, n in counts[:_MOST_NAMED]]
    if len(counts) > _MOST_NAMED:
        parts.append(f"and {sum(n for _, n in counts[_MOST_NAMED:])} more")
    return [f"{lead}: {', '.join(parts)}."] if parts else []


def unknown_pieces(field: Battlefield) -> list[str]:
    titles = (piece.title for piece in field.pieces if piece.kind.endswith("unknown"))
    return listing("Unknown pieces are kept as placeholders", titles)


def losses(field: Battlefield, details: Iterable[str], types: Iterable[type] = ()) -> list[str]:
    """What is lost in a format that holds pieces, those fields of `Details`, and those items."""
    blank, held, held_types = Details(), set(details), {Piece, Details, Chosen, *types}
    lost = [
        _DETAIL_NAMES.get(detail.name, f"the {detail.name}")
        for detail in fields(Details)
        if detail.name not in held
        and getattr(field.details, detail.name) != getattr(blank, detail.name)
    ]
    counts = Counter(type(item).__name__ for item in field.items if type(item) not in held_types)
    for name, count in counts.items():
        lost.append(f"{count} {_ITEM_NAMES.get(name, name.lower())}{'s' * (count > 1)}")
    notes = [f"This format cannot hold: {', '.join(lost)}."] if lost else []
    for chosen in field.of(Chosen):
        notes.append(f"The start zones, glyphs and figures are those of {excerpt(chosen.name)}.")
    return notes


def mesh_losses(field: Battlefield) -> list[str]:
    return losses(field, MESH_DETAILS, [Figure, Card, Scan])
