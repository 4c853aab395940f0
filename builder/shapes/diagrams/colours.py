"""Separates a diagram into red, grey and the dots."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from builder.shapes.diagrams import masks
from builder.shapes.diagrams.dots import find_dots, greenness
from builder.shapes.mesh import Bools, Floats
from builder.support.errors import HexsightError

ROWS = 720  # a card's corner is brought to this height, so that sizes in pixels mean the same
Pixels = NDArray[np.uint8]  # rows, columns, then red, green and blue
_Sorted = tuple[Bools, Bools, Bools]  # the red, the grey and the bare ground


@dataclass(frozen=True, eq=False)
class Diagram:
    """The masks are of one size. The dots are (n, 2) columns and rows."""

    red: Bools
    grey: Bools
    dots: Floats


def separate(corner: Pixels) -> Diagram:
    """`corner` is upright, with the diagram near its middle."""
    scale = ROWS / len(corner)
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    rgb = cv2.resize(corner, None, fx=scale, fy=scale, interpolation=how).astype(np.float32)
    lab = _in_lab(rgb)
    seeds = _red_shapes(lab)
    if abs((light := _light(rgb, seeds)) - 1).max() > 0.15:
        rgb = (rgb / light[..., None]).clip(0, 255)
        lab = _in_lab(rgb)
        seeds = _red_shapes(lab)
    round_it = masks.grown(seeds, 50) & ~masks.grown(seeds, 6)
    greyish, is_pale = _greyish(lab, round_it)
    held = masks.shrunk(masks.joined_to(greyish, masks.grown(seeds, 5)), 1.5) & masks.grown(
        seeds, 40
    )
    grey_ink: Floats = (
        np.median(rgb[held], axis=0) if held.sum() > 10 else np.array([155, 152, 152], "f")
    )
    red_ink = np.median(rgb[masks.shrunk(seeds, 1.5)], axis=0)
    reddish = lab[..., 1] > (15 if is_pale else 0.75 * np.median(lab[seeds, 1]))
    green = greenness(rgb, red_ink, grey_ink)
    greenish = green > max(np.percentile(green[round_it], 80), 0) + 35
    drawn = masks.grown(masks.closed(seeds, 18) | greyish | reddish | greenish, 5)
    ground = _spread(rgb, masks.large(masks.hull(masks.grown(seeds, 70)) & ~drawn, 400))

    sort = _inks_on_pale if is_pale else _inks_on_dark
    red, grey, bare = sort(rgb, red_ink, grey_ink, ground)
    if is_pale:
        grey &= masks.grown(masks.opened(greyish & grey, 1.5), 3)
    red, grey = _of_the_figures(red, grey, bare, seeds)
    dots, covered = find_dots(green, greenness(ground, red_ink, grey_ink), red, grey)
    red |= covered | (masks.closed(red | covered, 4) & masks.grown(covered, 5))
    # Where the inks meet, or the card is scratched, a pixel may be like none of them.
    seams = (masks.closed(red | grey, 2.5) & ~bare) | masks.holes(red | grey, 12)
    red |= seams & ~grey & (masks.depth(~red) <= masks.depth(~grey)) if grey.any() else seams
    red |= masks.holes(red, 25)
    return Diagram(red, (grey | seams) & ~red, dots)


def _in_lab(rgb: Floats) -> Floats:
    return cv2.cvtColor(cv2.GaussianBlur(rgb, (0, 0), 0.8).clip(0, 255) / 255, cv2.COLOR_RGB2Lab)


def _light(rgb: Floats, seeds: Bools) -> Floats:
    """How brightly each pixel is lit, from the red ink, which is printed evenly. A scan has 1."""
    rows, columns = np.nonzero(masks.shrunk(seeds, 1.5))
    places = np.column_stack([rows - rows.mean(), columns - columns.mean()])
    levels = rgb[rows, columns, 0]
    # A small figure tells little of the slope, which is then drawn towards level.
    spread = places.T @ places / len(places) + 15**2 * np.eye(2)
    down, across = np.linalg.solve(spread, places.T @ (levels / levels.mean() - 1) / len(places))
    y, x = np.ogrid[: len(rgb), : rgb.shape[1]]
    slope = down * (y - rows.mean()).clip(-250, 250) + across * (x - columns.mean()).clip(-150, 150)
    return ((1 + slope).clip(0.6, 1.4) * min(1, levels.mean() / 200)).astype(rgb.dtype)


def _greyish(lab: Floats, round_it: Bools) -> tuple[Bools, bool]:
    """What may be the grey ink, and whether the ground is about as light as that."""
    lightness, a, b = lab.transpose(2, 0, 1)
    chroma = np.hypot(a, b)
    ground = np.percentile(lightness[round_it], 30)
    is_blue = np.median(b[round_it]) < -22
    if ground > (60 if is_blue else 47):
        # Red bleeds into the grey, and the pale grounds are all blue or green.
        return (a > -4.5) & (a < 18) & (b > -13) & (b < 20) & (abs(lightness - 61) < 10), True
    is_dark = ground < 30
    is_light = (lightness > (max(40, ground + 20) if is_dark else 52)) & (lightness < 88)
    return (chroma < (18 if is_dark else 16)) & is_light, False


def _inks_on_dark(rgb: Floats, red: Floats, grey: Floats, ground: Floats) -> _Sorted:
    """Takes each pixel as a mix, which puts an edge where it was before the picture blurred."""
    of_red, of_grey, unexplained = _shares(rgb - ground, red - ground, grey - ground)
    inked = (of_red + of_grey.clip(0) > 0.5) & (unexplained < 55)
    is_red = inked & (of_red > 0.4) & (of_red > 0.8 * of_grey)
    is_grey = inked & ~is_red & (of_grey > 0.3) & (unexplained < 30)
    is_grey = masks.joined_to(is_grey, masks.shrunk(is_grey, 1) & (of_grey > 0.65))
    return is_red, is_grey, ~inked & (unexplained < 20)


def _inks_on_pale(rgb: Floats, red: Floats, grey: Floats, ground: Floats) -> _Sorted:
    """Takes the nearest ink: red mixed with a pale green looks grey, so mixes cannot be told."""
    to_red, to_grey, to_ground = (_dot(rgb - ink, rgb - ink) for ink in (red, grey, ground))
    is_red = (to_red < 1.3 * to_grey) & (to_red < to_ground) & (to_red < 100**2)
    is_grey = ~is_red & (to_grey < to_ground) & (to_grey < 60**2)
    return is_red, is_grey, ~is_red & ~is_grey & (to_ground < 45**2)


def _of_the_figures(red: Bools, grey: Bools, bare: Bools, seeds: Bools) -> tuple[Bools, Bools]:
    """Leaves out the frame, the card's picture and whatever else no figure holds."""
    panel = masks.hull(masks.joined_to(masks.opened(bare, 2), masks.grown(seeds, 8)))
    inside = masks.shrunk(panel, 3) | masks.grown(seeds, 2)
    red, grey = red & inside, grey & inside
    rim = masks.joined_to(grey, ~masks.shrunk(inside, 2))
    grey &= ~rim | masks.joined_to(rim, masks.grown(masks.shrunk(seeds, 1), 4.5))
    red &= masks.grown(seeds, 60)
    for patch in masks.patches(masks.joined_to(red, ~masks.shrunk(inside, 2)), most=8):
        if seeds[patch].mean() < 0.3:
            red = red & ~patch
    bodies = masks.large(seeds & red, 0.1 * masks.patches(seeds, most=1)[0].sum())
    whole = masks.joined_to(masks.grown(red | grey, 3), bodies & masks.shrunk(red, 2))
    return red & whole, grey & whole


