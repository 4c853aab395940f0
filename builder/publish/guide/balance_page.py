"""The build guide's page on balance."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby, zip_longest

from reportlab.lib.units import mm

from builder.analysis import overlays
from builder.analysis.balance import Balance, balance_of
from builder.analysis.comparison import comparison
from builder.analysis.critique.judging import critique_beside
from builder.analysis.critique.results import Critique
from builder.analysis.findings import caption, findings
from builder.analysis.landmarks import start_zones
from builder.analysis.race import DEFAULT_CARD, race
from builder.analysis.sightlines import Cost, all_pairs
from builder.formats.exchange import MOST_SPACES_UNASKED
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.publish.guide.booklet import (
    Booklet,
    Chapter,
    Flowable,
    Picture,
    gap,
    table,
    text,
    tight,
)
from builder.publish.heat_map import heat_map
from builder.rules.rule_sets import rule_set_for
from builder.scenarios.regions import board_of
from builder.support.progress import Progress
from builder.support.text import excerpt
from builder.visibility.sampled.sampler import NEAR

_MOST_ROWS = 120
_MOST_SIDES_IN_HALF = 2


@contextmanager
def balance_appendix(field: Battlefield, choice: str) -> Iterator[tuple[list[Chapter], list[str]]]:
    """The page, for a map with two or more start zones; or a note on why it is left out.

    Its sight lines are worked out in the background, while the other pages are drawn.
    """
    board = board_of(field)
    if choice == "no" or not field.with_role(Role.ZONE) or len(start_zones(board)) < 2:
        yield [], []
        return
    if choice == "auto" and len(board) > MOST_SPACES_UNASKED:
        note = (
            f"The balance page is left out, since {len(board):,} spaces take a while to analyse. "
            "To have it, set Balance to Yes (--balance yes)."
        )
        yield [], [note]
        return
    limit = NEAR if Cost(board).is_slow else None
    if (cost := Cost(board, limit)).is_slow:
        yield [lambda booklet, _: _too_slow(booklet, cost)], []
        return
    card, rules, progress = field.card(DEFAULT_CARD), rule_set_for(field), Progress()

    def page(booklet: Booklet, _: Battlefield) -> None:
        running = race(board, card, rules, progress)
        sight = replace(pending.result(), board=board)
        _report(booklet, balance_of(sight, rules, progress, running))

    with ThreadPoolExecutor(1, thread_name_prefix="hexsight-guide") as pool:
        pending = pool.submit(all_pairs, board_of(field.copy()), card, rules, limit, progress)
        try:
            yield [page], []
        finally:
            progress.stopped.set()  # should another page fail


def _too_slow(booklet: Booklet, cost: Cost) -> None:
    booklet.new_page()
    booklet.heading("Balance")
    booklet.add(text(f"Left out: {cost}. The command hexsight analyse gives the report."))


def _report(booklet: Booklet, balance: Balance) -> None:
    board = balance.board
    booklet.new_page()
    booklet.heading("Balance")
    width, height = booklet.room()
    booklet.add(text(caption(balance), "small"), gap(2))
    pictures = [
        Picture(heat_map(overlay, named=False), width / 2 - 4, height / 3)
        for overlay in (overlays.first_in(board, balance.race), overlays.seen_by(balance.sight))
    ]
    booklet.add(table([pictures], [width / 2] * 2, ruled=False, top=True))
    _critique(booklet, critique_beside(balance), width)
    booklet.add(text("The sides compared", "strong"))
    rows = [
        [text(f.fairness.capitalize(), "small"), text(f.text, "small")] for f in findings(balance)
    ]
    booklet.add(tight(table(rows, [16 * mm, width - 16 * mm])), gap(3))
    _side_by_side(booklet, balance, width)


def _critique(booklet: Booklet, critique: Critique, width: float) -> None:
    booklet.add(text(f"Critique: {critique.summary}", "strong"), text(critique.basis, "small"))
    rows = [
        [
            text(each.severity.capitalize(), "small"),
            text(f"{each.title}. {each.text} {each.standing}", "small"),
            text(f"{each.why} {each.advice}", "small"),
        ]
        for each in critique.findings
    ]
    if rows:
        booklet.add(tight(table(rows, [16 * mm, *[(width - 16 * mm) / 2] * 2], top=True)))
    booklet.add(gap(3))


def _side_by_side(booklet: Booklet, balance: Balance, width: float) -> None:
    """In two columns where the sides are few, so that a duel's report fits one page."""
    names = [text(side.zone.name, "strong") for side in balance.sides]
    rows: list[list[Flowable]] = []
    starts = []
    for group, members in groupby(comparison(balance)[:_MOST_ROWS], key=lambda row: row.group):
        starts.append(len(rows))
        rows.append([text(group, "strong"), *names])
        rows += [[text(excerpt(c, 60), "small") for c in (r.label, *r.values)] for r in members]
    widths = [width * 0.28, *[width * 0.72 / len(names)] * len(names)]
    if len(names) <= _MOST_SIDES_IN_HALF:
        cut = min(starts, key=lambda start: abs(2 * start - len(rows)))
        blank = [""] * (len(names) + 1)
        halves = zip_longest(rows[:cut], rows[cut:], fillvalue=blank)
        rows = [[*left, "", *right] for left, right in halves]
        half = [width * 0.27, *[width * 0.21 / len(names)] * len(names)]
        widths = [*half, width * 0.04, *half]
    booklet.add(tight(table(rows, widths)))
