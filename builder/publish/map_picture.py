"""A map in 3D with its scenario, as a picture or as an animation that turns once round."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from builder.formats.exchange import Written
from builder.formats.overwriting import write_output
from builder.model.battlefield import Battlefield
from builder.model.limits import require_picture_within_limits
from builder.model.scenario_choice import chosen_scenario
from builder.model.scenarios import Scenario
from builder.publish.drawing import font, lettering_notes
from builder.publish.pictures import (
    ANIMATION_SIZE,
    PICTURE_SIZE,
    TURN_FRAMES,
    TURN_SECONDS,
    is_animation,
    png_bytes,
    require_picture_name,
)
from builder.scene.camera import Camera, Pixel, Size
from builder.scene.labels import glyph_labels, legible
from builder.scene.map_nodes import Showing
from builder.scene.map_scene import MapScene
from builder.scene.marks import Label
from builder.scene.passes import FULL_QUALITY
from builder.scene.scenario_shapes import chosen_shapes, legend_entries
from builder.scene.still import drawn
from builder.scene.table import DARK, LIGHT
from builder.support.progress import Progress
from builder.support.text import one_line

_QUICK_PASSES = 4  # for frames, previews and posters, where a rough edge is never seen
_POSTER_PIXELS = 12_000_000
_PALETTE_FRAMES, _GIF_COLOURS = 4, 127
_KEY_GROUND, _RIM = (32, 38, 43, 215), "#0f1418"
_LARGEST_KEY = 0.25  # of the picture's area
_FASTEST_FRAMES = 50  # a second; browsers slow down anything quicker
_DRAWING_SHARE = 0.9  # of the time; packing the file takes the rest


@dataclass(frozen=True)
class PictureOptions:
    size: Size | None = None  # by default, the usual one for a picture or for an animation
    camera: Camera = Camera()  # noqa: RUF009 (it is frozen)
    is_framed: bool = True  # the camera gives only the direction, and the map fills the picture
    is_dark: bool = False
    showing: Showing = Showing()  # noqa: RUF009
    with_scenario: bool = True
    frames: int = TURN_FRAMES
    seconds: float = TURN_SECONDS


def save_picture(
    field: Battlefield, path: Path, options: PictureOptions, force: bool, progress: Progress
) -> list[str]:
    """Returns notes on what the picture could not show."""
    require_picture_name(path)
    written = encode_picture(field, options, path.suffix, progress)
    write_output(path, written.data, force)
    return written.notes


def encode_picture(
    field: Battlefield, options: PictureOptions, suffix: str, progress: Progress
) -> Written:
    """A PNG picture, or a GIF or WebP animation."""
    drawing = replace(progress, report=lambda share: progress.report(share * _DRAWING_SHARE))
    notes = lettering_notes(_words(field, options))
    if not is_animation(suffix):
        return Written(png_bytes(map_picture(field, options, drawing)), notes)
    seconds = max(options.seconds, options.frames / _FASTEST_FRAMES)
    if seconds > options.seconds:
        notes.append(
            f"The turn takes {seconds:g} seconds, since an animation shows at most"
            f" {_FASTEST_FRAMES} frames a second."
        )
    return Written(_animation(turning_frames(field, options, drawing), suffix, seconds), notes)


def _words(field: Battlefield, options: PictureOptions) -> str:
    """All of the user's text that may be lettered."""
    words = [label.text for label in glyph_labels(field, options.showing)]
    if options.with_scenario and (scenario := chosen_scenario(field)):
        names = scenario.name, *(feature.name for feature in scenario.features)
        words += (one_line(name, 30) for name in names)
    return "".join(words)


def map_picture(
    field: Battlefield, options: PictureOptions, progress: Progress, is_quick: bool = False
) -> Image.Image:
    size = options.size or PICTURE_SIZE
    require_picture_within_limits(size)
    passes = _QUICK_PASSES if is_quick or size[0] * size[1] > _POSTER_PIXELS else FULL_QUALITY
    with _lettered_scene(field, options) as view:
        camera = options.camera
        camera = camera.framing(view.scene.outline, size) if options.is_framed else camera
        return view.draw(camera, size, passes, progress)


