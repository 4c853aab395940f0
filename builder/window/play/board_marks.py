"""Marks in the scene for the open question: who may act, and where."""

from collections.abc import Iterator

import numpy as np

from builder.editor.playing.places import is_space, point_of
from builder.editor.playing.sitting import Sitting
from builder.game.actions import ChooseSpace
from builder.game.moves import MoveQuestion
from builder.game.placing import PlaceQuestion
from builder.game.questions import ChoiceQuestion
from builder.model.battlefield import Battlefield
from builder.model.grid import SpaceId
from builder.scene import marks
from builder.scene.marks import Label, Mark
from builder.scene.sight_views import ATTACKER, figure_rings

_SAFE, _RISKY = "#c9a7ff", marks.CAUTION
_HINT = "#19e0ff"


def question_marks(field: Battlefield, sitting: Sitting) -> tuple[list[Mark], list[Label]]:
    table, found, labels, safe = sitting.shown.table, [], [], []
    for figure in filter(table.is_standing, sitting.marked):
        colour = ATTACKER if figure == sitting.selected else "#ffffff"
        found += figure_rings(field, table.figure(figure), colour)
    for place, is_risky in dict(_places(sitting)).items():
        point, colour = point_of(field, place), _RISKY if is_risky else _SAFE
        on_ground = is_space(field, place)
        found.append(
            marks.hex_fill(place[0], point[2], colour) if on_ground else marks.dot(point, colour, 5)
        )
        labels += [Label("!", point)] * is_risky
        safe += [point] * (on_ground and not is_risky)
    found += marks.pips(np.array(safe)) if safe else []
    if (hint := sitting.hint) and hint.space:
        point = point_of(field, hint.space)
        found.append(marks.hex_ring(hint.space[0], point[2] + 0.2, _HINT, through=True))
        labels.append(Label("Hint", point))
    elif hint and hint.target is not None and table.is_standing(hint.target):
        found += figure_rings(field, table.figure(hint.target), _HINT)
        labels.append(Label("Hint", point_of(field, next(iter(table.spaces_of(hint.target))))))
    return found, labels


def _places(sitting: Sitting) -> Iterator[tuple[SpaceId, bool]]:
    """Each with whether going there is a risk. The safest way to a place comes last."""
    question = sitting.question
    if isinstance(question, MoveQuestion) and sitting.selected is not None:
        moves = sorted(question.moves(sitting.selected), key=lambda move: -move.risk.weight)
        for move in moves:
            yield from ((end.space_id, bool(move.risk.weight)) for end in move.route.position)
    elif isinstance(question, PlaceQuestion):
        table = sitting.game.table
        taken = {place for each in table.occupancy.figures for place in table.spaces_of(each.id)}
        yield from ((place, False) for place in question.spaces if place not in taken)
    elif isinstance(question, ChoiceQuestion):
        yield from (
            ((c.at, c.level), False) for c in question.choices if isinstance(c, ChooseSpace)
        )
