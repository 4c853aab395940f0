"""Pictures of a card's figures: a thumbnail, and all of them as the card's diagram shows them."""

from dataclasses import replace

import numpy as np
from PIL import Image

from builder.model.cards import Card
from builder.model.figures import Figure
from builder.scene import marks
from builder.scene.camera import Camera, Size
from builder.scene.passes import to_image
from builder.scene.still import Cutout, portrait
from builder.shapes.mesh import Shape
from builder.shapes.miniatures.measured import measured_shape
from builder.shapes.placing import Body, card_shape
from builder.shapes.teams import dressed_in

_RED, _GREY, _GREEN = "#e5342a", "#a9adb3", "#12e04a"
_GAP = 5.0  # mm between the figures of a squad
_DOT = 0.022  # of the tallest figure's height


def card_thumbnail(card: Card, size: Size, colour: str = "") -> Image.Image:
    """In a team's colour, or with none in its general's."""
    shape = dressed_in(_shape(card, 0), colour, card.cells) if colour else _shape(card, 0)
    body = Body(Figure(card.id, (0, 0)), shape, (0, 0, 0), _facing(card, 0))
    return portrait([body], size, Camera(yaw=0, pitch=12))


class HitZones:
    """A card's figures in a row: the Hit Zone red, the rest grey, the Target Points green."""

    def __init__(self, card: Card, pose: int | None = None) -> None:
        self._card = card
        self._poses = range(card.pose_count) if pose is None else [pose]
        self._shapes: dict[int, Shape] = {}

    def build_one(self) -> bool:
        """Build one more figure, so that a caller can pause between them. False if none is left."""
        for pose in self._poses:
            if pose not in self._shapes:
                self._shapes[pose] = _shape(self._card, pose).painted(_GREY, _RED)
                return True
        return False

    def picture(self, size: Size, turn: float = 0, passes: int = 4) -> Image.Image:
        """`turn` is in sixths, from the view on the card."""
        while self.build_one():
            pass
        bodies, right = [], 0.0
        for pose, shape in self._shapes.items():
            facing = _facing(self._card, pose) + turn
            body = Body(Figure(self._card.id, (0, 0)), shape, (0, 0, 0), facing)
            (west, _, _), (east, _, _) = body.bounds.tolist()
            bodies.append(replace(body, position=(right - west, 0, 0)))
            right += east - west + _GAP
        corners = np.concatenate([body.triangles.reshape(-1, 3) for body in bodies])
        radius = _DOT * max(corners[:, 2].max(), right * size[1] / size[0])
        points = (point for body in bodies for point in body.to_world(body.shape.target_points))
        cutout = Cutout(bodies, [marks.dot(point, _GREEN, radius) for point in points])
        camera = Camera(yaw=0, pitch=6, fov=12).framing(corners, size)
        return to_image(cutout.draw(camera, size, passes=passes), transparent=True)


def _shape(card: Card, pose: int) -> Shape:
    """Past the cache, or browsing would push the map's own figures out of it."""
    is_measured = card.figures and not card.mesh
    return measured_shape.__wrapped__(card, pose) if is_measured else card_shape(card)


def _facing(card: Card, pose: int) -> float:
    """The turn at which a camera in the south sees a figure as its card does."""
    if miniature := card.miniature(pose):
        return (90 + miniature.bearing) / 60
    return 1.2 if card.hexes == 1 else 0.6
