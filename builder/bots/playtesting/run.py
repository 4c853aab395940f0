"""Playing a playtest's games."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace

from msgspec import structs

from builder.analysis import landmarks
from builder.bots.playtesting.report import PlayedGame, PlaytestReport
from builder.bots.playtesting.schedule import PlaytestRequest, Schedule
from builder.bots.playtesting.tally import GameTally, tally_of
from builder.bots.running import BotGame, play_game, play_games
from builder.game.arena import Arena
from builder.game.game import Game
from builder.model.battlefield import Battlefield
from builder.model.grid import SpaceId
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces
from builder.model.start_zones import zone_pieces
from builder.rules.board import Board
from builder.support.progress import Cancelled, Progress


class Playtest:
    """Making one copies the map and refuses a request that makes no game."""

    def __init__(self, field: Battlefield, request: PlaytestRequest) -> None:
        schedule = self.schedule = Schedule(field, request)
        arena = Arena(schedule.field)
        for number in range(len(schedule.entrants) * len(schedule.seats)):
            Game(arena, schedule.game(number).settings)
        board = Board(schedule.field)
        marks = (*landmarks.glyphs(board), *landmarks.peaks(board))
        self.report = PlaytestReport(schedule, board, marks)  # the latest
        self._marks = [set(board.ids_in(mark.spaces)) for mark in marks]
        compares = request.on_flat_ground and not (request.armies or schedule.is_allied)
        seats = len(schedule.seats)
        self.flat_games = schedule.games // (2 * seats) * seats if compares else 0

    def run(
        self,
        progress: Progress | None = None,
        workers: int | None = None,
        summarise: Callable[[Game], GameTally] = tally_of,
    ) -> PlaytestReport:
        """Once `progress` is stopped, it returns what it has."""
        for _ in self.reports(progress, workers, summarise):
            pass
        return self.report

    def reports(
        self,
        progress: Progress | None = None,
        workers: int | None = None,
        summarise: Callable[[Game], GameTally] = tally_of,
    ) -> Iterator[PlaytestReport]:
        """A fuller one after each game. It ends early, with no error, once `progress` is stopped.

        Games that `report` has already are not played again. `workers` and `summarise` are as for
        `play_games`.
        """
        progress, schedule = progress or Progress(), self.schedule
        total, silent = schedule.games + self.flat_games, Progress(stopped=progress.stopped)
        numbers = _unplayed(self.report.played, schedule.games)
        games = map(schedule.game, numbers)
        with suppress(Cancelled):
            with closing(play_games(schedule.field, games, summarise, silent, workers)) as tallies:
                for place, tally in tallies:
                    self.add(numbers[place], tally)
                    progress.report(self.report.games / total)
                    yield self.report
            if not (numbers := _unplayed(self.report.on_flat_ground, self.flat_games)):
                return
            flat, games = flattened(schedule.field), map(self._on_flat, numbers)
            with closing(play_games(flat, games, tally_of, silent, workers)) as tallies:
                for place, tally in tallies:
                    played = _with(self.report.on_flat_ground, self._played(numbers[place], tally))
                    self.report = replace(self.report, on_flat_ground=played)
                    progress.report((schedule.games + len(played)) / total)
                    yield self.report

    def is_unfinished(self, report: PlaytestReport) -> bool:
        return not report.is_complete or len(report.on_flat_ground) < self.flat_games

    def add(self, number: int, tally: GameTally) -> None:
        holders = tuple(_holder(tally, spaces) for spaces in self._marks)
        game, report = self._played(number, tally)._replace(holders=holders), self.report
        self.report = replace(
            report, played=_with(report.played, game), footfall=report.footfall + tally.footfall
        )

    def _played(self, number: int, tally: GameTally) -> PlayedGame:
        lineup = self.schedule.lineup(number)
        return PlayedGame(number, lineup, tally.winner, tally.reason, tally.rounds, tally.first)

    def _on_flat(self, number: int) -> BotGame:
        """A fight to the last figure, whatever the scenario's rounds."""
        return BotGame(structs.replace(self.schedule.game(number).settings, rounds=0))


def game_again(report: PlaytestReport, number: int) -> Game:
    """One of its games, numbered from 0, played again from its seed."""
    return play_game(report.schedule.field, report.schedule.game(number))


def flattened(field: Battlefield) -> Battlefield:
    """The same outline and start zones, on one level of grass with nothing on it."""
    hexes = sorted({space.at for space in all_spaces(field)})
    zones = {zone.at: Piece(zone.kind, zone.at, 2) for zone in zone_pieces(field)}
    return Battlefield([*(Piece("grass-1", at) for at in hexes), *zones.values()])


def _unplayed(games: tuple[PlayedGame, ...], count: int) -> list[int]:
    return sorted(set(range(count)) - {game.number for game in games})


def _with(games: tuple[PlayedGame, ...], game: PlayedGame) -> tuple[PlayedGame, ...]:
    place = bisect(games, game.number, key=lambda each: each.number)
    return (*games[:place], game, *games[place:])


def _holder(tally: GameTally, spaces: set[SpaceId]) -> str:
    turns = Counter[str]()
    for (space, side), count in tally.held.items():
        if space in spaces:
            turns[side] += count
    (side, most), (_, next_most), *_ = [*turns.most_common(2), ("", 0), ("", 0)]
    return side if most > next_most else ""
