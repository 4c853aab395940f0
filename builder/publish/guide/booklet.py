"""The makings of a printed booklet: its pages, text styles, tables and drawings."""

import io
import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import Any

from reportlab import platypus, rl_config
from reportlab.lib import pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from builder.formats.exchange import xml_text
from builder.model.battlefield import Battlefield
from builder.publish.drawing import INK, Disc, Drawing, Line, Mark, Text, font_path, text_width
from builder.publish.page import ACCENT, PAPER_SIZES, QUIET, RULE, Block, Inset

Flowable = Any  # anything that reportlab lays out on a page
Chapter = Callable[["Booklet", Battlefield], None]

rl_config.useA85 = 0  # binary streams are smaller, and several times quicker to write

MARGIN = 14 * mm
_FOOT = 5 * mm
_FAR = 20_000  # mm; a layer is stored whole, since another drawing may show more of it
_FONTS = {False: "DejaVuSans", True: "DejaVuSans-Bold"}
LONGEST_PARAGRAPH = 3000  # characters; reportlab splits a long one across pages slowly
# Bold, size in points, colour, and space before and after.
_STYLES = {
    "subtitle": (False, 13, QUIET, 0, 4),
    "heading": (True, 14, ACCENT, 12, 5),
    "body": (False, 10, INK, 0, 5),
    "strong": (True, 10, INK, 0, 0),
    "small": (False, 8, INK, 0, 0),
}


class Booklet:
    """Parts are added in order and flow over as many pages as they need. Sizes are in points."""

    def __init__(self, title: str, author: str, paper: str) -> None:
        self.title, self._author, self._paper = title, author, PAPER_SIZES[paper]
        self._parts: list[Flowable] = []
        self._sideways = False

    def room(self, sideways: bool | None = None) -> tuple[float, float]:
        """The width and height to be filled, on the current page or one that lies either way."""
        return room_on(self._page(self._sideways if sideways is None else sideways))

    def add(self, *parts: Flowable) -> None:
        self._parts += parts

    def new_page(self, sideways: bool = False) -> None:
        self._sideways = sideways
        self.add(platypus.NextPageTemplate(str(sideways)), platypus.PageBreak())

    def turn(self, sideways: bool) -> None:
        """Starts a new page only if the current one lies the other way."""
        if sideways != self._sideways:
            self.new_page(sideways)

    def heading(self, words: str, room_below: float = 40 * mm) -> None:
        self.add(platypus.CondPageBreak(room_below), text(words, "heading"))

    def prose(self, words: str) -> None:
        """A user's text, with its line breaks."""
        for line in words.splitlines():
            chunks = textwrap.wrap(line, LONGEST_PARAGRAPH)
            self.add(*[text(chunk) for chunk in chunks] or [gap(2)])

    def to_pdf(self) -> bytes:
        _register_fonts()
        file = io.BytesIO()
        templates = [
            platypus.PageTemplate(
                str(sideways),
                [platypus.Frame(MARGIN, MARGIN + _FOOT, *self.room(sideways), 0, 0, 0, 0)],
                onPage=self._footer,
                pagesize=self._page(sideways),
            )
            for sideways in (False, True)
        ]
        platypus.BaseDocTemplate(
            file,
            pagesize=self._paper,
            pageTemplates=templates,
            title=xml_text(self.title[:200]),
            author=xml_text(self._author[:200]),
            creator="Hexsight",
            initialFontName=_FONTS[False],
            invariant=True,
        ).build(list(self._parts))
        return file.getvalue()

    def _page(self, sideways: bool) -> tuple[float, float]:
        return pagesizes.landscape(self._paper) if sideways else self._paper

    def _footer(self, canvas: Any, document: Any) -> None:
        page = blank_page(self.title, document.pageTemplate.pagesize, document.page)
        Printed(page).drawOn(canvas, 0, 0)


def room_on(paper: tuple[float, float]) -> tuple[float, float]:
    return paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN - _FOOT


def blank_page(title: str, paper: tuple[float, float], number: int) -> Block:
    """With only its footer."""
    page, name, count = Block(*paper), Block(paper[0] / 2), f"Hexsight · page {number}"
    name.line(title, 8, QUIET)
    page.place(name, MARGIN, y := page.height - MARGIN - 2)
    at = page.width - MARGIN - text_width(count, 8, bold=False), y + name.height / 2
    page.marks.append(Text(at, count, 8, QUIET, bold=False, centred=False))
    return page


def single_page(page: Block, title: str, author: str) -> bytes:
    """A PDF of one page, which the block fills to its edges."""
    _register_fonts()
    canvas = Canvas(None, (page.width, page.height), invariant=True, initialFontName=_FONTS[False])
    canvas.setTitle(xml_text(title[:200]))
    canvas.setAuthor(xml_text(author[:200]))
    canvas.setCreator("Hexsight")
    Printed(page).drawOn(canvas, 0, 0)
    return bytes(canvas.getpdfdata())


def text(words: str, style: str = "body") -> Flowable:
    """Plain text, never markup, in one of the booklet's styles."""
    composed = unicodedata.normalize("NFC", words)  # reportlab does not place loose accents
    return platypus.Paragraph(escape(xml_text(composed), quote=False), _style(style))


def gap(millimetres: float) -> Flowable:
    return platypus.Spacer(0, millimetres * mm)


