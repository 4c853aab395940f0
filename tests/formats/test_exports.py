import json
import os
import shutil
import subprocess
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import pytmx
import trimesh
from PIL import Image

from builder.formats import files, glb
from builder.formats.exchange import Options
from builder.formats.table import format_named
from builder.model.battlefield import Battlefield
from builder.model.errors import HexsightError
from builder.model.pieces import Piece

VALIDATOR = Path(__file__).resolve().parents[2] / ".ci/node_modules/gltf-validator"
VALIDATE = """
const [validator, file] = process.argv.slice(1);
require(validator).validateBytes(new Uint8Array(require('fs').readFileSync(file)))
  .then(report => console.log(JSON.stringify(report.issues)));
"""
# A 2-hex tile on layer 2, south-east from the origin: west, south, bottom; east, north, top.
TILE = Battlefield([Piece("rock-2", (0, 0), 2, 1)])
TILE_BOUNDS = np.array([[-22.225, -64.158, 9.525], [44.45, 25.663, 19.05 + 1.6]])


def with_z_up(bounds):
    return np.sort(bounds[:, [0, 2, 1]] * (1, -1, 1), axis=0)


def test_khronos_finds_no_fault_in_a_glb(glade, every_kind, tmp_path):
    if not (VALIDATOR.is_dir() and shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run `npm ci` in .ci")
    one_each = Battlefield({piece.kind: piece for piece in every_kind.pieces}.values())
    for field in (glade, one_each, Battlefield()):
        files.save(field, tmp_path / "map.glb")
        command = ["node", "-e", VALIDATE, VALIDATOR, tmp_path / "map.glb"]
        issues = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert issues["numErrors"] == issues["numWarnings"] == 0, issues["messages"][:3]


def test_a_glb_is_in_metres_with_y_up_and_named_parts(glade, tmp_path):
    files.save(TILE, tmp_path / "tile.glb")
    bounds = with_z_up(trimesh.load(tmp_path / "tile.glb").bounds) * 1000
    assert bounds == pytest.approx(TILE_BOUNDS, abs=0.01)
    files.save(glade, tmp_path / "map.glb")
    names = trimesh.load(tmp_path / "map.glb").graph.nodes
    assert {"palm-14 2,1 L1 canopy", "palm-14 2,1 L1 trunk", "Hero 1,1 L1 hit-zone"} <= set(names)


def test_bare_triangles_make_a_named_node(tmp_path):
    triangle = np.array([[[0, 0, 0], [1000, 0, 0], [0, 2000, 3000]]], dtype=float)
    (tmp_path / "scene.glb").write_bytes(glb.dumps([glb.Node("hit-zone", triangle)]))
    mesh = trimesh.load(tmp_path / "scene.glb").geometry["hit-zone"]
    assert mesh.triangles.tolist() == [[[0, 0, 0], [1, 0, 0], [0, 3, -2]]]


@pytest.mark.parametrize(("unit", "mm"), [("mm", 1), ("cm", 10), ("inch", 25.4)])
@pytest.mark.parametrize("format_id", ["obj", "stl"])
def test_a_model_has_its_true_size_in_the_stated_unit(tmp_path, format_id, unit, mm):
    path = tmp_path / f"my tile.{format_id}"
    files.write(TILE, path, format_named(format_id), Options(unit=unit))
    mesh = trimesh.load(path, force="mesh")
    bounds = with_z_up(mesh.bounds) if format_id == "obj" else mesh.bounds
    assert bounds * mm == pytest.approx(TILE_BOUNDS, abs=0.01)
    assert mesh.volume > 0
    assert f"unit: {unit}".encode() in path.read_bytes()[:80]


def test_an_obj_has_its_colours_in_materials_and_in_a_texture(tmp_path):
    files.save(Battlefield([Piece("water-1", (0, 0))]), tmp_path / "pond.obj")
    texture = Image.open(tmp_path / "pond-colours.png")
    for mesh in trimesh.load_scene(tmp_path / "pond.obj").geometry.values():
        red, green, blue = mesh.visual.material.diffuse[:3]
        assert blue > green > red
        red, green, blue = trimesh.visual.uv_to_color(mesh.visual.uv, texture)[:, :3].T
        assert (blue > red).all()


def test_tiled_gets_a_layer_for_each_level(glade, tmp_path):
    files.save(glade, tmp_path / "map.tmx")
    tiled = pytmx.TiledMap(str(tmp_path / "map.tmx"))

    def cells(layer):
        found = tiled.get_layer_by_name(layer).iter_data()
        return {(x, y): tiled.get_tile_properties_by_gid(gid)["type"] for x, y, gid in found if gid}

    assert (tiled.orientation, tiled.staggeraxis, tiled.staggerindex) == ("hexagonal", "y", "odd")
    assert tiled.properties["map_name"] == "Glade <&> Поляна"
    assert len(cells("Level 1")) == 9
    assert cells("Level 1")[3, 1] == "palm-14"
    assert cells("Level 2") == {(1, 1): "rock", (2, 2): "rock"}
    assert cells("Start zones, level 2") == {(2, 0): "start-blue"}
    assert len(tiled.get_layer_by_name("Pieces")) == len(glade.pieces)
    hero = tiled.get_object_by_name("Hero")
    assert (hero.x, hero.y) == (3 * 56, 48 + 32)
    [tileset] = tiled.tilesets
    assert Image.open(tmp_path / tileset.source).size == (56 * tileset.tilecount, 64)


def test_plain_json_follows_its_schema(glade, every_kind, tmp_path):
    for field in (Battlefield(every_kind.pieces[::6]), glade):
        files.save(field, tmp_path / "map.json", "plain-json")
        document = json.loads((tmp_path / "map.json").read_bytes())
        schema = json.loads((tmp_path / document["$schema"]).read_bytes())
        jsonschema.validate(document, schema)
    assert {"at": [2, 0], "level": 0, "terrain": "water"}.items() < document["spaces"][2].items()
    assert document["pieces"][-1]["hexes"] == [[0, 1], [0, 2]]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document | {"pieces": [{"kind": "grass-1"}]}, schema)
    with pytest.raises(HexsightError, match="export for scripts"):
        files.load(tmp_path / "map.json")


@pytest.mark.parametrize("name", ["map.hsc", "map.json"])
def test_a_file_that_could_not_be_opened_again_is_not_written(tmp_path, name):
    scattered = Battlefield([Piece("grass-1", (0, -900)), Piece("grass-1", (0, 900))])
    with pytest.raises(HexsightError, match="over 1,000 hexes across"):
        files.save(scattered, tmp_path / name)
    assert not list(tmp_path.iterdir())
