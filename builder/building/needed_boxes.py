"""Which boxes a map needs: as few as a short search finds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from builder.building.boxes import boxes, count_known, held_in
from builder.building.inventory import stock_used
from builder.model.battlefield import Battlefield

_SEARCH_WIDTH = 60  # part-made choices of boxes that are carried forward
_SEARCHED_BOXES = 12  # a kind that needs more boxes than this gets the rest without a search

Choice = tuple[str, ...]


@dataclass(frozen=True)
class Needs:
    boxes: Mapping[str, int]  # box id: how many
    unboxed: Mapping[str, int]  # kinds that no box holds


def boxes_needed(field: Battlefield) -> Needs:
    """As few boxes as we find that build the map; those it names, if they are enough."""
    used = stock_used(field)
    named = count_known(field.details.boxes)
    return boxes_for(used, used, named)


def boxes_for(pieces: Counter[str], used: Counter[str], named: Counter[str]) -> Needs:
    """As few boxes as we find that hold `pieces`, for a map that has the `used` kinds."""
    offered = [box for box in boxes().values() if not box.kit or box.id in named]
    supplies = {box.id: held_in({box.id: 1}, used) for box in offered}
    wanted = Counter({k: n for k, n in pieces.items() if any(s[k] for s in supplies.values())})
    is_enough = pieces == used and held_in(named, used) >= wanted
    chosen = _without_spares(
        named if is_enough else _search(wanted, supplies, named), wanted, used, named
    )
    return Needs({box: chosen[box] for box in boxes() if chosen[box]}, dict(pieces - wanted))


def boxes_used(field: Battlefield, owned: Sequence[str]) -> tuple[str, ...]:
    """Those of the owned boxes that the map draws on, one entry a box."""
    used, have = stock_used(field), count_known(owned)
    drawn = used & held_in(have, used)
    return tuple(_without_spares(have, drawn, used, Counter(field.details.boxes)).elements())


def beyond_listed_boxes(field: Battlefield) -> Counter[str]:
    """The pieces that the boxes which the map lists do not hold."""
    used = stock_used(field)
    return used - held_in(count_known(field.details.boxes), used)


def _without_spares(
    chosen: Counter[str], wanted: Counter[str], used: Counter[str], named: Counter[str]
) -> Counter[str]:
    chosen = chosen.copy()
    for box in sorted(chosen, key=lambda box: box in named):
        while chosen[box] and held_in(chosen - Counter([box]), used) >= wanted:
            chosen[box] -= 1
    return chosen


def _search(
    wanted: Counter[str], supplies: Mapping[str, Counter[str]], named: Counter[str]
) -> Counter[str]:
    """A beam search that adds one box a round, for the kind that is hardest to come by."""
    sources = {kind: [box for box, s in supplies.items() if s[kind]] for kind in wanted}
    best = {kind: max(sources[kind], key=lambda box: supplies[box][kind]) for kind in wanted}
    most = {kind: supplies[box][kind] for kind, box in best.items()}

    bulk: Counter[str] = Counter()
    missing = dict(wanted)
    for kind in sorted(wanted, key=lambda kind: len(sources[kind])):
        if (copies := missing.get(kind, 0) // most[kind] - _SEARCHED_BOXES) > 0:
            bulk[best[kind]] += copies
            missing = _less(missing, supplies[best[kind]], copies)

    width = 1 if bulk else _SEARCH_WIDTH
    beam: dict[Choice, dict[str, int]] = {(): missing}
    while all(beam.values()):
        grown = {
            tuple(sorted((*choice, box))): _less(lack, supplies[box])
            for choice, lack in beam.items()
            for box in sources[min(lack, key=lambda kind: (len(sources[kind]), kind))]
        }
        ranked = sorted(
            (sum(n / most[kind] for kind, n in lack.items()), _awkwardness(choice, named), choice)
            for choice, lack in grown.items()
        )
        beam = {choice: grown[choice] for *_, choice in ranked[:width]}
    return bulk + Counter(next(iter(beam)))


def _less(lack: Mapping[str, int], supply: Counter[str], copies: int = 1) -> dict[str, int]:
    return {
        kind: left for kind, n in lack.items() if (left := n - supply.get(kind, 0) * copies) > 0
    }


def _awkwardness(choice: Sequence[str], named: Counter[str]) -> tuple[int, int, int]:
    """Among equals, prefer the boxes that the map names, one era, and few different boxes."""
    eras = {boxes()[box].era for box in choice}
    return sum(box not in named for box in choice), len(eras), len(set(choice))
