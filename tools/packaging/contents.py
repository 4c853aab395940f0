"""What goes into the packaged app, and what is left out."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

# Our libraries import these only for features that we never use.
UNUSED_MODULES = (
    *("curses", "readline", "sqlite3", "tkinter", "_hashlib", "ssl", "_ssl"),
    *("pygments", "pandas.io.formats.style"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL.ImageQt", "PIL.ImageTk", "PySide6.QtNetwork"),
    *("scipy.fft", "scipy.integrate", "scipy.interpolate", "scipy.io", "scipy.optimize"),
    *("scipy.signal", "scipy.stats"),
)
_QT_PLUGINS = re.compile(
    r"iconengines/|styles/|platformthemes/.*portal|platforminputcontexts/.*(compose|ibus)"
    r"|imageformats/(lib)?q(gif|jpeg|svg|webp)|platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
_QT_LIBRARIES = re.compile(r"Qt6?(Core|DBus|Gui|Svg|Widgets|XcbQpa|WaylandClient)\b")
# Linux: the user's graphics driver is loaded into our process, and needs the C++, X and font
# libraries that it was built with. So only these come from the building system: Python's own, and
# small ones that Qt needs and a desktop may lack. The two of xkbcommon must be of one version.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(python[\d.]+|ffi|bz2|mpdec|xkbcommon(-x11)?"
    r"|xcb-(cursor|icccm|image|keysyms|render|render-util|shape|util|xkb))\.so"
)
# Wheels bring these under the system's own names, and would hide its newer ones from the driver.
_SHADOWING = ("libz.so.1", "libXau.so.6", "libxcb.so.1")


def modules() -> list[str]:
    """Every module of ours, since commands and formats are imported by name."""
    paths = sorted(path.relative_to(ROOT) for path in (ROOT / "builder").rglob("*.py"))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[Path, Path]]:
    """Each file that a wheel carries beside the code, and the folder that it goes to."""
    folders = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (path, (target / path.relative_to(ROOT / source)).parent)
        for source, target in folders.items()
        for path in (sorted((ROOT / source).rglob("*")) or [ROOT / source])
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]


def display_plugins() -> list[Path]:
    """Panda3D loads these by name. Not every system has all three."""
    folder = Path(str(metadata.distribution("panda3d").locate_file("panda3d")))
    names = ("pandagl", "p3headlessgl", "p3tinydisplay")
    return [path for name in names for path in folder.glob(f"lib{name}.*")]


def libraries() -> dict[str, metadata.Distribution]:
    """Hexsight's dependencies on this system, and theirs."""
    found: dict[str, metadata.Distribution] = {}
    waiting = list(PROJECT["project"]["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            waiting += found[name].requires or []
    return dict(sorted(found.items()))


def excluded_modules() -> list[str]:
    """With whatever else is installed, so that a developer's tools do not change the app."""
    needed = {*libraries(), "hexsight", "pyinstaller", "pyinstaller-hooks-contrib"}
    others = [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and needed.isdisjoint(map(canonicalize_name, owners))
    ]
    return sorted({*UNUSED_MODULES, *others} - {"builder"})


def is_system_library(target: str) -> bool:
    """A wheel's files keep their folders, so only the building system's own lie at the top."""
    return sys.platform == "linux" and "/" not in target and target.startswith("lib")


def is_shipped(target: str, kind: str) -> bool:
    """Whether to keep a file that PyInstaller has found. `target` is its path in the app."""
    path, name = PurePath(target).as_posix(), PurePath(target).name
    if name in _SHADOWING:
        return False
    if "PySide6/" in path and "/translations/" in path:
        return False
    if "PySide6/" in path and "/plugins/" in path:
        return bool(_QT_PLUGINS.match(path.partition("/plugins/")[2]))
    if name.startswith("libQt6"):
        return bool(_QT_LIBRARIES.search(path))
    if kind == "BINARY" and is_system_library(path):
        return bool(_SYSTEM_LIBRARIES.match(path))
    return True
