"""The build guide's page on a playtest."""

from functools import partial

from builder.bots.playtesting.heat import PLAYTEST_OVERLAYS
from builder.bots.playtesting.report import PlaytestReport
from builder.bots.playtesting.run import Playtest
from builder.bots.playtesting.schedule import PlaytestRequest
from builder.bots.playtesting.sentences import caveats, findings, heading
from builder.model.battlefield import Battlefield
from builder.publish.guide.booklet import Booklet, Chapter, Picture, gap, table, text, tight
from builder.publish.heat_map import heat_map
from builder.publish.playtest_data import share_tables
from builder.rules.rule_sets import rule_set_for

_MOST_FINDINGS = 60
_FIGURE_WIDTHS = (38, 34, 82)  # points, for games, wins and share


def playtest_appendix(field: Battlefield, playtest: PlaytestReport | int) -> Chapter:
    """From a finished report, or from so many games, which are played now."""
    if isinstance(playtest, int):
        playtest = Playtest(field, PlaytestRequest(games=playtest, rules=rule_set_for(field))).run()
    return partial(_page, playtest)


def _page(report: PlaytestReport, booklet: Booklet, _: Battlefield) -> None:
    booklet.new_page()
    booklet.heading("Playtest")
    width, height = booklet.room()
    booklet.add(text(f"{heading(report)}. {' '.join(caveats(report))}", "small"), gap(2))
    widths = [width * 0.42, width * 0.58]
    sides = [_shares(rows, w - 12) for rows, w in zip(share_tables(report), widths, strict=True)]
    booklet.add(table([sides], widths, ruled=False, top=True), gap(2))
    for finding in findings(report)[:_MOST_FINDINGS]:
        booklet.add(text(finding.text, "strong" if finding.is_warning else "small"), gap(1))
    pictures = [
        Picture(heat_map(overlay(report), named=False), width / 2 - 4, height / 4)
        for overlay in PLAYTEST_OVERLAYS.values()
    ]
    booklet.add(table([pictures[:2], pictures[2:]], [width / 2] * 2, ruled=False, top=True))


def _shares(rows: list[tuple[str, str, str, str]], width: float) -> object:
    cells = [[text(cell, "small") for cell in row] for row in rows]
    return tight(table(cells, [width - sum(_FIGURE_WIDTHS), *_FIGURE_WIDTHS]), padding=1)
