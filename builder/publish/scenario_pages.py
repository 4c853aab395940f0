"""The build guide's page for each scenario."""

import math

from reportlab.lib.units import mm

from builder.model.battlefield import Battlefield
from builder.model.scenario_choice import scenarios_of, with_chosen
from builder.model.scenarios import TEXTS, Adversary
from builder.model.typed_yaml import excerpt
from builder.publish.booklet import Booklet, Picture, gap, table, text
from builder.publish.key_table import key_table
from builder.publish.scenario_plan import round_track, setup_key, setup_plan
from builder.publish.scenario_text import Briefing, brief, face_text, headline, texts
from builder.rules.ground import Ground
from builder.rules.scenario_checks import survey_of

_LONGEST_TEXT = 20_000
_KEY_COLUMNS = 3
_TRACK_SCALE = 0.92  # points a mm: a hex of 14 mm takes a round marker


def scenario_pages(booklet: Booklet, field: Battlefield) -> None:
    ground = Ground(field)
    for scenario in scenarios_of(field):
        briefing = brief(survey_of(field, scenario, ground))
        booklet.new_page()
        booklet.add(
            text(excerpt(scenario.name, 100), "heading"), text(headline(scenario), "subtitle")
        )
        _plan(booklet, with_chosen(field, scenario), briefing)
        booklet.add(gap(2), text("Round track", "subheading"))
        track = Picture(round_track(scenario.rounds), *booklet.room(), _TRACK_SCALE)
        track.hAlign = "LEFT"
        booklet.add(track, gap(2))
        for heading, words in texts(scenario).items():
            _section(booklet, heading)
            booklet.prose(words if len(words) <= _LONGEST_TEXT else words[:_LONGEST_TEXT] + "…")
        if scenario.adversary:
            _die_table(booklet, scenario.adversary)
        _measures(booklet, briefing)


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


def _plan(booklet: Booklet, field: Battlefield, briefing: Briefing) -> None:
    width, height = booklet.room()
    # Text gets the room that it is likely to need, within reason, so that one page holds all.
    lines = sum(
        2 + sum(math.ceil(len(line) / 95) + 0.4 for line in words.splitlines())
        for words in texts(briefing.survey.scenario).values()
    )
    entries = setup_key(field, briefing)
    rest = lines * 13 + len(briefing.findings) * 13 + len(entries) * 3.5 * mm + 62 * mm
    booklet.add(Picture(setup_plan(field, briefing), width, max(height - rest, 88 * mm)), gap(2))
    cells = [
        (Picture(entry.drawing, 7 * mm, 7 * mm), text(excerpt(entry.text, 160), "small"))
        for entry in entries
    ]
    if cells:
        booklet.add(key_table(booklet, cells, _KEY_COLUMNS, icon_width=9 * mm))


def _section(booklet: Booklet, heading: str) -> None:
    title = text(heading, "subheading")
    title.keepWithNext = True
    booklet.add(gap(1), title)


def _die_table(booklet: Booklet, adversary: Adversary) -> None:
    dice = sorted(adversary.dice, key=lambda die: die.from_players)
    faces = range(min(12, max(len(die.moves) for die in dice)))
    rows: list[list[object]] = [
        [text(h, "strong") for h in ("Players", *(str(f + 1) for f in faces))]
    ]
    for die, following in zip(dice, [*dice[1:], None], strict=True):
        players = f"to {following.from_players - 1}" if following else "or more"
        effects = (face_text(die, face) if face < len(die.moves) else "" for face in faces)
        rows.append([text(words, "small") for words in (f"{die.from_players} {players}", *effects)])
    _section(booklet, "The adversary's die")
    booklet.add(table(rows, [booklet.room()[0] / len(rows[0])] * len(rows[0])), gap(2))


def _measures(booklet: Booklet, briefing: Briefing) -> None:
    """Counts that are met are in the key already."""
    lines = [
        found.text if found.met else f"Not met: {found.text}"
        for found in briefing.findings
        if not found.met or found.rule in ("reach", "cover")
    ]
    if briefing.race:
        lines += [briefing.race.summary, " · ".join(briefing.race.lines)]
    if lines:
        _section(booklet, "Measured on this map")
        booklet.add(*(text(excerpt(line, 1500), "small") for line in lines))
