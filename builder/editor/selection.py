"""What is selected, and the ways to widen that."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from builder.editor.proposals import pieces_among
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.motions import Placed
from builder.model.pieces import Piece, reading_order
from builder.model.spaces import space_at
from builder.model.stacking import supports
from builder.support.graphs import reachable

Shown = Callable[[Placed], bool]


def _always(item: Placed) -> bool:
    return True


class Selection:
    """Holds only what is on the map. It follows a figure, and pieces that change together."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self.items: frozenset[Placed] = frozenset()
        field.subscribe(self._follow)

    def __bool__(self) -> bool:
        return bool(self.items)

    def __iter__(self) -> Iterator[Placed]:
        figures = [figure for figure in self._field.figures if figure in self.items]
        return iter([*self.pieces, *figures])

    @property
    def pieces(self) -> list[Piece]:
        return sorted(pieces_among(self.items), key=reading_order)

    def set(self, items: Iterable[Placed]) -> None:
        self.items = frozenset(item for item in items if item in self._field)

    def toggle(self, item: Placed) -> None:
        self.set(self.items ^ {item})

    def all(self, is_shown: Shown = _always) -> None:
        self.set(filter(is_shown, self._everything()))

    def invert(self, is_shown: Shown = _always) -> None:
        self.set(item for item in filter(is_shown, self._everything()) if item not in self.items)

    def same_level(self) -> None:
        levels = {piece.level for piece in self.pieces}
        self.set(piece for piece in self._field.pieces if piece.level in levels)

    def same_kind(self, is_shown: Shown = _always) -> None:
        wanted = set(map(_kind, self.items))
        self.set(item for item in filter(is_shown, self._everything()) if _kind(item) in wanted)

    def connected(self) -> None:
        """Add all that touches the selection, sideways or by resting on it, and so on outwards."""
        self.set(self.items | reachable(self.pieces, partial(_touching, self._field)))

    def hill(self) -> None:
        """Add what is joined to the selection at or above its lowest level, and all that is on it.

        It spreads through land alone: a tree or a pool beside a hill lies on other ground.
        """
        field = self._field
        start = [
            below
            for piece in self.pieces
            for below in ([] if piece.spec.is_tile else supports(field, piece)) or [piece]
        ]
        lowest = min((piece.level for piece in start), default=1)

        def joined(piece: Piece) -> Iterator[Piece]:
            for other in _touching(field, piece):
                is_on = other.level > piece.level and not {*other.hexes}.isdisjoint(piece.hexes)
                is_land = piece.spec.is_tile and other.spec.role is Role.LAND
                if is_on or (is_land and other.level >= lowest):
                    yield other

        found = reachable(start, joined)
        figures = [
            figure
            for figure in field.figures
            if (space := space_at(field, figure.at, figure.level)) and space.tile in found
        ]
        self.set([*self.items, *found, *figures])

    def _everything(self) -> list[Placed]:
        return [*self._field.pieces, *self._field.figures]

    def _follow(self, edit: Edit) -> None:
        if not self.items.isdisjoint(edit.removed):
            pieces = pieces_among(edit.added if self.items == set(edit.removed) else self.items)
            figures = (edit.figure_after(item) for item in self.items if isinstance(item, Figure))
            self.set([*pieces, *filter(None, figures)])


def _kind(item: Placed) -> str:
    return item.kind if isinstance(item, Piece) else item.card


def _touching(field: Battlefield, piece: Piece) -> Iterator[Piece]:
    def top(one: Piece) -> float:
        return one.level + max(1, one.spec.height)

    own = {*piece.hexes}
    for at in own.union(*map(grid.neighbours, own)):
        for other in field.column(at):
            gap = max(other.level - top(piece), piece.level - top(other))
            if gap < 0 or (gap == 0 and at in own):
                yield other
