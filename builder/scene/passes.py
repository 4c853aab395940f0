"""Smooth edges and soft shadows, by averaging passes that each differ a little.

One pass costs no more than a plain frame, so a window can show the first at once and stop
whenever the user moves.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from builder.scene.renderer import Pixels

FULL_QUALITY = 12


@dataclass(frozen=True)
class Pass:
    jitter: tuple[float, float]  # pixels
    wander: tuple[float, float]  # within the unit disc


def nth_pass(index: int) -> Pass:
    """Evenly spread however many are taken; the first is dead centre."""
    x, y = ((0.5 + index * step) % 1 - 0.5 for step in (0.7548776662, 0.5698402910))
    radius, angle = math.sqrt(index * 0.381966 % 1), index * 1.93
    return Pass((x * 1.15, y * 1.15), (radius * math.cos(angle), radius * math.sin(angle)))


class Average:
    def __init__(self, first: Pixels) -> None:
        self._sum = first.astype(np.uint16)
        self.count = 1

    def add(self, pixels: Pixels) -> None:
        self._sum += pixels
        self.count += 1

    @property
    def pixels(self) -> Pixels:
        return (self._sum // self.count).astype(np.uint8)


def to_image(pixels: Pixels, transparent: bool = False) -> Image.Image:
    """`transparent` is for pictures drawn on a clear backdrop."""
    height, width, _ = pixels.shape
    mode, layout = ("RGBA", "BGRa") if transparent else ("RGB", "BGRX")
    return Image.frombytes(mode, (width, height), pixels.tobytes(), "raw", layout)
