"""A process that makes exports and their previews, with a graphics context of its own.

It only returns bytes. Its parent writes them, so stopping it never leaves part of a file.
"""

from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar, cast

from builder.support.progress import Cancelled, Progress
from builder.support.workers import Tell, Workers

Result = TypeVar("Result")
Task = Callable[[Progress], Result]  # is pickled, as is its result


class ExportWorker:
    """Both methods wait, so call them off the window's thread."""

    def __init__(self) -> None:
        self._workers: Workers[Task[Any], Any] = Workers(_perform, count=1)
        self._turn = Lock()

    def make(self, task: Task[Result], progress: Progress) -> Result:
        with self._turn:
            progress.check()
            self._workers.add([task])
            for outcome in self._workers.outcomes(Progress(stopped=progress.stopped)):
                if outcome.error:
                    raise outcome.error
                if outcome.is_final:
                    return cast("Result", outcome.result)
                progress.report(cast("float", outcome.result))
        raise Cancelled

    def close(self) -> None:
        with self._turn:
            self._workers.close()


def _perform(task: Task[Any], tell: Tell[Any]) -> Any:
    return task(Progress(tell))
