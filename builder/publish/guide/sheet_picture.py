"""The one-sheet build guide as a picture, for a forum post."""

from builder.formats.exchange import Options, Written
from builder.model.battlefield import Battlefield
from builder.publish import png
from builder.publish.guide import sheet
from builder.publish.pictures import png_bytes

_DOTS_PER_INCH = 200


def write(field: Battlefield, options: Options) -> Written:
    page = sheet.page(field, options)
    image = png.page_picture(page, _DOTS_PER_INCH / 72)
    return Written(png_bytes(image, _DOTS_PER_INCH), sheet.notes(field, page))
