"""What fitting a map to a stock of pieces finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from builder.model.edits import Edit
from builder.model.grid import Hex
from builder.model.pieces import Piece

LABEL = "Fit to my boxes"


@dataclass(frozen=True)
class SwappedSpace:
    at: Hex
    level: int  # the space's, as the rules number it
    was: str  # a terrain
    now: str


@dataclass(frozen=True)
class StandIn:
    was: Piece
    now: tuple[Piece, ...]  # none where it is left out; the search may lay its tiles again


@dataclass(frozen=True)
class Fit:
    """When it does not fit, `edit` builds the map once the pieces in `short` are added."""

    fits: bool
    proven: bool  # it fits, or it is proven that it cannot; false when the search gave up
    edit: Edit
    short: Mapping[str, int] = field(default_factory=dict)  # kind: how many more are needed
    missing: tuple[Piece, ...] = ()  # the pieces of the edited map that `short` is for
    swapped: tuple[SwappedSpace, ...] = ()
    swapped_obstacles: tuple[tuple[Piece, Piece], ...] = ()  # each as it was, and as it is now
    stand_ins: tuple[StandIn, ...] = ()
    lowered: tuple[Hex, ...] = ()  # where the ground is lower than it was, to save tiles
    least: bool = False  # it is proven that no shorter list than `short` would do
    fewest_swaps: bool = True  # it is proven that fewer spaces would not do
    timed_out: bool = False  # the clock stopped the search, so the same seed may give another fit
    unsteady: tuple[Piece, ...] = ()  # tiles of the given map for which no support was found
