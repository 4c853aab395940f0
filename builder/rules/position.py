"""Setting up a position from the figures that a command line or a script names."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.grid import hex_name, location
from builder.model.limits import MAX_TURN, require_within_limits, turn_in_degrees
from builder.model.spaces import has_footing
from builder.model.standing import displaced, space_for, stand
from builder.support.errors import HexsightError, did_you_mean
from builder.support.text import ids_named
from builder.visibility.target_points import turned_to_see

_WHOLE = r"\s*([-+]?\d{1,9})\s*"
_FIGURE = re.compile(
    rf"([^@]+)@{_WHOLE},{_WHOLE}(?:,{_WHOLE})?(?::\s*([-+]?(?:\d{{1,9}}(?:\.\d*)?|\.\d+))\s*)?"
)


def take_position(field: Battlefield, *texts: str | Figure) -> list[Figure]:
    """Put figures, each a value, `NAME` or `CARD@Q,R[,LEVEL][:TURN]`, on the map, and return them.

    A saved figure gives way to one that takes its space. Figures with no turn face each other,
    a two-hex one as nearly as its two spaces allow. Nothing changes if a text is refused.
    Two figures with no team are attacker and defender, so they are enemies even in one squad.
    """
    read = [_read(field, text) for text in texts]
    for index, (figure, _) in enumerate(read):
        # Read again beside the others, so that a larger figure with no turn keeps clear of them.
        others = [other for other, _ in read[:index] + read[index + 1 :]]
        if displaced(field, figure, others):
            read[index] = _read(field, texts[index], others)
    for (one, _), (other, _) in combinations(read, 2):
        if displaced(field, one, [other]):
            raise HexsightError(
                f"{field.title_of(one)} and {field.title_of(other)} cannot share a space at "
                f"{location(other.at, other.level)}. Put them on different spaces."
            )
    figures = [
        turned_to_see(field, figure, read[0 if index else -1][0]) if free_to_turn else figure
        for index, (figure, free_to_turn) in enumerate(read)
    ]
    new = [figure for figure in figures if figure not in field]
    gone = {old for figure in new for old in displaced(field, figure, field.figures)}
    field.apply(Edit("Take position", removed=tuple(gone), added=tuple(new)))
    if len(figures) == 2 and figures[0] != figures[1] and not figures[1].team:
        figures[1] = _as_enemy(field, *figures)
    return figures


def _as_enemy(field: Battlefield, attacker: Figure, defender: Figure) -> Figure:
    if not defender.is_friend_of(attacker):
        return defender
    enemy = replace(defender, side="the defender")
    field.apply(Edit("Take sides", removed=(defender,), added=(enemy,)))
    return enemy


def _saved(field: Battlefield, text: str) -> list[Figure]:
    """The figures of that name: as written, else in any letter case, else by their card."""
    wanted = text.strip().casefold()
    figures = field.figures
    names = {key: field.card(f.card).name for f in figures for key in field.cards.ids_of(f.card)}
    cards = {key for found in ids_named(text, names) for key in field.cards.ids_of(found)}
    return (
        [figure for figure in figures if figure.name and figure.name == text]
        or [figure for figure in figures if field.title_of(figure).casefold() == wanted]
        or [figure for figure in figures if figure.card in cards]
    )


def _read(
    field: Battlefield, text: str | Figure, clear_of: Sequence[Figure] = ()
) -> tuple[Figure, bool]:
    """The figure, and whether its facing is left open."""
    if isinstance(text, Figure):
        _require_on_spaces(field, text)
        return text, False
    if saved := _saved(field, text):
        if len(saved) > 1:
            choices = " or ".join(f"{f.card}@{hex_name(f.at)}" for f in saved[:3])
            raise HexsightError(
                f"{len(saved)} figures on the map are called '{text}'. Say which: {choices}."
            )
        _require_on_spaces(field, saved[0])
        return saved[0], False
    match = _FIGURE.fullmatch(text.replace("−", "-"))
    if match is None:
        hint = did_you_mean(text, map(field.title_of, field.figures))
        raise HexsightError(
            f"'{text}' is not a figure on this map.{hint} Give a figure's name, or "
            "CARD@Q,R[,LEVEL][:TURN] such as sonlen@3,-2."
        )
    card_id, q, r, level, turn = match.groups()
    at = int(q), int(r)
    require_within_limits(at, int(level or 0), lowest_level=0)
    if abs(float(turn or 0)) > MAX_TURN:
        raise HexsightError(f"{text}: {turn_in_degrees(float(turn))}")
    figure = stand(
        field,
        field.card(card_id).id,
        at,
        None if level is None else int(level),
        None if turn is None else float(turn),
        clear_of,
    )
    return figure, turn is None


def _require_on_spaces(field: Battlefield, figure: Figure) -> None:
    for at in () if has_footing(field, figure) else field.hexes_of(figure):
        space_for(field, field.title_of(figure), at, figure.level)
