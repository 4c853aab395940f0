"""Watches a virtual screen until the app has drawn a map on it. Linux only."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

_PATIENCE = 120  # seconds
_MIDDLE = (400, 200, 880, 520)  # of the screen, where there are no panels


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Gives the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def wait_for_map(app: subprocess.Popen, display: str) -> None:
    """The map must be a green one, since green is what the window's own parts lack."""
    deadline = time.monotonic() + _PATIENCE
    while app.poll() is None and time.monotonic() < deadline:
        red, green, blue = np.asarray(ImageGrab.grab(_MIDDLE, xdisplay=display), int).T
        if np.mean(green > np.maximum(red, blue) + 15) > 0.05:
            return
        time.sleep(0.04)
    raise RuntimeError(f"No map was drawn. The app's exit status: {app.poll()}")
