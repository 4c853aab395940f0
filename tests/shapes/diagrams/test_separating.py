"""Colours, dots, squads and corrections, on diagrams drawn here and on real ones."""

import json

import cv2
import numpy as np
import pytest
from PIL import Image

from builder.shapes.diagrams.colours import Diagram, separate
from builder.shapes.diagrams.corrections import (
    NONE,
    Corrections,
    Dab,
    corrected,
    corrected_figures,
)
from builder.support.errors import HexsightError
from tools.corrections import read_corrections

RED, GREY, GREEN = (205, 35, 40), (150, 148, 150), (145, 195, 65)
GROUNDS = {
    "black": (45, 52, 48),
    "navy": (60, 65, 105),
    "rust": (110, 55, 30),
    "olive": (105, 80, 20),
    "blue": (60, 130, 180),
    "pale green": (115, 165, 150),
}
SIZE = (720, 540)


def traced_figures(corner, count, corrections=NONE):
    return corrected_figures(separate(corner), count, corrections)


def soldier(x, y=260, reach=90):
    """A head at (x, y), a trunk and two legs, with a sword held out to the right."""
    red, grey = np.zeros((2, *SIZE), np.uint8)
    cv2.circle(red, (x, y), 17, 1, -1)
    cv2.rectangle(red, (x - 25, y + 14), (x + 25, y + 110), 1, -1)
    for side in (-1, 1):
        cv2.line(red, (x + 13 * side, y + 105), (x + 28 * side, y + 190), 1, 18)
    cv2.rectangle(grey, (x + 10, y + 50), (x + reach, y + 64), 1, -1)
    return Diagram(red > grey, grey > 0, np.array([[x, y]], float))


def printed(*figures, ground=GROUNDS["black"], dot=7, frame=(225, 220, 190)):
    picture = np.full((*SIZE, 3), frame, np.uint8)
    cv2.fillConvexPoly(picture, np.array([(30, 30), (500, 190), (500, 530), (30, 690)]), ground)
    for figure in figures:
        picture[figure.red], picture[figure.grey] = RED, GREY
        for x, y in figure.dots.astype(int).tolist():
            cv2.circle(picture, (x, y), dot, GREEN, -1)
    return cv2.GaussianBlur(picture, (0, 0), 0.7)


def photographed(picture, cast):
    lit = picture * np.linspace(0.65, 1.05, len(picture))[:, None, None] * cast
    noisy = cv2.GaussianBlur(lit, (0, 0), 1.3) + np.random.default_rng(0).normal(0, 4, lit.shape)
    bgr = noisy.clip(0, 255).astype(np.uint8)[..., ::-1]
    return cv2.imdecode(cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 70])[1], 1)[
        ..., ::-1
    ].copy()


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def assert_same(found, drawn, red=0.95, grey=0.8):
    assert overlap(found.red, drawn.red) > red
    assert overlap(found.grey, drawn.grey) > grey
    assert np.array(sorted(found.dots.tolist())) == pytest.approx(drawn.dots, abs=2)


@pytest.mark.parametrize("ground", GROUNDS)
def test_the_inks_and_the_dot_are_found_on_every_ground(ground):
    assert_same(separate(printed(soldier(250), ground=GROUNDS[ground])), soldier(250))


@pytest.mark.parametrize("radius", [2, 7, 13])
def test_a_dot_of_any_size_is_one_dot_and_leaves_no_hole(radius):
    found = separate(printed(soldier(250), dot=radius))
    assert_same(found, soldier(250))
    assert found.red[250:270, 240:260].all()


def test_a_figure_may_have_several_dots():
    body = soldier(250)
    drawn = Diagram(body.red, body.grey, np.array([[240.0, 345], [250, 260], [262, 290]]))
    assert_same(separate(printed(drawn)), drawn)


@pytest.mark.parametrize("frame", [RED, GREY])
def test_a_frame_in_the_figures_own_ink_is_left_out(frame):
    assert_same(separate(printed(soldier(250), frame=frame)), soldier(250))


def test_a_green_frame_close_to_a_figure_is_no_dot():
    drawn = soldier(250)
    picture = printed(drawn, frame=(150, 180, 60))
    picture[:, :204] = (150, 180, 60)
    assert_same(separate(picture), drawn)


