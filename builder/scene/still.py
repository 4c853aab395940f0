"""Finished pictures, with no window."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, product

import numpy as np
import panda3d.core as p3d
from PIL import Image

from builder.model.battlefield import Battlefield
from builder.scene.camera import Camera, Pixel, Size
from builder.scene.geometry import bodies_node, marks_node
from builder.scene.lighting import Lighting
from builder.scene.map_nodes import Showing
from builder.scene.map_scene import MapScene
from builder.scene.marks import Mark
from builder.scene.passes import FULL_QUALITY, Average, nth_pass, to_image
from builder.scene.renderer import Node, Pixels, renderer
from builder.scene.table import LIGHT, Backdrop
from builder.shapes.placing import Body
from builder.support.progress import Progress

CLEAR = (0.0, 0.0, 0.0, 0.0)
_TILE_SIDE = 2048
_MOST_KEPT_PIXELS = 500_000  # a buffer takes about 16 bytes for each
_EVERYTHING = Showing()
_FROM_THE_SOUTH = Camera()


def picture(
    field: Battlefield,
    size: Size = (1600, 1000),
    camera: Camera = _FROM_THE_SOUTH,
    *,
    frame: bool = True,
    backdrop: Backdrop = LIGHT,
    showing: Showing = _EVERYTHING,
    marks: Sequence[Mark] = (),
    passes: int = FULL_QUALITY,
) -> Image.Image:
    """The battlefield in 3D. With `frame`, the camera gives only the direction."""
    scene = MapScene(field, backdrop)
    try:
        scene.nodes.show(showing)
        scene.set_marks("marks", marks)
        aimed = camera.framing(scene.outline, size) if frame else camera
        return drawn(scene, aimed, size, passes, Progress())
    finally:
        scene.close()


def drawn(
    scene: MapScene, camera: Camera, size: Size, passes: int, progress: Progress
) -> Image.Image:
    """At any size: a large picture is put together from tiles that any graphics driver can draw."""
    columns, rows = (math.ceil(side / _TILE_SIDE) for side in size)
    tile = width, height = math.ceil(size[0] / columns), math.ceil(size[1] / rows)
    image, narrowed, done = Image.new("RGB", size), camera.cropped(height / size[1]), count(1)

    def one(shift: Pixel, index: int) -> Pixels:
        progress.check()
        pixels = scene.draw(narrowed, tile, index, shift=shift)
        progress.report(next(done) / (columns * rows * passes))
        return pixels

    try:
        for left, top in product(range(0, size[0], width), range(0, size[1], height)):
            shift = left + (width - size[0]) / 2, (size[1] - height) / 2 - top
            image.paste(to_image(_averaged(partial(one, shift), passes)), (left, top))
    finally:
        if width * height > _MOST_KEPT_PIXELS:
            renderer().release(tile)
    return image


class Cutout:
    """A few bodies by themselves, with no table and no shadows."""

    def __init__(
        self, bodies: Iterable[Body], marks: Sequence[Mark] = (), behind: Node = None
    ) -> None:
        """`behind` hides what it stands in front of, and is not drawn itself."""
        self._root = p3d.NodePath("cutout")
        self._lighting = Lighting(self._root)
        bodies_node(bodies).reparent_to(self._root)
        self._marks = self._root.attach_new_node("marks")
        self.set_marks(marks)
        if behind is not None:
            screen = self._root.attach_new_node("screen")
            screen.set_attrib(p3d.ColorWriteAttrib.make(p3d.ColorWriteAttrib.C_off))
            screen.set_shader_off(1)
            screen.set_bin("background", 0)
            behind.copy_to(screen)

    def set_marks(self, marks: Sequence[Mark]) -> None:
        self._marks.node().remove_all_children()
        marks_node(marks).reparent_to(self._marks)

    def draw(
        self,
        camera: Camera,
        size: Size,
        backdrop: tuple[float, ...] = CLEAR,
        passes: int = 1,
        near: float | None = None,
    ) -> Pixels:
        self._lighting.aim(camera)

        def one(index: int) -> Pixels:
            return renderer().draw(self._root, camera, size, backdrop, nth_pass(index).jitter, near)

        return one(0) if passes == 1 else _averaged(one, passes)


def portrait(
    bodies: Sequence[Body], size: Size, camera: Camera = _FROM_THE_SOUTH, margin: float = 1.05
) -> Image.Image:
    """Bodies filling a transparent picture, as for a thumbnail."""
    if not bodies:
        return Image.new("RGBA", size)
    corners = np.concatenate([body.triangles.reshape(-1, 3) for body in bodies])
    pixels = Cutout(bodies).draw(camera.framing(corners, size, margin), size, passes=5)
    return to_image(pixels, transparent=True)


def _averaged(draw: Callable[[int], Pixels], passes: int) -> Pixels:
    average = Average(draw(0))
    for index in range(1, passes):
        average.add(draw(index))
    return average.pixels
