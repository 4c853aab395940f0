"""A place on the map that is moved a hex at a time, and points as the mouse would."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from builder.editor.tools.base import Pointer
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.ladders import rungs_at, rungs_of
from builder.model.motions import Placed
from builder.model.pieces import Piece
from builder.model.spaces import spaces_at, standing_z
from builder.model.stacking import foot_z

Shows = Callable[[Placed], bool]
RIM_POINTS = 12  # the middle of each side, and each corner
_INSIDE = 0.92  # of the way to the rim, so that the point is still in its own hex


@dataclass(frozen=True)
class Stop:
    """One thing to point at in a hex, and the ground at its foot."""

    z: float
    surface: Piece | None = None  # none for the table
    item: Placed | None = None


def stops_at(field: Battlefield, at: Hex, shows: Shows) -> list[Stop]:
    """Lowest first: each space, then what lies on it, then its figure. Never empty."""
    column = [piece for piece in field.column(at) if shows(piece)]
    floors = [Stop(s.z, s.tile, s.tile) for s in spaces_at(field, at) if shows(s.tile)]
    tiles = [piece for piece in column if piece.spec.is_tile]
    top = max(tiles, key=_top_z, default=None)
    if top and all(floor.item != top for floor in floors):  # under an obstacle, or at a cutaway
        floors.append(Stop(_top_z(top), top, top))
    if not any(tile.level <= 1 for tile in tiles):
        floors.append(Stop(0))
    floors += _rungs(field, at, shows)
    floors.sort(key=lambda floor: floor.z)

    def ground(z: float) -> Stop:
        below = [floor for floor in floors if floor.z <= z + grid.LEVEL_HEIGHT / 2]
        return below[-1] if below else floors[0]

    things = []
    for piece in sorted(column, key=lambda each: (each.level, each.kind)):
        if not piece.spec.is_tile:
            under = ground(foot_z(field, piece))
            things.append(Stop(under.z, under.surface if piece.spec.is_marker else piece, piece))
    for figure in field.figures:
        if at in field.hexes_of(figure) and shows(figure):
            things.append(replace(ground(standing_z(field, figure)), item=figure))
    # A figure can stand beside a ruin or a ladder, so there the space is what is met first.
    beside = [each for each in things if _stands_beside(each.item)]
    return sorted(dict.fromkeys([*beside, *floors, *things]), key=lambda stop: stop.z)


@dataclass(frozen=True)
class HexCursor:
    """It counts from the top, so that it rides on what is put down under it."""

    at: Hex = (0, 0)
    depth: int = 0  # stops below the highest
    rim: int | None = None  # twelfths clockwise from the east side; none for the middle

    def stop(self, field: Battlefield, shows: Shows) -> Stop:
        stops = stops_at(field, self.at, shows)
        return stops[max(0, len(stops) - 1 - self.depth)]

    def stepped(self, field: Battlefield, shows: Shows, side: int) -> "HexCursor":
        """To the top of the next hex; but under an overhang it keeps to its height."""
        at, z = grid.neighbour(self.at, side), self.stop(field, shows).z
        if z == stops_at(field, self.at, shows)[-1].z:
            return HexCursor(at, 0, self.rim)
        gaps = [abs(stop.z - z) for stop in reversed(stops_at(field, at, shows))]
        return HexCursor(at, gaps.index(min(gaps)), self.rim)

    def climbed(self, field: Battlefield, shows: Shows, steps: int) -> "HexCursor":
        deepest = len(stops_at(field, self.at, shows)) - 1
        return replace(self, depth=min(deepest, max(0, min(self.depth, deepest) - steps)))

    def round_the_rim(self, steps: int) -> "HexCursor":
        """The middle comes between the last point of the rim and the first."""
        place = ((RIM_POINTS if self.rim is None else self.rim) + steps) % (RIM_POINTS + 1)
        return replace(self, rim=None if place == RIM_POINTS else place)

    def on(self, field: Battlefield, shows: Shows, figure: Figure) -> "HexCursor":
        items = [stop.item for stop in reversed(stops_at(field, figure.at, shows))]
        return HexCursor(figure.at, items.index(figure) if figure in items else 0)

    def pointer(self, field: Battlefield, shows: Shows) -> Pointer:
        stop, (x, y) = self.stop(field, shows), grid.centre(self.at)
        z = stop.z
        if self.rim is not None:
            reach = _INSIDE * (grid.HEX_RADIUS if self.rim % 2 else grid.HEX_WIDTH / 2)
            east, north = grid.heading(self.rim / 2)
            x, y = x + east * reach, y + north * reach
            z = max(0, z - grid.LEVEL_HEIGHT / 2)  # on the tile's side, where a ladder goes
        return Pointer(self.at, (x, y, z), stop.surface, stop.item, by_keys=True)


def _top_z(tile: Piece) -> float:
    return (tile.level - 1 + tile.spec.height) * grid.LEVEL_HEIGHT


def _stands_beside(item: Placed | None) -> bool:
    return isinstance(item, Piece) and not (item.spec.is_solid or item.spec.is_marker)


def _rungs(field: Battlefield, at: Hex, shows: Shows) -> list[Stop]:
    near = (piece for each in (at, *grid.neighbours(at)) for piece in field.column(each))
    ladders = {
        (rung.at, rung.level): piece
        for piece in near
        if piece.spec.climbable and shows(piece)
        for rung in rungs_of(piece)
    }
    return [
        Stop(rung.level * grid.LEVEL_HEIGHT + grid.RAISED_TOP, ladder, ladder)
        for rung in (rungs_at(field, at) if ladders else ())
        if (ladder := ladders.get((at, rung.level)))
    ]
