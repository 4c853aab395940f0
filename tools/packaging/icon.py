"""The app's icon for Windows and macOS, drawn from `assets/hexsight.svg`."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from builder.support.resources import shipped

_SIDE = 1024


def write(folder: Path, platform: str = sys.platform) -> Path:
    drawn = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(shipped("assets") / "hexsight.svg")).render(painter)
    path = folder / ("hexsight.icns" if platform == "darwin" else "hexsight.ico")
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(drawn.constBits())).save(path)
    return path
