"""What a map takes out of the boxes, and what is left or short."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kind_named, kinds
from builder.model.pieces import Piece


@dataclass(frozen=True)
class Stock:
    kind: str
    used: int
    owned: int

    @property
    def left(self) -> int:
        return max(0, self.owned - self.used)

    @property
    def short(self) -> int:
        return max(0, self.used - self.owned)


def stock_used(field: Battlefield) -> Counter[str]:
    """By kind, with the base tiles that obstacles bring. Markers take nothing."""
    used: Counter[str] = Counter()
    for kind, copies in field.kind_counts.items():
        used.update({part: n * copies for part, n in kind_named(kind).stock.items()})
    return used


def stock_of(pieces: Iterable[Piece]) -> Counter[str]:
    """As `stock_used`, for pieces that need not be on a map."""
    taken: Counter[str] = Counter()
    for piece in pieces:
        taken.update(piece.spec.stock)
    return taken


def stock_table(field: Battlefield, owned: Owned) -> dict[str, Stock]:
    """Every kind that is used or owned, in catalogue order."""
    used = stock_used(field)
    held = owned.at_hand(field)
    return {
        kind: Stock(kind, used[kind], held[kind]) for kind in kinds() if used[kind] or held[kind]
    }
