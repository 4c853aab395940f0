"""The first screen's pictures, which `tools/draw_first_screen.py` draws ahead of time."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QPixmap

from builder.support.resources import shipped
from builder.window.widgets import pixmap_of

SCALE = 2  # of the stored pictures


def picture_path(name: str) -> Path:
    return shipped("assets") / "pictures" / f"{name}.webp"


def stored_picture(name: str) -> QPixmap:
    with Image.open(picture_path(name)) as picture:
        return pixmap_of(picture, SCALE)
