"""Long work in other processes, which can be stopped at once and never outlive this one.

The standard pools can neither stop one running task nor pass on what it has found so far.
"""

import ctypes
import multiprocessing
import os
import pickle
import signal
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from types import ModuleType
from typing import Any, Generic, Self, TypeVar

from builder.support.errors import HexsightError
from builder.support.progress import Progress, cores

Task = TypeVar("Task")
Result = TypeVar("Result")
Tell = Callable[[Result], None]

_SPAWN = multiprocessing.get_context("spawn")  # all that Windows has, and safe beside Qt's threads
_CHECK_SECONDS = 0.05
IDLE_SECONDS = 20.0  # that a worker waits for another task
_NICENESS = 5
_SET_PARENT_DEATH_SIGNAL = 1  # for Linux's prctl
_STARTING = Lock()


@dataclass(frozen=True)
class Outcome(Generic[Task, Result]):
    """What a task has found. Its last outcome is final, and has either a result or an error."""

    task: Task
    result: Result | None = None
    error: Exception | None = None
    is_final: bool = True


class Workers(Generic[Task, Result]):
    """Runs `work(task, tell)` for each task, where `tell` sends back an early result.

    `work` is a function of a module that imports no Qt. Tasks and results are
    pickled. A worker starts when it is needed and serves many tasks, so a result must depend on
    its task alone. Use it from one thread: on Linux the workers end when that thread does.
    """

    def __init__(
        self, work: Callable[[Task, Tell[Result]], Result], count: int | None = None
    ) -> None:
        self._work, self._count = work, count or cores()
        self._waiting: deque[Task] = deque()
        self._busy: dict[_Worker, Task] = {}
        self._idle: dict[_Worker, float] = {}  # and since when

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def running(self) -> list[Task]:
        return list(self._busy.values())

    def add(self, tasks: Iterable[Task], *, first: bool = False) -> None:
        """With `first`, they go before the tasks that are waiting."""
        if first:
            self._waiting.extendleft(reversed(list(tasks)))
        else:
            self._waiting.extend(tasks)
        self._hand_out()

    def poll(self, seconds: float = 0) -> list[Outcome[Task, Result]]:
        """What has come in. Waits that long if nothing has. It also ends workers long idle."""
        ready = wait([worker.pipe for worker in self._busy], seconds)
        outcomes = [self._receive(worker) for worker in list(self._busy) if worker.pipe in ready]
        self._hand_out()
        self.end_idle(IDLE_SECONDS)
        return outcomes

    def outcomes(self, progress: Progress) -> Iterator[Outcome[Task, Result]]:
        """Each as it comes, until every task has ended. Reports the share that has."""
        ended = 0
        try:
            while self._busy:
                progress.check()
                for outcome in self.poll(_CHECK_SECONDS):
                    ended += outcome.is_final
                    progress.report(ended / (ended + len(self._busy) + len(self._waiting)))
                    yield outcome
        finally:
            self.cancel()

    def cancel(self, is_unwanted: Callable[[Task], bool] = lambda task: True) -> None:
        """Nothing more is heard of these tasks, whether they were running or waiting."""
        self._waiting = deque(task for task in self._waiting if not is_unwanted(task))
        for worker, task in list(self._busy.items()):
            if is_unwanted(task):
                del self._busy[worker]
                worker.stop()
        self._hand_out()

    def close(self) -> None:
        self.cancel()
        self.end_idle()

    def end_idle(self, seconds: float = 0) -> None:
        """Frees the memory of those that have had no task for so long."""
        for worker, since in list(self._idle.items()):
            if time.monotonic() - since >= seconds:
                del self._idle[worker]
                worker.stop()

    def _hand_out(self) -> None:
        while self._waiting and len(self._busy) < self._count:
            worker = self._idle.popitem()[0] if self._idle else _Worker(self._work)
            task = self._busy[worker] = self._waiting.popleft()
            with suppress(OSError):  # it has died, as the next poll will say
                worker.pipe.send(task)

    def _receive(self, worker: "_Worker") -> Outcome[Task, Result]:
        task = self._busy[worker]
        try:
            result, error, is_final = worker.pipe.recv()
        except (EOFError, OSError):
            del self._busy[worker]
            worker.stop()
            cause = "a worker process ended unexpectedly. The machine may be short of memory."
            return Outcome(task, error=HexsightError(cause))
        if is_final:
            del self._busy[worker]
            self._idle[worker] = time.monotonic()
        return Outcome(task, result, error, is_final)


class _Worker:
    def __init__(self, work: Callable[..., object]) -> None:
        self.pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_begin, args=(theirs,), daemon=True)
        sent = pickle.dumps(work)  # not an argument, so that its slow imports come after `_begin`
        with nullcontext() if b"__main__" in sent else _without_main():
            self._process.start()
        theirs.close()
        with suppress(OSError):
            self.pipe.send_bytes(sent)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


@contextmanager
def _without_main() -> Iterator[None]:
    """A new process runs its parent's script again, which one with no guard cannot bear."""
    with _STARTING:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _begin(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to act on
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the other cores have workers of their own
    _end_with_parent()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)  # so that the window comes first
    with suppress(EOFError, OSError):  # the parent has gone
        _serve(pipe.recv(), pipe)


def _serve(work: Callable[..., object], pipe: "Connection[Any, Any]") -> None:
    while True:
        task = pipe.recv()
        try:
            pipe.send((work(task, lambda early: pipe.send((early, None, False))), None, True))
        except Exception as error:
            if not isinstance(error, HexsightError):  # pickling drops the traceback
                error.add_note(traceback.format_exc())
            pipe.send((None, error, True))


def _end_with_parent() -> None:
    """The system closes a dead parent's end of a pipe, however it died.

    A thread that waits for that cannot run while a library holds the interpreter, as a slow import
    does. So Linux, which can, is also asked to do the killing.
    """
    parent = multiprocessing.parent_process()
    assert parent
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))

    def follow(seconds: float | None = None) -> None:
        if wait([parent.sentinel], seconds):
            os._exit(1)

    follow(0)  # it may have died while this process was starting
    Thread(target=follow, daemon=True).start()
