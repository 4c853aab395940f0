"""The battlefield as rays see it."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from weakref import WeakMethod

from builder.model.battlefield import Battlefield, Listener
from builder.model.catalogue import Role
from builder.model.chunks import Chunk, Chunks
from builder.model.edits import Edit, Item
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.pieces import Piece, reading_order
from builder.model.stored_meshes import Scan
from builder.shapes.placing import Body, figure_body, piece_body
from builder.visibility.judgements import Judgements
from builder.visibility.occluders import MergedOccluder, MovableOccluder, Occluder
from builder.visibility.whole_map import WholeMap

_CHUNK_SIZE = 12
_MOST_FIGURES = 500  # remembered where they stand


@dataclass(frozen=True)
class _Built:
    fixed: MergedOccluder | None
    plants: list[MovableOccluder]


class OccluderScene:
    """Follows a battlefield's edits. It builds what is asked for, and keeps it until it changes.

    One shot asks for the small chunks `near` it; sampling many pairs asks for the `whole_map`.
    Who stands where comes with each question, so a game need not put its figures in the map.
    """

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self._chunks = Chunks(field, _CHUNK_SIZE)
        self._built: dict[Chunk, _Built] = {}
        self._figures: dict[tuple[int, Hex, float], MovableOccluder] = {}  # by id and place
        self._whole: WholeMap | None = None
        self._changed: set[Piece] = set()  # since `_whole` was made
        self.judgements: Judgements | None = None
        self._subscribe()

    def close(self) -> None:
        self.field.unsubscribe(self._listener)

    def keeping(self, judgements: Judgements) -> "OccluderScene":
        """This scene as one game sees it, for a map that is no longer edited."""
        twin = copy(self)
        twin.judgements = judgements
        return twin

    def judged(
        self,
        question: str,
        one: Figure,
        other: Figure,
        figures: Iterable[Figure],
        judge: Callable[[], int],
    ) -> int:
        """What `judge` says; or in a game, what it said before."""
        if self.judgements is None:
            return judge()
        return self.judgements.on_sight(question, one, other, figures, judge)

    def snapshot(self) -> "OccluderScene":
        """The scene of a copy of the map, for another thread. It shares what is already built."""
        return self._sharing(self.field.copy())

    def after_edits(self, field: Battlefield) -> "OccluderScene":
        """The scene of a later copy of the map. It shares what the edits between left alone."""
        before: set[Item] = {*self.field.pieces, *self.field.of(Scan)}
        after: set[Item] = {*field.pieces, *field.of(Scan)}
        later = self._sharing(field)
        later._follow(Edit("Edit", tuple(before - after), tuple(after - before)))
        return later

    def whole_map(self) -> WholeMap:
        if not self._whole:
            self._whole = WholeMap.of(self.field)
        elif self._changed:
            self._whole, self._changed = self._whole.patched(self.field, self._changed), set()
        return self._whole

    def tidy(self) -> None:
        """Spends some time on the whole map now, to save more on many rays."""
        self._whole = self.whole_map().tidied()

    def figure(self, figure: Figure) -> MovableOccluder:
        """A figure where it stands, on the map or not. It is placed again only once it moves."""
        known = self._figures.get(key := (figure.id, figure.at, figure.turn))
        if not known or (known.body.item is not figure and known.body.item != figure):
            if len(self._figures) > _MOST_FIGURES:
                self._figures.clear()
            known = self._figures[key] = MovableOccluder(figure_body(self.field, figure))
        return known

    def near(
        self, west: float, south: float, east: float, north: float
    ) -> tuple[list[MergedOccluder], list[MovableOccluder]]:
        """What may reach into a rectangle: tiles and obstacles, then Jungle Pieces."""
        built = [self._build(key) for key in self._chunks.touching(west, south, east, north)]
        plants = [plant for each in built for plant in each.plants]
        return [each.fixed for each in built if each.fixed], plants

    def near_line(
        self, start: complex, end: complex, width: float, figures: list[MovableOccluder]
    ) -> list[Occluder]:
        """The pieces and figures that may come within `width` of a line, seen from above."""
        (west, east), (south, north) = (
            sorted((start.real, end.real)),
            sorted((start.imag, end.imag)),
        )
        fixed, plants = self.near(west - width, south - width, east + width, north + width)
        length = abs(end - start)
        onto_x_axis = length / (end - start) if length else 1
        found: list[Occluder] = []
        everything: list[Occluder] = [*fixed, *plants, *figures]
        for each in everything:
            middle, radius = each.circle
            offset, reach = (middle - start) * onto_x_axis, radius + width
            if abs(offset.imag) <= reach and -reach <= offset.real <= length + reach:
                found.append(each)
        return found

    def _sharing(self, field: Battlefield) -> "OccluderScene":
        twin = copy(self)
        twin.field, twin._chunks, twin._figures = field, self._chunks.copy_for(field), {}
        twin._built, twin._changed = self._built.copy(), self._changed.copy()
        twin.judgements = None
        twin._subscribe()
        return twin

    def _subscribe(self) -> None:
        """Weakly: in a cycle with its map, a scene of many MB would wait for a collection."""
        follow = WeakMethod(self._follow)
        self._listener: Listener = lambda edit: alive(edit) if (alive := follow()) else None
        self.field.subscribe(self._listener)

    def _follow(self, edit: Edit) -> None:
        self._figures.clear()
        for piece in self._chunks.follow(edit):
            self._built.pop(self._chunks.of(piece.at), None)
            if self._whole:
                self._changed.add(piece)

    def _build(self, key: Chunk) -> _Built:
        if key not in self._built:
            fixed: list[Body] = []
            plants: list[Body] = []
            for piece in sorted(self._chunks.pieces[key], key=reading_order):
                body = piece_body(self.field, piece)
                if body.is_physical:
                    (plants if piece.spec.role is Role.JUNGLE else fixed).append(body)
            self._built[key] = _Built(
                MergedOccluder(fixed) if fixed else None, [*map(MovableOccluder, plants)]
            )
        return self._built[key]
