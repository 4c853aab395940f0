"""A camera that orbits a point. Screen points are pixels from the top left corner."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from builder.shapes.mesh import UP, Floats, rotation

Size = tuple[int, int]
Pixel = tuple[float, float]

_NEAREST, _FARTHEST = 40.0, 150_000.0
_LOWEST_PITCH = 2.0


@dataclass(frozen=True)
class Camera:
    """Angles are degrees. At `yaw` 0 it looks north; `pitch` is how steeply it looks down."""

    target: tuple[float, float, float] = (0.0, 0.0, 0.0)
    distance: float = 900.0
    yaw: float = -18.0
    pitch: float = 40.0
    fov: float = 30.0  # from the bottom of the picture to its top
    flat: bool = False  # no perspective

    @staticmethod
    def looking(eye: Floats, target: Floats, fov: float) -> "Camera":
        x, y, z = target - eye
        yaw, pitch = math.atan2(-x, y), math.atan2(-z, math.hypot(x, y))
        reach = math.hypot(x, y, z)
        return Camera(_point(target), reach, math.degrees(yaw), math.degrees(pitch), fov)

    @cached_property
    def axes(self) -> Floats:
        """Rows: right, forward, up."""
        tilt = rotation((1, 0, 0), -math.radians(self.pitch))
        return (rotation(UP, math.radians(self.yaw)) @ tilt).T

    @property
    def eye(self) -> Floats:
        # Without perspective, zooming in must not carry the eye into the map.
        return self.target - self.axes[1] * (self.distance + (3000 if self.flat else 0))

    @property
    def half_height(self) -> float:
        """Half the picture's height in mm, at the target."""
        return self.distance * math.tan(math.radians(self.fov) / 2)

    def ray(self, pixel: Pixel, size: Size) -> tuple[Floats, Floats]:
        """The origin and unit direction of the ray through a pixel."""
        scale = 2 * self.half_height / size[1]
        right, forward, up = self.axes
        offset = (right * (pixel[0] - size[0] / 2) + up * (size[1] / 2 - pixel[1])) * scale
        if self.flat:
            return self.eye + offset, forward
        direction = forward * self.distance + offset
        return self.eye, direction / np.linalg.norm(direction)

    def project(self, points: Floats, size: Size) -> tuple[Floats, Floats]:
        """For (n, 3) points: (n, 2) pixels, and pixels per mm there (0 behind the camera)."""
        across, depth, upward = self.axes @ (points - self.eye).T
        nearness = np.where(depth > 1, 1 if self.flat else self.distance / np.maximum(depth, 1), 0)
        scale = nearness * size[1] / (2 * self.half_height)
        return np.column_stack([size[0] / 2 + across * scale, size[1] / 2 - upward * scale]), scale

    def shows(self, points: Floats, size: Size) -> bool:
        """Whether all of (n, 3) points are in the picture."""
        pixels, scale = self.project(points, size)
        return bool(scale.all() and (pixels >= 0).all() and (pixels <= size).all())

    def orbited(self, pivot: Floats, yaw: float, pitch: float) -> "Camera":
        """Swing round a point, which keeps its place in the picture."""
        pitch = min(90.0, max(_LOWEST_PITCH, self.pitch + pitch))
        swung = replace(self, yaw=self.yaw + yaw, pitch=90.0 if self.flat else pitch)
        return replace(swung, target=_point(pivot + self.axes @ (self.target - pivot) @ swung.axes))

    def zoomed(self, pivot: Floats, factor: float) -> "Camera":
        """Move towards a point, which keeps its place in the picture."""
        camera = self._focused_at(pivot)
        factor = min(_FARTHEST, max(_NEAREST, camera.distance * factor)) / camera.distance
        target = pivot + (camera.target - pivot) * factor
        return replace(camera, target=_point(target), distance=camera.distance * factor)

    def panned(self, grabbed: Floats, pixels: Pixel, size: Size) -> "Camera":
        """Slide, so that a point moves by that many pixels."""
        camera = self._focused_at(grabbed)
        right, _, up = self.axes
        shift = (up * pixels[1] - right * pixels[0]) * 2 * camera.half_height / size[1]
        return replace(camera, target=_point(camera.target + shift))

    def framing(self, points: Floats, size: Size, margin: float = 1.08) -> "Camera":
        """Keep the direction, and fill the picture with (n, 3) points."""
        across, depth, upward = seen = self.axes @ points.T
        middle = (seen.min(axis=1) + seen.max(axis=1)) / 2
        tall = math.tan(math.radians(self.fov) / 2) / margin
        wide = tall * size[0] / size[1]
        ahead = 0 * depth if self.flat else depth - middle[1]
        distance = _NEAREST
        for axis, values, slope in ((0, across, wide), (2, upward, tall)):
            high, low = (values - slope * ahead).max(), (values + slope * ahead).min()
            middle[axis] = (high + low) / 2
            distance = max(distance, float(high - low) / 2 / slope)
        return replace(self, target=_point(middle @ self.axes), distance=distance)

    def circling(self, points: Floats, size: Size, steps: int) -> list["Camera"]:
        """Once round (n, 3) points, at this pitch and one distance, with all of them in view."""
        pivot = (points.min(axis=0) + points.max(axis=0)) / 2
        heights, layer = np.unique(points[:, 2].round(), return_inverse=True)
        radii = np.zeros_like(heights)
        np.maximum.at(radii, layer, np.hypot(*(points - pivot)[:, :2].T))
        angles = np.radians(np.arange(0, 360, 5) + self.yaw)[:, None]
        rings = pivot[0] + radii * np.cos(angles), pivot[1] + radii * np.sin(angles), heights
        swept = np.stack(np.broadcast_arrays(*rings), axis=-1).reshape(-1, 3)
        first = self.framing(swept, size, margin=1.03)
        return [first.orbited(pivot, 360 * step / steps, 0) for step in range(steps)]

    def cropped(self, share: float) -> "Camera":
        """From the same place, seeing that share of the picture's height."""
        half = math.atan(math.tan(math.radians(self.fov) / 2) * share)
        return replace(self, fov=2 * math.degrees(half))

    def blended(self, other: "Camera", share: float) -> "Camera":
        """Part of the way to another camera."""
        target = np.add(self.target, np.subtract(other.target, self.target) * share)
        return replace(
            other,
            target=_point(target),
            distance=self.distance * (other.distance / self.distance) ** share,
            yaw=self.yaw + ((other.yaw - self.yaw + 180) % 360 - 180) * share,
            pitch=self.pitch + (other.pitch - self.pitch) * share,
        )

    def _focused_at(self, point: Floats) -> "Camera":
        """The same picture, with the target at the depth of a point."""
        if self.flat:
            return self
        depth = max(_NEAREST, float((point - self.eye) @ self.axes[1]))
        return replace(self, target=_point(self.eye + self.axes[1] * depth), distance=depth)


def _point(vector: Floats) -> tuple[float, float, float]:
    x, y, z = np.asarray(vector, dtype=float).tolist()
    return x, y, z


TOP_VIEW = Camera(yaw=0, pitch=90, flat=True)
