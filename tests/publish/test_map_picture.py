from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence

import builder
from builder.model.battlefield import Battlefield
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.model.scenario_choice import scenarios_of, with_chosen
from builder.publish.map_picture import PictureOptions, map_picture, save_picture, turning_frames
from builder.scene import still
from builder.scene.camera import TOP_VIEW, Camera
from builder.support.progress import Cancelled, Progress
from builder.support.resources import shipped

# Long and lopsided, with a tower at one end.
SPIT = [Piece("grass-1", (q, 0)) for q in range(12)]
SPIT += [Piece("grass-1", (11, 0), level) for level in range(2, 14)]


def green(image):
    red, green, blue = np.moveaxis(np.array(image.convert("RGB"), int), -1, 0)
    return (green > red + 15) & (green > blue + 15)


@pytest.mark.parametrize("camera", [Camera(), TOP_VIEW])
def test_a_picture_in_tiles_is_the_same_as_one_drawn_whole(monkeypatch, camera):
    options = PictureOptions((301, 200), camera)
    field = Battlefield([*SPIT, Figure("sonlen", (0, 0), team="red")])
    whole = np.array(map_picture(field, options, Progress(), is_quick=True), int)
    monkeypatch.setattr(still, "_TILE_SIDE", 90)
    tiled = np.array(map_picture(field, options, Progress(), is_quick=True), int)
    assert whole.std() > 10 and (abs(whole - tiled) > 24).mean() < 0.002


def test_a_picture_may_be_wider_than_a_graphics_buffer(tmp_path):
    builder.render(Battlefield(SPIT), tmp_path / "wide.png", (9000, 40))
    with Image.open(tmp_path / "wide.png") as image:
        assert image.size == (9000, 40)
        assert np.flatnonzero(green(image).any(axis=0)).mean() == pytest.approx(4500, abs=40)


@pytest.mark.parametrize("size", [(240, 120), (120, 200)])
def test_a_turning_map_stays_in_the_picture_and_comes_near_its_edge(size):
    frames = turning_frames(Battlefield(SPIT), PictureOptions(size, frames=12), Progress(), 1)
    swept = np.any([green(frame) for frame in frames], axis=0)
    assert not (swept[[0, -1]].any() or swept[:, [0, -1]].any())
    rows, columns = np.nonzero(swept)
    assert max(np.ptp(columns) / size[0], np.ptp(rows) / size[1]) > 0.8


@pytest.mark.parametrize("name", ["turn.gif", "turn.WEBP"])
def test_an_animation_loops_and_takes_its_seconds(tmp_path, name):
    builder.render(Battlefield(SPIT), tmp_path / name, (90, 60), frames=4, seconds=2)
    with Image.open(tmp_path / name) as image:
        assert (image.format, image.n_frames, image.info["loop"]) == (name[5:].upper(), 4, 0)
        widths = []
        for number in range(4):
            image.seek(number)
            widths.append(green(image).any(axis=0).sum())
            assert image.info["duration"] == 500
    assert min(widths[0], widths[2]) > max(widths[1], widths[3])  # side on, then end on


@pytest.mark.parametrize("name", ["turn.gif", "turn.webp"])
@pytest.mark.parametrize(("frames", "taken", "notes"), [(40, 1000, 0), (60, 1200, 1)])
def test_a_turn_takes_the_time_asked_for_or_says_so(tmp_path, name, frames, taken, notes):
    options = PictureOptions((32, 24), frames=frames, seconds=1)
    said = save_picture(Battlefield(SPIT), tmp_path / name, options, False, Progress())
    with Image.open(tmp_path / name) as image:
        times = [frame.copy().info["duration"] for frame in ImageSequence.Iterator(image)]
    assert sum(times) == taken and min(times) >= 20
    assert sum("takes 1.2 seconds" in note for note in said) == notes


def test_a_glyphs_name_is_lettered_on_one_line_and_checked_against_the_font(tmp_path):
    def drawn(name):
        field = Battlefield([SPIT[0], Piece("glyph-brandar", (0, 0), 2, name=name)])
        path = tmp_path / "glyph.png"
        notes = save_picture(field, path, PictureOptions((120, 120)), True, Progress())
        return path.read_bytes(), notes

    assert drawn("\n A\tB") == drawn("A B") != drawn("A C")
    assert "沼" in drawn("沼")[1][0]


def test_a_legend_does_not_hide_a_small_picture():
    plain = builder.load(shipped("maps") / "heron-pool.yaml")
    chosen = with_chosen(plain, scenarios_of(plain)[0])

    def corner(size):
        image = map_picture(chosen, PictureOptions(size), Progress(), is_quick=True)
        return image.convert("L").getpixel((7, 12))

    assert corner((300, 200)) < 90 and corner((60, 60)) > 180


def test_the_shading_round_a_tiny_map_fades_out_with_no_edge():
    tower = Battlefield(Piece("grass-1", (0, 0), level) for level in range(1, 6))
    options = PictureOptions((200, 200), replace(TOP_VIEW, distance=200), is_framed=False)
    image = map_picture(tower, options, Progress(), is_quick=True)
    sunny_side = np.array(image.convert("L"), int)[100, :55]  # the tile begins at 58
    assert np.trim_zeros(abs(np.diff(sunny_side)))[:3].max() <= 2


def test_a_picture_shows_the_chosen_scenario_unless_told_not_to():
    def violet(field, options):
        pixels = np.array(map_picture(field, options, Progress(), is_quick=True), int)[50:]
        red, green, blue = np.moveaxis(pixels, -1, 0)
        return ((blue > green + 60) & (red > green + 20)).sum()

    plain, options = builder.load(shipped("maps") / "heron-pool.yaml"), PictureOptions((400, 260))
    chosen = with_chosen(plain, scenarios_of(plain)[0])
    assert violet(chosen, options) > 100
    assert violet(chosen, replace(options, with_scenario=False)) < 10


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [
        ("a.png", (9000, 9000), "9,000 × 9,000 pixels: the limit is 64 million"),
        ("a.gif", (2000, 1000), "50 frames of 2,000 × 1,000"),
        ("a.jpg", None, r"ends in \.png, and an animation's in \.gif or \.webp"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, name, size, words):
    with pytest.raises(builder.HexsightError, match=words):
        builder.render(Battlefield(SPIT), tmp_path / name, size)
    assert not (tmp_path / name).exists()


def test_a_stopped_picture_keeps_the_older_file(tmp_path):
    (path := tmp_path / "a.gif").write_bytes(b"older")
    progress = Progress(lambda share: progress.stopped.set())
    with pytest.raises(Cancelled):
        save_picture(Battlefield(SPIT), path, PictureOptions((40, 40)), False, progress)
    assert path.read_bytes() == b"older"
