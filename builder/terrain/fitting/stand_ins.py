"""Puts the nearest thing that the user owns in the place of what no layout could supply.

Unlike the swaps of `swaps`, these change how a map plays.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from builder.building.checks import problems_of
from builder.building.inventory import stock_of
from builder.building.stock import hexes_by_terrain
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Kind, Role, kinds
from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.support.progress import Progress
from builder.terrain.fitting.result import LABEL, StandIn
from builder.terrain.fitting.site import Site, cells_of, is_plain_tile
from builder.terrain.fitting.swaps import swap_plants, terrains_alike
from builder.terrain.riders import with_riders

_PLAIN = "grass"  # the search swaps it for any land that plays alike
_HARMLESS = ("water", "wellspring-water", "swamp-water", "ice", "shadow")  # the likeliest first

Way = tuple[Piece, ...]  # what takes one piece's place


def make_do(
    field: Battlefield, stock: Mapping[str, int], progress: Progress
) -> tuple[Edit, tuple[StandIn, ...]]:
    """Changes `field`. A piece stays if it is locked, or if the map would not stand without it."""
    changes = _Changes(field, Counter(stock), progress)
    changes.replace_scenery()
    changes.replace_tiles(Role.THIN)
    changes.replace_tiles(Role.LAND)
    return changes.edit, tuple(StandIn(was, now) for was, now in changes.ways.items())


class _Changes:
    def __init__(self, field: Battlefield, stock: Counter[str], progress: Progress) -> None:
        self._field, self._stock, self._progress = field, stock, progress
        self.edit = Edit(LABEL)
        self.ways: dict[Piece, Way] = {}

    def replace_scenery(self) -> None:
        """The tallest plants and rocks choose first. Buildings go from the top down."""
        for was, now in swap_plants(self._field.copy(), self._stock):  # the same tree comes first
            self._take_first(was, [(now,)])
        downwards = sorted(self._field.pieces, key=reading_order, reverse=True)
        downwards.sort(key=lambda p: p.spec.is_solid)  # a wall goes before its pillars
        for piece in sorted(downwards, key=lambda p: -p.spec.height * _is_lone(p.spec)):
            if piece.locked or piece.spec.is_marker or is_plain_tile(piece.spec):
                continue
            used = stock_of(p for p in self._field.pieces if not is_plain_tile(p.spec))
            if (used - self._stock).keys() & piece.spec.stock.keys():
                spare = self._stock - (used - Counter(piece.spec.stock))
                self._take_first(piece, _for_scenery(piece, spare))

    def replace_tiles(self, role: Role) -> None:
        """Only where there are too few hexes of a terrain, and of all that play like it."""
        site, alike = Site(self._field), terrains_alike(self._field)
        left: Counter[frozenset[str]] = Counter()
        for terrain, hexes in hexes_by_terrain(self._stock - stock_of(site.fixed)).items():
            left[alike[terrain]] += hexes
        left.subtract(alike[terrain] for terrain in site.terrain.values())
        free = [t for t in reversed(site.tiles) if t.spec.role is role and not t.locked]
        for twins in self._with_twins(free):
            group = alike[twins[0].spec.terrain]
            if _PLAIN in group or left[group] >= 0:
                continue
            for tile in twins:
                if shown := site.terrain.keys() & cells_of(tile):
                    left[group] += len(shown)
                    spare = {terrain: left[alike[terrain]] for terrain in _HARMLESS}
                    if len(twins) > 1:  # or the last would be laid again from what the first freed
                        spare.pop(tile.spec.terrain, None)
                    way = self._take_first(tile, _for_tile(tile, spare))
                    left.subtract(alike[p.spec.terrain] for p in way for _ in p.hexes)

    def _with_twins(self, tiles: list[Piece]) -> list[list[Piece]]:
        """The tiles that symmetry repeats come together and first, so that the map stays fair."""
        symmetry = self._field.details.symmetry
        groups: dict[object, list[Piece]] = {}
        for tile in tiles:
            images = [map(m.of_hex, tile.hexes) for m in symmetry.motions] if symmetry else []
            places = frozenset(map(frozenset, [tile.hexes, *images]))
            groups.setdefault((tile.kind, tile.level, places), []).append(tile)
        return sorted(groups.values(), key=len, reverse=True)

    def _take_first(self, piece: Piece, ways: Iterable[Way]) -> Way:
        """The first that brings no new problem, or else the piece itself."""
        self._progress.check()
        field = self._field
        near = {at for own in piece.hexes for at in grid.within(own, 2)}
        before = self._problems(near)
        for way in ways:
            edit = with_riders(field, Edit(LABEL, (piece,), way))
            field.apply(edit)
            if self._problems(near) <= before:
                self.edit = self.edit.then(edit)
                first = next((was for was, now in self.ways.items() if piece in now), piece)
                self.ways[first] = (*(p for p in self.ways.get(first, ()) if p != piece), *way)
                return way
            field.apply(edit.inverse())
        return (piece,)

    def _problems(self, hexes: set[Hex]) -> Counter[str]:
        pieces = {piece for at in hexes for piece in self._field.column(at)}
        found = Counter(each.rule for p in pieces for each in problems_of(self._field, p))
        del found["unlinked"]  # the search links what it can
        return found


def _for_scenery(piece: Piece, spare: Counter[str]) -> Iterator[Way]:
    """Another obstacle of its outline, the nearest in height first; then only the ground."""
    kind = piece.spec
    if kind.is_tile:  # two thin tiles that fill a layer
        yield _singles(piece, _PLAIN)
        return
    ground = _singles(piece, kind.base) if kind.role is Role.JUNGLE else ()
    others = [k for k in kinds().values() if _is_lone(k) and k.cells == kind.cells]
    for other in sorted(others, key=lambda k: abs(k.height - kind.height)) * _is_lone(kind):
        if Counter(other.stock) <= spare:
            new = Piece(other.id, piece.at, piece.level, int(piece.turn))
            yield (*ground, new.moved(levels=1)) if ground and not other.base else (new,)
    if kind.base and piece.level == 1:  # or there would be a hole in the map
        yield _singles(piece, kind.base)
    if not kind.floor:
        yield ground


def _is_lone(kind: Kind) -> bool:
    """A plant or a rock, unlike a part of a building."""
    is_part = kind.bears or kind.floor or kind.deck or kind.ports or kind.hollow
    return kind.role in (Role.JUNGLE, Role.OBSTACLE) and not is_part


def _for_tile(tile: Piece, spare: Mapping[str, int]) -> Iterator[Way]:
    """`spare` is the hexes of each thin terrain. A thin tile on land is level with that land."""
    kind = tile.spec
    if kind.role is Role.THIN:
        terrains = [terrain for terrain, hexes in spare.items() for _ in range(hexes)]
        if terrains:
            terrains += [_PLAIN] * len(kind.cells) * (tile.level == 1)
            pairs = zip(terrains, tile.hexes, strict=False)
            yield tuple(Piece(f"{terrain}-1", at, tile.level) for terrain, at in pairs)
        if tile.level > 1:
            yield ()
    for other in kinds().values():
        if other.terrain == _PLAIN and other.cells == kind.cells:
            yield (replace(tile, kind=other.id, source=()),)
    yield _singles(tile, _PLAIN)


def _singles(piece: Piece, terrain: str) -> Way:
    return tuple(Piece(f"{terrain}-1", at, piece.level) for at in piece.hexes)
