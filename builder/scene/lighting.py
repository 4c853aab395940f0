"""Sunlight, its shadows and contact shading. The maps they need are redrawn only on request."""

from functools import cache

import numpy as np
import panda3d.core as p3d

from builder.scene import textures
from builder.scene.camera import TOP_VIEW, Camera
from builder.scene.geometry import SUN
from builder.scene.renderer import Node, lens_for, placement, renderer
from builder.shapes.mesh import Floats
from builder.support.resources import shipped

_SHADOW_SIDE = 2048
_GROUND_SIDE = 256
_CONTACT_REACH = 9.0  # mm
_CONTACT_STRENGTH = 0.42
_SOFTNESS = 1.7  # mm that a shadow's edge wanders between passes
_CEILING = 3000.0  # mm: the depth range of a flat camera, each side of its target


@cache
def shader(name: str) -> Node:
    folder = shipped("assets") / "shaders"
    vertex, fragment = ((folder / f"{name}.{end}").read_text("utf-8") for end in ("vert", "frag"))
    return p3d.Shader.make(p3d.Shader.SL_GLSL, vertex, fragment)


class Lighting:
    """Lights everything under one root node. Without shaders, the light is in the vertices."""

    _holder: "Lighting | None" = None  # all share one shadow map

    def __init__(self, root: Node) -> None:
        self._root = root
        self._ground = p3d.Texture()
        self._ground.set_wrap_u(p3d.SamplerState.WM_clamp)
        self._ground.set_wrap_v(p3d.SamplerState.WM_clamp)
        self._set_ground(np.zeros((2, 2)))
        if renderer().has_shaders:
            root.set_shader(shader("lit"))
            root.set_shader_inputs(
                patterns=textures.patterns(),
                shadow_map=_shadow_buffer()[1],
                ground_height=self._ground,
                ground_rect=p3d.LVector4f(0, 0, 0, 0),
                sun_matrix=p3d.LMatrix4f.ident_mat(),
                sun_direction=p3d.LVector3f(*SUN),
                shadow_bias=1.0,
                opacity=1.0,
            )
        self.remove_shadows()

    @property
    def has_shadows(self) -> bool:
        return Lighting._holder is self

    def remove_shadows(self) -> None:
        self._root.set_shader_input("shading", p3d.LVector3f(0, 0, 1))
        if self.has_shadows:
            Lighting._holder = None

    def aim(self, camera: Camera, wander: tuple[float, float] = (0, 0)) -> None:
        """`wander`, within the unit disc, moves the shadows: averaging passes softens them."""
        across = Camera.looking(SUN, np.zeros(3), 1).axes[[0, 2]]
        jitter = np.array(wander) @ across * _SOFTNESS
        self._root.set_shader_inputs(
            eye=p3d.LVector3f(*camera.eye), sun_jitter=p3d.LVector3f(*jitter)
        )

    def cast_shadows(self, casters: Node, ground: Node, corners: Floats) -> None:
        """`ground` is the part of `casters` that shades its surroundings; `corners` bound both."""
        if not renderer().has_shaders:
            return
        towards = Camera.looking(SUN, np.zeros(3), 30)
        sun = Camera(yaw=towards.yaw, pitch=towards.pitch, flat=True).framing(corners, (1, 1), 1.02)
        lens = lens_for(sun, (1, 1))
        renderer().render(_shadow_buffer()[0], _bare(casters), sun, lens)
        to_sun = p3d.LMatrix4f(placement(sun))
        to_sun.invert_in_place()

        # However small the map, its shading must fade out before the texture ends.
        margin = max(1.15, 1 + 4 * _CONTACT_REACH / float(np.ptp(corners[:, :2], axis=0).max()))
        above = TOP_VIEW.framing(corners, (1, 1), margin)
        buffer, depth = _ground_buffer()
        renderer().render(buffer, _bare(ground), above, lens_for(above, (1, 1)))
        x, y, z = above.target
        width = 2 * above.half_height
        heights = (z + _CEILING - 2 * _CEILING * _depths(depth)).clip(0)
        tallest = self._set_ground(_blurred(heights, _CONTACT_REACH * _GROUND_SIDE / width))
        self._root.set_shader_inputs(
            sun_matrix=to_sun * lens.get_projection_mat(),
            shadow_bias=0.9 + 3 * sun.half_height / _SHADOW_SIDE,
            ground_rect=p3d.LVector4f(x - width / 2, y - width / 2, 1 / width, 1 / width),
            shading=p3d.LVector3f(1, _CONTACT_STRENGTH, tallest),
        )
        Lighting._holder = self

    def _set_ground(self, heights: Floats) -> float:
        """Store heights as shares of the tallest, which is returned."""
        tallest, side = max(1.0, float(heights.max())), len(heights)
        heights = np.pad(heights[1:-1, 1:-1], 1)  # the border repeats across the whole table
        self._ground.setup_2d_texture(side, side, p3d.Texture.T_unsigned_short, p3d.Texture.F_r16)
        self._ground.set_ram_image((heights / tallest * 65535).astype(np.uint16).tobytes())
        return tallest


def _bare(node: Node) -> Node:
    """The node under a root of its own, so that it is drawn without a shader."""
    root = p3d.NodePath("depth")
    node.instance_to(root)
    return root


def _depths(texture: Node) -> Floats:
    kinds = {p3d.Texture.T_float: np.float32, p3d.Texture.T_unsigned_short: np.uint16}
    kind = kinds.get(texture.get_component_type(), np.uint32)
    values = np.frombuffer(texture.get_ram_image(), kind).reshape(_GROUND_SIDE, _GROUND_SIDE)
    return values / (1.0 if kind is np.float32 else float(np.iinfo(values.dtype).max))


def _blurred(heights: Floats, reach: float) -> Floats:
    texels = np.arange(len(heights))
    weights = np.exp(-(((texels[:, None] - texels) / reach) ** 2))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ heights @ weights.T


@cache
def _shadow_buffer() -> tuple[Node, Node]:
    buffer, texture = renderer().depth_buffer(_SHADOW_SIDE, to_ram=False)
    texture.set_minfilter(p3d.SamplerState.FT_shadow)
    texture.set_magfilter(p3d.SamplerState.FT_shadow)
    texture.set_wrap_u(p3d.SamplerState.WM_clamp)
    texture.set_wrap_v(p3d.SamplerState.WM_clamp)
    return buffer, texture


@cache
def _ground_buffer() -> tuple[Node, Node]:
    return renderer().depth_buffer(_GROUND_SIDE, to_ram=True)