def table(
    rows: Sequence[Sequence[object]], widths: Sequence[float], ruled: bool = True, top: bool = False
) -> Flowable:
    """Cells are texts, flowables, or lists of flowables. `top` centres them at their top."""
    style: list[tuple[object, ...]] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP" if top else "MIDDLE"),
        ("FONT", (0, 0), (-1, -1), _style("body").fontName),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
    ]
    if top:
        style.append(("ALIGN", (0, 0), (-1, -1), "CENTER"))
    if ruled:
        style.append(("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE))
    cells = [[text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return platypus.Table(cells, widths, style=style, hAlign="LEFT")


def tight(rows: Flowable, padding: float = 1.2) -> Flowable:
    """A table, with only so many points above and below each cell."""
    rows.setStyle([(side, (0, 0), (-1, -1), padding) for side in ("TOPPADDING", "BOTTOMPADDING")])
    return rows


class Picture(platypus.Flowable):  # type: ignore[misc]
    """A drawing, as large as fits a width and a height, at no more than `most` points a mm."""

    def __init__(self, drawing: Drawing, width: float, height: float, most: float = 1.1) -> None:
        super().__init__()
        self.drawing = drawing
        self._scale = min(width / drawing.width, height / drawing.height, most)
        self.width, self.height = drawing.width * self._scale, drawing.height * self._scale
        self.hAlign = "CENTER"

    def draw(self) -> None:
        _draw_inset(self.canv, Inset(self.drawing, 0, -self.height, self._scale))


class Printed(platypus.Flowable):  # type: ignore[misc]
    """A block, just as it was set out."""

    def __init__(self, block: Block) -> None:
        super().__init__()
        self._block, self.width, self.height = block, block.width, block.height

    def draw(self) -> None:
        canvas = self.canv
        canvas.translate(0, self.height)
        for mark in self._block.marks:
            _draw(canvas, mark)
        for inset in self._block.insets:
            _draw_inset(canvas, inset)
        for image, (left, top, right, bottom), lossless in self._block.photos:
            image.convert("RGB").save(
                file := io.BytesIO(), "BMP" if lossless else "JPEG", quality=90
            )
            file.seek(0)
            canvas.drawImage(ImageReader(file), left, -bottom, right - left, bottom - top)


class Elastic(Printed):
    """A block that gives up height, down to `least`, sooner than start a new page."""

    def __init__(self, of_height: Callable[[float], Block], least: float, most: float) -> None:
        super().__init__(of_height(least))
        self._of_height, self._least, self._most = of_height, least, most

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._block = self._of_height(max(self._least, min(height - 0.1, self._most)))
        self.height = self._block.height
        return self.width, self.height


def _draw_inset(canvas: Any, inset: Inset) -> None:
    left, top, right, bottom = inset.drawing.box
    canvas.saveState()
    canvas.translate(inset.x, -inset.y)
    canvas.scale(inset.scale, inset.scale)
    canvas.translate(-left, top)
    edge = f"{left:.1f} {-bottom:.1f} {right - left:.1f} {bottom - top:.1f} re"
    canvas.saveState()
    if inset.drawing.cut:
        canvas.addLiteral(f"{edge} W n")
    # Holding each layer keeps its id from being used again while the file is made.
    stored = canvas.__dict__.setdefault("stored_layers", {})
    for layer in filter(None, inset.drawing.layers):
        name = stored.get(id(layer), (f"layer{len(stored)}",))[0]
        if id(layer) not in stored:
            stored[id(layer)] = name, layer
            canvas.beginForm(name, left - _FAR, -bottom - _FAR, right + _FAR, -top + _FAR)
            canvas.setLineJoin(1)
            canvas.setLineCap(1)
            for mark in layer:
                _draw(canvas, mark)
            canvas.endForm()
        canvas.doForm(name)
    canvas.restoreState()
    if inset.drawing.cut:  # a reader that smooths the cut leaves a trace of what was painted over
        canvas.addLiteral(f"1 G 5 w {edge} S")
    canvas.restoreState()


def _draw(canvas: Any, mark: Mark) -> None:
    """PDF's y runs up. Lines are written as operators, several times faster than by reportlab."""
    if isinstance(mark, Line):
        first, *others = (f"{x:.1f} {-y:.1f}" for x, y in mark.points)
        paint = "S" if not mark.fill else "b" if mark.stroke else "f"
        canvas.addLiteral(f"{_inks(mark)} {first} m {' l '.join(others)} l {paint}")
    elif isinstance(mark, Disc):
        canvas.addLiteral(_inks(mark))
        canvas.circle(mark.centre[0], -mark.centre[1], mark.radius, bool(mark.stroke), True)
    elif mark.text:
        x, y = mark.baseline
        canvas.addLiteral(f"{_rgb(mark.colour)} rg")
        canvas.setFont(_FONTS[mark.bold], mark.size)
        (canvas.drawCentredString if mark.centred else canvas.drawString)(
            x, -y, xml_text(mark.text)
        )


def _inks(mark: Line | Disc) -> str:
    return f"{_rgb(mark.fill or INK)} rg {_rgb(mark.stroke or INK)} RG {mark.width:.2f} w"


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{value / 255:.3f}" for value in bytes.fromhex(colour[1:]))


@cache
def _style(name: str) -> Any:
    _register_fonts()
    bold, size, colour, before, after = _STYLES[name]
    return ParagraphStyle(
        name,
        fontName=_FONTS[bold],
        fontSize=size,
        leading=size * 1.3,
        textColor=colour,
        spaceBefore=before,
        spaceAfter=after,
    )


@cache
def _register_fonts() -> None:
    for bold, name in _FONTS.items():
        pdfmetrics.registerFont(TTFont(name, str(font_path(bold))))