@pytest.mark.parametrize("cast", [(1, 0.92, 0.76), (0.86, 0.94, 1.05)])
@pytest.mark.parametrize("ground", ["black", "navy"])
def test_a_photo_in_uneven_coloured_light_gives_the_same_figure(ground, cast):
    photo = photographed(printed(soldier(250), ground=GROUNDS[ground]), cast)
    assert_same(separate(photo), soldier(250), red=0.9, grey=0.7)


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), RED, GREEN])
def test_a_picture_with_no_diagram_is_refused(colour):
    with pytest.raises(HexsightError, match="no red figure"):
        separate(np.full((*SIZE, 3), colour, np.uint8))


def test_a_squad_is_parted_from_left_to_right_though_its_feet_touch():
    squad = [soldier(190, reach=40), soldier(262, reach=40), soldier(370, 240)]
    for found, drawn in zip(traced_figures(printed(*squad), 3), squad, strict=True):
        assert_same(found, drawn, red=0.93, grey=0.7)


def test_points_give_a_sword_that_touches_a_neighbour_to_its_owner():
    left, right = soldier(190, reach=104), soldier(320)
    both = Diagram(left.red | right.red, left.grey | right.grey, np.vstack([left.dots, right.dots]))
    points = Corrections(figures=(((190, 260), (290, 317)), ((320, 260),)))
    assert overlap(corrected_figures(both, 2, points)[0].grey, left.grey) > 0.95


def test_a_corrected_count_and_dots_replace_the_cards():
    picture = printed(soldier(170), soldier(330))
    figures = traced_figures(picture, 1, Corrections(count=2, dots=((330, 300), (170, 290))))
    assert [figure.dots.tolist() for figure in figures] == [[[170, 290]], [[330, 300]]]


def test_a_click_changes_a_whole_patch_and_a_dab_only_its_circle():
    drawn = soldier(250)
    clicked = corrected(drawn, Corrections(dabs=(Dab("red", (320, 317)),)))
    assert (clicked.red == drawn.red | drawn.grey).all()
    assert not clicked.grey.any()
    dabbed = corrected(drawn, Corrections(dabs=(Dab("nothing", (250, 345), 10),)))
    assert (drawn.red & ~dabbed.red).sum() == pytest.approx(np.pi * 10**2, rel=0.03)


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        (Corrections(dots=((900, 10),)), "outside the diagram"),
        (Corrections(dabs=(Dab("nothing", (250, 300)),)), "no red is left"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(corrections, message):
    with pytest.raises(HexsightError, match=message):
        corrected(soldier(250), corrections)


def real(shared, card):
    return np.array(Image.open(shared / "hit-zones" / f"{card}.jpg").convert("RGB"))


# Model-labelled: for each figure from left to right, its dots.
@pytest.mark.parametrize(
    ("card", "dots"),
    [
        ("finn-the-viking-champion", [[(301, 312)]]),
        ("raelin-the-kyrie-warrior-rotv", [[(206, 405)]]),
        ("gimbal", [[(245, 307), (245, 366)]]),
        ("fen-hydra", [[(205, 393), (234, 314), (298, 444), (318, 314)]]),
        ("marro-warriors", [[(161, 413)], [(168, 261)], [(273, 469)], [(286, 271)]]),
        ("gnarlfur-raiders", [[(151, 293)], [(234, 395)], [(335, 294)]]),
        (
            "molten-crustaceans",
            [[(156, 381), (186, 381)], [(220, 318), (252, 317)], [(276, 372), (310, 372)]],
        ),
    ],
)
def test_the_dots_of_real_cards_are_found_uncorrected(shared, card, dots):
    for figure, own in zip(traced_figures(real(shared, card), len(dots)), dots, strict=True):
        found = sorted(figure.dots.tolist(), key=lambda dot: (dot[0] // 20, dot[1]))
        assert np.array(found) == pytest.approx(np.array(own), abs=4)


@pytest.mark.parametrize(
    ("card", "least", "most"),
    [
        ("mimring", 0, 0.01),
        ("spider-man", 0, 0.01),
        ("thormun", 0.5, 0.8),
        ("zombies-of-morindan", 0.85, 0.98),
    ],
)
def test_real_cards_are_as_grey_as_they_look(shared, card, least, most):
    found = separate(real(shared, card))
    assert least <= found.grey.sum() / (found.red | found.grey).sum() <= most


def test_each_corrected_card_gives_figures_that_all_have_a_dot(shared):
    cards = json.loads((shared / "reference/cards.json").read_text("utf-8"))["cards"]
    counts = {card["id"]: card["figure_count"] for card in cards}
    for card, corrections in read_corrections().items():
        figures = traced_figures(real(shared, card), counts[card], corrections)
        assert len(figures) == (corrections.count or counts[card]), card
        assert all(len(figure.dots) for figure in figures), card
