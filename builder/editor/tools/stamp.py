"""Puts down a pasted, duplicated or saved group."""

from builder.editor.combatants import named
from builder.editor.editor import Editor
from builder.editor.key_names import ESCAPE, WAYS_TO_TURN
from builder.editor.proposals import Proposal, propose
from builder.editor.settling import rested
from builder.editor.tools.base import Feedback, Pointer, Tool, judged
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.cards import Card
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.motions import Motion, Placed, middle_hex
from builder.support.errors import Refusal


class StampTool(Tool):
    hint = f"Click to put it down, as often as you like · {WAYS_TO_TURN} turns · {ESCAPE} ends"

    def __init__(self, editor: Editor, stamp: Battlefield) -> None:
        super().__init__(editor)
        self.stamp = stamp
        self._items: list[Placed] = [*stamp.pieces, *stamp.figures]
        if not self._items:
            raise Refusal("That stamp is empty.")
        self._handle = middle_hex(at for item in self._items for at in stamp.hexes_of(item))
        self._turns = 0

    def hover(self, pointer: Pointer) -> None:
        try:
            field, proposal = self._proposal(pointer)
        except Refusal as refusal:
            self.feedback = Feedback.refused(refusal)
            return
        verdict = judged(field, proposal, "")
        # A card that this map lacks cannot be drawn until the stamp brings it.
        ghosts = tuple(
            g for g in verdict.ghosts if getattr(g, "card", "stand-in") in self.field.cards
        )
        self.feedback = Feedback(ghosts, verdict.legality, verdict.message)

    def click(self, pointer: Pointer) -> None:
        _, proposal = self._proposal(pointer)
        if proposal.refusal:
            raise Refusal(proposal.refusal)
        self.editor.document.do(Edit("Paste", added=self._new_cards()).then(proposal.edit))
        self.editor.selection.set(proposal.added)

    def turn(self, steps: int) -> bool:
        self._turns += steps
        return True

    def _new_cards(self) -> tuple[Card, ...]:
        """The stamp's own cards, but for ids that already mean a card on this map."""
        if not (cards := self.stamp.of(Card)):
            return ()
        taken = {figure.card for figure in self.field.figures} | {c.id for c in self.field.of(Card)}
        return tuple(card for card in cards if card.id not in taken)

    def _proposal(self, pointer: Pointer) -> tuple[Battlefield, Proposal]:
        field = self.field
        if cards := self._new_cards():
            field = field.copy()
            field.apply(Edit("Paste", added=cards))
        offset = grid.subtract(pointer.at, self._handle)
        motion = Motion.about(self._handle, self._turns).shifted(offset)
        items = rested(field, self._items, motion, level=self.editor.locked_level)
        taken: set[str] = set()
        for index, item in enumerate(items):
            if isinstance(item, Figure):
                items[index] = named(field, item.another(), taken)
                taken.add(items[index].name)
        return field, propose(field, "Paste", (), items, self.editor.symmetry, self.editor.owned)
