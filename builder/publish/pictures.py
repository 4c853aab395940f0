"""Saves a picture."""

import io
from pathlib import Path

from PIL import Image

from builder.model.atomic import write_atomically
from builder.model.errors import HexsightError


def save_png(image: Image.Image, path: Path) -> None:
    # This also keeps a slip of the arguments from replacing a map with a picture.
    if path.suffix.lower() != ".png":
        raise HexsightError(f"cannot write {path}: a picture's name ends in .png.")
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    write_atomically(path, file.getvalue())
