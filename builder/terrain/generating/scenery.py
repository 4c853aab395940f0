"""What the boxes' plants and obstacles can be put together as: a tree, a wall between pillars."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from builder.building.inventory import stock_of
from builder.model.catalogue import Kind, Role, kinds
from builder.model.grid import Hex
from builder.model.motions import Motion
from builder.model.pieces import Piece
from builder.terrain.generating.draft import Pieces

_NATURAL = ("Trees and shrooms", "Rocks, glaciers and hive")
_SQUARE_PILLARS = ("laur-pillar", "laur-pillar-stackable")
_PARAPET = 4  # battlements in a run


@dataclass(frozen=True)
class Scenery:
    """Pieces that are placed as one, round hex 0,0 with the lowest in layer 1."""

    sort: str  # those of one sort take about the same room, and so may be each other's twins
    pieces: Pieces

    @cached_property
    def stock(self) -> Counter[str]:
        return stock_of(self.pieces)

    @cached_property
    def hexes(self) -> list[Hex]:
        return list(dict.fromkeys(at for piece in self.pieces for at in piece.hexes))

    @property
    def kind(self) -> Kind:
        return self.pieces[0].spec

    @property
    def is_natural(self) -> bool:
        return self.kind.role is Role.JUNGLE or self.kind.group in _NATURAL

    @property
    def is_filler(self) -> bool:
        """Whether it waits for the rest: a low wall, or a pillar that might yet hold a wall."""
        return self.kind.clips_on or (bool(self.kind.ports) and len(self.hexes) == 1)

    def turned(self, turns: int) -> "Scenery":
        return Scenery(self.sort, tuple(map(Motion(turns).carry, self.pieces)))

    def at(self, anchor: Hex, layer: int) -> Pieces:
        return tuple(piece.moved(anchor, layer - 1) for piece in self.pieces)


def image_of(pieces: Pieces, motion: Motion) -> Pieces:
    """A wall keeps its pillar, where a mirrored ruin takes the turn that suits it best."""
    return tuple(
        motion.carry(piece) if len(piece.hexes) == 1 else motion.images(piece)[0]
        for piece in pieces
    )


def scenery_from(stock: Counter[str]) -> list[Scenery]:
    """Each thing that this stock can make."""
    every = [*_single(), *_thickets(stock), *_laur(), *_fortress(), *_low_walls()]
    return [scenery for scenery in every if not scenery.stock - stock]


def _single() -> Iterator[Scenery]:
    for kind in kinds().values():
        piece = (Piece(kind.id, (0, 0)),)
        if kind.role is Role.JUNGLE:
            yield Scenery("plant", piece)
        elif kind.role is Role.OBSTACLE and kind.group in _NATURAL:
            yield Scenery(f"obstacle of {len(kind.cells)}", piece)
        elif kind.role is Role.EDGE and kind.barrier and not kind.clips_on:
            yield Scenery(kind.id.split("-")[0], piece)
    # Nobody could climb to its upper floor.
    yield Scenery("warehouse", (Piece("warehouse-open-broken", (0, 0)),))


def _thickets(stock: Counter[str]) -> Iterator[Scenery]:
    """Three Jungle Pieces attach to each other, and so may stand on open ground."""
    plants = [kind for kind in kinds().values() if kind.role is Role.JUNGLE and stock[kind.id]]
    for tree, bush in product(plants, plants):
        if tree.shape["recipe"] == "palm" != bush.shape["recipe"]:
            places = ((tree.id, (0, 0)), (bush.id, (1, 0)), (bush.id, (0, 1)))
            yield Scenery("thicket", tuple(Piece(kind, at) for kind, at in places))


def _laur() -> Iterator[Scenery]:
    walls = [kind for kind in kinds().values() if kind.role is Role.SPAN and "laur" in kind.id]
    for pillar in (*_SQUARE_PILLARS, "laur-pillar-triangle"):
        first = Piece(pillar, (0, 0))
        yield Scenery("pillar", (first,))
        for wall in walls:
            span = Piece(wall.id, (0, 0), turn=wall.allowed_turns[0])
            if not wall.far_pillar:
                yield Scenery("pillar and ruin", (first, span))
                continue
            # Turned so that a socket of each faces the wall.
            turns = (t for t in first.spec.allowed_turns if (span.turn - t) % 6 in first.spec.ports)
            near = replace(first, turn=next(turns))
            far = Piece(pillar, wall.far_pillar, turn=(near.turn + 3) % 6)
            yield Scenery(f"wall to {wall.far_pillar}", (near, far, span))


def _fortress() -> Iterator[Scenery]:
    """Stretches of broken wall. None has a wall walk, which would look down on the whole map."""

    def stack(shape: str, at: Hex, turn: int) -> Pieces:
        base = Piece(f"fortress-base-{shape}", at, 1, turn)
        return base, Piece(f"fortress-wall-{shape}", at, 2, turn)

    yield Scenery("gate", (Piece("fortress-arch", (-1, 0)),))
    straight = stack("straight", (0, 0), 0)
    yield Scenery("rampart", (*straight, *stack("end", (-1, 0), 3), *stack("end", (1, 0), 0)))
    long = stack("straight", (1, 0), 0) + stack("end", (2, 0), 0) + stack("end", (-1, 0), 3)
    yield Scenery("long rampart", straight + long)
    ring = ((0, 0), 3), ((1, 0), 5), ((0, 1), 1)
    yield Scenery(
        "tower", tuple(p for at, turn in ring for p in stack("corner", at, (turn + 1) % 6))
    )


def _low_walls() -> Iterator[Scenery]:
    yield Scenery("road wall", (Piece("road-wall", (0, 0)),))
    run = [((n // 2, 0), 2 - n % 2) for n in range(_PARAPET)]
    yield Scenery("parapet", tuple(Piece("battlement", at, turn=side) for at, side in run))
