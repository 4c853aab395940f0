import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import trimesh
from PIL import Image

import builder
from builder.model.pieces import Piece
from builder.support.resources import shipped
from builder.window import preflight
from tests.support.programs import require

EXAMPLES = shipped("maps") / "examples"
SEEN, HIDDEN = EXAMPLES / "example-03-seeing-through.yaml", EXAMPLES / "example-04-hidden.yaml"
PAIR = "--from", "Sonlen", "--to", "Marro Stinger"


def run_alone(*arguments, cwd=None, python=()):
    away = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in away}
    command = [sys.executable, *python, shipped("maps").parent / "main.py", *arguments]
    return subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True)


def test_a_blocked_shot_is_an_answer(hexsight):
    status, out, err = hexsight("sight", HIDDEN, *PAIR, "--json")
    answer = json.loads(out)
    assert (status, err) == (0, "")
    assert [answer[key] for key in ("clear", "visible_fraction", "gap_mm", "witness")] == [
        False,
        0,
        0,
        None,
    ]
    assert (
        answer["blockers"][0].items() >= {"kind": "underbrush-9", "at": [1, 0], "level": 1}.items()
    )


@pytest.mark.skipif(not trimesh.ray.has_embree, reason="trimesh casts rays with Embree")
def test_another_program_can_check_the_witness_in_the_scene(hexsight, tmp_path):
    _, out, _ = hexsight("sight", SEEN, *PAIR, "--json", "--scene", tmp_path / "shot.glb")
    answer, scene = json.loads(out), trimesh.load(tmp_path / "shot.glb")
    eye, witness = (np.array([x, z, -y]) / 1000 for x, y, z in (answer["eye"], answer["witness"]))
    nearest = {}
    for node in scene.graph.nodes_geometry:
        matrix, name = scene.graph[node]
        mesh = scene.geometry[name].copy().apply_transform(matrix).apply_scale(1000)
        hits, _, _ = mesh.ray.intersects_location([eye * 1000], [witness - eye])
        nearest[node] = min((np.linalg.norm(hit - eye * 1000) for hit in hits), default=np.inf)
    assert min(nearest, key=nearest.get) == "hit-zone"
    assert nearest["hit-zone"] == pytest.approx(np.linalg.norm(witness - eye) * 1000, abs=0.02)
    assert [node for node in nearest if "hit-zone" in node] == ["hit-zone"]
    assert any("canopy" in node for node in nearest)


@pytest.mark.parametrize("command", ["sight", "attack"])
def test_json_gives_a_close_call_and_the_turn_that_opens_a_shot(hexsight, tmp_path, command):
    close = json.loads(hexsight(command, SEEN, *PAIR, "--json")[1])
    assert (close["answer"], close["clear"]) == ("close call", True)
    assert "plants" in close["close_call"]["doubts"] and not close["close_call"]["is_firm"]
    builder.save(
        builder.Battlefield(Piece("grass-1", (q, 0)) for q in range(5)), tmp_path / "m.yaml"
    )
    pair = "--from", "syvarris@0,0:3", "--to", "sonlen@4,0"
    backwards = json.loads(hexsight(command, tmp_path / "m.yaml", *pair, "--json")[1])
    assert backwards["answer"] == "blocked"
    assert backwards["clear_if_turned"] == {"turn": 0, "at": [0, 0]}


def test_the_picture_and_the_evidence_sheet(hexsight, tmp_path):
    picture, sheet = tmp_path / "shot.png", tmp_path / "sheet.png"
    status, out, _ = hexsight("sight", SEEN, *PAIR, "--picture", picture, "--evidence", sheet)
    assert status == 0 and "Close call: Sonlen" in out and " of 12 " in out
    for path in (picture, sheet):
        pixels = np.asarray(Image.open(path)).astype(int)
        is_ray = abs(pixels[..., :3] - (242, 176, 30)).max(axis=2) < 12  # amber
        assert is_ray.sum() > 150


def test_the_pictures_lie_on_the_printed_evidence_sheet(hexsight, tmp_path):
    require(shutil.which("pdftoppm"), "pdftoppm is not installed")
    assert hexsight("sight", SEEN, *PAIR, "--evidence", tmp_path / "sheet.pdf")[0] == 0
    subprocess.run(
        ["pdftoppm", "-r", "30", "-singlefile", "sheet.pdf", "page"], cwd=tmp_path, check=True
    )
    page = np.asarray(Image.open(tmp_path / "page.ppm").convert("L"))
    rows, columns = page.shape
    overview = page[rows // 5 : rows * 2 // 5, columns // 5 : columns * 4 // 5]
    assert (overview < 250).mean() > 0.9


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("sight", HIDDEN, "--from", "sonlen@1,0", "--to", "Marro Stinger"), "Jungle Piece"),
        (("sight", HIDDEN, "--from", "sonlen@40,0", "--to", "Marro Stinger"), "no tile"),
        (("sight", HIDDEN, "--from", "sonlan@0,0", "--to", "Marro Stinger"), "'sonlen'"),
        (("sight", HIDDEN, *PAIR, "--picture", "no/such/folder/a.png"), "folder"),
        (("render", HIDDEN, HIDDEN), ".png"),
        (("sihgt",), "'sight'"),
    ],
)
def test_bad_input_gets_one_message(hexsight, arguments, cause):
    status, out, err = hexsight(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_commands_that_draw_nothing_load_neither_panda3d_nor_qt():
    imports = run_alone("sight", SEEN, *PAIR, python=("-X", "importtime")).stderr
    assert "shapely" in imports and "panda3d" not in imports and "PySide6" not in imports


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
class TestWithoutAWindow:
    def test_the_demo_settles_its_shot_in_the_terminal(self, tmp_path):
        done = run_alone("demo", cwd=tmp_path)
        assert done.returncode == 0 and "of the Hit Zone shows" in done.stdout
        assert Image.open(tmp_path / "hexsight-demo.png").width > 1000

    def test_no_display_is_named(self):
        done = run_alone(SEEN)
        assert done.returncode == 2 and done.stderr.count("\n") == 1 and "no display" in done.stderr

    def test_missing_qt_libraries_are_named(self, hexsight, monkeypatch):
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        monkeypatch.setenv("DISPLAY", "unused")
        monkeypatch.setattr(preflight, "_loads", lambda name: "cursor" not in name)
        status, _, err = hexsight()
        assert status == 2 and err.endswith("apt install libxcb-cursor0\n")

    def test_the_launcher_goes_in_the_users_menu(self, hexsight, monkeypatch, tmp_path):
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        hexsight("launcher")
        entry = (tmp_path / "applications" / "hexsight.desktop").read_text()
        assert f'Exec="{sys.executable}" -m builder open %f' in entry
