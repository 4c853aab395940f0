"""Long work on all cores, with progress and a way to stop it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Event
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


class Cancelled(Exception):
    """The work was told to stop."""


@dataclass(frozen=True)
class Progress:
    """`report` hears the share that is done, from 0 to 1, on the thread that began the work."""

    report: Callable[[float], object] = lambda share: None
    stopped: Event = field(default_factory=Event)

    def check(self) -> None:
        if self.stopped.is_set():
            raise Cancelled

    def part(self, number: int, of: int) -> "Progress":
        """For one of so many equal parts of the work, numbered from 0."""
        return Progress(lambda share: self.report((number + share) / of), self.stopped)


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Task], Result], tasks: Sequence[Task], progress: Progress
) -> list[Result]:
    """Results in the order of the tasks. Threads suffice: Embree and numpy release the GIL."""
    results = []
    pool = ThreadPoolExecutor(cores(), thread_name_prefix="hexsight-analysis")
    try:
        for result in pool.map(work, tasks):
            progress.check()
            results.append(result)
            progress.report(len(results) / len(tasks))
    except KeyboardInterrupt:
        progress.stopped.set()  # or the other threads would finish their tasks first
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return results
