"""`hexsight playtest`."""

import signal
import sys
import textwrap
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from builder.bots.playtesting.heat import PLAYTEST_OVERLAYS
from builder.bots.playtesting.report import PlaytestReport
from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import MAX_ARMIES, MAX_GAMES, USUAL_GAMES, PlaytestRequest
from builder.bots.playtesting.sentences import caveats, comparison, findings, heading
from builder.bots.playtesting.tally import tally_of
from builder.cli.console import say, table, warn
from builder.cli.options import (
    force_option,
    json_option,
    load_map,
    map_argument,
    print_json,
    scenario_option,
)
from builder.cli.position_options import chosen_rules, rules_option
from builder.editor.playing.ready_game import army_from
from builder.publish.kept_games import GameKeeper
from builder.publish.playtest_data import playtest_data, share_tables
from builder.support.atomic import make_folder
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.support.values import whole

_INTERRUPTED = 130  # the exit status, as shells give it
_FOLDER = click.Path(path_type=Path, file_okay=False)


@click.command()
@map_argument
@click.option(
    "--army",
    "armies",
    metavar="TEXT",
    multiple=True,
    help=f'Such as "marro-stingers x3, krug", or a file of such lines; up to {MAX_ARMIES}.'
    " Default: the ready armies.",
)
@click.option(
    "--games",
    type=int,
    metavar="N",
    default=USUAL_GAMES,
    show_default=True,
    help=f"Up to {MAX_GAMES:,}. Rounded up, so that armies take each start zone equally often.",
)
@click.option(
    "--seed", type=int, metavar="N", default=0, help="The same seed plays the same games."
)
@click.option("--keep-games", "kept", type=_FOLDER, metavar="FOLDER", help="Save each game there.")
@click.option("--pictures", type=_FOLDER, metavar="FOLDER", help="Write the heat maps, as PNG.")
@click.option(
    "--against",
    "other_path",
    metavar="OTHER",
    type=click.Path(path_type=Path),
    help="An earlier version of the map, to play on the same seeds and compare.",
)
@rules_option
@scenario_option
@force_option
@json_option
def command(
    map_path: Path,
    armies: tuple[str, ...],
    games: int,
    seed: int,
    kept: Path | None,
    pictures: Path | None,
    other_path: Path | None,
    rules_choice: str | None,
    scenario_choice: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Have bots play a map many times, and report how fair it is. Ctrl-C keeps what it has."""
    whole(len(armies), "the number of armies", 0, MAX_ARMIES)

    def prepared(path: Path) -> Playtest:
        field = load_map(path, scenario_choice)
        lists = tuple(army_from(text, field.cards, n) for n, text in enumerate(armies, 1))
        rules = chosen_rules(field, rules_choice)
        request = PlaytestRequest(lists, games, seed, None, rules, on_flat_ground=not other_path)
        try:
            return Playtest(field, request)
        except HexsightError as error:
            raise HexsightError(f"cannot playtest {path}: {error}") from None

    test, other = prepared(map_path), other_path and prepared(other_path)
    summarise = GameKeeper.of(test.schedule, kept, force) if kept else tally_of
    if pictures:
        make_folder(pictures)
    with _stopped_by_ctrl_c() as progress, _running_total() as show:
        for _ in test.reports(progress, summarise=summarise):
            show(test)
        if other:
            for _ in other.reports(progress):
                show(other)
    report, before = test.report, other.report if other else None
    if pictures and report.games:
        from builder.publish.heat_map import save_heat_maps

        overlays = {name: overlay(report) for name, overlay in PLAYTEST_OVERLAYS.items()}
        save_heat_maps(overlays, pictures, force)
    if as_json:
        print_json(playtest_data(report, before))
    else:
        say("\n".join(_lines(report, before)))
    if progress.stopped.is_set():
        warn("stopped early. The report is of the games that had ended.")
        sys.exit(_INTERRUPTED)


@contextmanager
def _stopped_by_ctrl_c() -> Iterator[Progress]:
    """Or by the system, as when it shuts down."""
    progress, stops = Progress(), (signal.SIGINT, signal.SIGTERM)
    usual = {stop: signal.signal(stop, lambda *_: progress.stopped.set()) for stop in stops}
    try:
        yield progress
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)


@contextmanager
def _running_total() -> Iterator[Callable[[Playtest], object]]:
    """Drawn only on a terminal, and gone when the games end."""
    if not sys.stderr.isatty():
        yield lambda test: None
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    latest = deque[Playtest](maxlen=1)

    def drawn() -> Text:
        """A few times a second, and not for each game."""
        if not latest:
            return Text("Starting the games. Ctrl-C stops, and keeps those that have ended.")
        report, flat = latest[0].report, latest[0].flat_games
        lines = [heading(report), table(share_tables(report)[0], "<12 >7 >7 >18")]
        if flat and report.is_complete:
            lines.append(f"On flat ground, to compare: {len(report.on_flat_ground):,} of {flat:,}")
        return Text("\n".join(lines))

    console = Console(stderr=True)
    with Live(console=console, transient=True, redirect_stdout=False, get_renderable=drawn):
        yield latest.append


def _lines(report: PlaytestReport, before: PlaytestReport | None) -> Iterator[str]:
    zones, armies = share_tables(report)
    yield from (heading(report), "", table([*zones, (), *armies], "<12 >7 >7 >18"), "")
    yield from (_wrapped(finding.text) for finding in findings(report))
    if before:
        yield from ("", "Against the other version", *map(_wrapped, comparison(before, report)))
    yield from ("", *map(_wrapped, caveats(report)))


def _wrapped(sentences: str) -> str:
    return textwrap.fill(sentences, 100, subsequent_indent="  ")
