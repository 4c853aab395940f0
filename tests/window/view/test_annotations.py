from builder.model.pieces import Piece
from builder.shapes.recipes import piece_shape
from builder.window.view import annotations


def test_past_a_limit_of_triangles_a_problem_marks_only_its_hex(user, monkeypatch):
    whole, layers = len(piece_shape("grass-24")), {}
    monkeypatch.setattr(annotations, "MOST_PROBLEM_TRIANGLES", 2 * whole)
    monkeypatch.setattr(user.workspace.display, "set_marks", lambda n, m=(): layers.update({n: m}))
    user.start(*(Piece("grass-24", (10 * n, 0), 3) for n in range(4)))  # all floating
    user.settle()
    sizes = [len(mark.triangles) for mark in layers["problems"]]
    assert len(sizes) >= 4 and sizes == [whole, whole] + [6] * (len(sizes) - 2)
