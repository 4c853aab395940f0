"""Lets go of what earlier maps, games and jobs took, and hands it back to the system."""

import ctypes
import gc
import linecache
import sys
import time
from contextlib import suppress

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from builder.shapes.caches import forget_shapes
from builder.shapes.miniatures.measured import measured_shape
from builder.shapes.recipes import piece_shape
from builder.window.widgets import single_shot

MOST_FIGURES, MOST_KINDS = 8, 48  # whose shapes are kept from one map or game to the next
_PAUSE_MS = 1000
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # the numbers of settings in glibc
_SECONDS_A_COLLECTION = 10


class MemoryTrimmer:
    """Two things would keep memory that nothing uses.

    A game and its rules are a cycle, and Python times its collections by the number of objects,
    not by the size of their arrays. And glibc keeps what has been freed.
    """

    def __init__(self, parent: QObject) -> None:
        self.timer = single_shot(parent, _PAUSE_MS, self._trim)
        self._collect_at = 0.0

    def trim_soon(self) -> None:
        """However busy the user is; but an idle window is never woken."""
        if not self.timer.isActive():
            self.timer.start()

    def clear_out(self) -> None:
        """For when another map or game takes the place of the last."""
        figures, kinds = (each.cache_info().currsize for each in (measured_shape, piece_shape))
        if figures > MOST_FIGURES or kinds > MOST_KINDS:
            forget_shapes()
        self._collect_at = 0.0
        self.trim_soon()

    def _trim(self) -> None:
        if time.monotonic() >= self._collect_at and not QGuiApplication.mouseButtons():
            self._collect_at = time.monotonic() + _SECONDS_A_COLLECTION
            linecache.clearcache()  # PySide reads the source of each module that is imported
            gc.collect()
        _call_glibc("malloc_trim", 0)


def keep_the_heap_small() -> None:
    """Call it before any thread starts. Each would get a heap that the others cannot reuse."""
    _call_glibc("mallopt", _ARENA_MAX, 1)
    # A larger array goes back to the system once it is freed, and leaves no hole in the heap.
    _call_glibc("mallopt", _MMAP_THRESHOLD, 4 << 20)
    _call_glibc("mallopt", _TRIM_THRESHOLD, 16 << 20)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # other C libraries have no such call, and no need
            getattr(ctypes.CDLL(None), name)(*arguments)
