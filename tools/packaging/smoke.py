"""Uses the built app as a player would, with an empty PATH, and checks its answers.

    python -m pytest tools/packaging/smoke.py

`HEXSIGHT_COMMAND` names the program, if it is not the one in `dist/`.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import pytest
import trimesh
from PIL import Image

import builder
from builder.formats.table import FORMATS
from builder.support.resources import shipped
from tests.support.card_pictures import card_scan, saved
from tools.packaging import build
from tools.packaging.first_frame import virtual_screen, wait_for_map

PROGRAM = os.environ.get("HEXSIGHT_COMMAND", build.PROGRAM)
POOL = "heron-pool.yaml"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="this is for Linux")


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(POOL).write_bytes((shipped("maps") / POOL).read_bytes())
    windows = {key: os.environ[key] for key in ("SYSTEMROOT", "TEMP") if key in os.environ}
    home = str(tmp_path / "Club café")
    return windows | {"PATH": "", "HOME": home, "HEXSIGHT_HOME": home, "LANG": "C.UTF-8"}


@pytest.fixture
def app(environment):
    def run(*arguments, **variables):
        command = [PROGRAM, *map(str, arguments)]
        done = subprocess.run(command, env=environment | variables, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return json.loads(done.stdout) if "--json" in arguments else done.stdout.decode()

    return run


def colours_in(path):
    return len(np.unique(np.asarray(Image.open(path).convert("RGB")).reshape(-1, 3), axis=0))


def test_it_has_every_command(app):
    assert builder.__version__ in app("--version")
    listed = {line.split()[0] for line in app("--help").partition("Commands:")[2].splitlines()[1:]}
    commands = Path(builder.__file__).parent.glob("cli/commands/[a-z]*.py")
    assert listed == {path.stem for path in commands}


def test_it_settles_a_shot(app):
    Path("row.yaml").write_bytes((shipped("maps") / "examples/example-04-hidden.yaml").read_bytes())
    shot = ("row.yaml", "--from", "Sonlen", "--to")
    through_plants = app("sight", *shot, "Marro Stinger", "--picture", "shot.png", "--json")
    assert not through_plants["clear"]
    assert colours_in("shot.png") > 100
    next_door = app("attack", *shot, "marro-stingers@0,1", "--json")
    assert (next_door["allowed"], next_door["adjacent"]) == (True, True)


def test_it_fits_a_tile_from_smaller_ones(app):
    builder.save(builder.Battlefield([builder.Piece("grass-7", (0, 0))]), "one.yaml")
    Path("stock.yaml").write_text("{grass-2: 3, grass-1: 1}")
    assert app("fit", "one.yaml", "mine.yaml", "--stock", "stock.yaml", "--json")["fits"]
    assert builder.load("mine.yaml").kind_counts == {"grass-2": 3, "grass-1": 1}


def test_it_generates_and_analyses_a_map(app):
    app("generate", "new.yaml", "--own", "rise-of-the-valkyrie", "--seed", 7)
    app("check", "new.yaml")
    spaces = app("analyse", "new.yaml", "--json")["spaces"]
    assert len(spaces) > 50
    assert any(space["sees"] for space in spaces)


def test_workers_play_games_that_replay(app, environment):
    command = [PROGRAM, "playtest", POOL, "--games", "8", "--keep-games", "games", "--json"]
    had_workers = False
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE) as playtest:
        while playtest.poll() is None and not had_workers:
            had_workers = len(playtest.children(recursive=True)) > 1  # the first only tidies up
            time.sleep(0.05)
        report = json.loads(playtest.stdout.read())
    assert had_workers
    assert report["games"] == 8 == report["draws"] + sum(zone["wins"] for zone in report["zones"])
    assert app("replay", min(Path("games").iterdir()), "--json")["actions"] > 20


def test_it_traces_a_card(app):
    saved(card_scan(figures=2), "card.jpg", quality=95)
    assert app("trace", "card.jpg", "--card", "fen-scouts", "--json")["figures"] == 2
    assert [card["id"] for card in app("cards", "fen-scouts", "--json")["cards"]] == ["fen-scouts"]


@pytest.mark.parametrize("row", FORMATS, ids=lambda row: row.id)
def test_it_writes_each_format(app, row):
    out = Path(f"out{row.suffix}")
    app("convert", POOL, out, "--format", row.id)
    assert out.stat().st_size > 500
    if row.reader:
        assert app("info", out, "--json")["kinds"]["hive"] == 1
    elif row.suffix in (".glb", ".obj", ".stl"):
        assert len(trimesh.load(out, force="mesh").faces) > 10_000
    elif row.suffix == ".pdf":
        assert "Heron Pool" in subprocess.check_output(["pdftotext", out, "-"], text=True)


@pytest.mark.parametrize("renderer", ["software", pytest.param("headless", marks=on_linux)])
def test_it_draws_with_no_display(app, renderer):
    app("render", POOL, "pool.png", "--width", 320, "--height", 200, HEXSIGHT_RENDERER=renderer)
    assert Image.open("pool.png").size == (320, 200)
    assert colours_in("pool.png") > 100


@pytest.mark.parametrize("name", ["turn.gif", "turn.webp"])
def test_it_draws_an_animation(app, name):
    app("render", POOL, name, "--width", 64, "--height", 48, "--frames", 4)
    assert Image.open(name).n_frames == 4


@on_linux
def test_the_menu_entry_starts_the_app(app, tmp_path):
    app("launcher", XDG_DATA_HOME=str(tmp_path))
    assert '/hexsight" open %f' in Path("applications/hexsight.desktop").read_text("utf-8")


@on_linux
def test_the_window_draws_with_the_systems_own_drivers(environment):
    with ExitStack() as stack:
        display = stack.enter_context(virtual_screen())
        window = psutil.Popen([PROGRAM, "demo"], env=environment | {"DISPLAY": display})
        stack.callback(window.wait), stack.callback(window.kill)
        wait_for_map(window, display)
        loaded = {Path(part.path) for part in window.memory_maps()}

    def is_ours(name):
        [path] = [path for path in loaded if path.name.startswith(name)]
        return "_internal" in path.parts

    assert all(map(is_ours, ["libpython", "libpandagl", "libembree", "libqxcb"]))
    assert not any(map(is_ours, ["libstdc++", "libGL.so", "libX11.so", "libxcb.so", "libz.so"]))
