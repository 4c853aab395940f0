"""Random use of the window, with long work in between."""

import sys
import time
from itertools import cycle
from statistics import median

import psutil

from benchmarks.endurance.confinement import confine, keep_links_in
from benchmarks.endurance.long_work import LongWork
from benchmarks.endurance.memory import MemoryWatch, workers_of
from benchmarks.endurance.monkey import Monkey, watch_for_faults
from benchmarks.measuring import percentile, report
from benchmarks.screen import open_window, pump

MOST_MB = 700
_BETWEEN = 200  # random actions, before each piece of long work


def random_use(folder, actions, seed, between=_BETWEEN):
    confine(folder)
    faults, window = watch_for_faults(), open_window()
    keep_links_in(window)
    window.resize(1100, 640)
    pump(1)
    monkey, memory, start = Monkey(window, folder, seed), MemoryWatch(), time.monotonic()
    work = LongWork(monkey, folder)
    report("Memory at the start", memory.resident, "MB")
    for kind in cycle(work.kinds):
        if monkey.actions >= actions:
            break
        seen = len(memory.samples)
        try:
            for _ in range(between):
                monkey.act()
            work.do(kind)
        except Exception:
            sys.excepthook(*sys.exc_info())
        when = f"{monkey.actions:,} actions, {time.monotonic() - start:,.0f} s"
        peak = max(memory.samples[seen:], default=0)
        report(f"Memory after {when}, {kind.__name__} (peak {peak:.0f})", memory.resident, "MB")
    memory.stop()
    for outcome, count in work.counts.items():
        report(outcome, count, "", at_least=1)
    print("Dialogs met:", ", ".join(sorted(monkey.dialogs)))
    _report_memory(memory)
    window.workspace.close()
    left = [each for each in workers_of(psutil.Process()) if "tracker" not in str(each.cmdline())]
    report("Workers left once the window has closed", len(left), "", 0)
    report("Unexpected exceptions", len(faults), "", 0)


def _report_memory(memory):
    samples, third = memory.samples, len(memory.samples) // 3
    middle, last = median(samples[third : 2 * third]), median(samples[2 * third :])
    report("Window's memory, median over the last third", last, "MB", MOST_MB)
    report("Its growth over the middle third's", (last / middle - 1) * 100, "%", 10)
    report("Window's memory, 95th percentile", percentile(samples, 0.95), "MB", MOST_MB)
    report("Window's memory, peak", max(samples), "MB", MOST_MB)
    report("Peak of the window and its workers together (PSS)", memory.peak_with_workers, "MB")
