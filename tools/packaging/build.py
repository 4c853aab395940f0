"""Builds the app that needs no Python, for the system that this runs on, in `dist/`.

python -m tools.packaging.build [--no-archive]
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from builder import __version__
from tools.packaging.contents import ROOT

DIST = ROOT / "dist"
FOLDER = DIST / ("Hexsight.app" if sys.platform == "darwin" else "hexsight")
PROGRAM = FOLDER / {"darwin": "Contents/MacOS/hexsight", "win32": "hexsight.exe"}.get(
    sys.platform, "hexsight"
)
_SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
_STEM = f"hexsight-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
ARCHIVE = DIST / (f"{_STEM}.zip" if sys.platform == "win32" else f"{_STEM}.tar.gz")


def build() -> None:
    recipe = Path(__file__).with_name("hexsight.spec")
    places = ("--distpath", DIST, "--workpath", ROOT / "build")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    if subprocess.run([*command, *places, recipe], cwd=ROOT).returncode:
        sys.exit("The app was not built.")
    if sys.platform != "darwin":  # where people will see them; a signed bundle must not change
        (FOLDER / "_internal" / "licences").rename(FOLDER / "licences")


def pack() -> None:
    if sys.platform == "win32":
        shutil.make_archive(str(DIST / _STEM), "zip", DIST, FOLDER.name)
        return
    # Unlike a zip file, this keeps links and the right to run.
    with tarfile.open(ARCHIVE, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--no-archive", action="store_true", help="make only the folder")
    wants_archive = not parser.parse_args().no_archive
    ARCHIVE.unlink(missing_ok=True)
    build()
    print(f"Built {PROGRAM}")
    if wants_archive:
        pack()
        print(f"Packed {ARCHIVE}")
