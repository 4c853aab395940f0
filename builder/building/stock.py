"""What the user owns: boxes, and pieces that are loose or lost."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from builder.building.boxes import count_known, describe_boxes, held_in
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named, kinds
from builder.support.wording import counted

MOST_LOOSE = 9_999  # of one kind, loose or lost


@dataclass(frozen=True)
class Owned:
    """False until the user has said what they own."""

    boxes: tuple[str, ...] = ()  # an id for each box
    loose: Mapping[str, int] = field(default_factory=dict, hash=False)  # below 0: lost

    def __bool__(self) -> bool:
        return bool(self.boxes or self.loose)

    def __str__(self) -> str:
        """Such as `1 × Ticalla Jungle, 4 loose pieces, less 2 lost pieces`."""
        extra = sum(n for n in self.loose.values() if n > 0)
        lost = extra - sum(self.loose.values())
        parts = [
            describe_boxes(Counter(self.boxes)),
            counted(extra, "loose piece") * bool(extra),
            f"less {counted(lost, 'lost piece')}" * bool(lost),
        ]
        return ", ".join(filter(None, parts)) if self.boxes or extra else "nothing"

    def at_hand(self, battlefield: Battlefield) -> Counter[str]:
        """Every piece to build this map with, by kind, whether or not the map uses it yet.

        It depends on the map, since some base tiles count only under their own obstacle.
        """
        held = held_in(count_known(self.boxes), battlefield.kind_counts)
        held.update(self.loose)
        return +held


@cache
def stocked_kinds() -> Mapping[str, str]:
    """The printed name of each kind that is counted, by id. Markers are not."""
    parts = {part for kind in kinds().values() for part in kind.stock}
    return {kind.id: kind.name for kind in kinds().values() if kind.id in parts}


def land_in(stock: Mapping[str, int]) -> int:
    """The hexes of its land tiles."""
    lands = (kind for kind in map(kind_named, stock) if kind.role is Role.LAND)
    return sum(stock[kind.id] * len(kind.cells) for kind in lands)


def hexes_by_terrain(stock: Mapping[str, int]) -> Counter[str]:
    """How many hexes the tiles in a stock can cover."""
    hexes: Counter[str] = Counter()
    for kind in map(kind_named, stock):
        if kind.is_tile:
            hexes[kind.terrain] += stock[kind.id] * len(kind.cells)
    return hexes
