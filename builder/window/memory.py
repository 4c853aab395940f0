"""Hands freed memory back to the system."""

import ctypes
import sys
from contextlib import suppress


def release_free_memory() -> None:
    """glibc keeps what a large map freed, hundreds of MB, for as long as the process runs."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # other C libraries have no such call, and no need
            ctypes.CDLL(None).malloc_trim(0)
