"""The view from the Target Point."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from builder.scene import marks
from builder.scene.camera import Camera, Size
from builder.scene.passes import to_image
from builder.scene.still import Cutout
from builder.shapes.caches import shape_cache
from builder.shapes.mesh import Shape
from builder.visibility.occluders import widened
from builder.visibility.verdict import Shot, Verdict

_HIT_ZONE_RED = "#ff2418"
_SKY = (0.78, 0.86, 0.92, 1.0)
_VEIL, _VEIL_OPACITY = "#30363b", 0.6
_SURROUNDINGS = 130.0  # mm round the line that it shows
_SMALL_GAP = 4.0  # mm: a narrower one is also shown magnified, in a corner


class EyeView:
    """What shows of the Hit Zone is red, and all of it is outlined, however well it is hidden.

    The attacker's own body would fill the picture, so it is only a veil.
    """

    def __init__(self, shot: Shot, found: Verdict) -> None:
        query = shot.query(_SURROUNDINGS, np.array(found.eye))
        target = replace(query.target.body, shape=_reddened(query.target.body.shape))
        near = [b for b in query.bodies if query.may_cross(widened(b.bounds, _SURROUNDINGS))]
        own = [body for body in near if body.item == shot.attacker]
        self._scene = Cutout([target, *(body for body in near if body not in own)])
        self._target = Cutout([target])
        is_in_own_way = any(blocker.item == shot.attacker for blocker in found.blockers)
        self._own_body = Cutout(own) if is_in_own_way else None
        self._radius = float(np.ptp(target.bounds, axis=0).max()) * 0.8
        self._found = found
        self.has_gap = found.witness is not None

    @property
    def legend(self) -> str:
        return (
            "The white outline is the target, and red is what shows of it."
            + " The ring marks the widest gap." * self.has_gap
            + " The attacker's own body hides what is darkened." * bool(self._own_body)
        )

    def picture(self, size: Size, passes: int, zoomed: bool = False) -> Image.Image:
        found = self._found
        if zoomed and found.witness:
            return self._drawn(found.witness, max(0.6, 2.5 * found.gap_mm), size, passes)
        image = self._drawn(found.aim, self._radius, size, passes)
        if found.witness and found.gap_mm < _SMALL_GAP:
            side = min(size) * 2 // 5
            corner = self.picture((side, side), passes, zoomed=True)
            ImageDraw.Draw(corner).rectangle((0, 0, side - 1, side - 1), None, marks.RAY, 2)
            image.paste(corner, (size[0] - side, size[1] - side))
        return image

    def _drawn(
        self, middle: tuple[float, float, float], radius: float, size: Size, passes: int
    ) -> Image.Image:
        found = self._found
        half_angle = math.atan2(min(radius, self._radius), math.dist(found.eye, middle))
        camera = Camera.looking(np.array(found.eye), np.array(middle), 2 * math.degrees(half_angle))
        image = to_image(self._scene.draw(camera, size, _SKY, passes, 1.0))
        if self._own_body:
            # Its head is a tenth of a mm away.
            veil = _silhouette(self._own_body, camera, size, near=0.03)
            image.paste(_VEIL, mask=veil.point(lambda alpha: round(alpha * _VEIL_OPACITY)))
        target = _silhouette(self._target, camera, size, near=1.0)
        grown = target.filter(ImageFilter.MaxFilter(3 if size[1] < 400 else 5))
        image.paste("white", mask=ImageChops.subtract(grown, target))
        if found.witness:
            x, y = camera.project(np.array([found.witness]), size)[0][0]
            reach = size[1] / (22 if radius >= self._radius else 3.5)
            ring = x - reach, y - reach, x + reach, y + reach
            ImageDraw.Draw(image).ellipse(ring, outline=marks.RAY, width=max(2, size[1] // 130))
        return image


def _silhouette(cutout: Cutout, camera: Camera, size: Size, near: float) -> Image.Image:
    return Image.fromarray(np.ascontiguousarray(cutout.draw(camera, size, near=near)[..., 3]))


@shape_cache(maxsize=8)
def _reddened(shape: Shape) -> Shape:
    return shape.painted(_HIT_ZONE_RED, _HIT_ZONE_RED)
