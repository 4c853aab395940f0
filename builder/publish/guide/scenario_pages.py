"""The build guide's page for each scenario."""

import textwrap
from collections.abc import Iterable, Iterator

from reportlab.lib.units import mm

from builder.model.battlefield import Battlefield
from builder.model.scenario_choice import scenarios_of, with_chosen
from builder.model.scenarios import TEXTS, Adversary
from builder.publish.guide.booklet import (
    LONGEST_PARAGRAPH,
    Booklet,
    Flowable,
    Picture,
    gap,
    table,
    text,
)
from builder.publish.scenario_plan import round_track, setup_key, setup_plan, undrawn
from builder.scenarios.briefing import Briefing, brief, face_text, headline, texts
from builder.scenarios.regions import all_regions
from builder.support.text import excerpt

_LONGEST_TEXT = 20_000
_MOST_FACES = 12
_KEY_COLUMNS = 3
_SMALLEST_PLAN = 66 * mm  # text runs on to another page rather than squeeze the plan further
_TRACK_SCALE = 0.85  # points a mm: hexes of 13 mm


def scenario_pages(booklet: Booklet, field: Battlefield) -> None:
    field = undrawn(field)
    for regions in all_regions(field, scenarios_of(field)):
        scenario = regions.scenario
        briefing, in_force = brief(regions), with_chosen(field, scenario)
        booklet.new_page()
        width, height = booklet.room()
        above = [text(excerpt(scenario.name, 100), "heading"), text(headline(scenario), "subtitle")]
        below = [*_key(booklet, in_force, briefing), *_rules(booklet, briefing)]
        taken = sum(
            part.wrap(width, height)[1] + part.getSpaceBefore() + part.getSpaceAfter()
            for part in above + below
        )
        view = Picture(setup_plan(in_force, briefing), width, max(height - taken, _SMALLEST_PLAN))
        booklet.add(*above, view, *below)


def scenario_words(field: Battlefield) -> str:
    """All of the user's text on these pages, to be checked against the font."""
    return "".join(
        words
        for scenario in scenarios_of(field)
        for words in (
            scenario.name,
            *(getattr(scenario, key)[:_LONGEST_TEXT] for key in TEXTS),
            *(feature.name for feature in scenario.features),
        )
    )


def _key(booklet: Booklet, field: Battlefield, briefing: Briefing) -> list[Flowable]:
    cells = [
        cell
        for entry in setup_key(field, briefing)
        for cell in (
            Picture(entry.drawing, 7 * mm, 7 * mm),
            text(excerpt(entry.text, 160), "small"),
        )
    ]
    widths = [9 * mm, booklet.room()[0] / _KEY_COLUMNS - 9 * mm] * _KEY_COLUMNS
    cells += [""] * (-len(cells) % len(widths))
    rows = [cells[start : start + len(widths)] for start in range(0, len(cells), len(widths))]
    return [gap(1), table(rows, widths)] if rows else []


def _rules(booklet: Booklet, briefing: Briefing) -> Iterator[Flowable]:
    scenario = briefing.regions.scenario
    for heading, words in texts(scenario).items():
        cut = words if len(words) <= _LONGEST_TEXT else words[:_LONGEST_TEXT] + "…"
        yield from _section(heading, cut.splitlines())
    if scenario.adversary:
        yield from _section("The adversary's die")
        yield _die_table(booklet, scenario.adversary)
    # The counts that are met are in the key already.
    measures = [
        found.text if found.met else f"Not met: {found.text}"
        for found in briefing.findings
        if not found.met or (found.rule in ("reach", "cover") and not briefing.race)
    ]
    if briefing.race:
        measures.append(briefing.race.summary)
    if measures:
        yield from _section("Measured on this map", [" ".join(measures)])
    yield from _section("Round track")
    track = Picture(round_track(scenario.rounds), *booklet.room(), _TRACK_SCALE)
    track.hAlign = "LEFT"
    yield track


def _section(heading: str, paragraphs: Iterable[str] = ()) -> Iterator[Flowable]:
    title = text(heading, "strong")
    title.keepWithNext = True
    yield from (gap(1.8), title)
    for paragraph in paragraphs:
        for part in textwrap.wrap(paragraph, LONGEST_PARAGRAPH):
            yield from (text(part, "small"), gap(0.7))


def _die_table(booklet: Booklet, adversary: Adversary) -> Flowable:
    dice = sorted(adversary.dice, key=lambda die: die.from_players)
    faces = range(min(_MOST_FACES, max(len(die.moves) for die in dice)))
    rows = [["Players", *(f"Roll {face + 1}" for face in faces)]]
    for die, following in zip(dice, [*dice[1:], None], strict=True):
        players = f"to {following.from_players - 1}" if following else "or more"
        effects = (face_text(die, face) if face < len(die.moves) else "" for face in faces)
        rows.append([f"{die.from_players} {players}", *effects])
    cells = [[text(words, "small") for words in row] for row in rows]
    return table(cells, [booklet.room()[0] / len(rows[0])] * len(rows[0]))
