import numpy as np
import pytest

import builder


@pytest.mark.parametrize("size", [(0, 0), (640, -1), (100_000, 400)])
def test_render_refuses_an_impossible_size(tmp_path, size):
    with pytest.raises(builder.HexsightError, match="16 to 16,000 pixels"):
        builder.render(builder.Battlefield(), tmp_path / "map.png", size)


def test_load_names_the_file_that_lacks_a_scenario(tmp_path):
    (tmp_path / "map.yaml").write_text("format: 1")
    with pytest.raises(builder.HexsightError, match=r"map\.yaml: there is no scenario 'siege'"):
        builder.load(tmp_path / "map.yaml", scenario="siege")


def row_of_grass():
    return builder.Battlefield([builder.Piece("grass-1", [q, 0]) for q in range(4)])


def test_lists_serve_for_tuples():
    field = row_of_grass()
    at = builder.analyse(field)["spaces"][3]["at"]
    field.apply(builder.Edit("Stand", added=[builder.Figure("sonlen", at, nudge=[1, 0])]))
    assert field.figures == [builder.Figure("sonlen", (3, 0), nudge=(1, 0))]
    field.apply(builder.Edit("Clear", removed=field.pieces).inverse().inverse())
    assert not field.pieces


def test_a_figure_serves_for_its_name():
    field, hero = row_of_grass(), builder.Figure("sonlen", (0, 0))
    field.apply(builder.Edit("Stand", added=[hero]))
    stranger = builder.Figure("Marro Stingers", (3, 0), turn=3)
    assert builder.sight(field, hero, stranger).clear
    assert builder.attack(field, hero, stranger).distance == 3
    assert [move.at for move in builder.moves(field, hero)] == [(1, 0), (2, 0), (3, 0)]
    assert builder.analyse(field, hero) == builder.analyse(field, "sonlen")
    assert field.figures == [hero]


BAD_VALUES = [
    *(None, True, -7, 1.25, 10**6, 10**5000, float("nan"), float("inf"), "", "x\0\n", "\ud800"),
    *(b"x", [], [None], [[1], [2]], (10**6, 0), {"a": 1}, object(), np.zeros((2, 2))),
]
PAIR = {"attacker": "sonlen@0,0", "defender": "shiori@3,0", "rules": "classic"}
CALLS = {
    "load": {"path": "row.yaml", "scenario": None},
    "save": {"field": None, "path": "out.svg", "format": None, "force": False},
    "check": {"field": None},
    "sight": {"field": None, **PAIR, "any_part": False, "canopies": True},
    "attack": {"field": None, **PAIR, "special": False, "attack_modifier": 0},
    "moves": {"field": None, "figure": "sonlen@0,0", "rules": None},
    "analyse": {"field": None, "card": "sonlen", "rules": None, "range": None},
    "render": {"field": None, "path": "out.png", "size": [16, 16]},
    "Piece": {"kind": "grass-1", "at": (0, 1), "level": 1, "turn": 0, "name": "", "source": ()},
    "Figure": {"card": "sonlen", "at": (1, 0), "level": 1, "turn": 0, "team": "", "nudge": (0, 0)},
    "Edit": {"label": "Change", "removed": (), "added": ()},
    "Battlefield": {"items": ()},
}


@pytest.mark.filterwarnings("ignore:.*looks like degrees")
@pytest.mark.parametrize(
    ("name", "argument"), [(name, argument) for name in CALLS for argument in CALLS[name]]
)
def test_bad_input_of_any_type_raises_only_our_error(tmp_path, monkeypatch, name, argument):
    monkeypatch.chdir(tmp_path)
    builder.save(row_of_grass(), "row.yaml")

    def use(**changed):
        field = row_of_grass()
        sound = {key: field if key == "field" else value for key, value in CALLS[name].items()}
        result = getattr(builder, name)(**sound | changed)
        if name == "attack":
            assert sum(result.odds) == 1
        elif name in ("Piece", "Figure", "Edit"):
            field.apply(result if name == "Edit" else builder.Edit("Add", added=[result]))
            builder.check(field)
            builder.sight(field, "sonlen@0,0", "shiori@3,0")
            builder.save(field, "out.yaml")
            return "out.yaml"
        return None

    use()
    refused = 0
    for value in BAD_VALUES:
        try:
            saved = use(**{argument: value})
        except builder.HexsightError:
            refused += 1
        else:
            assert saved is None or builder.load(saved).pieces
    assert refused
