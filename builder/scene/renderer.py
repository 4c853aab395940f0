"""Panda3D without a window of its own: draws a scene graph into an array."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
import panda3d.core as p3d
from numpy.typing import NDArray

from builder.scene.camera import Camera, Size
from builder.support.errors import HexsightError

Pixels = NDArray[np.uint8]  # (height, width, 4): blue, green, red, alpha, top row first
Node = Any  # Panda3D has no type information

_PIPES = {"opengl": "pandagl", "headless": "p3headlessgl", "software": "p3tinydisplay"}
_KEPT_SIZES = 5
_SETTINGS = """
notify-level fatal
default-directnotify-level error
print-pipe-types false
textures-power-2 none
sync-video false
# Otherwise states are freed only by a task that ShowBase runs, and we have no ShowBase.
garbage-collect-states false
"""


class Renderer:
    """Tries OpenGL on the display, then OpenGL without one, then Panda3D's own rasteriser."""

    def __init__(self) -> None:
        p3d.load_prc_file_data("hexsight", _SETTINGS)
        # Some other systems' drivers need the shadow map to have 16 MB of colour that we never use.
        p3d.load_prc_file_data("hexsight", f"gl-force-fbo-color {int(sys.platform != 'linux')}")
        self._engine = p3d.GraphicsEngine.get_global_ptr()
        self._buffers: dict[Size, tuple[Node, Node]] = {}
        self._host: Node = None
        for name in _pipes_to_try():
            self.name: str = name
            with _quiet_drivers():
                self._pipe = _make_pipe(name)
                if self._pipe and self._pipe.is_valid():
                    self._host = self._output((16, 16))
            if self._host:
                break
        else:
            raise HexsightError(
                "cannot draw: neither OpenGL nor the software renderer would start. Update the "
                "graphics driver (on Linux, install libgl1 and libegl1), and unset "
                "HEXSIGHT_RENDERER."
            )
        gsg = self._host.get_gsg()
        self.has_shaders = bool(gsg.get_supports_glsl() and gsg.get_supports_shadow_filter())
        # Under X, the process aborts at exit unless the buffers go first.
        atexit.register(self._engine.remove_all_windows)

    def draw(
        self,
        root: Node,
        camera: Camera,
        size: Size,
        backdrop: tuple[float, ...],
        jitter: tuple[float, float] = (0, 0),
        near: float | None = None,
    ) -> Pixels:
        """`jitter` shifts the picture by part of a pixel. The next draw overwrites the result."""
        buffer, texture = self._buffer(size)
        buffer.set_clear_color(backdrop)
        self.render(buffer, root, camera, lens_for(camera, size, jitter, near))
        rows = np.frombuffer(texture.get_ram_image(), np.uint8)
        return rows.reshape(texture.get_y_size(), texture.get_x_size(), 4)[
            size[1] - 1 :: -1, : size[0]
        ]

    def release(self, size: Size) -> None:
        """Frees the buffer of a size that will not be drawn again soon."""
        if found := self._buffers.pop(size, None):
            self._engine.remove_window(found[0])

    def depth_buffer(self, side: int, to_ram: bool) -> tuple[Node, Node]:
        """A square buffer, and the texture that receives its depth."""
        buffer, texture = self._require_output((side, side), colour=False), p3d.Texture()
        mode = p3d.GraphicsOutput.RTM_copy_ram if to_ram else p3d.GraphicsOutput.RTM_bind_or_copy
        buffer.add_render_texture(texture, mode, p3d.GraphicsOutput.RTP_depth)
        return buffer, texture

    def render(self, buffer: Node, root: Node, camera: Camera, lens: Node) -> None:
        eye = root.attach_new_node(p3d.Camera("eye", lens))
        eye.set_mat(placement(camera))
        buffer.get_display_region(1).set_camera(eye)
        buffer.set_active(True)
        self._engine.render_frame()
        buffer.set_active(False)
        eye.remove_node()

    def _buffer(self, size: Size) -> tuple[Node, Node]:
        found = self._buffers.pop(size, None)
        if found is None:
            if len(self._buffers) == _KEPT_SIZES:
                self.release(next(iter(self._buffers)))
            found = self._require_output(size), p3d.Texture()
            found[0].add_render_texture(found[1], p3d.GraphicsOutput.RTM_copy_ram)
        self._buffers[size] = found
        return found

    def _require_output(self, size: Size, colour: bool = True) -> Node:
        if buffer := self._output(size, colour):
            return buffer
        raise HexsightError(f"cannot draw {size[0]} x {size[1]} pixels here. Try a smaller size.")

    def _output(self, size: Size, colour: bool = True) -> Node:
        wanted = p3d.FrameBufferProperties()
        wanted.set_depth_bits(24)
        if colour:
            wanted.set_rgba_bits(8, 8, 8, 8)
        shared = (self._host.get_gsg(), self._host) if self._host else ()
        buffer = self._engine.make_output(
            self._pipe,
            "picture",
            0,
            wanted,
            p3d.WindowProperties.size(*size),
            p3d.GraphicsPipe.BF_refuse_window,
            *shared,
        )
        if buffer:
            buffer.make_display_region()
            buffer.set_clear_color_active(colour)
            buffer.set_clear_depth_active(True)
            buffer.set_active(False)
        return buffer


@cache
def renderer() -> Renderer:
    """The one renderer. Use it only from the thread that first asked for it."""
    return Renderer()


def placement(camera: Camera) -> Node:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[3, :3] = camera.axes, camera.eye
    return p3d.LMatrix4f(*matrix.ravel())


def lens_for(
    camera: Camera, size: Size, jitter: tuple[float, float] = (0, 0), near: float | None = None
) -> Node:
    height = 2 * camera.half_height
    lens = p3d.OrthographicLens() if camera.flat else p3d.PerspectiveLens()
    lens.set_film_size(height * size[0] / size[1], height)
    lens.set_film_offset(jitter[0] * height / size[1], jitter[1] * height / size[1])
    if camera.flat:
        lens.set_near_far(camera.distance, camera.distance + 6000)
    else:
        lens.set_focal_length(camera.distance)
        lens.set_near_far(near or camera.distance / 20, camera.distance * 30 + 8000)
    return lens


@contextmanager
def _quiet_drivers() -> Iterator[None]:
    """Xlib and Mesa print warnings about features that we never use straight to standard error."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def _make_pipe(name: str) -> Node:
    selection = p3d.GraphicsPipeSelection.get_global_ptr()
    if name == "software":  # this module's own choice of pipe needs a display
        return selection.make_pipe("TinyOffscreenGraphicsPipe", _PIPES[name])
    return selection.make_module_pipe(_PIPES[name])


def _pipes_to_try() -> list[str]:
    if chosen := os.environ.get("HEXSIGHT_RENDERER"):
        return [name for name in _PIPES if name == chosen]
    has_display = sys.platform != "linux" or os.environ.get("DISPLAY")
    return [name for name in _PIPES if has_display or name != "opengl"]
