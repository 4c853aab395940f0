"""A picture of a build guide's first page, drawn from the same marks as the PDF."""

from PIL import Image

from builder.formats.exchange import Options
from builder.model.battlefield import Battlefield
from builder.model.scenario_choice import scenario_named, with_chosen
from builder.publish import png
from builder.publish.guide import booklet, front_page, sheet
from builder.publish.page import PAPER_SIZES, map_title


def first_page(
    field: Battlefield, options: Options, one_sheet: bool, longer_side: int = 1000
) -> Image.Image:
    """`longer_side` is in pixels. A map that is too large for one sheet raises `HexsightError`."""
    if options.scenario is not None:
        field = with_chosen(field, scenario_named(field, options.scenario))
    if one_sheet:
        page = sheet.page(field, options)
    else:
        paper = PAPER_SIZES[options.paper]
        page = booklet.blank_page(map_title(field), paper, 1)
        front = front_page.front_pages(field, options.owned, *booklet.room_on(paper))[0]
        page.place(front, booklet.MARGIN, booklet.MARGIN)
    return png.page_picture(page, longer_side / max(page.width, page.height))
