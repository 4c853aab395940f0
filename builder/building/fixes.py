"""The obvious cure for a problem, where there is one, as a single edit."""

from collections.abc import Iterator
from dataclasses import replace

from builder.building.checks import problems_of
from builder.building.footing import covering
from builder.building.problems import Problem
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.grid import Hex
from builder.model.limits import MAX_COORDINATE, MAX_LEVEL
from builder.model.pieces import Piece
from builder.model.spaces import shown_level, spaces_at
from builder.model.stacking import layer_above
from builder.model.standing import figure_on, stand
from builder.support.errors import HexsightError

_SEARCH_RADIUS = 6


def fix_for(field: Battlefield, problem: Problem) -> Edit | None:
    """An edit, labelled for a button, that leaves the item at fault with no problem."""
    if not problem.items or problem.items[0] not in field:
        return None
    item = problem.items[0]
    if isinstance(item, Figure):
        return _stand_again(field, item) if problem.rule == "no-space" else None
    if problem.rule == "overlap" and problem.items[1] == item:
        return Edit("Remove the duplicate", removed=(item,) * (field.count(item) - 1))

    without = field.copy()
    without.apply(Edit("Lift", removed=(item,)))
    for label, candidate in _candidates(without, item, problem.rule):
        if not problems_of(without, candidate, as_new=True):
            return Edit(label, removed=(item,), added=(candidate,))
    return None


def _candidates(field: Battlefield, piece: Piece, rule: str) -> Iterator[tuple[str, Piece]]:
    layers = _resting_layers(field, piece.hexes)
    # What is buried belongs on top, not in a cave below.
    is_buried = rule == "no-space" and any(p.spec.is_tile for p in covering(field, piece))
    if rule in ("unsupported", "no-space", "jungle-faces") and not is_buried:
        for layer in (layer for layer in reversed(layers) if layer < piece.level):
            moved = replace(piece, level=layer)
            yield f"Drop it to level {shown_level(moved, field):g}", moved
    if rule in ("overlap", "no-space"):
        for layer in (layer for layer in layers if layer > piece.level):
            moved = replace(piece, level=layer)
            yield f"Raise it to level {shown_level(moved, field):g}", moved
    if rule in ("jungle-faces", "glyph-on-lava", "no-space"):
        for at in grid.within(piece.at, _SEARCH_RADIUS):
            if max(map(abs, at)) <= MAX_COORDINATE and not _is_in_use(field, at):
                layer = _resting_layers(field, [at])[-1]
                yield f"Move it to {grid.hex_name(at)}", replace(piece, at=at, level=layer)


def _resting_layers(field: Battlefield, hexes: list[Hex]) -> list[float]:
    """The table and the top of each solid in these hexes, lowest first."""
    solids = {piece for at in hexes for piece in field.column(at) if piece.spec.is_solid}
    layers = {1, *(layer_above(field, piece) for piece in solids)}
    return sorted(layer for layer in layers if layer <= MAX_LEVEL)


def _is_in_use(field: Battlefield, at: Hex) -> bool:
    """Whether a piece moved here would cover a marker, a wall's foot or a figure."""
    return any(not piece.spec.is_solid for piece in field.column(at)) or any(
        figure_on(field, at, space.level) for space in spaces_at(field, at)
    )


def _stand_again(field: Battlefield, figure: Figure) -> Edit | None:
    for at in grid.within(figure.at, _SEARCH_RADIUS):
        try:
            stood = stand(field, figure.card, at, turn=figure.turn)
        except HexsightError:
            continue
        if all(figure_on(field, h, stood.level) in (None, figure) for h in field.hexes_of(stood)):
            moved = replace(figure, at=at, level=stood.level)
            return Edit(f"Stand it on {grid.hex_name(at)}", removed=(figure,), added=(moved,))
    return None