def _red_shapes(lab: Floats) -> Bools:
    """The flat red that stands free, unlike a red frame or the card's picture."""
    lightness, a, b = lab.transpose(2, 0, 1)
    hue = np.degrees(np.arctan2(b, a))
    rows, columns = np.indices(hue.shape) / np.array(hue.shape)[:, None, None] - 0.5
    middle = np.hypot(columns / 0.27, rows / 0.22) < 1
    reddish = masks.shrunk((a > 38) & (hue > 15) & (hue < 52) & (lightness > 28), 1) & middle
    if reddish.sum() < 60:
        raise HexsightError("there is no red figure in it.")
    ink = np.median(lab[reddish & (a >= np.median(a[reddish]))], axis=0)
    like_it = masks.shrunk(np.linalg.norm((lab - ink) * (0.8, 1, 1), axis=2) < 17, 1)
    border = np.pad(np.zeros(np.subtract(hue.shape, 40), bool), 20, constant_values=True)
    free = like_it & ~masks.joined_to(masks.grown(like_it, 2), border)
    near = masks.joined_to(masks.grown(free, 14), free & middle)
    frame = masks.joined_to(masks.grown(a > 0.72 * ink[1], 2), border | (abs(rows) > 0.4))
    shapes = np.zeros_like(free)
    for patch in masks.patches(free & near, 25, most=40):
        if not frame[patch].any() or middle[patch].mean() > 0.5:
            shapes |= patch
    if not masks.shrunk(shapes, 1.5).any():
        raise HexsightError("there is no red figure in it.")
    return shapes


def _shares(seen: Floats, red: Floats, grey: Floats) -> tuple[Floats, Floats, Floats]:
    """By least squares, how much of each ink is in each pixel, and how much colour is left over."""
    rr, gg, rg = _dot(red, red) + 30, _dot(grey, grey) + 30, _dot(red, grey)
    rs, gs, scale = _dot(red, seen), _dot(grey, seen), rr * gg - rg**2
    of_red, of_grey = (gg * rs - rg * gs) / scale, (rr * gs - rg * rs) / scale
    left = seen - of_red[..., None] * red - of_grey[..., None] * grey
    return of_red, of_grey, np.sqrt(_dot(left, left))


def _dot(a: Floats, b: Floats) -> Floats:
    return np.einsum("...i,...i", a, b)


def _spread(rgb: Floats, known: Bools) -> Floats:
    """The colour of the known pixels, carried smoothly over all the others."""
    weighed = np.dstack([rgb, np.ones(known.shape, np.float32)]) * known[..., None]
    small = cv2.resize(weighed, None, fx=1 / 6, fy=1 / 6, interpolation=cv2.INTER_AREA)
    blurs = [cv2.GaussianBlur(small, (0, 0), wide) / wide**4 for wide in (1.5, 5, 18)]
    total = np.sum(blurs, axis=0)
    return cv2.resize(total[..., :3] / (total[..., 3:] + 1e-20), known.shape[::-1])
