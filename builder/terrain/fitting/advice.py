"""Fits a map to what the user owns, and finds what would do where it does not fit."""

import math
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from builder.building.boxes import boxes, held_in
from builder.building.checks import building_problems
from builder.building.inventory import stock_used
from builder.building.needed_boxes import boxes_for, boxes_used
from builder.building.stock import Owned
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role, kind_named
from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.spaces import all_spaces
from builder.scenarios.problems import newly_unmet
from builder.support.errors import HexsightError, Refusal
from builder.support.progress import Progress
from builder.terrain.fitting import solve
from builder.terrain.fitting.lowering import lowered
from builder.terrain.fitting.result import LABEL, Fit
from builder.terrain.fitting.stand_ins import make_do

SECONDS = (0.01, 86_400)  # the shortest and longest search
MOST_SEED = 2**31 - 1
_ADVICE_SHARE = 0.5  # of the search's time, that trying other ways may add
_BOXES_TRIED = 2
_MOST_LOWERINGS = 3


@dataclass(frozen=True)
class FitRequest:
    owned: Owned
    swap_terrain: bool = False
    seconds: float = solve.DEFAULT_SECONDS
    seed: int = 0
    stand_ins: bool = False  # pieces that play differently may take the place of those it lacks


@dataclass(frozen=True)
class BoxesToAdd:
    """Ways to get what is short, of equally few boxes. The likeliest choice is first."""

    choices: tuple[Mapping[str, int], ...] = ()  # each is box id: how many
    unboxed: tuple[str, ...] = ()  # kinds that are short even so, since no box holds them
    takes_another_fit: bool = False  # they build the map, but not by the layout that is shown

    @property
    def count(self) -> int:
        return sum(self.choices[0].values()) if self.choices else 0


@dataclass(frozen=True)
class FittedMap:
    """Where it does not fit, `field` is the layout that needs the pieces in `short`."""

    request: FitRequest
    found: Fit
    original: Battlefield
    field: Battlefield
    edit: Edit  # from `original` to `field`, with the list of boxes
    to_add: BoxesToAdd
    errors: int = 0  # of building, that `field` has still
    unmet: tuple[str, ...] = ()  # the requirements of scenarios that only `original` meets
    with_swaps: Fit | None = None  # None where it was not tried
    without_locks: Fit | None = None

    @property
    def fits(self) -> bool:
        return self.found.fits

    @property
    def proven(self) -> bool:
        return self.found.proven

    @property
    def short(self) -> dict[str, int]:
        return dict(self.found.short)

    @property
    def swapped(self) -> int:
        return len(self.found.swapped)

    @property
    def has_layout(self) -> bool:
        """False where no layout was found, even with more pieces."""
        return self.fits or bool(self.short)


def fit_to(field: Battlefield, request: FitRequest, progress: Progress) -> FittedMap:
    """The search, and the boxes that follow from the counts."""
    if not request.owned:
        raise Refusal("Say which boxes you own first.")
    return _laid_out(field, request, _search(field, request, progress, may_lower=True))


def _with_lower_hills(
    field: Battlefield, request: FitRequest, first: Fit, progress: Progress
) -> Fit | None:
    """Lowers the ground where tiles are missing and searches again, until the map fits."""
    changed, found, edit, hexes = field.copy(), first, Edit(LABEL), set[Hex]()
    for _ in range(_MOST_LOWERINGS):
        only_land = all(kind_named(kind).role is Role.LAND for kind in found.short)
        if not (only_land and (step := lowered(changed, found.missing)).changed):
            return None
        changed.apply(step.edit)
        edit = edit.then(step.edit)
        hexes.update(step.changed)
        found = _search(changed, request, progress)
        if found.fits:
            return replace(
                found,
                edit=edit.then(found.edit),
                lowered=tuple(sorted(hexes)),
                timed_out=found.timed_out or not first.proven,
            )
    return None


def _laid_out(field: Battlefield, request: FitRequest, found: Fit) -> FittedMap:
    rebuilt = field.copy()
    rebuilt.apply(found.edit)
    relisting = listing(field, boxes_used(rebuilt, request.owned.boxes))
    rebuilt.apply(relisting)
    to_add = BoxesToAdd()
    if found.short:
        as_it_was = replace(_boxes_to_add(field, request.owned), takes_another_fit=True)
        ways = _boxes_to_add(rebuilt, request.owned), as_it_was
        to_add = min(ways, key=lambda way: (len(way.unboxed), way.count or math.inf))
    errors = sum(problem.severity == "error" for problem in building_problems(rebuilt))
    is_altered = found.stand_ins or found.lowered or found.swapped or found.swapped_obstacles
    unmet = newly_unmet(field, rebuilt) if is_altered else ()
    edit = found.edit.then(relisting)
    return FittedMap(request, found, field, rebuilt, edit, to_add, errors, unmet)


def better_of(latest: FittedMap, earlier: FittedMap | None) -> FittedMap:
    """A search that ran out of time may end with a longer list than an earlier one did."""
    if (
        not earlier
        or latest.fits
        or earlier.request.owned != latest.request.owned
        or earlier.request.swap_terrain > latest.request.swap_terrain
        or earlier.request.stand_ins != latest.request.stand_ins
        or earlier.original != latest.original
        or not earlier.has_layout
        or sum(earlier.short.values()) >= sum(latest.short.values())
    ):
        return latest
    proven = earlier.fits or latest.proven
    found = replace(earlier.found, proven=proven, least=False, timed_out=latest.found.timed_out)
    return replace(earlier, request=latest.request, found=found, with_swaps=None)


