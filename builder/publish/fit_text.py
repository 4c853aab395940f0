"""A fit and its advice in words, for the terminal and the window alike, and as JSON."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from builder.building.boxes import boxes, describe_boxes
from builder.building.inventory import stock_used
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named, kinds, terrains
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import shown_level
from builder.support.wording import counted, either, series
from builder.terrain.fitting.advice import BoxesToAdd, FittedMap
from builder.terrain.fitting.result import Fit, StandIn
from builder.terrain.fitting.swaps import terrains_alike

_MOST_PLACES = 4
_MOST_BOXES = 3
_LARGEST = 24  # hexes in a tile


@dataclass(frozen=True)
class MissingKind:
    kind: str
    count: int
    pieces: tuple[Piece, ...]  # where they go; for a base tile, the obstacle that stands on it

    @property
    def title(self) -> str:
        return f"{self.count} × {kind_named(self.kind).name}"

    @property
    def places(self) -> str:
        return _places(self.pieces)


def headline(fitted: FittedMap) -> str:
    if fitted.found.lowered:
        return "It fits, with lower hills"
    if fitted.fits and fitted.found.stand_ins:
        return "It fits, with stand-ins"
    if fitted.fits:
        return "It fits your pieces" if fitted.found.edit else "It fits your pieces as it is"
    if fitted.short and fitted.found.stand_ins:  # the proof is only for these stand-ins
        return f"Still {_pieces(fitted.short)} short"
    verdict = "It cannot fit" if fitted.proven else "No fit was found in time"
    return f"{verdict}: {_pieces(fitted.short)} short" if fitted.short else verdict


def certainty(fitted: FittedMap) -> str:
    """What the headline rests on."""
    found, seconds = fitted.found, f"{fitted.request.seconds:g} s"
    if found.fits:
        fewer = "swaps" if found.swapped else "pieces"
        return f"A search of over {seconds} may need fewer {fewer}." * found.timed_out
    if not found.proven:
        return f"The search gave up within {seconds}. A longer one may fit it."
    if found.stand_ins:
        return "These stand-ins are not enough."
    if not found.short:
        return "No choice of tiles keeps these spaces and stands on a table."
    if found.least:
        return "No layout needs fewer extra pieces."
    return "Every layout needs extra pieces, but a longer search may need fewer."


def changes(fitted: FittedMap) -> Iterator[str]:
    if not fitted.has_layout:
        return
    if fitted.unmet:
        yield "This breaks what a scenario requires:"
        yield from (f"• {line}" for line in fitted.unmet)
    stand_ins = _stand_ins(fitted.found.stand_ins)
    if lowered := fitted.found.lowered:
        stand_ins.append(f"Lower ground on {counted(len(lowered), 'hex', 'hexes')}")
    if stand_ins:
        yield "These change how the map plays:"
        yield from (f"• {line}" for line in stand_ins)
    if swaps := _swaps(fitted.found):
        moves = " for moves" * bool(
            fitted.found.swapped_obstacles
        )  # a tree's height bears on sight
        yield f"These play the same{moves}:"
        yield from (f"• {line}" for line in swaps)
        if not fitted.found.fewest_swaps and not (fitted.fits and fitted.found.timed_out):
            yield "Fewer swaps might do."
    if fitted.found.edit:
        before, after = _tiles(fitted.original), _tiles(fitted.field)
        yield f"Tiles: {before:,} before, {after:,} now."
    if locked := sum(piece.locked for piece in fitted.original.pieces):
        yield f"{counted(locked, 'locked piece stays', 'locked pieces stay')}."
    if fitted.errors:
        yield f"The map still has {counted(fitted.errors, 'error')}, which fitting does not mend."
    if unsteady := fitted.found.unsteady:
        tiles = counted(len(unsteady), "tile")
        yield f"No support was found for {tiles} that would tip already, {_places(unsteady)}."


def shopping_list(fitted: FittedMap) -> list[MissingKind]:
    missing = sorted(fitted.found.missing, key=reading_order)
    return [
        MissingKind(kind, fitted.short[kind], tuple(p for p in missing if kind in p.spec.stock))
        for kind in kinds()
        if kind in fitted.short
    ]


def advice(fitted: FittedMap, swapping: str = "Swapping terrain") -> Iterator[str]:
    """What would do. `swapping` names the switch as the reader meets it, if there is one."""
    if fitted.fits:
        return
    yield from _boxes_to_add(fitted.to_add)
    if unused := _largest_left(fitted):
        yield (
            f"This layout leaves {unused} of your {_LARGEST}-hex tiles unused. Wider stretches of "
            "one level make room for them, and smaller hills take fewer small tiles."
        )
    if swapping and (tried := fitted.with_swaps) is not None:
        if _helps(tried, fitted) and (swaps := _swaps(tried)):
            yield f"{swapping} {_gain(tried)}. It would change {series(swaps)}."
        elif tried.proven:
            yield f"{swapping} would not make it fit."
        else:
            yield f"{swapping} may help: a short search with it ended with no answer."
    if (tried := fitted.without_locks) is not None and _helps(tried, fitted):
        yield f"Locked pieces are in the way. Unlocking them {_gain(tried)}."


def as_data(fitted: FittedMap) -> dict[str, Any]:
    found = fitted.found
    return {
        "fits": fitted.fits,
        "proven": fitted.proven,
        "short": fitted.short,
        "swapped": fitted.swapped,
        "least": found.least,
        "fewest_swaps": found.fewest_swaps,
        "timed_out": found.timed_out,
        "tiles_before": _tiles(fitted.original),
        "tiles_after": _tiles(fitted.field),
        "missing": [{"kind": p.kind, "at": p.at, "level": p.level} for p in found.missing],
        "swapped_spaces": [
            {"at": s.at, "level": s.level, "was": s.was, "now": s.now} for s in found.swapped
        ],
        "swapped_obstacles": [
            {"at": was.at, "level": was.level, "was": was.kind, "now": now.kind}
            for was, now in found.swapped_obstacles
        ],
        "stand_ins": [
            {"at": s.was.at, "level": s.was.level, "was": s.was.kind, "now": _becomes(s)}
            for s in found.stand_ins
        ],
        "lowered": list(found.lowered),
        "unmet": list(fitted.unmet),
        "boxes_to_add": next(map(dict, fitted.to_add.choices), {}),
        "unsteady": [{"kind": p.kind, "at": p.at, "level": p.level} for p in found.unsteady],
        "advice": list(advice(fitted)),
    }


def _places(pieces: Sequence[Piece]) -> str:
    named = [grid.location(p.at, shown_level(p)) for p in pieces[:_MOST_PLACES]]
    more = len(pieces) - len(named)
    return "at " + "; ".join(named + [f"and {more} more"] * bool(more)) if named else ""


def _boxes_to_add(to_add: BoxesToAdd) -> Iterator[str]:
    if to_add.unboxed:
        yield f"No box holds {either(kind_named(kind).name for kind in to_add.unboxed)}."
    if not to_add.choices:
        return
    gain = "would give the rest" if to_add.unboxed else "would do"
    if to_add.count == 1:
        names = [boxes()[box].name for choice in to_add.choices for box in choice]
        more = len(names) - _MOST_BOXES
        others = [counted(more, "other box", "other boxes")] * (more > 0)
        said = f"One more box {gain}: {either(names[:_MOST_BOXES] + others)}."
    else:
        said = f"These boxes {gain}: {describe_boxes(to_add.choices[0])}."
    yield said + " You would then fit the map again." * to_add.takes_another_fit


def _largest_left(fitted: FittedMap) -> int:
    """They are over half of a master set's land, so a map that is short often leaves them out."""
    short = {kind.terrain for kind in map(kind_named, fitted.short) if kind.role is Role.LAND}
    if fitted.request.swap_terrain:
        short = short.union(*map(terrains_alike(fitted.field).__getitem__, short))
    left = fitted.request.owned.at_hand(fitted.field) - stock_used(fitted.field)
    largest = (kind for kind in map(kind_named, left) if len(kind.cells) == _LARGEST)
    return sum(left[kind.id] for kind in largest if kind.terrain in short)


