"""The exports that are under way. They run one at a time, each in a process of its own."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from builder.formats.exchange import Written
from builder.formats.files import store
from builder.publish.export_worker import ExportWorker, Task
from builder.support.errors import HexsightError, Refusal
from builder.support.progress import Progress
from builder.support.text import excerpt
from builder.window.jobs import Job, Jobs
from builder.window.prompts import Prompts
from builder.window.widgets import sentence

Result = TypeVar("Result")

MOST_UNFINISHED = 4
_JOB = "export"
_FINISH, _ABANDON, _STAY = "Finish, then quit", "Quit now", "Cancel"


class ExportState(Enum):
    WAITING = auto()
    MAKING = auto()
    WRITING = auto()  # too late to cancel
    DONE = auto()
    FAILED = auto()


@dataclass(eq=False)
class Export:
    path: Path | None  # None for a share link, which goes on the clipboard
    state: ExportState = ExportState.WAITING
    share: float | None = None  # that is done, if the work can tell
    files: list[tuple[str, int]] = field(default_factory=list)  # names and bytes, once written
    notes: list[str] = field(default_factory=list)  # what the format cannot hold, or why it failed

    @property
    def name(self) -> str:
        return excerpt(self.path.name, 60) if self.path else "the share link"


class Exports(QObject):
    changed = Signal(Export)
    cancelled = Signal(Export)

    def __init__(self, prompts: Prompts, jobs: Jobs) -> None:
        super().__init__(prompts)
        self._prompts, self._jobs = prompts, jobs
        self._tasks: dict[Export, Task[Written]] = {}  # the first is running
        self.quits_after = False

    def save_as(
        self,
        title: str,
        kinds: dict[str, str],
        stem: str,
        write: Callable[[Path, Progress], Written],
    ) -> bool:
        """Ask for a file's name and start. `write` is pickled, and holds only snapshots."""
        self._require_room()
        if path := self._prompts.file_to_write(title, kinds, stem):
            self.start(path, partial(write, path))
        return path is not None

    def start(self, path: Path | None, task: Task[Written]) -> Export:
        self._require_room()
        self._tasks[export := Export(path)] = task
        self.quits_after = False
        self.changed.emit(export)
        self._begin_next()
        return export

    def cancel(self, export: Export) -> None:
        if export.state in (ExportState.WAITING, ExportState.MAKING) and export in self._tasks:
            if export.state is ExportState.MAKING:
                self._jobs.cancel(_JOB)
            del self._tasks[export]
            self.quits_after = False
            self.cancelled.emit(export)
            self._prompts.say(f"Cancelled {export.name}. Nothing was written.")
            self._begin_next()

    def may_quit(self) -> bool:
        if not self._tasks:
            return True
        question = f"Hexsight is still exporting {next(iter(self._tasks)).name}."
        self.quits_after = False
        answer = self._prompts.ask("Quit", question, _FINISH, _ABANDON, _STAY)
        self.quits_after = answer == _FINISH and bool(self._tasks)
        self._tell_of_all()
        return answer != _STAY and not self.quits_after

    def stay(self) -> None:
        """Call off the quitting that was to follow the exports."""
        self.quits_after = False
        self._tell_of_all()

    def _tell_of_all(self) -> None:
        for export in self._tasks:
            self.changed.emit(export)

    def _require_room(self) -> None:
        if len(self._tasks) >= MOST_UNFINISHED:
            raise Refusal(f"{MOST_UNFINISHED} exports are under way. Wait for one, or cancel one.")

    def _begin_next(self) -> None:
        export = next(iter(self._tasks), None)
        if export and export.state is ExportState.WAITING:
            task = self._tasks[export]

            def make(job: Job) -> Written:
                def report(share: float) -> None:
                    job.tell(partial(self._advance, export, share))

                with closing(ExportWorker()) as worker:
                    return worker.make(task, Progress(report, job.stopped))

            self._run(export, ExportState.MAKING, make, partial(self._write, export))

    def _advance(self, export: Export, share: float) -> None:
        export.share = share
        self.changed.emit(export)

    def _write(self, export: Export, written: Written) -> None:
        if path := export.path:
            export.files = written.sizes(path.name)
            done = partial(self._end, export, ExportState.DONE)
            self._run(export, ExportState.WRITING, lambda _: store(written, path), done)
        else:
            QGuiApplication.clipboard().setText(written.data.decode().strip())
            self._end(export, ExportState.DONE, written.notes)

    def _run(
        self,
        export: Export,
        state: ExportState,
        work: Callable[[Job], Result],
        done: Callable[[Result], None],
    ) -> None:
        def attempt(job: Job) -> Callable[[], None]:
            try:
                return partial(done, work(job))
            except Exception as error:  # so that the next one starts, whatever went wrong
                return partial(self._fail, export, error)

        export.state = state
        self._jobs.start(_JOB, attempt, lambda then: then())
        self.changed.emit(export)

    def _fail(self, export: Export, error: Exception) -> None:
        self.quits_after = False
        is_ours = isinstance(error, HexsightError)
        self._end(export, ExportState.FAILED, [sentence(str(error))] * is_ours)
        if not is_ours:
            self._prompts.report(error)

    def _end(self, export: Export, state: ExportState, notes: list[str]) -> None:
        export.state, export.notes = state, notes
        del self._tasks[export]
        self.changed.emit(export)
        self._begin_next()
        if self.quits_after and not self._tasks:
            self.quits_after = False
            if not QApplication.activeModalWidget():  # or what is typed in it would be lost
                self._prompts.window.close()
