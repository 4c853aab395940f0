"""A fit drawn in the map's place, with what is swapped and missing marked."""

from collections.abc import Iterator, Sequence

from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.model.spaces import space_at, spaces_at
from builder.scene import marks, outlines
from builder.scene.marks import Mark
from builder.shapes.placing import body_of
from builder.terrain.fitting.advice import FittedMap
from builder.window.view.display import Display

MISSING, SWAPPED = marks.BAD, marks.CAUTION
_MOST_MARKED = 1000


class FitPreview:
    def __init__(self, display: Display) -> None:
        self._display = display
        self.field: Battlefield | None = None

    def show(self, fitted: FittedMap | None, pointed_at: Sequence[Piece] = ()) -> None:
        field = fitted.field if fitted else None
        if field is not self.field:
            self.field = field
            self._display.show_instead(field)
        self._display.set_marks("fit", list(self._marks(fitted, pointed_at)) if fitted else ())

    def _marks(self, fitted: FittedMap, pointed_at: Sequence[Piece]) -> Iterator[Mark]:
        """They show through the ground, since a missing piece is often buried."""
        found, showing = fitted.found, self._display.showing
        for piece in filter(showing.shows, (pointed_at or found.missing)[:_MOST_MARKED]):
            body = body_of(fitted.field, piece)
            if pointed_at:
                yield from outlines.x_ray(fitted.field, body, MISSING)
                continue
            yield marks.tint(body, MISSING, 0.25 if piece.spec.is_tile else 0.5)
            if piece.spec.is_tile:
                yield outlines.edges(fitted.field, piece, MISSING, through=True)
        changed = [*found.lowered, *(at for each in found.stand_ins for at in each.was.hexes)]
        for at in changed[:_MOST_MARKED]:
            for top in spaces_at(fitted.field, at)[-1:]:
                if showing.shows(top.tile):
                    yield marks.hex_ring(at, top.z, SWAPPED)
        standing_in = [p for each in found.stand_ins for p in each.now if not p.spec.is_tile]
        for now in (*standing_in, *(now for _, now in found.swapped_obstacles)):
            if showing.shows(now):
                yield marks.tint(body_of(fitted.field, now), SWAPPED, 0.5)
        for swap in found.swapped[:_MOST_MARKED]:
            if (space := space_at(fitted.field, swap.at, swap.level)) and showing.shows(space.tile):
                yield marks.hex_ring(space.at, space.z, SWAPPED)
