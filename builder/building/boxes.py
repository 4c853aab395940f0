"""The terrain boxes, and what they hold."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from builder.support.resources import read_records
from builder.support.text import id_named


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    era: str
    hexoscape: str
    contents: Mapping[str, int]
    kit: bool = False
    master: bool = False
    bases: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


@cache
def boxes() -> Mapping[str, Box]:
    return read_records("boxes.yaml", Box)


def grouped_boxes() -> dict[str, list[Box]]:
    """By heading: each era's master sets and then its expansions, and last the kits."""
    groups: dict[str, list[Box]] = {}
    for box in sorted(boxes().values(), key=lambda b: (b.kit, b.era, not b.master, b.name)):
        sort = "master sets" if box.master else "expansions"
        heading = "Kits" if box.kit else f"{box.era.title()} {sort}"
        groups.setdefault(heading, []).append(box)
    return groups


def box_named(text: str) -> Box:
    """By its id or its printed name, in any case."""
    return boxes()[id_named(text, {box.id: box.name for box in boxes().values()}, "box")]


def count_known(box_ids: Iterable[str]) -> Counter[str]:
    """How many of each. A map may list a box that we do not know, which is left out."""
    return Counter(box for box in box_ids if box in boxes())


def describe_boxes(counts: Mapping[str, int]) -> str:
    """Such as `1 × Swarm of the Marro, 2 × Ticalla Jungle`."""
    return ", ".join(f"{n} × {boxes()[box].name}" for box, n in counts.items())


def held_in(counts: Mapping[str, int], used: Mapping[str, int]) -> Counter[str]:
    """What so many of each box hold, for a map that has the `used` kinds."""
    held: Counter[str] = Counter()
    for key, copies in counts.items():
        box = boxes()[key]
        bases = [stands_for for obstacle, stands_for in box.bases.items() if used.get(obstacle)]
        for pieces in (box.contents, *bases):
            held.update({kind: n * copies for kind, n in pieces.items()})
    return held
