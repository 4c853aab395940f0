# PyInstaller's recipe for all three systems. `python -m tools.packaging.build` runs it.
# The parts for Windows and macOS are untried.

import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from builder import __version__
from tools.packaging import contents, icon, notices

work = Path(workpath)
binaries = [(str(path), "panda3d") for path in contents.display_plugins()]
if sys.platform == "win32":  # OR-Tools loads its DLLs by path, and Panda3D's plug-ins have theirs
    binaries += collect_dynamic_libs("ortools")
    binaries += collect_dynamic_libs("panda3d", search_patterns=["libp3windisplay.dll", "cg*.dll"])

found = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    pathex=[str(contents.ROOT)],
    binaries=binaries,
    datas=[
        *((str(path), str(folder)) for path, folder in contents.data_files()),
        *collect_data_files("panda3d", includes=["etc/*.prc"]),
    ],
    # Compiled modules import others where PyInstaller cannot see it.
    hiddenimports=[
        *contents.modules(),
        *(collect_submodules("embreex") if "embreex" in contents.libraries() else []),
        *collect_submodules("msgspec"),
        "ortools.util.python.sorted_interval_list",
    ],
    excludes=contents.excluded_modules(),
)
binaries, datas = (
    [(target, source, kind) for target, source, kind in files if contents.is_shipped(target, kind)]
    for files in (found.binaries, found.datas)
)
scripts = found.scripts
if sys.platform == "linux":
    # This hook would load Qt in every command and worker, and pass our plug-ins to other programs.
    scripts = [script for script in scripts if script[0] != "pyi_rth_pyside6"]

notices.write(
    work / "licences",
    [Path(source) for target, source, kind in binaries if contents.is_system_library(target)],
)
datas += Tree(str(work / "licences"), prefix="licences")

code = PYZ(found.pure)
picture = None if sys.platform == "linux" else str(icon.write(work))


def program(name, **how):
    return EXE(code, scripts, name=name, icon=picture, exclude_binaries=True, upx=False, **how)


programs = [program("hexsight", console=True)]
if sys.platform != "linux":
    # On macOS, a file that is opened with the app becomes its argument.
    programs += [program("hexsight-window", console=False, argv_emulation=sys.platform == "darwin")]
folder = COLLECT(*programs, binaries, datas, name="hexsight", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hexsight.app",
        icon=picture,
        version=__version__,
        bundle_identifier="hexsight.Hexsight",
        info_plist={
            "CFBundleExecutable": "hexsight-window",
            "LSBackgroundOnly": False,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Heroscape map",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeExtensions": ["yaml", "yml", "hsc", "json", "gz"],
                    "LSHandlerRank": "Alternate",  # other programs use these endings too
                }
            ],
        },
    )
