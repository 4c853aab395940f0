"""Pictures of a disputed shot, and the sheet that sets out the whole ruling."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from builder.formats.overwriting import write_output
from builder.model.figures import Figure
from builder.publish import png, sight_text
from builder.publish.drawing import Box, Drawing, font, shortened
from builder.publish.evidence_layout import EYE_BOX, OVERVIEW_BOX, Case, lay_out
from builder.publish.guide.booklet import Booklet, Printed
from builder.publish.map_picture import letter
from builder.publish.page import Block, Inset, Photo
from builder.publish.pictures import png_bytes
from builder.rules.attack import NORMAL_ATTACK, judge_attack, sight_options
from builder.rules.contest import AttackOptions
from builder.rules.occupancy import Occupancy
from builder.rules.rule_sets import RuleSet
from builder.scenarios.regions import board_of
from builder.scene import sight_views
from builder.scene.camera import Size
from builder.scene.eye_view import EyeView
from builder.scene.labels import label_over, legible
from builder.scene.map_nodes import Showing
from builder.scene.passes import FULL_QUALITY
from builder.scene.still import picture
from builder.shapes.placing import figure_body
from builder.support.errors import HexsightError
from builder.support.text import excerpt
from builder.visibility.close_call import settled
from builder.visibility.verdict import Shot, Verdict

_OVERVIEW, _EYE_VIEW, _BANNER = (1060, 700), (540, 700), 48
_PIXELS_A_UNIT = 1.6


def sight_picture(shot: Shot, found: Verdict) -> Image.Image:
    """The verdict in words, over the overview with the ray and the Target Point's view."""
    width, height = _OVERVIEW[0] + _EYE_VIEW[0], _OVERVIEW[1] + _BANNER
    image = Image.new("RGB", (width, height), sight_text.banner_colour(found))
    image.paste(_overview(shot, found, _OVERVIEW), (0, _BANNER))
    image.paste(EyeView(shot, found).picture(_EYE_VIEW, FULL_QUALITY), (_OVERVIEW[0], _BANNER))
    draw, left = ImageDraw.Draw(image), _OVERVIEW[0]
    draw.line((left, _BANNER, left, height), "#20262b", 3)
    draw.rectangle((left, _BANNER, width, _BANNER + 30), "#20262b")
    draw.text((left + 10, _BANNER + 6), "From the Target Point", "white", font(True, 15))
    words = [
        f"{sight_text.headline(found)}:",
        sight_text.who_sees(shot, found),
        sight_text.measure(found, shot.options.any_part),
        "" if shot.options.canopies else sight_text.WHAT_IF,
    ]
    draw.text((16, 12), shortened(" ".join(words), 19, width - 32, True), "white", font(True, 19))
    return image


def save_evidence(
    shot: Shot,
    rules: RuleSet,
    path: Path,
    attack: AttackOptions = NORMAL_ATTACK,
    force: bool = False,
) -> None:
    """Write the sheet as PNG or PDF, by the path's suffix."""
    if path.suffix.lower() not in (".png", ".pdf"):
        raise HexsightError(f"cannot write {path}: an evidence sheet's name ends in .png or .pdf.")
    write_output(path, evidence_sheet(shot, rules, path.suffix, attack), force)


def evidence_sheet(
    shot: Shot, rules: RuleSet, suffix: str, attack: AttackOptions, ghosts: Sequence[Figure] = ()
) -> bytes:
    occluders, attacker, defender = shot.occluders, shot.attacker, shot.defender
    found, board = settled(shot), board_of(occluders.field)
    # What-ifs and sight for card powers never decide the attack.
    by_the_rules = found if shot.options == sight_options(rules) else None
    ruling = judge_attack(
        Occupancy(board, shot.figures), occluders, attacker, defender, rules, attack, by_the_rules
    )
    view = EyeView(shot, found)
    drawing = lay_out(Case(shot, found, settled(shot.back()), view.legend, ruling, rules, ghosts))
    photos = {
        OVERVIEW_BOX: _overview(shot, found, _pixels(OVERVIEW_BOX)),
        EYE_BOX: view.picture(_pixels(EYE_BOX), FULL_QUALITY),
    }
    if suffix.lower() == ".pdf":
        return _as_pdf(drawing, photos)
    sheet = png.picture(drawing)
    scale = sheet.width / drawing.width
    for box, photo in photos.items():
        left, top, right, bottom = (round(edge * scale) for edge in box)
        sheet.paste(photo.resize((right - left, bottom - top)), (left, top))
    return png_bytes(sheet)


def _pixels(box: Box) -> Size:
    left, top, right, bottom = (round(edge * _PIXELS_A_UNIT) for edge in box)
    return right - left, bottom - top


def _as_pdf(drawing: Drawing, photos: dict[Box, Image.Image]) -> bytes:
    booklet = Booklet("Line of sight evidence", "", "a4")
    width, height = booklet.room()
    scale = min(width / drawing.width, (height - 1) / drawing.height)
    page = Block(width, drawing.height * scale, insets=[Inset(drawing, 0, 0, scale)])
    for (left, top, right, bottom), photo in photos.items():
        x, y = drawing.box[:2]
        box = (left - x) * scale, (top - y) * scale, (right - x) * scale, (bottom - y) * scale
        page.photos.append(Photo(photo, box, lossless=True))
    booklet.add(Printed(page))
    return booklet.to_pdf()


def _overview(shot: Shot, found: Verdict, size: Size) -> Image.Image:
    field = shot.occluders.field
    marks = sight_views.verdict_marks(shot, found)
    camera = sight_views.side_on(field, shot.attacker, shot.defender, size)
    showing = Showing(canopies=shot.options.canopies)
    image = picture(field, size, camera, frame=False, marks=marks, showing=showing)
    two = {sight_views.ATTACKER: shot.attacker, sight_views.DEFENDER: shot.defender}
    names = [
        label_over(field, figure_body(field, each), excerpt(field.title_of(each), 30), colour)
        for colour, each in two.items()
    ]
    letter(image, legible(names, None, camera, size), size[1] // 25)
    return image
