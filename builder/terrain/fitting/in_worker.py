"""A fit in a process of its own, whose end frees OR-Tools and all that the search took."""

from collections.abc import Iterator
from dataclasses import dataclass

from builder.model.battlefield import Battlefield
from builder.support.progress import Progress
from builder.support.workers import Tell, Workers
from builder.terrain.fitting.advice import FitRequest, FittedMap, advised, better_of, fit_to

_LEAST_STEP = 0.01  # of progress, that is worth telling


@dataclass(frozen=True)
class _Task:
    field: Battlefield
    request: FitRequest
    earlier: FittedMap | None


def fit_and_advise(
    field: Battlefield, request: FitRequest, earlier: FittedMap | None, progress: Progress
) -> Iterator[FittedMap]:
    """The better of the result and `earlier`; and then, if it does not fit, that with advice.

    `progress` goes from 0 to 1 for each.
    """
    with Workers(_search, 1) as workers:
        workers.add([_Task(field, request, earlier)])
        for outcome in workers.outcomes(Progress(stopped=progress.stopped)):
            if outcome.error:
                raise outcome.error
            if isinstance(outcome.result, FittedMap):
                yield outcome.result
            elif outcome.result is not None:
                progress.report(outcome.result)


def _search(task: _Task, tell: Tell[FittedMap | float]) -> FittedMap | float:
    told = 0.0

    def report(share: float) -> None:
        nonlocal told
        if abs(share - told) >= _LEAST_STEP:
            tell(told := share)

    fitted = better_of(fit_to(task.field, task.request, Progress(report)), task.earlier)
    if fitted.fits:
        return fitted
    tell(fitted)
    report(0)
    return advised(fitted, Progress(report))
