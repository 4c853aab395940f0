"""One fit in the background, from its start until it is accepted or let go."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from builder.editor.editor import Editor
from builder.support.errors import HexsightError, Refusal
from builder.support.progress import Progress
from builder.terrain.fitting import advice
from builder.terrain.fitting.advice import FitRequest, FittedMap
from builder.terrain.fitting.in_worker import fit_and_advise
from builder.window.jobs import Job, Jobs

_JOB = "fit"


class FitRun:
    """`changed` hears of each new state, and `progressed` of the share that is done."""

    def __init__(
        self,
        editor: Editor,
        jobs: Jobs,
        changed: Callable[[], object],
        progressed: Callable[[float], object],
    ) -> None:
        self._editor, self._jobs = editor, jobs
        self._changed, self._progressed = changed, progressed
        self.fitted: FittedMap | None = None
        self.earlier: FittedMap | None = None  # the result before this search
        self.is_running = False  # with `fitted`, it is looking for advice
        self.refusal = ""  # why the map could not be searched at all

    @property
    def outdated_by(self) -> str:
        """Why the result no longer applies, if it does not. Undoing the change revives it."""
        if not self.fitted:
            return ""
        if Counter(self.fitted.original.pieces) != Counter(self._editor.field.pieces):
            return "The map has changed since this fit began."
        return "Your pieces have changed." * (self.fitted.request.owned != self._editor.owned)

    def start(self, request: FitRequest) -> None:
        field = self._editor.field.copy()
        earlier = self.earlier = self.fitted or self.earlier

        def work(job: Job) -> Exception | None:
            progress = Progress(lambda s: job.tell(partial(self._progressed, s)), job.stopped)
            try:
                for fitted in fit_and_advise(field, request, earlier, progress):
                    job.tell(partial(self._found, fitted))
            except Exception as error:  # so that the panel stops waiting, whatever went wrong
                return error
            return None

        self.fitted, self.refusal, self.is_running = None, "", True
        self._progressed(0)
        self._jobs.start(_JOB, work, self._end, is_long=True)
        self._changed()

    def stop(self) -> None:
        """Goes back to the last result, if there is one."""
        self._jobs.cancel(_JOB)
        self.fitted, self.earlier = self.fitted or self.earlier, None
        self.is_running = False
        self._changed()

    def discard(self) -> None:
        self.fitted, self.earlier, self.refusal = None, None, ""
        self.stop()

    def accept(self) -> None:
        """One undo step. A name, notes or figures that were changed meanwhile are kept."""
        if why := self.outdated_by:
            raise Refusal(f"{why} Fit it again first.")
        if self.fitted and self.fitted.has_layout:
            field = self._editor.field
            edit = self.fitted.found.edit
            if any(item not in field for item in edit.removed):
                raise Refusal("The map has changed since this fit began. Fit it again first.")
            self._editor.document.do(
                edit.then(advice.listing(field, self.fitted.field.details.boxes))
            )
        self.discard()

    def _found(self, fitted: FittedMap) -> None:
        self.fitted = fitted
        self._changed()

    def _end(self, error: Exception | None) -> None:
        self.is_running = False
        if isinstance(error, HexsightError):
            self.refusal = str(error)
        self._changed()
        if error and not isinstance(error, HexsightError):
            raise error
