"""Pictures as files: their kinds, their usual sizes, and saving one."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from builder.formats.overwriting import write_output
from builder.support.errors import HexsightError

if TYPE_CHECKING:  # commands and the API read this module as they start
    from PIL import Image

PICTURE_SIZE, ANIMATION_SIZE = (1600, 1000), (600, 400)
TURN_FRAMES, TURN_SECONDS = 50, 6
ANIMATIONS = {".gif": "GIF animation", ".webp": "WebP animation"}


def is_animation(suffix: str) -> bool:
    return suffix.lower() in ANIMATIONS


def require_picture_name(path: Path) -> None:
    if path.suffix.lower() != ".png" and not is_animation(path.suffix):
        raise HexsightError(
            f"cannot write {path}: a picture's name ends in .png, and an animation's in .gif or"
            " .webp."
        )


def png_bytes(image: "Image.Image", dots_per_inch: int | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3, dpi=dots_per_inch and (dots_per_inch,) * 2)
    return file.getvalue()


def save_png(image: "Image.Image", path: Path, force: bool = False) -> None:
    if path.suffix.lower() != ".png":
        raise HexsightError(f"cannot write {path}: a picture's name ends in .png.")
    write_output(path, png_bytes(image), force)
