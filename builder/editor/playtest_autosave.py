"""Keeps each map's last playtest in the user's data folder, whether it ended or not."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from builder import __version__
from builder.bots.playtesting.report import PlayedGame, PlaytestReport
from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import PlaytestRequest, Schedule
from builder.bots.playtesting.tally import Footfall
from builder.editor import on_disk
from builder.editor.autosave import autosave_folder
from builder.formats.native import map_file
from builder.model.armies import Army
from builder.model.battlefield import Battlefield
from builder.model.details import Details
from builder.model.figures import Figure
from builder.model.grid import SpaceId
from builder.rules.rule_sets import rule_set_for
from builder.support.atomic import make_folder, write_atomically
from builder.support.errors import HexsightError
from builder.support.settings_files import files_in

MOST_MAPS = 30
_PAUSE_SECONDS = 1.0  # between two writes; the games that a kill then loses are played again


def playtests_folder() -> Path:
    return autosave_folder() / "playtests"


class _Kept(msgspec.Struct, frozen=True):
    armies: tuple[tuple[str, ...], ...]  # card ids
    games: int
    seed: int
    terms: str
    played: tuple[PlayedGame, ...]
    on_flat_ground: tuple[PlayedGame, ...]
    footfall: dict[str, list[tuple[SpaceId, int]]]


class PlaytestAutosave:
    """For one map. Its name, notes and figures make no difference to a playtest, or to this."""

    def __init__(self, field: Battlefield, clock: Callable[[], float] = time.monotonic) -> None:
        self._field, self._clock, self._kept_at = field, clock, -_PAUSE_SECONDS
        ground = Battlefield(i for i in field.items if not isinstance(i, Details | Figure))
        self.path = playtests_folder() / f"{on_disk.fingerprint(map_file.dumps(ground))}.json"

    def keep_if_due(self, report: PlaytestReport) -> None:
        if self._clock() - self._kept_at >= _PAUSE_SECONDS:
            self.keep(report)

    def keep(self, report: PlaytestReport) -> None:
        request, self._kept_at = report.schedule.request, self._clock()
        kept = _Kept(
            tuple(tuple(card.id for card in army.cards) for army in request.armies),
            request.games,
            request.seed,
            _terms(report.schedule),
            report.played,
            report.on_flat_ground,
            {name: list(counts.items()) for name, counts in vars(report.footfall).items()},
        )
        make_folder(playtests_folder())
        write_atomically(self.path, msgspec.json.encode(kept))
        with suppress(OSError):  # another window is clearing them too
            for old in sorted(kept_playtests(), key=lambda p: -p.stat().st_mtime)[MOST_MAPS:]:
                old.unlink()

    def load(self) -> PlaytestReport | None:
        """None unless its games would go the same way today. A damaged one is only played again."""
        try:
            kept = msgspec.json.decode(on_disk.ordinary_contents(self.path), type=_Kept)
            armies = tuple(Army(tuple(map(self._field.card, ids))) for ids in kept.armies)
            rules = rule_set_for(self._field)
            test = Playtest(
                self._field, PlaytestRequest(armies, kept.games, kept.seed, None, rules)
            )
            footfall = Footfall(**{k: Counter(dict(v)) for k, v in kept.footfall.items()})
        except (HexsightError, ValueError, TypeError, RecursionError):
            return None
        schedule, games = test.schedule, (*kept.played, *kept.on_flat_ground)
        is_sound = (
            all(g.lineup == schedule.lineup(g.number) for g in games)
            and all(g.winner in ("", *schedule.sides) for g in games)
            and all(len(g.holders) == len(test.report.landmarks) for g in kept.played)
        )
        if not (is_sound and kept.played and kept.terms == _terms(schedule)):
            return None
        return replace(
            test.report, played=kept.played, on_flat_ground=kept.on_flat_ground, footfall=footfall
        )


def kept_playtests() -> list[Path]:
    return list(files_in(playtests_folder(), suffixes=(".json",)))


def _terms(schedule: Schedule) -> str:
    """All else that decides how the games go: the release, the rules and the cards."""
    cards = {card for each in schedule.entrants for army in each.by_seat for card in army.cards}
    terms = __version__, schedule.game(0).settings, sorted(cards, key=lambda card: card.id)
    return on_disk.fingerprint(msgspec.json.encode(terms, order="deterministic"))
