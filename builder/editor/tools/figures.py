"""Tools that put figures on the map, and that choose the two in a shot."""

from collections.abc import Callable
from dataclasses import replace

from builder.editor.combatants import named
from builder.editor.commands import FIGURE_STEP
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE, TURN_KEYS, WAYS_TO_TURN
from builder.editor.squads import in_a_team, in_next_pose, squad_round
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool
from builder.editor.tools.holding import (
    SLIP,
    FigureDrag,
    figure_at,
    stood,
)
from builder.model.figures import Figure
from builder.model.standing import displaced
from builder.support.errors import Refusal


class _GhostFigureTool(Tool):
    """Shows a ghost on the space under the cursor, and drags those already on the map."""

    paints = False

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._drag: FigureDrag | None = None
        self._start: Pointer | None = None

    def figure_for(self, pointer: Pointer) -> Figure:
        raise NotImplementedError

    def feedback_for(self, figure: Figure) -> Feedback:
        raise NotImplementedError

    def chose(self, figure: Figure) -> None:
        """A figure on the map was clicked."""
        self.editor.selection.set([figure])

    def hover(self, pointer: Pointer) -> None:
        self.feedback = Feedback()
        if pointer.surface and not figure_at(self.field, pointer):
            try:
                self.feedback = self.feedback_for(self.figure_for(pointer))
            except Refusal as refusal:
                self.feedback = Feedback.refused(refusal)

    def press(self, pointer: Pointer) -> bool:
        self._drag, self._start = None, None
        if figure := figure_at(self.field, pointer):
            self._start, self.feedback = replace(pointer, item=figure), Feedback()
        return self._start is not None

    def drag(self, pointer: Pointer) -> None:
        start = self._start
        if start and isinstance(start.item, Figure):
            if not self._drag and not pointer.is_at(start, SLIP):
                self._drag = FigureDrag(self.editor, start.item, start)
            if self._drag:
                self.feedback = self._drag.move(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._start and not self._drag and isinstance(self._start.item, Figure):
            self.chose(self._start.item)
        self._drag, self._start, self.feedback = None, None, Feedback()
        super().release(pointer)

    def turn(self, steps: int) -> bool:
        return self._start is not None  # a figure is turned once it is put down

    def cancel(self) -> None:
        self._drag = self._start = None
        super().cancel()


class SightTool(_GhostFigureTool):
    """A click only asks. A drag moves a figure."""

    hint = (
        "Click the attacker, then the defender · drag to move, Shift+drag nudges · "
        f"{TURN_KEYS} turn · {ESCAPE} for a new shot"
    )

    def figure_for(self, pointer: Pointer) -> Figure:
        combatants = self.editor.combatants
        role = combatants.next_role
        old = combatants.figures.get(role)
        if not (old or combatants.lacks_figure_for(role)):
            raise Refusal(f"Click a figure to make it the {role}.")
        fresh = Figure(combatants.card_of(role), pointer.at)
        figure = old or in_next_pose(self.field, named(self.field, fresh))
        ghost = stood(self.editor, figure, pointer, old)
        if (other := combatants.ghosts.get(role.other)) and displaced(self.field, ghost, [other]):
            raise Refusal(f"The {role.other}'s ghost is there.")
        return combatants.arrived(ghost, role)

    def feedback_for(self, figure: Figure) -> Feedback:
        role = self.editor.combatants.next_role
        return Feedback((figure,), message=f"What if the {role} stood here?")

    def hover(self, pointer: Pointer) -> None:
        combatants = self.editor.combatants
        role, figure = combatants.next_role, figure_at(self.field, pointer)
        if figure:
            held = combatants.role_of(figure)
            words = held.title() if held else f"Click for {role}"
            self.feedback = Feedback(message=f"{words}: {self.field.title_of(figure)}")
        elif any(ghost.at == pointer.at for ghost in combatants.ghosts.values()):
            self.feedback = Feedback()  # the click that put it there was no mistake
        elif role in combatants.figures or combatants.lacks_figure_for(role):
            super().hover(pointer)
        else:
            self.feedback = Feedback()

    def chose(self, figure: Figure) -> None:
        self.editor.combatants.pick(figure)

    def click(self, pointer: Pointer) -> None:
        if pointer.surface:
            combatants = self.editor.combatants
            combatants.suppose(combatants.next_role, self.figure_for(pointer))
            self.feedback = Feedback()


class AddFigureTool(_GhostFigureTool):
    hint = (
        f"Click a space to add it · {WAYS_TO_TURN} turns · drag a figure to move it · {ESCAPE} ends"
    )

    def __init__(self, editor: Editor, card: str, team: str = "", whole_squad: bool = True) -> None:
        super().__init__(editor)
        self.whole_squad = whole_squad
        self.added: Callable[[], object] = lambda: None  # after a whole squad or a hero
        self.pen = Figure(card, (0, 0), team=team).turned(1, by_user=False)

    def figure_for(self, pointer: Pointer) -> Figure:
        if self.pen.card not in self.field.cards:
            raise Refusal("That card is no longer on this map. Choose another.")
        figure = stood(self.editor, named(self.field, self.pen.another()), pointer)
        return in_next_pose(self.field, in_a_team(self.field, figure))

    def feedback_for(self, figure: Figure) -> Feedback:
        figures, card = tuple(self._with_squad(figure)), self.field.card(figure.card)
        if not self.whole_squad or card.figure_count == 1:
            return Feedback(figures, message=self.field.title_of(figure))
        if len(figures) < card.figure_count:
            short = f"{card.name}: room for only {len(figures)} of {card.figure_count} here"
            return Feedback(figures, Legality.FLAGGED, short)
        return Feedback(figures, message=f"{card.name}: {len(figures)} figures")

    def click(self, pointer: Pointer) -> None:
        figures = self._with_squad(self.figure_for(pointer))
        self.editor.change("Add squad" if len(figures) > 1 else "Add figure", [], figures)
        self.feedback = Feedback()
        if self.whole_squad and not pointer.shift:
            self.added()

    def _with_squad(self, figure: Figure) -> list[Figure]:
        figures = squad_round(self.field, figure) if self.whole_squad else [figure]
        return [self.editor.combatants.arrived(each, None) for each in figures]

    def turn(self, steps: int) -> bool:
        card = self.field.cards.get(self.pen.card)
        step = FIGURE_STEP if card and card.hexes == 1 else 1
        self.pen = self.pen.turned(self.pen.turn + steps * step, by_user=True)
        return True
