"""The one index of a map's spaces: by hex, by id, and numbered for work on arrays."""

import math
from collections.abc import Collection, Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.grid import Hex, SpaceId, row_order
from builder.model.spaces import Space, spaces_at
from builder.model.stacking import disturbed_by


class SpaceIndex:
    """Each part is worked out when it is first asked for. Numbers run as a page is read.

    For a map that may change, subscribe `follow` to its edits.
    """

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self._columns: dict[Hex, list[Space]] = {}

    def __len__(self) -> int:
        return len(self.spaces)

    def follow(self, edit: Edit) -> None:
        if edit.only_moves_figures:
            return
        self.forget({at for piece in disturbed_by(self.field, edit) for at in piece.hexes})
        # Only a solid piece changes which spaces there are.
        kept = {} if any(piece.spec.is_solid for piece in edit.pieces) else vars(SpaceIndex)
        for name in list(vars(self)):
            known = getattr(type(self), name, None)
            if isinstance(known, cached_property) and known is not kept.get(name):
                delattr(self, name)

    def forget(self, hexes: Collection[Hex]) -> None:
        """Drops what is known of these hexes."""
        for at in hexes:
            self._columns.pop(at, None)

    def spaces_at(self, at: Hex) -> list[Space]:
        if at not in self._columns:
            self._columns[at] = spaces_at(self.field, at)
        return self._columns[at]

    def ceiling(self, at: Hex, level: float) -> float:
        """The level of the underside of what is overhead; infinite under the sky."""
        claims = (piece.claim(at) for piece in self.field.column(at) if piece.spec.is_solid)
        return min((claim.low for claim in claims if claim.low > level), default=math.inf)

    @cached_property
    def solid_hexes(self) -> list[Hex]:
        return self.field.solid_hexes

    @cached_property
    def spaces(self) -> list[Space]:
        hexes = sorted(self.field.hexes, key=row_order)
        return [space for at in hexes for space in self.spaces_at(at)]

    @cached_property
    def by_id(self) -> dict[SpaceId, Space]:
        return {(space.at, space.level): space for space in self.spaces}

    @cached_property
    def space_ids(self) -> list[SpaceId]:
        return list(self.by_id)

    @cached_property
    def numbers(self) -> dict[SpaceId, int]:
        return {space_id: number for number, space_id in enumerate(self.by_id)}

    @cached_property
    def in_hex(self) -> dict[Hex, list[int]]:
        found: dict[Hex, list[int]] = {}
        for number, space in enumerate(self.spaces):
            found.setdefault(space.at, []).append(number)
        return found

    @cached_property
    def levels(self) -> NDArray[np.intp]:
        return np.array([space.level for space in self.spaces], dtype=np.intp)

    @cached_property
    def points(self) -> NDArray[np.float64]:
        """(n, 3): the middle of each space's surface, in mm."""
        return np.array([(*grid.centre(space.at), space.z) for space in self.spaces]).reshape(-1, 3)

    @cached_property
    def is_open(self) -> NDArray[np.bool_]:
        """False where a scenario has closed a space."""
        return np.ones(len(self), dtype=bool)

    def mask(self, space_ids: Iterable[SpaceId]) -> NDArray[np.bool_]:
        marked = np.zeros(len(self), dtype=bool)
        marked[[self.numbers[each] for each in space_ids if each in self.numbers]] = True
        return marked

    def ids_in(self, chosen: NDArray[np.bool_]) -> tuple[SpaceId, ...]:
        return tuple(self.space_ids[number] for number in np.flatnonzero(chosen))
