"""Guesses which flat rods are a figure's trunk, head, limbs, wings and gear, and how they join."""

from dataclasses import dataclass, field

import numpy as np

from builder.shapes.diagrams.rods import clearance
from builder.shapes.mesh import Floats

_STEPS = np.linspace(0, 1, 9)


@dataclass(eq=False)
class Limb:
    ends: Floats  # (2, 3): across, up and radius, in mm from the middle of the base
    is_red: bool
    part: str = "body"
    parent: "Limb | None" = None
    joint: float = 0  # the share of its length at which it meets its parent
    side: int = 1  # towards the viewer, or -1 for away
    tilt: float = 0
    thickness: float = 0  # half of it, at the wider end
    depths: Floats = field(default_factory=lambda: np.zeros(2))  # of its two ends

    def at(self, shares: Floats | float) -> Floats:
        return self.ends[0] + np.multiply.outer(shares, self.ends[1] - self.ends[0])

    @property
    def middle(self) -> Floats:
        return np.average(self.ends[:, :2], axis=0, weights=self.ends[:, 2] + 1)

    @property
    def radius(self) -> float:
        return float(self.ends[:, 2].max())

    @property
    def length(self) -> float:
        return float(np.hypot(*(self.ends[1] - self.ends[0])[:2]))

    def depth_at(self, point: Floats) -> float:
        way = (self.ends[1] - self.ends[0])[:2]
        share = np.clip((point[:2] - self.ends[0, :2]) @ way / (way @ way + 1e-9), 0, 1)
        return float(self.depths[0] + share * (self.depths[1] - self.depths[0]))


class Anatomy:
    """`limbs` run outwards from the trunk, each after its parent."""

    def __init__(
        self,
        red: Floats,
        grey: Floats,
        heads: Floats,
        tall: float,
        is_side_view: bool,
        flying: bool,
    ) -> None:
        """Rods are (n, 2, 3) and heads (n, 3). `tall` is to the top of the head."""
        self.is_side_view, self._flying, self._tall = is_side_view, flying, tall
        # By side: how far a wing's plane is moved to meet the body.
        self.wing_depths: dict[int, float] = {}
        self._head = heads[heads[:, 1].argmax()]
        span = float(np.ptp(red[..., 0]))
        # A crawler's legs go fore and aft, where a biped holds both arms before it.
        is_low = span > 1.25 * tall and not flying
        self.size = max(tall, 0.9 * span) if is_low and not is_side_view else tall
        self.trailing_arm = -0.7 if is_low else 0.2
        self._broad_grey = grey[grey[..., 2].max(axis=1, initial=0) > 0.06 * tall]
        limbs = [Limb(ends, True) for ends in red] + [Limb(ends, False) for ends in grey]
        # Where only a head or a chest is red, the grey is the body and not what it holds.
        self._is_grey = (red[..., 1] - red[..., 2]).min() > 0.3 * tall and len(grey) > 0
        self.trunk = max(filter(self._is_body, limbs), key=self._claim_to_be_trunk)
        limbs += [Limb(np.array([ball, ball]), True, "head") for ball in heads]
        self.limbs = self._joined(limbs)
        spine = {self.trunk}
        for limb in reversed(self.limbs):
            if limb.part == "head" or limb in spine:
                spine |= {limb, limb.parent or limb}
        for limb in self.limbs:
            if limb not in spine:
                limb.part = self._part_of(limb)
        self._choose_sides()

    def off_spine(self, limb: Limb) -> float:
        x, z = limb.middle
        if self.is_side_view:
            return float(abs(z - 0.4 * self._tall) + abs(x) / 3)
        return float(abs(x - self._head[0] * np.clip(z / max(self._head[1], 1e-6), 0, 1)))

    def _is_body(self, limb: Limb) -> bool:
        return bool(limb.is_red or self._is_grey)

    def _claim_to_be_trunk(self, limb: Limb) -> float:
        """Wings or a cloak may outweigh the trunk, but they lie farther out."""
        bulk = limb.radius**2 * (limb.length + limb.radius)
        return bulk / (
            1 + (self.off_spine(limb) / ((0.1 if self._flying else 0.25) * self._tall)) ** 2
        )

    def _joined(self, limbs: list[Limb]) -> list[Limb]:
        """Each time, the limb that overlaps most with one already joined."""
        balls = np.concatenate([limb.at(_STEPS) for limb in limbs])
        gaps = clearance(np.array([limb.ends for limb in limbs]), balls[:, :2]) - balls[:, 2]
        gaps = gaps.reshape(len(limbs), len(limbs), -1)
        is_red, is_head = np.array([(self._is_body(b), b.part == "head") for b in limbs]).T
        # The body is joined up first, and never by way of a weapon or a face.
        costs = gaps.min(axis=2) + 1e3 * (~is_red | is_head)
        costs += 1e4 * ((~is_red[:, None] & is_red) | is_head[:, None])
        joined, is_joined = [self.trunk], np.array([limb is self.trunk for limb in limbs])
        while not is_joined.all():
            open_costs = np.where(is_joined[:, None] & ~is_joined, costs, np.inf)
            parent, child = np.unravel_index(open_costs.argmin(), costs.shape)
            limb, is_joined[child] = limbs[child], True
            limb.parent, limb.joint = limbs[parent], _STEPS[gaps[parent, child].argmin()]
            joined.append(limb)
        return joined

    def _part_of(self, limb: Limb) -> str:
        tall, (x, z), held_by = self._tall, limb.middle, limb.parent.part if limb.parent else ""
        if self.is_side_view:
            is_behind = (self._head[0] - x) * np.sign(self._head[0]) > 0.3 * tall
            is_out = is_behind and z > self.trunk.middle[1] + 0.9 * self.trunk.radius
        else:
            is_out = (
                self.off_spine(limb) > (0.26 if limb.is_red else 0.1) * tall and z > 0.45 * tall
            )
        is_broad = (
            limb.is_red or (clearance(self._broad_grey, limb.at(_STEPS[4:5])) < 0.08 * tall).any()
        )
        if self._flying and is_broad and (is_out or held_by == "wing"):
            return "wing"
        if not self._is_body(limb):
            return "gear"
        is_low = limb.ends[:, 1].min() < 0.24 * tall and z < 0.42 * tall
        if (is_low or held_by == "leg") and limb.radius < 0.11 * self.size:
            return "leg"
        is_slim = limb.radius < 0.075 * self.size and not self.is_side_view
        return "arm" if is_slim and self.off_spine(limb) > 0.14 * self.size else "body"

    def _choose_sides(self) -> None:
        """Limbs are near and far in turn. Rods that lie on or hang from one another go together."""
        middle = self.trunk.middle[0]
        lead, turn = 1 if self._head[0] >= middle else -1, 1
        in_turn = self.is_side_view or self.trailing_arm < 0
        for wing in (limb for limb in self.limbs if limb.part == "wing"):
            wing.side = 1 if wing.middle[0] > middle else -1
        limbs = [limb for limb in self.limbs if limb.part in ("leg", "arm", "gear")]
        for place, limb in enumerate(limbs):
            tip = limb.at(np.array([0.25 if limb.joint > 0.5 else 0.75]))
            under = (b for b in limbs[:place] if clearance(b.ends[None], tip)[0, 0] < tip[0, 2] / 2)
            if leader := next(under, limb.parent if limb.parent in limbs else None):
                limb.side = leader.side
            elif in_turn:
                limb.side = turn = -turn
            else:
                limb.side = 1 if ((tip[0, 0] - middle) * lead > 0) == (limb.part != "leg") else -1
