"""The recipe of the packaged app. `tools/packaging/smoke.py` tries the app itself."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from builder.formats.table import FORMATS
from builder.support.resources import shipped
from tools.packaging import contents, icon
from tools.packaging.entry import hide_bundle

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="this is for Linux")


def test_modules_that_are_imported_by_name_are_packed():
    by_name = {module for row in FORMATS for module in (row.reader, row.writer) if module}
    assert by_name | {"builder.api", "builder.cli.commands.fit"} <= set(contents.modules())


@pytest.mark.parametrize("folder", ["assets", "maps", "docs"])
def test_data_goes_where_the_app_looks_for_it(folder):
    packed = {place / path.name for path, place in contents.data_files()}
    kinds = {".yaml", ".md", ".png", ".svg", ".ttf", ".json", ".vert", ".frag", ".glsl"}
    files = [path for path in shipped(folder).rglob("*") if path.suffix in kinds]
    assert files
    assert {Path("builder", folder, path.relative_to(shipped(folder))) for path in files} <= packed


def test_nothing_that_we_import_needs_what_is_left_out():
    """Imports inside functions count too."""
    statements = {
        ast.unparse(node)
        for path in (contents.ROOT / "builder").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    skipped = ("builder", "__future__", *(() if "embreex" in contents.libraries() else ["embreex"]))
    code = f"import sys; sys.modules.update(dict.fromkeys({contents.excluded_modules()}))\n"
    code += "\n".join(sorted(s for s in statements if not s.split()[1].startswith(skipped)))
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@on_linux
def test_the_graphics_driver_keeps_the_systems_libraries():
    for target in ("libstdc++.so.6", "libgcc_s.so.1", "libX11.so.6", "ortools/.libs/libz.so.1"):
        assert not contents.is_shipped(target, "BINARY")
    for target in ("libxcb-cursor.so.0", "PySide6/Qt/plugins/platforms/libqwayland.so"):
        assert contents.is_shipped(target, "BINARY")
    assert len(contents.display_plugins()) == 3


@pytest.mark.parametrize("users_own", [None, "/opt/lib"])
def test_a_program_that_the_app_starts_gets_the_users_library_path(users_own):
    environment = {"LD_LIBRARY_PATH": "/app/_internal"}
    if users_own:
        environment["LD_LIBRARY_PATH_ORIG"] = users_own
    hide_bundle(environment)
    assert environment.get("LD_LIBRARY_PATH") == users_own


@pytest.mark.parametrize(("platform", "kind"), [("win32", "ICO"), ("darwin", "ICNS")])
def test_the_icon_is_a_green_hex_with_clear_corners(tmp_path, platform, kind):
    with Image.open(icon.write(tmp_path, platform)) as picture:
        assert picture.format == kind
        small = picture.convert("RGBA").resize((64, 64))
    assert small.getpixel((2, 2))[3] == 0
    assert small.getpixel((32, 10)) == pytest.approx((0x3F, 0x8F, 0x45, 255), abs=3)


@on_linux
def test_the_packaged_apps_menu_entry_names_no_python_module(hexsight, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    hexsight("launcher")
    entry = (tmp_path / "applications" / "hexsight.desktop").read_text()
    assert f'Exec="{sys.executable}" open %f' in entry
