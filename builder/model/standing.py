"""Putting figures on spaces."""

import math
from collections.abc import Sequence
from dataclasses import replace

from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.catalogue import Role
from builder.model.figures import Figure
from builder.model.grid import Hex, location
from builder.model.ladders import can_use_ladders, rung_at, rungs_at
from builder.model.spaces import Space, space_at, spaces_at
from builder.support.errors import HexsightError


def stand(
    field: Battlefield,
    card_id: str,
    at: Hex,
    level: int | None = None,
    turn: float | None = None,
    clear_of: Sequence[Figure] = (),
) -> Figure:
    """A figure on a hex's top tile, or on the space or rung of `level`. The map is not changed.

    A larger figure with no `turn` takes the first that gives it level ground, if possible
    clear of `clear_of` and of the figures on the map.
    """
    card = field.card(card_id)
    rung = rung_at(field, at, level)
    if rung and not can_use_ladders(card):
        raise HexsightError(
            f"{card.name} cannot stand on the rung at {location(at, rung.level)}: "
            "ladders are for small and medium one-hex figures."
        )
    figure = Figure(card_id, at, (rung or space_for(field, card.name, at, level)).level)
    if card.hexes == 1:
        return figure.turned(turn or 0, by_user=turn is not None)
    if turn is not None and turn % 1:
        raise HexsightError(
            f"{card.name} covers {card.hexes} hexes, so its turn is a whole number from 0 to 5."
        )
    turned = [figure.turned(sixths, by_user=turn is not None) for sixths in range(6)]
    level_ones = [
        one for one in turned if all(space_at(field, h, one.level) for h in one.hexes(card))
    ]
    if turn is not None and turned[int(turn) % 6] in level_ones:
        return turned[int(turn) % 6]
    if turn is None and level_ones:
        return min(
            level_ones,
            key=lambda one: [
                len(displaced(field, one, them)) for them in (clear_of, field.figures)
            ],
        )
    turns = " or ".join(f"{one.turn:g}" for one in level_ones)
    raise HexsightError(
        f"{card.name} needs {card.hexes} spaces of one level, and at {location(at, figure.level)} "
        + (f"has them only with turn {turns}." if turns else "has none. Choose flatter ground.")
    )


def figure_on(field: Battlefield, at: Hex, level: int) -> Figure | None:
    """The figure that occupies a space."""
    on_level = (figure for figure in field.figures if figure.level == level)
    return next((figure for figure in on_level if at in field.hexes_of(figure)), None)


def facing(field: Battlefield, figure: Figure, other: Figure) -> Figure:
    """A one-hex figure turned towards the middle of another."""
    start, end = grid.middle(field.hexes_of(figure)), grid.middle(field.hexes_of(other))
    if math.dist(start, end) < 1:
        return figure
    return figure.turned(round(grid.turn_towards(start, end), 3), by_user=False)


def gaze(card: Card, pose: int = 0) -> float:
    """The turn at which a figure looks out, from the way that its base points.

    A two-hex figure drawn from the front stands aslant. One drawn from the side looks along itself.
    """
    if not (miniature := card.miniature(pose)):
        return 0.0
    is_side_on = any(side < 0 for _, _, side in miniature.target_points)
    return 0.0 if is_side_on else -miniature.bearing / 60


def end_for_end(field: Battlefield, figure: Figure) -> Figure:
    """A two-hex figure the other way round, on the same two spaces."""
    [head] = set(field.hexes_of(figure)) - {figure.at}
    return replace(figure, at=head).turned(figure.turn + 3, by_user=figure.is_facing_set)


def displaced(field: Battlefield, figure: Figure, others: Sequence[Figure]) -> list[Figure]:
    hexes = set(field.hexes_of(figure))
    return [o for o in others if o.level == figure.level and hexes & set(field.hexes_of(o))]


def space_for(field: Battlefield, who: str, at: Hex, level: int | None) -> Space:
    if space := space_at(field, at, level):
        return space
    refusal = f"{who} cannot stand at {grid.hex_name(at)}"
    if levels := " or ".join(str(space.level) for space in spaces_at(field, at)):
        if rungs := " or ".join(str(rung.level) for rung in rungs_at(field, at)):
            levels += f", or for a ladder's rung {rungs}"
        raise HexsightError(f"{refusal}: it has no space on level {level}. Use level {levels}.")
    solids = [piece for piece in field.column(at) if piece.spec.is_solid]
    top = max(solids, key=lambda piece: piece.level, default=None)
    if top is None:
        why = "there is no tile there, so no space"
    elif top.spec.role is Role.JUNGLE:
        why = f"no figure may enter a Jungle Piece ({top.title})"
    else:
        why = f"{top.title} fills that hex, so it has no space"
    with_spaces = (other for other in field.hexes if spaces_at(field, other))
    nearest = min(with_spaces, key=lambda other: (grid.distance(at, other), other), default=None)
    fix = f"The nearest space is {grid.hex_name(nearest)}." if nearest else "Place tiles first."
    raise HexsightError(f"{refusal}: {why}. {fix}")
