"""Army Cards: the numbers of a figure, and the cards that ship with the program."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import yaml

from builder.model.catalogue import footprints
from builder.model.grid import Hex
from builder.model.miniature_files import shipped_miniatures, shipped_path
from builder.model.miniatures import Miniature
from builder.model.stored_meshes import StoredMesh
from builder.support.resources import SafeLoader, as_record, shipped
from builder.support.text import slug

SIZES = ("small", "medium", "large", "huge")
RARITIES = ("unique", "uncommon", "common")
FOOTPRINT_OF_HEXES = {1: "one", 2: "two", 6: "six"}
# Ids from before these cards had namesakes. Maps and scripts hold them.
SHORT_IDS = {
    "agent-carr": "agent-carr-rotv",
    "shiori": "shiori-sotm",
    "sonlen": "sonlen-sotm",
    "syvarris": "syvarris-rotv",
}
FLYING_POWERS = ("flying", "stealth-flying")
CLIMBING_POWERS = {"climb-x2": 2, "climb-x3": 3}


@dataclass(frozen=True, slots=True)
class Card:
    """A shipped card, or a user's own, which is kept in their library and in their maps."""

    id: str
    name: str
    box: str = ""  # the set that it first came in
    rarity: str = "unique"
    squad: bool = False
    size: str = "medium"
    height: int = 5
    hexes: int = 1
    life: int = 1
    move: int = 5
    range: int = 1
    attack: int = 3
    defense: int = 3
    points: int = 0  # as printed
    figure_count: int = 1
    flying: bool = False  # this and the next are also set by the powers that give them
    climb_multiplier: int = 1  # multiplies Height for climbing and falling only
    powers: tuple[str, ...] = ()  # their names, matched whatever their case and hyphens
    mesh: StoredMesh | None = None
    miniatures: tuple[Miniature, ...] = ()  # traced or rescaled by the user
    general: str = ""
    species: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    personality: str = ""
    points_now: int = 0  # the official cost today, where it is not the printed one

    def __post_init__(self) -> None:
        for power in map(slug, self.powers):
            if power in FLYING_POWERS:
                object.__setattr__(self, "flying", True)
            elif power in CLIMBING_POWERS:
                object.__setattr__(self, "climb_multiplier", CLIMBING_POWERS[power])

    def __hash__(self) -> int:
        """Caches are keyed by card, and hashing every rod of its figures would be slow."""
        return hash(self.id)

    @property
    def full_id(self) -> str:
        """`sonlen-sotm` for `sonlen`. Shipped figures and paints go by this."""
        return SHORT_IDS.get(self.id, self.id)

    @property
    def current_points(self) -> int:
        return self.points_now or self.points

    @property
    def figures(self) -> tuple[Miniature, ...]:
        """As measured from its diagram, each in its own pose. Empty if there is no diagram."""
        return self.miniatures or (shipped_miniatures(self.full_id) if self._is_shipped else ())

    def miniature(self, pose: int) -> Miniature | None:
        """The measured figure in that pose. None where a mesh or a body plan gives the shape."""
        figures = () if self.mesh else self.figures
        return figures[pose % len(figures)] if figures else None

    @property
    def is_measured(self) -> bool:
        """Whether its figures come from a diagram. This reads none of them."""
        has_shipped = self._is_shipped and shipped_path(self.full_id).is_file()
        return not self.mesh and (bool(self.miniatures) or has_shipped)

    @property
    def _is_shipped(self) -> bool:
        """Whether a shipped card has its id, Height and base."""
        shipped = shipped_cards().get(self.full_id)
        return shipped is not None and (shipped.height, shipped.hexes) == (self.height, self.hexes)

    @property
    def pose_count(self) -> int:
        return 1 if self.mesh else max(1, len(self.figures))

    @property
    def cells(self) -> tuple[Hex, ...]:
        return footprints()[FOOTPRINT_OF_HEXES[self.hexes]]


@dataclass(frozen=True, slots=True)
class CardChanges:
    """What a game has done to one army card."""

    attack: int = 0
    defense: int = 0
    move: int = 0
    gained: tuple[str, ...] = ()  # powers
    negated: bool = False  # it has lost its powers
    named: int | None = None  # the id of the figure that it named at the start; -1 for none


@lru_cache(maxsize=256)
def changed_card(card: Card, changes: CardChanges) -> Card:
    card = replace(
        card,
        attack=card.attack + changes.attack,
        defense=card.defense + changes.defense,
        move=card.move + changes.move,
        powers=tuple(dict.fromkeys((*card.powers, *changes.gained))),
    )
    return replace(card, powers=(), flying=False, climb_multiplier=1) if changes.negated else card


class ShippedCards(Mapping[str, Card]):
    """Oldest set first. A short id finds its card, under that id, but is not listed.

    A card's line is parsed when it is first asked for, since most commands need few or none.
    """

    def __init__(self) -> None:
        lines = (shipped("assets") / "cards.yaml").read_text("utf-8").splitlines()
        self._entries = dict(line.split(": ", 1) for line in lines if not line.startswith("#"))
        self._cards: dict[str, Card] = {}

    def __getitem__(self, card_id: str) -> Card:
        if card_id not in self._cards:
            if card_id in SHORT_IDS:
                card = replace(self[SHORT_IDS[card_id]], id=card_id)
            else:
                entry = yaml.load(self._entries[card_id], SafeLoader)
                card = as_record("cards.yaml", card_id, entry, Card)
            self._cards[card_id] = card
        return self._cards[card_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


@cache
def shipped_cards() -> Mapping[str, Card]:
    return ShippedCards()
