"""Long work, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

Result = TypeVar("Result")


class Job:
    """What running work sees: whether to stop, and a way back to the window's thread."""

    def __init__(self, post: Callable[[object], None]) -> None:
        self._post = post
        self.stopped = Event()

    def tell(self, callback: Callable[[], object]) -> None:
        """Run a callback on the window's thread, unless the job is cancelled before then."""
        self._post(lambda: self.stopped.is_set() or callback())


class Jobs(QObject):
    """One job to a name: starting another cancels the first. Give work a snapshot of the map."""

    long_work_begins = Signal()  # sent at once
    ended = Signal()  # any job, even one that was cancelled
    _posted = Signal(object)

    def __init__(self, parent: QObject, failed: Callable[[BaseException], None]) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=6, thread_name_prefix="hexsight")
        self._running: dict[str, Job] = {}
        self._failed, self._is_closed = failed, False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not self._running

    def start(
        self,
        name: str,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        *,
        is_long: bool = False,
    ) -> None:
        if self._is_closed:  # by a change that was still on its way to its listeners
            return
        self.cancel(name)
        if is_long:
            self.long_work_begins.emit()
        job = self._running[name] = Job(self._posted.emit)

        def finish(callback: Callable[[], object]) -> None:
            job.tell(lambda: (self._running.pop(name), callback()))

        def run() -> None:
            try:
                if not job.stopped.is_set():
                    result = work(job)
                    finish(lambda: done(result))
            except Exception as error:
                finish(partial(self._failed, error))
            self._posted.emit(self.ended.emit)

        self._pool.submit(run)

    def cancel(self, name: str) -> None:
        if job := self._running.pop(name, None):
            job.stopped.set()

    def close(self) -> None:
        self._is_closed = True
        for name in list(self._running):
            self.cancel(name)
        self._pool.shutdown()

    def _deliver(self, callback: Callable[[], object]) -> None:
        callback()
