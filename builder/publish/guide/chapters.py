"""The build guide: a PDF booklet for building a map at the table."""

from collections.abc import Sequence
from dataclasses import replace

from builder.building.stock import Owned
from builder.formats.exchange import Options, Written
from builder.model.battlefield import Battlefield
from builder.publish.drawing import lettering_notes
from builder.publish.guide import facts
from builder.publish.guide.balance_page import balance_appendix
from builder.publish.guide.booklet import Booklet, Chapter, Printed, gap
from builder.publish.guide.front_page import front_pages
from builder.publish.guide.level_pages import level_plans, setting_up
from builder.publish.guide.scenario_pages import scenario_pages, scenario_words
from builder.publish.page import map_title

_LONGEST_NOTES = 200_000


def write(field: Battlefield, options: Options) -> Written:
    details = field.details
    words = [details.name, details.author, details.players, details.notes[:_LONGEST_NOTES]]
    words += {piece.name for piece in field.pieces} | {figure.name for figure in field.figures}
    notes = lettering_notes("".join(words) + scenario_words(field))
    if len(details.notes) > _LONGEST_NOTES:
        notes.append(f"The notes are cut to {_LONGEST_NOTES:,} characters.")
    playtest = []
    if options.playtest:
        from builder.publish.guide.playtest_page import playtest_appendix  # loads the whole game

        playtest.append(playtest_appendix(field, options.playtest))
    with balance_appendix(field, options.balance) as (balance, left_out):
        pdf = build(field, options.paper, [*balance, *playtest], options.owned)
    return Written(pdf, notes + left_out)


def build(
    field: Battlefield,
    paper: str = "a4",
    appendices: Sequence[Chapter] = (),
    owned: Owned | None = None,
) -> bytes:
    booklet = Booklet(map_title(field), field.details.author, paper)
    first, *rest = front_pages(field, owned, *booklet.room())
    booklet.add(Printed(replace(first, height=booklet.room()[1])))
    for block in rest:
        booklet.add(Printed(block), gap(4))
    for chapter in (*CHAPTERS, *appendices):
        chapter(booklet, field)
    return booklet.to_pdf()


def scenario_text(booklet: Booklet, field: Battlefield) -> None:
    if field.details.notes.strip() and not facts.short_notes(field):
        booklet.turn(sideways=False)
        booklet.heading("Scenario and notes")
        booklet.prose(field.details.notes[:_LONGEST_NOTES])


CHAPTERS: tuple[Chapter, ...] = (
    level_plans,
    setting_up,
    scenario_text,
    scenario_pages,
)
