"""The tiles at hand, those that could be bought, and which of them each placement gets."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from builder.building.boxes import boxes
from builder.building.inventory import stock_of
from builder.model.catalogue import Kind, Role, kind_named, kinds
from builder.model.pieces import Piece
from builder.terrain.fitting.placements import Mould, TilePlacement, mould_of
from builder.terrain.fitting.site import Site, cells_of, is_plain_tile
from builder.terrain.fitting.swaps import Alike

Pool = tuple[str, ...]  # kinds that are counted together

_FILLING = "grass"  # to buy for hidden tiles, if the map's own terrains lack the shape


class Supply:
    """What is left for the tiles once the fixed pieces, and their bases, are taken out."""

    def __init__(self, site: Site, stock: Mapping[str, int], alike: Alike) -> None:
        self._site, self.alike = site, alike
        left = Counter(stock) - stock_of(site.fixed)
        plain = [kind for kind in kinds().values() if is_plain_tile(kind)]
        self.tiles = Counter({kind.id: left[kind.id] for kind in plain if left[kind.id]})
        self.of_mould: Counter[Mould] = Counter()
        for kind, count in self.tiles.items():
            self.of_mould[mould_of(kind_named(kind))] += count
        # A shopping list names what the map has already, or what a box holds in its terrains.
        terrains = {tile.spec.terrain for tile in site.tiles} | {_FILLING}
        boxed = {kind for box in boxes().values() if not box.kit for kind in box.contents}
        known = {kind for kind in boxed if kind_named(kind).terrain in terrains}
        known |= {tile.kind for tile in site.tiles}
        self._sold = [kind for kind in plain if kind.id in known]
        self.owned = [kind for kind in plain if self.tiles[kind.id]]
        self.obtainable = [kind for kind in plain if self.tiles[kind.id] or kind.id in known]
        self._pools = {
            kind.id: tuple(
                other.id
                for other in self.obtainable
                if mould_of(other) == mould_of(kind) and other.terrain in alike[kind.terrain]
            )
            for kind in self.obtainable
        }

    def pool(self, kind: str) -> Pool:
        """The kinds of its mould whose terrains may be swapped for its own."""
        return self._pools[kind]

    def can_buy(self, mould: Mould, pool: Pool) -> bool:
        """With an empty pool: in any terrain."""
        return any(each.id in pool if pool else mould_of(each) == mould for each in self._sold)

    def is_hopeless(self) -> bool:
        """Whether the tiles have too few hexes for the cells that must be filled."""
        site, alike = self._site, self.alike
        area: Counter[frozenset[str]] = Counter()
        for kind in self.owned:
            area[alike[kind.terrain]] += len(kind.cells) * self.tiles[kind.id]
        wanted = Counter(alike[terrain] for terrain in site.terrain.values())
        return bool(wanted - area) or len(site.needed) > area.total()

    def pieces_for(self, chosen: Iterable[TilePlacement]) -> list[Piece]:
        """Gives each hidden tile a terrain. A tile that the map has already is kept as it is."""
        old = {(frozenset(cells_of(tile)), tile.kind): tile for tile in reversed(self._site.tiles)}
        left, pieces = self.tiles.copy(), []

        def lay(placement: TilePlacement, kind: str) -> None:
            left[kind] -= 1
            new = replace(placement.piece, kind=kind)
            pieces.append(old.get((frozenset(placement.cells), kind), new))

        hidden = []
        for placement in sorted(chosen, key=lambda each: each.any_terrain):
            if not placement.any_terrain:
                lay(placement, placement.piece.kind)
            elif placement.is_old and left[kind := self._old_kind(placement)] > 0:
                lay(placement, kind)
            else:
                hidden.append(placement)
        for placement in hidden:
            lay(placement, self._kind_for(placement, left).id)
        return pieces

    def _old_kind(self, placement: TilePlacement) -> str:
        was = self._site.was[placement.cells[0]].spec
        return was.id if mould_of(was) == mould_of(placement.piece.spec) else ""

    def _kind_for(self, placement: TilePlacement, left: Counter[str]) -> Kind:
        """The terrain that was there, or else the most plentiful; failing those, one to buy."""
        mould = mould_of(placement.piece.spec)
        was = [self._site.was[cell].spec for cell in placement.cells if cell in self._site.was]
        terrains = Counter(kind.terrain for kind in was if kind.role is Role.LAND)
        if spare := [k for k in self.owned if mould_of(k) == mould and left[k.id] > 0]:
            return max(spare, key=lambda kind: (terrains[kind.terrain], left[kind.id]))
        sold = [kind for kind in self._sold if mould_of(kind) == mould]
        return max(sold, key=lambda kind: (left[kind.id] < 0, terrains[kind.terrain]))
