"""Watches the memory of this process, and of its workers."""

from contextlib import suppress
from threading import Event, Thread

import psutil

_SECONDS = 0.25  # between two looks


def workers_of(process: psutil.Process) -> list[psutil.Process]:
    """With multiprocessing's resource tracker."""
    found = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            if child.status() != psutil.STATUS_ZOMBIE and child.name() != "Xvfb":
                found.append(child)
    return found


class MemoryWatch:
    """In MB. With workers, a page that several processes share counts once (PSS, on Linux)."""

    def __init__(self):
        self._process, self._stopped = psutil.Process(), Event()
        self.samples, self.peak_with_workers = [], 0.0
        Thread(target=self._watch, daemon=True).start()

    @property
    def resident(self):
        return self._process.memory_info().rss / 1e6

    def stop(self):
        self._stopped.set()

    def _watch(self):
        while not self._stopped.wait(_SECONDS):
            self.samples.append(self.resident)
            if len(self.samples) % 4 == 0:  # reading every page takes a while
                together = sum(map(_share, [self._process, *workers_of(self._process)]))
                self.peak_with_workers = max(self.peak_with_workers, together)


def _share(process):
    try:
        memory = process.memory_full_info()
    except psutil.Error:  # it has just ended
        return 0
    return getattr(memory, "pss", memory.uss) / 1e6