def turning_frames(
    field: Battlefield, options: PictureOptions, progress: Progress, passes: int = _QUICK_PASSES
) -> list[Image.Image]:
    size, frames = options.size or ANIMATION_SIZE, []
    require_picture_within_limits(size, options.frames)
    with _lettered_scene(field, options) as view:
        # A fading table would come out in bands, and double the size of a GIF.
        view.scene.backdrop = replace(view.scene.backdrop, sky=view.scene.backdrop.table)
        for camera in options.camera.circling(view.scene.outline, size, options.frames):
            frames.append(view.draw(camera, size, passes, Progress(stopped=progress.stopped)))
            progress.report(len(frames) / options.frames)
    return frames


def letter(image: Image.Image, labels: Iterable[tuple[Label, Pixel, int]], tallest: int) -> None:
    pen = ImageDraw.Draw(image, "RGBA")
    for label, middle, height in labels:
        face, rim = font(True, min(height, tallest)), max(1, min(height, tallest) // 10)
        pen.text(middle, label.text, label.colour, face, "mm", stroke_width=rim, stroke_fill=_RIM)


class _LetteredScene:
    def __init__(self, scene: MapScene, options: PictureOptions) -> None:
        self.scene, field = scene, scene.nodes.field
        scene.nodes.show(options.showing)
        self._labels = list(glyph_labels(field, options.showing))
        self._scenario = chosen_scenario(field) if options.with_scenario else None
        if self._scenario and (shapes := chosen_shapes(field, options.showing.top_level)):
            scene.set_marks("scenario", list(shapes.marks()))
            self._labels += shapes.labels()

    def draw(self, camera: Camera, size: Size, passes: int, progress: Progress) -> Image.Image:
        image = drawn(self.scene, camera, size, passes, progress)
        letter(image, legible(self._labels, self.scene.nodes, camera, size), min(size) // 8)
        if self._scenario:
            pen = ImageDraw.Draw(image, "RGBA")
            _draw_key(pen, self._scenario, size)
        return image


@contextmanager
def _lettered_scene(field: Battlefield, options: PictureOptions) -> Iterator[_LetteredScene]:
    scene = MapScene(field, DARK if options.is_dark else LIGHT)
    try:
        yield _LetteredScene(scene, options)
    finally:
        scene.close()


def _draw_key(pen: ImageDraw.ImageDraw, scenario: Scenario, size: Size) -> None:
    """In the top left corner, as in the window. A picture too small for it has none."""
    height = max(8, round(min(size[0] / 85, size[1] / 50)))  # of its letters
    entries, title = legend_entries(scenario), one_line(scenario.name, 30)
    plain, bold, line = font(False, height), font(True, height), height * 1.4
    widths = [bold.getlength(title), *(line + plain.getlength(name) for *_, name in entries)]
    edge, left = height * 0.6, height * 1.3
    box = edge, edge, left + max(widths) + height * 0.7, edge + (len(entries) + 1) * line + height
    if box[2] > size[0] or box[3] > size[1] or box[2] * box[3] > _LARGEST_KEY * size[0] * size[1]:
        return
    pen.rounded_rectangle(box, height // 2, _KEY_GROUND)
    y = edge + (height + line) / 2
    pen.text((left, y), title, "white", bold, "lm")
    for colour, sign, name in entries:
        y += line
        pen.text((left, y), sign, colour, plain, "lm")
        pen.text((left + line, y), name, "white", plain, "lm")


def _animation(frames: list[Image.Image], suffix: str, seconds: float) -> bytes:
    # A GIF counts in hundredths. Rounding each frame's end keeps the whole turn's time right.
    ends = [10 * round(100 * seconds * place / len(frames)) for place in range(len(frames) + 1)]
    if is_gif := suffix.lower() == ".gif":
        _share_a_palette(frames)
    file = io.BytesIO()
    frames[0].save(
        file,
        "GIF" if is_gif else "WEBP",
        save_all=True,
        append_images=frames[1:],
        duration=[end - start for start, end in pairwise(ends)],
        loop=0,
        quality=70,
    )
    return file.getvalue()


def _share_a_palette(frames: list[Image.Image]) -> None:
    """With a palette for each frame, or with dithering, the colours would flicker."""
    (width, height), step = frames[0].size, max(1, len(frames) // _PALETTE_FRAMES)
    samples = Image.new("RGB", (width, height * _PALETTE_FRAMES))
    for place, frame in enumerate(frames[::step][:_PALETTE_FRAMES]):
        samples.paste(frame, (0, place * height))
    palette = samples.quantize(_GIF_COLOURS, Image.Quantize.FASTOCTREE)
    for place, frame in enumerate(frames):
        frames[place] = frame.quantize(palette=palette, dither=Image.Dither.NONE)