def _helps(tried: Fit, fitted: FittedMap) -> bool:
    lack = sum(tried.short.values())
    return tried.fits or bool(lack and (not fitted.short or lack < sum(fitted.short.values())))


def _gain(tried: Fit) -> str:
    return "would make it fit" if tried.fits else f"would leave {_pieces(tried.short)} short"


def _swaps(found: Fit) -> list[str]:
    """Such as `3 spaces of Grass to Sand` and `1 × Palm 14 to Palm 15`."""
    spaces = Counter((terrains()[s.was].name, terrains()[s.now].name) for s in found.swapped)
    obstacles = Counter((was.spec.name, now.spec.name) for was, now in found.swapped_obstacles)
    return [
        f"{counted(n, 'space')} of {was} to {now}" for (was, now), n in spaces.most_common()
    ] + [f"{n} × {was} to {now}" for (was, now), n in obstacles.most_common()]


def _stand_ins(stand_ins: Sequence[StandIn]) -> list[str]:
    """Such as `9 hexes of Swamp water to Water` and `2 × Ruin left out`."""
    hexes: Counter[tuple[str, str]] = Counter()
    others: Counter[tuple[str, str]] = Counter()
    for each in stand_ins:
        kind = each.was.spec
        if not kind.is_tile:
            others[kind.name, "".join(p.spec.name for p in each.now if not p.spec.is_tile)] += 1
        laid = {at: piece.spec for piece in each.now if piece.spec.is_tile for at in piece.hexes}
        # An obstacle that is left out may leave ground where its base was.
        ground, terrain = (each.was.hexes, kind.terrain) if kind.is_tile else (laid, kind.base)
        for now in map(laid.get, ground):
            if not now or now.terrain != terrain:
                is_thin = now and now.role is Role.THIN
                name = terrains()[now.terrain].name if now and is_thin else "plain land"
                hexes[terrains()[terrain].name, name] += 1
    return [
        *(f"{counted(n, 'hex', 'hexes')} of {was} to {now}" for (was, now), n in hexes.items()),
        *(
            f"{n} × {was} to {now}" if now else f"{n} × {was} left out"
            for (was, now), n in sorted(others.items())
        ),
    ]


def _becomes(stand_in: StandIn) -> list[str]:
    return [piece.kind for piece in stand_in.now]


def _pieces(short: Mapping[str, int]) -> str:
    return counted(sum(short.values()), "piece")


def _tiles(field: Battlefield) -> int:
    return sum(piece.spec.is_tile for piece in field.pieces)
