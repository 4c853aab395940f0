import json
from collections import Counter

import pytest

from builder.formats import files
from builder.model.battlefield import Battlefield
from builder.model.catalogue import kinds
from builder.model.details import Details
from builder.model.figures import Figure
from builder.model.pieces import Piece


@pytest.fixture(scope="session")
def real_maps(shared):
    """By name: the map, and the right answers about it."""
    expected = json.loads((shared / "maps/expected.json").read_text(encoding="utf-8"))
    return {name: (files.load(shared / "maps" / name), facts) for name, facts in expected.items()}


@pytest.fixture
def glade():
    return Battlefield(
        [
            Details(
                "Glade <&> Поляна", "Ann", "2", "Two lines\nof notes", boxes=("ticalla-jungle",)
            ),
            Piece("grass-7", (0, 0)),
            Piece("rock-2", (0, 1), 2, 1),
            Piece("water-1", (2, 0)),
            Piece("palm-14", (2, 1), 1, 3),
            Piece("ruin-2", (0, 0), 2),
            Piece("start-blue", (1, 0), 2),
            Piece("glyph-astrid", (-1, 2), 2),
            Figure("sonlen", (1, 1), 1, 2, name="Hero"),
        ]
    )


@pytest.fixture
def every_kind():
    """Each kind in each of its turns, well apart."""
    return Battlefield(
        Piece(kind.id, (row % 60 * 9 - 300, row // 60 * 150 + 12 * column - 31), 3, turn)
        for row, kind in enumerate(kinds().values())
        if not kind.id.startswith("objective")
        for column, turn in enumerate(kind.allowed_turns)
    )


@pytest.fixture
def reopened(tmp_path):
    """Saves a map under a suffix; returns it as read again, and what was said on saving."""

    def save_and_load(field, suffix):
        notes = files.save(field, tmp_path / f"map{suffix}")
        return files.load(tmp_path / f"map{suffix}"), " ".join(notes)

    return save_and_load


@pytest.fixture
def opened(tmp_path):
    """Reads bytes or text from a file whose name says nothing of its format."""

    def read(content):
        (tmp_path / "map").write_bytes(content.encode() if isinstance(content, str) else content)
        return files.read(tmp_path / "map")

    return read


@pytest.fixture
def layout():
    """A map's pieces, wherever on the table the map lies."""

    def pieces_of(field):
        q, r = min(field.hexes, default=(0, 0))
        moved = (piece.moved((-q, -r)) for piece in field.pieces)
        return Counter((p.kind, p.at, p.level, p.turn, p.name) for p in moved)

    return pieces_of
