"""Every way in which a tile could lie on a site, and what would hold it there."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from builder.building.footing import fits_on
from builder.building.stability import borne_hexes, faces_round, faces_to_hold, is_balanced
from builder.model import grid
from builder.model.catalogue import Kind, Role, kind_named
from builder.model.grid import Hex
from builder.model.pieces import Piece
from builder.model.stacking import carries
from builder.support.progress import Progress
from builder.terrain.fitting.site import Cell, Site, cells_of

Mould = tuple[Role, tuple[Hex, ...]]  # tiles that differ only in terrain share one


def mould_of(kind: Kind) -> Mould:
    return kind.role, kind.cells


@dataclass(frozen=True, eq=False, slots=True)
class Bearing:
    """What a raised tile needs of the cells round it."""

    under: tuple[Cell, ...] | None  # one of these must be land; none, if a fixed piece bears it
    sides: tuple[tuple[Cell, ...], ...]  # it is balanced when each of these has land in it
    beside: Mapping[Cell, int]  # how many of its faces meet each cell
    faces: int  # that must meet balanced land, unless it is balanced itself


@dataclass(frozen=True, eq=False, slots=True)
class TilePlacement:
    piece: Piece
    cells: tuple[Cell, ...]
    footing: Bearing
    any_terrain: bool = False  # it is wholly hidden, so `piece` gives only its shape
    swaps: int = 0  # spaces whose terrain it changes
    is_old: bool = False  # the map has this tile already
    is_excused: bool = False  # it is unsteady in the map as given, and may stay as a last resort


_NEEDS_NOTHING = Bearing(None, (), {}, 0)


def placements(
    site: Site,
    kinds: Collection[Kind],
    may_become: Callable[[str], Collection[str]],
    progress: Progress,
) -> list[TilePlacement]:
    """Of these kinds. `may_become` gives the terrains that a space of one terrain may take."""
    moulds: defaultdict[Mould, dict[str, Kind]] = defaultdict(dict)
    for kind in kinds:
        moulds[mould_of(kind)][kind.terrain] = kind
    old = {frozenset(cells_of(tile)): tile for tile in site.tiles}
    locked = [tile for tile in site.tiles if tile.locked]
    free = site.cells.keys() - {cell for tile in locked for cell in cells_of(tile)}
    found = [as_laid(site, tile) for tile in locked]
    for (role, shape), by_terrain in moulds.items():
        progress.check()
        for at, layer, turn, cells in _positions(shape, site.cells, free):
            there = old.get(frozenset(cells))
            if role is Role.THIN and not site.land.isdisjoint(cells):
                continue
            shown = [cell for cell in cells if cell in site.terrain]
            options = list(by_terrain)
            for cell in shown:
                terrain = site.terrain[cell]
                allowed = may_become(terrain) if cell in site.spaces else (terrain,)
                options = [each for each in options if each in allowed]
            if not shown and role is Role.THIN:
                # A buried thin tile bears nothing, but one that is there may be a link.
                options = [each for each in options if there and each == there.spec.terrain]
            is_any = not shown and role is Role.LAND
            footing = None
            for terrain in options[:1] if is_any else options:
                piece = Piece(by_terrain[terrain].id, at, layer, turn)
                footing = footing or _footing(site, piece, cells, is_any)
                if footing.under == ():
                    break
                swaps = sum(site.terrain[cell] != terrain for cell in shown)
                is_old = there is not None and (is_any or there.kind == piece.kind)
                found.append(TilePlacement(piece, cells, footing, is_any, swaps, is_old))
    return found


def as_laid(site: Site, tile: Piece, is_excused: bool = False) -> TilePlacement:
    cells = cells_of(tile)
    footing = _footing(site, tile, cells, is_any=False)
    if is_excused and not borne_hexes(site.field, tile):
        footing = _NEEDS_NOTHING
    return TilePlacement(tile, cells, footing, is_old=True, is_excused=is_excused)


def _positions(
    shape: tuple[Hex, ...], anchors: Collection[Cell], free: Collection[Cell]
) -> Iterator[tuple[Hex, int, int, tuple[Cell, ...]]]:
    for turn, offsets in grid.distinct_turns(shape):
        for (q, r), layer in anchors:
            if all(((q + dq, r + dr), layer) in free for dq, dr in offsets):
                yield (q, r), layer, turn, tuple(((q + dq, r + dr), layer) for dq, dr in offsets)


def _footing(site: Site, piece: Piece, cells: tuple[Cell, ...], is_any: bool) -> Bearing:
    layer = int(piece.level)
    if layer <= 1:
        return _NEEDS_NOTHING
    below = [(at, layer - 1) for at, _ in cells]
    borne = {n for n, (at, _) in enumerate(cells) if _is_borne(site, piece, at, is_any)}
    may_bear = {n for n, cell in enumerate(below) if cell in site.cells and not _is_bed(site, cell)}
    sides = tuple(
        tuple(below[n] for n in side if n in may_bear)
        for side in _sides(piece.kind)
        if borne.isdisjoint(side)
    )
    beside = Counter((at, layer) for at in faces_round([at for at, _ in cells]))
    firm = sum(n for cell, n in beside.items() if cell in site.solid and _is_firm_land(site, cell))
    return Bearing(
        None if borne else tuple(below[n] for n in sorted(may_bear)),
        sides,
        {cell: n for cell, n in beside.items() if cell in site.cells},
        faces_to_hold(piece.spec) - firm,
    )


def _is_bed(site: Site, cell: Cell) -> bool:
    """Whether it is sure to hold a thin tile."""
    return cell in site.terrain and site.was[cell].spec.role is Role.THIN


def _is_borne(site: Site, piece: Piece, at: Hex, is_any: bool) -> bool:
    """Whether something that is sure to be there bears this hex of a tile."""
    is_thin = piece.spec.role is Role.THIN
    if is_thin and _is_bed(site, (at, int(piece.level) - 1)):
        return True
    return (at, int(piece.level)) in site.decks or any(
        carries(below, at, piece.level)
        and (is_thin or below.spec.role is not Role.THIN)
        and (not below.spec.bears if is_any else fits_on(piece, below))
        for below in site.bearers.get(at, ())
    )


def _is_firm_land(site: Site, cell: Cell) -> bool:
    return any(
        tile.spec.role is Role.LAND and tile.level == cell[1] and is_balanced(site.field, tile)
        for tile in site.bearers.get(cell[0], ())
    )


@cache
def _sides(kind: str) -> list[tuple[int, ...]]:
    """For each way that a tile could tip, the cells that reach past its centre that way."""
    shape = kind_named(kind).cells
    x, y = grid.middle(shape)
    outlines = [[(cx - x, cy - y) for cx, cy in grid.corners(at)] for at in shape]
    # The set of cells changes only where the tipping line passes through a corner.
    ways = {
        (sign * -dy / length, sign * dx / length)
        for outline in outlines
        for dx, dy in outline
        if (length := math.hypot(dx, dy)) > 1e-3
        for sign in (1, -1)
    }
    sides = {
        frozenset(
            n
            for n, outline in enumerate(outlines)
            if any(dx * u + dy * v > 1e-3 for dx, dy in outline)
        )
        for u, v in ways
    }
    return sorted(tuple(sorted(side)) for side in sides if not any(other < side for other in sides))
