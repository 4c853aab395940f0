"""Fits a map to a stock of pieces: the same spaces, rebuilt from what is at hand."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from builder.building.checks import building_problems
from builder.building.inventory import stock_of, stock_used
from builder.building.stability import unsteady_tiles
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.pieces import Piece, reading_order
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.terrain.fitting.result import LABEL, Fit, SwappedSpace
from builder.terrain.fitting.site import Site, cells_of
from builder.terrain.fitting.swaps import swap_plants, terrains_alike
from builder.terrain.fitting.verifying import broken_promises

DEFAULT_SECONDS = 30.0
MAX_TILE_HEXES = 3_000
MAX_CELLS = 3 * MAX_TILE_HEXES  # with the hollows under the tiles


def fit(
    field: Battlefield,
    stock: Mapping[str, int],
    *,
    swap_terrain: bool = False,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    progress: Progress | None = None,
) -> Fit:
    """Leaves `field` as it is. `stock` is by kind, with what the boxes' own bases stand in for."""
    progress = progress or Progress()
    progress.check()
    if not seconds > 0:
        raise HexsightError(f"fitting needs more than 0 seconds, not {seconds:g}.")
    _require_at_most(
        sum(len(p.spec.cells) for p in field.pieces if p.spec.is_tile), MAX_TILE_HEXES, "tile hexes"
    )
    planted = field.copy()
    plants = swap_plants(planted, stock) if swap_terrain else []
    site = Site(planted)
    _require_at_most(len(site.cells), MAX_CELLS, "tile hexes and hollow hexes under them")

    from builder.terrain.fitting.stages import Stages  # OR-Tools takes a second to load

    alike = terrains_alike(field) if swap_terrain else None
    laid = Stages(site, stock, seconds, seed, progress).run(alike)
    found = _described(site, stock, laid.tiles)
    if faults := broken_promises(planted, found):
        overlap = next((p for p in building_problems(field) if p.rule == "overlap"), None)
        if overlap:
            raise HexsightError(f"cannot fit this map until this is fixed: {overlap.message}")
        raise HexsightError(f"cannot fit this map: in the best build that was found, {faults[0]}.")
    progress.report(1)
    fixed_is_short = bool(stock_of(site.fixed) - Counter(stock))
    swapping = Edit(LABEL, tuple(was for was, _ in plants), tuple(now for _, now in plants))
    return replace(
        found,
        edit=swapping.then(found.edit),
        proven=found.fits or fixed_is_short or laid.cannot,
        swapped_obstacles=tuple(plants),
        least=laid.least,
        fewest_swaps=laid.fewest_swaps,
        timed_out=laid.timed_out,
    )


def _require_at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise HexsightError(f"this map has {count:,} {what}; fitting takes at most {limit:,}.")


def _described(site: Site, stock: Mapping[str, int], tiles: list[Piece]) -> Fit:
    edit = Edit(LABEL, removed=tuple(site.tiles)).then(Edit(LABEL, added=tuple(tiles)))
    after = site.field.copy()
    after.apply(edit)
    short = stock_used(after) - Counter(stock)
    swapped = [
        SwappedSpace(cell[0], site.spaces[cell], site.terrain[cell], tile.spec.terrain)
        for tile in tiles
        for cell in cells_of(tile)
        if edit and cell in site.spaces and site.terrain[cell] != tile.spec.terrain
    ]
    return Fit(
        fits=not short,
        proven=False,
        edit=edit,
        short=dict(sorted(short.items())),
        missing=_missing(after, short),
        swapped=tuple(sorted(swapped, key=lambda swap: (swap.at[1], swap.at[0], swap.level))),
        unsteady=tuple(tile for tile in unsteady_tiles(after) if tile in site.field),
    )


def _missing(field: Battlefield, short: Counter[str]) -> tuple[Piece, ...]:
    """The highest of each kind, since the rest of the map can be built without them."""
    missing = []
    for piece in sorted(field.pieces, key=reading_order, reverse=True):
        if any(short[kind] for kind in piece.spec.stock):
            missing.append(piece)
            short = short - Counter(piece.spec.stock)
    return tuple(reversed(missing))
