"""Textures, all generated here."""

from functools import cache

import numpy as np
import panda3d.core as p3d

from builder.model.grid import DIRECTIONS, HEX_WIDTH, ROW_PITCH, heading
from builder.scene.renderer import Node
from builder.shapes.mesh import Floats

PATTERNS = ("grain", "stone", "ripple", "water")  # the channels of `patterns`, in order
_SIDE = 256


@cache
def patterns() -> Node:
    """Four seamless patterns about mid grey, one in each channel."""
    chance = np.random.default_rng(7)

    def noise(cycles: float) -> Floats:
        frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(_SIDE, 1 / _SIDE)] * 2))
        spectrum = np.fft.fft2(chance.normal(size=(_SIDE, _SIDE)))
        smooth = np.fft.ifft2(spectrum * np.exp(-((frequency / cycles) ** 2))).real
        return smooth / smooth.std()

    fine, medium, broad, sway = noise(90), noise(22), noise(6), noise(9)
    x, y = np.mgrid[:_SIDE, :_SIDE] / _SIDE

    def veins(cells: int, warp: float, width: float) -> Floats:
        """1 on the borders between random cells, 0 well inside them."""
        seeds = chance.random((cells, cells, 2))
        u, v = (x + sway * warp) * cells, (y + broad * warp) * cells
        distances = []
        for du, dv in np.ndindex(3, 3):
            i, j = np.floor(u).astype(int) + du - 1, np.floor(v).astype(int) + dv - 1
            seed = seeds[i % cells, j % cells]
            distances.append(np.hypot(i + seed[..., 0] - u, j + seed[..., 1] - v))
        nearest, second = np.sort(distances, axis=0)[:2]
        return np.exp(-(second - nearest) / width)

    grain = 0.055 * fine + 0.04 * medium + 0.035 * broad
    stone = 0.03 * fine + 0.025 * medium + 0.03 * sway - 0.24 * veins(9, 0.004, 0.06) + 0.03
    ripple = 0.025 * fine + 0.04 * np.sin(2 * np.pi * (17 * y + 6 * x) + 2.2 * broad) + 0.015 * sway
    water = 0.24 * veins(8, 0.011, 0.12) + 0.035 * broad - 0.06
    return _repeating(np.dstack([ripple, stone, grain, water]) + 0.5)  # stored blue first


@cache
def hex_grid() -> Node:
    """Hex outlines, repeating every hex across and every two rows up."""
    up, across = (np.mgrid[:256, :128] + 0.5) / np.array([256, 128])[:, None, None]
    points = np.dstack([across * HEX_WIDTH, up * 2 * ROW_PITCH])
    centres = [(0, 0), (1, 0), (0.5, 1), (0, 2), (1, 2)] * np.array([HEX_WIDTH, ROW_PITCH])
    normals = np.array([heading(side) for side in range(len(DIRECTIONS))])
    outward = np.min([((points - centre) @ normals.T).max(axis=2) for centre in centres], axis=0)
    return _repeating(np.dstack([(outward - HEX_WIDTH / 2 + 0.75) / 0.35] * 4))


def _repeating(channels: Floats) -> Node:
    texture = p3d.Texture()
    rows, columns, _ = channels.shape
    texture.setup_2d_texture(columns, rows, p3d.Texture.T_unsigned_byte, p3d.Texture.F_rgba8)
    texture.set_ram_image((channels.clip(0, 1) * 255).astype(np.uint8).tobytes())
    texture.set_minfilter(p3d.SamplerState.FT_linear_mipmap_nearest)
    return texture
