import pytest

from builder.editor.editor import Editor
from builder.editor.tools.base import Pointer
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure


class Hand:
    """Works an editor's tools from straight above, as the viewport would."""

    def __init__(self):
        self.editor = Editor()
        self.field, self.document = self.editor.field, self.editor.document

    def start(self, *items):
        self.document.start(Battlefield(items))
        self.editor.reset()

    def over(self, at, shift=False):
        column = sorted(self.field.column(at), key=lambda piece: (piece.level, repr(piece)))
        solids = [piece for piece in column if piece.spec.is_solid]
        figures = [f for f in self.field.of(Figure) if at in self.field.hexes_of(f)]
        surface, item = (solids or [None])[-1], (column + figures or [None])[-1]
        z = surface.level * grid.LEVEL_HEIGHT if surface else 0
        return Pointer(at, (*grid.centre(at), z), surface, item, pixel=grid.centre(at), shift=shift)

    def drag(self, tool, *hexes, shift=False, release=True):
        tool.hover(self.over(hexes[0], shift))
        if not tool.press(self.over(hexes[0], shift)):
            tool.click(self.over(hexes[0], shift))
            return
        for at in hexes[1:]:
            tool.drag(self.over(at, shift))
        if release:
            tool.release(self.over(hexes[-1], shift))

    click = drag

    def cells(self, level=None):
        pieces = (piece for piece in self.field.pieces if level in (None, piece.level))
        return sorted(at for piece in pieces for at in piece.hexes)


@pytest.fixture
def hand():
    return Hand()


@pytest.fixture(scope="session")
def new_hand():
    """For property tests, which need a fresh one for each example."""
    return Hand
