"""The maps on offer, from waiting for a worker until they are checked."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtGui import QPixmap

from builder.bots.playtesting.choosing import ShortPlaytest
from builder.support.errors import HexsightError
from builder.support.workers import Workers
from builder.terrain.generating.generate import GeneratedMap
from builder.terrain.generating.request import Request
from builder.terrain.generating.seeds import generate_in_worker

MOST_CANDIDATES = 60


@dataclass(eq=False)
class Candidate:
    request: Request
    made: GeneratedMap | None = None  # the map so far
    failure: str = ""
    is_started: bool = False
    is_settled: bool = False
    picture: QPixmap | None = None
    pictured: GeneratedMap | None = None
    playtest: ShortPlaytest | None = None
    games_asked: int = 0  # for that playtest, which may round them up

    @property
    def is_ready(self) -> bool:
        return self.is_settled and self.made is not None


class Candidates:
    def __init__(self) -> None:
        self.listed: list[Candidate] = []
        self._workers = Workers(generate_in_worker)

    @property
    def is_busy(self) -> bool:
        return not all(each.is_settled for each in self.listed)

    def find(self, request: Request) -> Candidate | None:
        return next((each for each in self.listed if each.request == request), None)

    def put_first(self, requests: Iterable[Request]) -> None:
        """Those that are listed already move up, and the last fall off a full list."""
        first = [self.find(request) or Candidate(request) for request in dict.fromkeys(requests)]
        self._list([*first, *(each for each in self.listed if each not in first)][:MOST_CANDIDATES])

    def put_last(self, requests: Iterable[Request]) -> None:
        new = [Candidate(request) for request in requests if not self.find(request)]
        self._list([*self.listed, *new][-MOST_CANDIDATES:])

    def keep(self, kept: Iterable[Candidate]) -> None:
        self._list(list(kept))

    def collect(self) -> bool:
        """Takes in what the workers have found. False if nothing has changed."""
        outcomes, fault = self._workers.poll(), None
        for outcome in outcomes:
            if candidate := self.find(outcome.task):
                candidate.made, candidate.is_settled = outcome.result, outcome.is_final
                if isinstance(outcome.error, HexsightError):
                    candidate.failure = str(outcome.error)
                elif outcome.error:
                    candidate.failure, fault = "something went wrong in Hexsight.", outcome.error
        self._note_started()
        if fault:
            raise fault
        return bool(outcomes)

    def rest(self) -> None:
        """Ends the workers that have nothing to do. More start when they are needed."""
        self._workers.end_idle()

    def close(self) -> None:
        self._workers.close()

    def _list(self, listed: list[Candidate]) -> None:
        """The workers take the maps in the order of the list."""
        self.listed = listed
        wanted = [each.request for each in listed if not each.is_settled]
        going_on = [request for request in self._workers.running if request in wanted]
        self._workers.cancel(lambda request: request not in going_on)
        self._workers.add(request for request in wanted if request not in going_on)
        self._note_started()

    def _note_started(self) -> None:
        running = self._workers.running
        for each in self.listed:
            each.is_started |= each.request in running
