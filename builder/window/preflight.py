"""Checks that a window can open, since Qt would abort rather than say what is missing."""

import ctypes
import os
import sys
from pathlib import Path

from builder.support.errors import HexsightError

# Each library that Qt needs on X11, and the Debian or Ubuntu package that holds it.
_QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WITHOUT_A_WINDOW = "The commands in `hexsight --help` need no window."


def require_window() -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and os.environ.get("WAYLAND_DISPLAY") and _wayland_socket().exists():
        platform = "wayland"  # without the socket, Qt goes on to X11
    is_connected = "WAYLAND_SOCKET" in os.environ  # as when a compositor starts us itself
    if platform == "wayland" and not is_connected and not _wayland_socket().exists():
        raise HexsightError(
            f"there is no Wayland display at {_wayland_socket()}. Check WAYLAND_DISPLAY, or unset "
            f"QT_QPA_PLATFORM. {WITHOUT_A_WINDOW}"
        )
    uses_x11 = platform in ("", "xcb")
    if uses_x11 and not os.environ.get("DISPLAY"):
        raise HexsightError(f"there is no display to open a window on. {WITHOUT_A_WINDOW}")
    needed = _QT_LIBRARIES | (_X11_LIBRARIES if uses_x11 else {})
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise HexsightError(
            "the window needs system libraries that are missing. On Debian or Ubuntu, run: "
            f"sudo apt install {' '.join(missing)}"
        )
    if uses_x11 and not _display_answers():
        display = os.environ["DISPLAY"]
        raise HexsightError(f"display {display} does not answer. Check DISPLAY. {WITHOUT_A_WINDOW}")


def _wayland_socket() -> Path:
    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    return Path(folder, os.environ.get("WAYLAND_DISPLAY") or "wayland-0")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server resets when its last client leaves, and would then refuse Qt.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
