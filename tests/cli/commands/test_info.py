import json

from builder.building.stock import Owned
from builder.building.stock_files import save_owned
from builder.formats import files
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from builder.model.symmetry import Mode, Symmetry
from tests.support.map_files import map_file
from tests.support.symmetric import bumpy


def test_info_gives_the_published_figures(shared, answer):
    expected = json.loads((shared / "maps/expected.json").read_text(encoding="utf-8"))
    for name, facts in expected.items():
        info = answer("info", shared / "maps" / name)
        assert (info["tile_cells"], info["jungle_pieces"]) == (
            facts["tile_cells"],
            facts["jungle_pieces"],
        )


def test_info_lists_uncovered_spaces_and_what_is_short(tmp_path, answer, hexsight):
    path = map_file(
        tmp_path, "{kind: swamp-2, at: [0, 0]}", "{kind: water-1, at: [0, 0], level: 2}"
    )
    assert answer("info", path)["spaces"] == [
        {"at": [0, 0], "level": 1, "terrain": "water"},
        {"at": [1, 0], "level": 1, "terrain": "swamp"},
    ]
    save_owned(Owned(("rise-of-the-valkyrie",)))
    assert answer("info", path)["short"] == {"swamp-2": 1}
    assert answer("info", path, "--own", "Swarm of the Marro")["short"] == {}
    assert "2 × 1 hexes, 9 × 5 cm, 3.5 × 2.0 in" in hexsight("info", path)[1]


def test_info_tells_of_a_symmetry_that_it_finds(hexsight, answer, tmp_path):
    pieces = [*bumpy(Symmetry(Mode.HALF_TURN, (0, 0)), radius=4), Piece("sand-1", (5, 0))]
    files.save(Battlefield(pieces), path := tmp_path / "map.yaml")
    assert "Half-turn about hex 0,0 (found): 2 of 63 hexes differ" in hexsight("info", path)[1]
    assert answer("info", path)["symmetry"] == {
        "mode": "half-turn",
        "about": [[0, 0]],
        "saved": False,
        "hexes": 63,
        "differing": [[-5, 0], [5, 0]],
    }
