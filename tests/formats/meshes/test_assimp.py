"""assimp, which many engines and viewers import with, opens each kind of model."""

import re

import numpy as np
import pytest

from builder.formats import files
from builder.model.battlefield import Battlefield
from builder.model.pieces import Piece
from tests.support.meshes import TILE, TILE_BOUNDS, with_z_up
from tests.support.programs import judged_by


def opened(field, folder, format_id):
    """Its report, with each part put in its place and its checks of the data run."""
    path = folder / f"my map.{'obj' if format_id == 'tts' else format_id}"
    files.save(field, path, format_id)
    return judged_by("assimp", "info", path, "-ptv", "-vds")


def triangles(report):
    assert re.search(r"^Primitive Types: +triangles$", report, re.MULTILINE)
    return int(re.search(r"^Faces: +(\d+)", report, re.MULTILINE)[1])


@pytest.mark.parametrize(
    ("format_id", "unit"), [("glb", 1000), ("obj", 1), ("stl", 1), ("tts", 25.4)]
)
def test_a_tile_has_its_true_size(tmp_path, format_id, unit):
    corners = re.findall(r"M..imum point +\((.*)\)", opened(TILE, tmp_path, format_id))
    bounds = np.array([corner.split() for corner in corners], float) * unit
    low, high = bounds if format_id == "stl" else with_z_up(bounds)
    assert high - low == pytest.approx(TILE_BOUNDS[1] - TILE_BOUNDS[0], abs=0.01)


def test_every_format_has_the_triangles_that_an_stl_counts(tmp_path):
    field = Battlefield(
        [Piece("grass-7", (0, 0)), Piece("grass-7", (5, 0)), Piece("sand-2", (9, 0))]
    )
    counts = {triangles(opened(field, tmp_path, each)) for each in ("glb", "obj", "stl")}
    assert counts == {int.from_bytes((tmp_path / "my map.stl").read_bytes()[80:84], "little")}


@pytest.mark.parametrize("format_id", ["obj", "tts"])
def test_the_materials_texture_is_found(tmp_path, format_id):
    report = opened(TILE, tmp_path, format_id)
    [texture] = re.findall(r"Texture Refs:\s+'(.*)'", report)
    assert (tmp_path / texture).is_file()
