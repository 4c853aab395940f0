"""Choosing among generated maps by a short playtest of each."""

from dataclasses import dataclass, replace
from random import Random

from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import MAX_GAMES, PlaytestRequest
from builder.bots.playtesting.sentences import share_text
from builder.bots.playtesting.shares import WinShare
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.support.values import whole
from builder.support.wording import counted
from builder.terrain.generating.generate import GeneratedMap, generate
from builder.terrain.generating.request import Request

MAPS_TRIED = 4
SHORT_GAMES = 20


@dataclass(frozen=True)
class ShortPlaytest:
    games: int
    best_zone: WinShare
    is_uneven: bool  # surely so
    undecided: int  # games that ended in a draw or a stand-off
    used: float  # the share of the spaces

    @property
    def merit(self) -> tuple[bool, float]:
        """A zone's share counts only when it is surely uneven, or luck would choose the map."""
        return not self.is_uneven, self.used - self.undecided / self.games

    @property
    def in_brief(self) -> str:
        if self.is_uneven:
            return f"Favours {self.best_zone.name}"
        return f"Bots used {self.used:.0%}" + f", {self.undecided} undecided" * bool(self.undecided)

    @property
    def text(self) -> str:
        verdict = "which is uneven" if self.is_uneven else "which may be chance"
        left = f" and left {counted(self.undecided, 'game')} undecided" * bool(self.undecided)
        return (
            f"In {counted(self.games, 'game')}, bots used {self.used:.0%} of the spaces{left}."
            f" {self.best_zone.name} won {share_text(self.best_zone)}, {verdict}."
        )

    def as_data(self) -> dict[str, object]:
        counts = {"games": self.games, "undecided": self.undecided}
        return counts | {"used": round(self.used, 4), "uneven": self.is_uneven}


def how_little(games: int) -> str:
    low, high = WinShare("", games, points=games / 2).interval()
    return (
        f"A short playtest tells little. After {counted(games, 'game')}, a zone that won half may"
        f" truly win from {low:.0%} to {high:.0%}, and other dice may choose another map. These"
        " are bots, not people. Give the map a full playtest."
    )


def short_playtest(field: Battlefield, games: int, progress: Progress) -> ShortPlaytest:
    """Every map gets the same armies and the same seeds."""
    report = Playtest(field, PlaytestRequest(games=games, on_flat_ground=False)).run(progress)
    progress.check()
    return ShortPlaytest(
        report.games,
        max(report.zones, key=lambda zone: zone.share),
        bool(report.uneven_zones),
        sum(not game.winner or game.reason == "quiet" for game in report.played),
        1 - len(report.unused) / int(report.board.is_open.sum()),
    )


def generate_and_playtest(
    request: Request, games: int, progress: Progress
) -> list[tuple[GeneratedMap, ShortPlaytest]]:
    """The request's own map, and others that follow from its seed. The best comes first."""
    whole(games, "the number of games", 1, MAX_GAMES)
    others = Random(request.seed).sample(range(100_000, 1_000_000), MAPS_TRIED - 1)
    seeds, tried = [request.seed, *others], []
    steps = 2 * len(seeds)
    for place, seed in enumerate(seeds):
        try:
            made = generate(replace(request, seed=seed), progress.part(2 * place, steps))
        except HexsightError:
            if seed == request.seed:
                raise
            continue
        test = short_playtest(made.field, games, progress.part(2 * place + 1, steps))
        tried.append((made, test))
    return sorted(tried, key=lambda each: each[1].merit, reverse=True)
