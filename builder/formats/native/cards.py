"""Users' own cards and scans as sections of the map file."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from builder.formats.native.items import Entry
from builder.formats.size_limits import require_size
from builder.model import card_files
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.stored_meshes import Scan
from builder.support.text import excerpt
from builder.support.typed_yaml import Node

Meshed = TypeVar("Meshed", Card, Scan)


def read_cards(node: Node, ground: Battlefield) -> list[Card]:
    cards: dict[str, Card] = {}
    for entry, card in _within_size(node, ground, card_files.read_card):
        if cards.setdefault(card.id, card) is not card:
            raise entry.error(f"two cards have the id '{excerpt(card.id)}'. Rename one.")
    return list(cards.values())


def read_scans(node: Node, ground: Battlefield) -> list[Scan]:
    return [scan for _, scan in _within_size(node, ground, card_files.read_scan)]


def card_entries(field: Battlefield) -> list[Entry]:
    require_size(_mesh_bytes([*field.of(Card), *field.of(Scan)]), "the size of its meshes")
    return [card_files.card_entry(card) for card in sorted(field.of(Card), key=lambda c: c.id)]


def scan_entries(field: Battlefield) -> list[Entry]:
    return [card_files.scan_entry(scan) for scan in sorted(field.of(Scan), key=lambda s: s.kind)]


def _within_size(
    node: Node, ground: Battlefield, read: Callable[[Node], Meshed]
) -> Iterator[tuple[Node, Meshed]]:
    """Keeps all of a map's unpacked meshes within the size limit of a file."""
    unpacked = _mesh_bytes([*ground.of(Card), *ground.of(Scan)])
    for entry in node.items():
        item = read(entry)
        unpacked += _mesh_bytes([item])
        require_size(unpacked, f"line {entry.line}: the size of the unpacked meshes")
        yield entry, item


def _mesh_bytes(items: Iterable[Card | Scan]) -> int:
    return sum(len(item.mesh.corners) for item in items if item.mesh)
