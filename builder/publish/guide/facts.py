"""What both build guides say of a map: its boxes, its parts, and how to read its plans."""

from collections import Counter
from collections.abc import Iterable, Mapping

from builder.building.boxes import count_known, describe_boxes
from builder.building.inventory import stock_table
from builder.building.measures import size_of
from builder.building.needed_boxes import beyond_listed_boxes, boxes_needed
from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named, kinds
from builder.model.pieces import Piece
from builder.publish import coordinates, plan, symbols
from builder.publish.drawing import Text, text_width
from builder.publish.page import LEADING, QUIET, Block
from builder.support.text import excerpt
from builder.support.wording import counted

_MOST_LOOSE_KINDS = 16
_MOST_NAMED = 40
_LONGEST_SHORT_NOTES, _MOST_NOTE_LINES, _LONGEST_WORD = 400, 5, 45


def facts(field: Battlefield, owned: Owned | None) -> dict[str, list[str]]:
    """Each label's phrases. A line may break only between two of them."""
    built = [piece for piece in field.pieces if not piece.spec.is_marker]
    layers = len({piece.level for piece in built})
    found = {
        "Players": [excerpt(field.details.players)],
        "Size": [str(size_of(field))],
        "Pieces": [f"{len(built):,} on {counted(layers, 'level')}"],
        **_boxes(field),
    }
    if owned:
        short = {kind: row.short for kind, row in stock_table(field, owned).items()}
        found |= {"You own": str(owned).split(", "), "Short of": _by_name(short) or ["Nothing"]}
    return {label: phrases for label, phrases in found.items() if any(phrases)}


def fact_table(rows: Mapping[str, list[str]], width: float, size: float, gap: float = 0) -> Block:
    table = Block(width)
    indent = max((text_width(label, size) for label in rows), default=0) + size
    for label, phrases in rows.items():
        value, y = Block(width - indent), table.height + gap
        value.lines(phrases, size, joint=" · ")
        table.marks.append(Text((0, y + size * LEADING / 2), label, size, QUIET, centred=False))
        table.place(value, indent, y)
    return table


def parts(field: Battlefield) -> list[tuple[str, str]]:
    """Each part's kind, and its count and name, in the catalogue's order."""
    counts = Counter((p.kind, p.title) for p in field.pieces if not p.spec.is_marker)
    order = {kind: index for index, kind in enumerate(kinds())}
    return [
        (kind, f"{counts[kind, title]:,} × {_part_name(kind, title)}")
        for kind, title in sorted(counts, key=lambda part: (order[part[0]], part[1]))
    ]


def parts_of_level(level: plan.Level) -> list[str]:
    return tally(map(_listed_name, level.pieces))


def short_notes(field: Battlefield) -> str:
    """The map's notes, if they are brief enough to stand on the first page."""
    notes = field.details.notes.strip()
    if len(notes) > _LONGEST_SHORT_NOTES or notes.count("\n") >= _MOST_NOTE_LINES:
        return ""
    return notes if all(len(word) <= _LONGEST_WORD for word in notes.split()) else ""


def how_to_read(field: Battlefield) -> str:
    """Only what bears on this map."""
    used = [kind_named(kind) for kind in field.kind_counts]
    sentences = [
        (True, "A black line is the rim of a piece to lay; grey lines are the tiles below it."),
        (
            any(kind.role is Role.THIN for kind in used),
            "A wave marks a thin tile, such as water. Lay it with the land beside it. Its space is"
            " one level lower, so water on the table is level 0.",
        ),
        (
            any(symbols.letters(kind)[-1:].isdigit() for kind in used),
            "A number on a plant or an obstacle is its height.",
        ),
        (any(map(symbols.is_palm, used)), "A palm leans the way it points."),
        (True, coordinates.HOW_TO_READ),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies)


def tally(names: Iterable[str], most: int = _MOST_NAMED) -> list[str]:
    counts = sorted(Counter(names).items())
    return [f"{count} × {name}" for name, count in counts[:most]] + ["…"] * (len(counts) > most)


def _boxes(field: Battlefield) -> dict[str, list[str]]:
    """A map that was fitted with loose pieces takes more than the boxes that it lists."""
    needs, loose = boxes_needed(field), beyond_listed_boxes(field)
    listed = count_known(field.details.boxes)
    unboxed = {"In no box": _by_name(needs.unboxed)}
    if not listed or loose == Counter(needs.unboxed) or len(loose) > _MOST_LOOSE_KINDS:
        return {"Boxes needed": _each_box(needs.boxes), **unboxed}
    return {
        "Boxes needed": _each_box(listed),
        "And besides": _by_name(loose),
        "Or, all in boxes": _each_box(needs.boxes),
        **unboxed,
    }


def _each_box(counts: Mapping[str, int]) -> list[str]:
    return [describe_boxes({box: count}) for box, count in counts.items()]


def _by_name(counts: Mapping[str, int]) -> list[str]:
    return tally(kind_named(kind).name for kind in Counter(counts).elements())


def _part_name(kind_id: str, title: str) -> str:
    kind = kind_named(kind_id)
    has_base_tiles = kind.base and kind.role is Role.OBSTACLE
    base = f", on its {kind.base.replace('-', ' ')} base" * bool(has_base_tiles)
    return excerpt(title, 40) + base


def _listed_name(piece: Piece) -> str:
    """With the letters that mark it on the plan, where its name does not give them away."""
    lettered = piece.spec.role is Role.OBSTACLE and symbols.letters(piece.spec).isalpha()
    return excerpt(piece.title, 40) + f" ({symbols.letters(piece.spec)})" * lettered