def listing(field: Battlefield, box_ids: tuple[str, ...]) -> Edit:
    """Names these as the map's boxes, which the build guide prints."""
    return Edit("List boxes", (field.details,), (replace(field.details, boxes=box_ids),))


def advised(fitted: FittedMap, progress: Progress) -> FittedMap:
    """Searches again with or without swaps, with no locks, and with one more box."""
    if fitted.fits:
        return fitted
    field, request = fitted.original, fitted.request
    trials: dict[str, tuple[Battlefield, FitRequest]] = {}
    if not request.swap_terrain:
        trials["swaps"] = field, replace(request, swap_terrain=True)
    elif not fitted.found.least:  # with fewer choices, the search may get further
        trials["no swaps"] = field, replace(request, swap_terrain=False)
    if locked := tuple(piece for piece in field.pieces if piece.locked):
        unlocked = field.copy()
        unlocked.apply(Edit("", locked, tuple(replace(piece, locked=False) for piece in locked)))
        trials["locks"] = unlocked, request
    is_one_box = fitted.to_add.count == 1 and not fitted.to_add.unboxed
    candidates = [] if is_one_box else _likely_boxes(fitted)
    for box in candidates:
        owned = replace(request.owned, boxes=(*request.owned.boxes, box))
        trials[box] = field, replace(request, owned=owned)

    results: dict[str, Fit] = {}
    end = time.monotonic() + request.seconds * _ADVICE_SHARE
    for done, (name, (tried, asked)) in enumerate(trials.items()):
        seconds = max(0.1, (end - time.monotonic()) / (len(trials) - done))
        part = progress.part(done, len(trials))
        with suppress(HexsightError):  # a way that fails is only one less to offer
            results[name] = _search(tried, replace(asked, seconds=seconds), part)
    if plain := results.get("no swaps"):
        fitted = better_of(fitted, _laid_out(field, trials["no swaps"][1], plain))
    enough = tuple({box: 1} for box in candidates if box in results and results[box].fits)
    return replace(
        fitted,
        to_add=BoxesToAdd(enough, takes_another_fit=True)
        if enough and not fitted.fits
        else fitted.to_add,
        with_swaps=results.get("swaps"),
        without_locks=results.get("locks"),
    )


def _search(
    field: Battlefield, request: FitRequest, progress: Progress, may_lower: bool = False
) -> Fit:
    if request.stand_ins:
        changed, plain = field.copy(), replace(request, stand_ins=False)
        edit, stand_ins = make_do(changed, request.owned.at_hand(field), progress)
        found = _search(changed, plain, progress)
        if may_lower and not found.fits:
            found = _with_lower_hills(changed, plain, found, progress) or found
        return replace(found, edit=edit.then(found.edit), stand_ins=stand_ins)
    return solve.fit(
        field,
        request.owned.at_hand(field),
        swap_terrain=request.swap_terrain,
        seconds=request.seconds,
        seed=request.seed,
        progress=progress,
    )


def _boxes_to_add(field: Battlefield, owned: Owned) -> BoxesToAdd:
    """For this layout, by the counts alone."""
    used = stock_used(field)
    if not (short := used - owned.at_hand(field)):
        return BoxesToAdd()
    if singles := [box for box in _on_sale(field, owned) if held_in({box: 1}, used) >= short]:
        return BoxesToAdd(tuple({box: 1} for box in singles))
    needs = boxes_for(short, used, Counter(owned.boxes))
    return BoxesToAdd((needs.boxes,) * bool(needs.boxes), tuple(needs.unboxed))


def _on_sale(field: Battlefield, owned: Owned) -> list[str]:
    """First those that the map was made from, and then those of an era that the user has."""
    eras = {boxes()[box].era for box in owned.boxes if box in boxes()}
    ranked = sorted(
        boxes().values(), key=lambda box: (box.id not in field.details.boxes, box.era not in eras)
    )
    return [box.id for box in ranked if not box.kit]


def _likely_boxes(fitted: FittedMap) -> list[str]:
    """Of those that complete what the surface needs, the ones with most of what is short."""
    field, owned = fitted.field, fitted.request.owned
    used, short = stock_used(field), _by_material(fitted.short)
    seen = _by_material({kind: n for kind, n in used.items() if not kind_named(kind).is_tile})
    seen.update(space.terrain for space in all_spaces(field) if space.tile.spec.is_tile)
    lack = seen - _by_material(owned.at_hand(field))
    held = {box: _by_material(held_in({box: 1}, used)) for box in _on_sale(field, owned)}
    enough = [box for box in held if held[box] >= lack and held[box] & short]
    return sorted(enough, key=lambda box: -(held[box] & short).total())[:_BOXES_TRIED]


def _by_material(counts: Mapping[str, int]) -> Counter[str]:
    """Hexes by terrain for tiles, and other pieces by kind."""
    total: Counter[str] = Counter()
    for key, copies in counts.items():
        kind = kind_named(key)
        total[kind.terrain if kind.is_tile else key] += copies * len(kind.cells)
    return total
