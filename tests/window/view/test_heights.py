from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.scene.marks import Label
from builder.window.view.lettering import uncrowded
from tests.support.window import ROW


def test_the_top_view_numbers_the_free_hexes_by_itself(user):
    def numbers():
        user.settle()
        return "".join(sorted(label.text for label in uncrowded(display.labels, True)))

    display = user.workspace.display
    user.start(*ROW, Figure("sonlen", (0, 0)))
    user.act("mode.design")
    assert not numbers()
    user.act("top")
    assert numbers() == "111111"
    user.editor.document.do(Edit("Build", added=(Piece("rock-1", (3, 0), 2),)))
    assert numbers() == "111112"
    display.set_labels("moves", [Label("5", (0, 0, 0))])
    assert numbers() == "5"
    display.set_labels("moves")
    user.act("top_view_heights")
    assert not numbers()
    user.act("top_view_heights")
    user.act("top")
    assert not numbers()
