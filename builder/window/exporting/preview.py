"""The Export dialog's preview, which a worker process draws."""

import time
from collections.abc import Hashable

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QVBoxLayout, QWidget

from builder.publish.export_tasks import ExportPreview
from builder.publish.export_worker import ExportWorker, Task
from builder.scene.camera import Size
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.window.exporting.notices import file_lines
from builder.window.jobs import Job, Jobs
from builder.window.widgets import TextLabel, fill, pixmap_of, sentence, single_shot

_JOB = "export preview"
_PAUSE_MS = 120
_PATIENCE_S = 2.5  # stopping a preview sooner would only mean starting its worker again
_MOST_KEPT, _MOST_FILES = 4, 12
_EDGE = 8


class PreviewPane(QWidget):
    displayed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs, self._worker = jobs, ExportWorker()
        self._kept: dict[Hashable, ExportPreview | str] = {}  # text is a refusal
        self._wanted: tuple[Hashable, Task[ExportPreview]] | None = None
        self._busy_since: float | None = None
        self.is_refused = False  # as the export would be
        self.frames: list[QPixmap] = []
        self._frame, self._seconds = 0, 1.0
        self._asker, self._player = single_shot(self, _PAUSE_MS, self._ask), QTimer(self)
        self._player.timeout.connect(self._turn)
        self.words, self.notes = TextLabel(), TextLabel(role="caution")
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = fill(QVBoxLayout(self), None, self.words, self.notes, None)
        column.setContentsMargins(30, 10, 30, 10)
        self.setMinimumSize(380, 300)
        self.setAccessibleName("Preview")

    @property
    def is_waiting(self) -> bool:
        return self._wanted is not None

    @property
    def room(self) -> Size:
        """For a picture, in the screen's own pixels."""
        size = self._inside().size() * self.devicePixelRatioF()
        return size.width(), size.height()

    def want(self, key: Hashable, task: Task[ExportPreview], seconds: float = 1) -> None:
        """Equal keys give equal previews. An animation takes `seconds` for a turn."""
        self._seconds = seconds
        if key in self._kept:
            self.display(self._kept[key])
        else:
            self.display(ExportPreview())
            self.words.say("Preparing the preview…")
            self._wanted = key, task
            self._asker.start()

    def display(self, preview: ExportPreview | str) -> None:
        self._wanted, self.is_refused = None, isinstance(preview, str)
        preview = ExportPreview(notes=[preview]) if isinstance(preview, str) else preview
        self.frames, self._frame = [pixmap_of(frame) for frame in preview.frames], 0
        lines = file_lines(preview.files, _MOST_FILES)
        self.words.say("\n".join(["This will write", "", *lines]) * bool(lines))
        self.notes.say("\n\n".join(preview.notes))
        self._player.stop()
        if len(self.frames) > 1:
            self._player.start(round(1000 * self._seconds / len(self.frames)))
        self.update()
        self.displayed.emit()

    def stop(self) -> None:
        """Ends the worker, and so frees its memory."""
        self.display(ExportPreview())
        self._kept.clear()
        self._jobs.cancel(_JOB)
        worker = self._worker
        self._jobs.start(f"{_JOB} {id(worker)} ends", lambda _: worker.close(), lambda _: None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().mid())
            painter.drawRoundedRect(self.rect(), 6, 6)
            if self.frames:
                frame, room = self.frames[self._frame], self._inside()
                box = QRect(room)
                box.setSize(frame.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
                box.moveCenter(room.center())
                if len(self.frames) == 1:  # the painter's own scaling would break up small print
                    frame = frame.scaled(
                        box.size() * self.devicePixelRatioF(),
                        mode=Qt.TransformationMode.SmoothTransformation,
                    )
                painter.drawPixmap(box, frame)

    def _inside(self) -> QRect:
        return self.rect().adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)

    def _turn(self) -> None:
        self._frame = (self._frame + 1) % len(self.frames)
        self.update()

    def _ask(self) -> None:
        if not self._wanted:
            return
        if self._busy_since and time.monotonic() - self._busy_since < _PATIENCE_S:
            self._asker.start()
            return
        (key, task), worker, self._busy_since = self._wanted, self._worker, time.monotonic()

        def work(job: Job) -> ExportPreview | str:
            try:
                return worker.make(task, Progress(stopped=job.stopped))
            except HexsightError as error:
                return sentence(str(error))

        self._jobs.start(_JOB, work, lambda made: self._take(key, made))

    def _take(self, key: Hashable, made: ExportPreview | str) -> None:
        self._busy_since = None
        self._kept = dict([*self._kept.items(), (key, made)][-_MOST_KEPT:])
        if self._wanted and self._wanted[0] == key:
            self.display(made)
