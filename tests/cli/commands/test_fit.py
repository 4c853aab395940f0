import json

import pytest

import builder
from builder.building.stock import Owned
from builder.building.stock_files import save_owned
from tests.support.map_files import map_file

ROTV = "rise-of-the-valkyrie"


@pytest.fixture
def pair(tmp_path):
    """Two grass spaces side by side, from single hexes."""
    return map_file(tmp_path, "{kind: grass-1, at: [0, 0]}", "{kind: grass-1, at: [1, 0]}")


@pytest.fixture
def fit(hexsight, pair, tmp_path):
    def run(stock, *more, out="out.yaml"):
        (tmp_path / "stock.yaml").write_text(stock)
        return hexsight("fit", pair, tmp_path / out, "--stock", tmp_path / "stock.yaml", *more)

    return run


def kinds_in(path):
    return sorted(piece.kind for piece in builder.load(path).pieces)


def test_a_map_is_rebuilt_from_a_stock_file_alone(fit, tmp_path):
    status, printed, _ = fit("{grass-2: 1}", "--json")
    answer = json.loads(printed)
    assert status == 0
    assert [answer[key] for key in ("fits", "proven", "short", "swapped")] == [True, True, {}, 0]
    assert kinds_in(tmp_path / "out.yaml") == ["grass-2"]


def test_a_map_that_cannot_fit_writes_nothing_and_says_what_is_missing(fit, tmp_path):
    status, printed, _ = fit("{sand-2: 1}")
    assert status == 1
    assert not (tmp_path / "out.yaml").exists()
    for words in ("It cannot fit: 1 piece short", "1 × Grass 2 at", "One more box would do"):
        assert words in printed
    assert "--swap-terrain would make it fit. It would change 2 spaces of Grass to Sand." in printed


def test_swapped_spaces_are_counted(fit, tmp_path):
    status, printed, _ = fit("{grass-1: 1, sand-1: 1}", "--swap-terrain", "--json")
    assert (status, json.loads(printed)["swapped"]) == (0, 1)
    assert kinds_in(tmp_path / "out.yaml") == ["grass-1", "sand-1"]


def test_anyway_writes_the_layout_that_is_short(fit, tmp_path):
    assert fit("{water-1: 1}", "--anyway")[0] == 1
    assert kinds_in(tmp_path / "out.yaml") == ["grass-2"]


def test_saved_boxes_are_used_and_only_those_drawn_on_are_listed(hexsight, pair, tmp_path):
    status, _, errors = hexsight("fit", pair, tmp_path / "out.yaml")
    assert status == 2
    assert "--own" in errors
    save_owned(Owned((ROTV, ROTV, "ticalla-jungle")))
    assert hexsight("fit", pair, tmp_path / "out.yaml")[0] == 0
    assert builder.load(tmp_path / "out.yaml").details.boxes == (ROTV,)


def test_another_kind_of_file_does_not_replace_a_map(fit, pair):
    before = pair.read_bytes()
    status, _, errors = fit("{grass-2: 1}", "--format", "svg", out=pair.name)
    assert (status, pair.read_bytes()) == (2, before)
    assert "--force" in errors


def test_a_map_fitted_over_itself_is_kept_as_a_backup(fit, pair):
    before = pair.read_bytes()
    assert fit("{grass-2: 1}", out=pair.name)[0] == 0
    assert pair.with_name(pair.name + ".bak").read_bytes() == before


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_time_that_makes_no_sense_is_refused(fit, seconds):
    status, _, errors = fit("{grass-2: 1}", "--seconds", seconds)
    assert status == 2
    assert "--seconds" in errors


def test_the_function_leaves_the_map_that_it_is_given(pair):
    field = builder.load(pair)
    fitted = builder.fit(field, stock={"grass-2": 1})
    assert (fitted.fits, fitted.short, fitted.swapped) == (True, {}, 0)
    assert field == builder.load(pair)
    field.apply(fitted.edit)
    assert field == fitted.field
    assert [piece.kind for piece in field.pieces] == ["grass-2"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"own": ["no-box"]},
        {"own": 3},
        {"stock": {"grass-2": 0.5}},
        {"stock": {}},
        {"seed": -1, "own": [ROTV]},
    ],
)
def test_the_function_refuses_bad_arguments(pair, arguments):
    with pytest.raises(builder.HexsightError):
        builder.fit(builder.load(pair), **arguments)


def test_making_do_names_its_stand_ins(hexsight, tmp_path):
    pond = map_file(tmp_path, "{kind: grass-1, at: [0, 0]}", "{kind: ice-1, at: [1, 0]}")
    out = tmp_path / "out.yaml"
    status, printed, _ = hexsight("fit", pond, out, "--own", ROTV, "--make-do", "--json")
    assert (status, kinds_in(out)) == (0, ["grass-1", "water-1"])
    assert json.loads(printed)["stand_ins"] == [
        {"at": [1, 0], "level": 1, "was": "ice-1", "now": ["water-1"]}
    ]


def test_the_function_makes_do_only_when_asked(tmp_path):
    pond = map_file(tmp_path, "{kind: grass-1, at: [0, 0]}", "{kind: ice-1, at: [1, 0]}")
    assert builder.fit(builder.load(pond), [ROTV], swap_terrain=True).short == {"ice-1": 1}
    fitted = builder.fit(builder.load(pond), [ROTV], make_do=True)
    assert sorted(piece.kind for piece in fitted.field.pieces) == ["grass-1", "water-1"]
