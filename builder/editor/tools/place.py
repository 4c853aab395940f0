"""Places pieces, start zones and glyphs: one with a click, or many with a drag."""

from dataclasses import replace

from builder.building.checks import problems_of
from builder.building.inventory import Stock, stock_table
from builder.editor.commands import next_turn
from builder.editor.editor import Editor
from builder.editor.key_names import WAYS_TO_TURN
from builder.editor.proposals import pieces_among
from builder.editor.settling import clipped, fitted, layer_on, over, settled, takes_a_side
from builder.editor.tools.base import Feedback, Legality, Pointer, Tool, judged
from builder.editor.tools.holding import SLIP
from builder.model import grid
from builder.model.catalogue import Role, kind_named
from builder.model.grid import LEVEL_HEIGHT, Point
from builder.model.pieces import Piece
from builder.model.spaces import shown_level, spaces_at
from builder.model.stacking import supports


class PlaceTool(Tool):
    hint = f"Click to place, drag to paint · {WAYS_TO_TURN} turns · middle click picks a piece"

    def __init__(self, editor: Editor, kind: str = "grass-7") -> None:
        super().__init__(editor)
        self.pen = Piece(kind, (0, 0), turn=kind_named(kind).allowed_turns[0])
        self._stroke: tuple[float, float, Point] | None = None  # layer, height, latest point
        self._river: float | None = None  # the layer of the thin tile that a stroke began on
        self._laid: Pointer | None = None  # where the last stroke that laid something ended

    def take(self, kind: str) -> None:
        """Hold another kind, turned as nearly the same as it can be."""
        turn = min(kind_named(kind).allowed_turns, key=lambda turn: abs(turn - self.pen.turn))
        self.pen = Piece(kind, (0, 0), turn=turn)

    def pick_up(self, piece: Piece) -> None:
        self.pen = replace(piece, at=(0, 0), locked=False)

    def legal_placements(self) -> list[Piece]:
        """The pen, a one-hex piece, on every hex and layer where it breaks no rule."""
        hexes = {near for at in self.field.hexes for near in (at, *grid.neighbours(at))}
        pieces: list[Piece] = []
        for at in sorted(hexes):
            tiles = [space.tile for space in spaces_at(self.field, at)]
            layers = {layer_on(self.field, tile) for tile in (None, *tiles)}
            locked = self.editor.locked_level
            pieces += (replace(self.pen, at=at, level=n) for n in ({locked} if locked else layers))
        return [piece for piece in pieces if not problems_of(self.field, piece, as_new=True)]

    def hover(self, pointer: Pointer) -> None:
        piece = self._piece_for(pointer)
        proposal = self.editor.propose("Place", added=[piece])
        where = f"level {shown_level(piece, self.field):g}"
        if self.editor.locked_level and piece.spec.role is Role.THIN:
            where += f", beside land of level {self.editor.locked_level}"
        feedback = judged(self.field, proposal, f"{piece.title}, {where}")
        short = feedback.legality is Legality.FINE and self._shortage(pieces_among(proposal.added))
        if short:
            feedback = replace(feedback, message=f"{feedback.message} · {short} more than you own")
        self.feedback = replace(feedback, hidden=frozenset())
        if self._laid and not pointer.is_at(self._laid, SLIP):
            self._laid = None
        if self._laid and feedback.legality is Legality.REFUSED:
            self.feedback = Feedback()  # the click that put a piece there was no mistake

    def press(self, pointer: Pointer) -> bool:
        self._laid = None
        self.hover(pointer)
        piece, locked = self._piece_for(pointer), self.editor.locked_level
        z = (locked - 1) * LEVEL_HEIGHT if locked else pointer.point[2]
        self._stroke = piece.level, z, pointer.at_height(z)
        surface = None if locked else pointer.surface
        is_on_river = surface and surface.spec.role is self.pen.spec.role is Role.THIN
        self._river = surface.level if surface and is_on_river else None
        if self.feedback.legality is not Legality.REFUSED:
            self._lay(piece)
        return True

    def drag(self, pointer: Pointer) -> None:
        if self._stroke is None:
            return
        level, z, previous = self._stroke
        point = pointer.at_height(z)
        crossed = grid.hexes_between(previous, point)
        if self._river and crossed:  # a click stacks thin tiles, but a drag is a branch
            self.editor.document.cancel()
            level, self._river = self._river, None
        self._stroke = level, z, point
        if self.pen.spec.is_marker:
            for at in crossed[:-1]:
                for space in spaces_at(self.field, at)[-1:]:
                    self._lay(replace(self.pen, at=at, level=layer_on(self.field, space.tile)))
            if pointer.surface and pointer.surface.spec.is_tile:
                self._lay(self._piece_for(pointer))
            return
        if takes_a_side(self.pen) and not self.editor.locked_level:
            piece = self._clipped(pointer)
            if piece and piece.level == level:
                self._lay(piece)
            return
        for at in crossed:
            piece = fitted(self.field, self.pen, at, level)
            if piece and (level == 1 or self.editor.locked_level or self._has_bed(piece)):
                self._lay(piece)

    def release(self, pointer: Pointer) -> None:
        self._stroke = None
        self._laid = pointer if self.editor.document.is_previewing else None
        super().release(pointer)

    def turn(self, steps: int) -> bool:
        self.pen = replace(self.pen, turn=next_turn(self.pen, steps))
        return True

    def cancel(self) -> None:
        self._stroke = None
        super().cancel()

    def _piece_for(self, pointer: Pointer) -> Piece:
        level = self.editor.locked_level
        if level and not self.pen.spec.is_marker:
            at = pointer.hex_at_height((level - 1) * LEVEL_HEIGHT)
            return fitted(self.field, self.pen, at, level) or next(over(self.pen, at, level))
        floor = layer_on(self.field, pointer.surface)
        return self._clipped(pointer) or settled(self.field, self.pen, pointer.at, floor)

    def _has_bed(self, piece: Piece) -> bool:
        """A stroke of water that crosses a river leaves it as it is."""
        under = supports(self.field, piece)
        return any(not (each.spec.role is piece.spec.role is Role.THIN) for each in under)

    def _clipped(self, pointer: Pointer) -> Piece | None:
        return clipped(self.field, self.pen, pointer.surface, pointer.point)

    def _shortage(self, pieces: list[Piece]) -> int:
        """How many of the pen's kind would be lacking, once the user has named their boxes."""
        owned, part = self.editor.owned, next(iter(self.pen.spec.stock), None)
        if not (owned and part):
            return 0
        stock = stock_table(self.field, owned).get(part, Stock(part, 0, 0))
        more = sum(piece.spec.stock.get(part, 0) for piece in pieces)
        return replace(stock, used=stock.used + more).short

    def _lay(self, piece: Piece) -> None:
        proposal = self.editor.propose(f"Place {piece.spec.name}", added=[piece])
        if not proposal.refusal:
            self.editor.document.preview(proposal.edit)
            self.feedback = Feedback()
