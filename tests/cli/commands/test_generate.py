import json
import re

import pytest

import builder
from builder.building.stock import Owned
from builder.building.stock_files import save_owned
from builder.cli.commands import generate as command
from builder.formats.table import FORMATS
from builder.support.progress import Progress
from builder.support.workers import Workers
from builder.terrain.generating import seeds
from builder.terrain.generating.request import Request
from tests.support import quick_maps
from tests.support.map_files import map_file
from tests.support.worker_tasks import import_and_list

ROTV, JUNGLE = "rise-of-the-valkyrie", "ticalla-jungle"


@pytest.fixture
def asked(monkeypatch):
    """The requests that reach the generator, which answers at once."""
    requests = []

    def generate(request, progress):
        requests.append(request)
        return quick_maps.one_tile(request, lambda early: None)

    monkeypatch.setattr(command, "generate", generate)
    return requests


def test_it_writes_a_map_that_checks_and_that_its_seed_repeats(hexsight, tmp_path):
    out, own = tmp_path / "new.yaml", ("--own", ROTV, "--own", JUNGLE)
    status, printed, _ = hexsight("generate", out, *own, "--seed", 7, "--json")
    answer = json.loads(printed)
    assert (status, answer["seed"]) == (0, 7)
    assert answer["critique"] == json.loads(hexsight("analyse", out, "--json")[1])["critique"]
    assert all(each["severity"] == "note" for each in answer["critique"])
    assert json.loads(hexsight("check", out, "--json")[1])["problems"] == []
    again = builder.generate([ROTV, JUNGLE], seed=7)
    assert set(builder.load(out).pieces) == set(again.field.pieces)


def test_every_choice_reaches_the_generator(hexsight, tmp_path, asked):
    (tmp_path / "stock.yaml").write_text("{grass-7: 2}")
    words = "--players 4 --seed 5 --size large --table 120.5x80 --symmetry half-turn --relief high"
    more = ("--water", "none", "--cover", "low", "--stock", tmp_path / "stock.yaml")
    assert hexsight("generate", tmp_path / "m.hsc", "--own", ROTV, *words.split(), *more)[0] == 0
    owned = Owned((ROTV,), {"grass-7": 2})
    assert asked == [Request(owned, 4, "large", (120.5, 80), "half-turn", "high", "none", "low", 5)]
    assert [piece.kind for piece in builder.load(tmp_path / "m.hsc").pieces] == ["rock-7"]


def test_it_uses_the_saved_boxes_and_prints_a_new_seed(hexsight, tmp_path, asked):
    save_owned(Owned((ROTV,)))
    printed = [hexsight("generate", tmp_path / "m.yaml")[1] for _ in range(3)]
    told = [int(re.search(r"seed (\d+)", each)[1]) for each in printed]
    assert told == [request.seed for request in asked]
    assert len(set(told)) > 1
    assert asked[0].owned == Owned((ROTV,))


@pytest.mark.parametrize(
    ("out", "words", "why"),
    [
        ("m.yaml", "", "say what you own"),
        ("m.yaml", f"--own {JUNGLE}", "too little land"),
        ("m.yaml", f"--own {ROTV} --players 5", "2, 3 or 4 players"),
        ("m.yaml", f"--own {ROTV} --seed -1", "the seed must be"),
        ("m.yaml", f"--own {ROTV} --table big", "such as 120x80"),
        ("m.yaml", f"--own {ROTV} --table 40x40", "too small"),
        ("m.yaml", f"--own {ROTV} --symmetry third-turn", "for 2 players"),
        ("nowhere/m.yaml", f"--own {ROTV}", "its folder does not exist"),
    ],
)
def test_bad_input_is_refused_before_any_work(hexsight, tmp_path, asked, out, words, why):
    status, printed, errors = hexsight("generate", tmp_path / out, *words.split())
    assert (status, printed, asked) == (2, "", [])
    assert why in errors


def test_a_seed_that_fails_writes_nothing(hexsight, tmp_path, asked):
    out = tmp_path / "m.yaml"
    status, _, errors = hexsight("generate", out, "--own", ROTV, "--seed", quick_maps.FAILS)
    assert (status, "no map" in errors, out.exists()) == (2, True, False)


def test_a_map_is_never_lost_to_the_new_one(hexsight, tmp_path, asked):
    out = map_file(tmp_path, "{kind: snow-1, at: [0, 0]}")
    old = out.read_bytes()
    for other in ("svg", "hsc"):
        status, _, errors = hexsight("generate", out, "--own", ROTV, "--format", other)
        assert (status, "--force" in errors, asked, out.read_bytes()) == (2, True, [], old)
    assert hexsight("generate", out, "--own", ROTV)[0] == 0
    assert out.with_name(f"{out.name}.bak").read_bytes() == old


def test_the_function_refuses_bad_arguments():
    for wrong in ({"players": "2"}, {"seed": 1.5}, {"relief": "steep"}, {"table": 100}):
        with pytest.raises(builder.HexsightError):
            builder.generate(ROTV, **wrong)


def test_a_worker_loads_neither_qt_nor_panda():
    with Workers(import_and_list, 1) as workers:
        workers.add(["builder.cli.main", seeds.__name__])
        *_, last = workers.outcomes(Progress())
    assert "numpy" in last.result
    assert not {"PySide6", "panda3d"} & last.result


@pytest.mark.parametrize("row", FORMATS, ids=lambda row: row.id)
def test_any_format_is_written_even_over_an_earlier_file(hexsight, tmp_path, asked, row):
    (out := tmp_path / f"m{row.suffix}").write_text("old")
    status, _, errors = hexsight("generate", out, "--own", ROTV, "--format", row.id)
    assert status == 0, errors
    assert out.read_bytes() != b"old"
