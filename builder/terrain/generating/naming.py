"""A name for a generated map, from what it is made of, and a note of how to make it again."""

from collections import Counter
from random import Random

from builder.building.needed_boxes import boxes_used
from builder.model.details import Details
from builder.support.wording import series
from builder.terrain.generating.draft import Draft
from builder.terrain.generating.request import Request

_ANY_GROUND = (
    *("Badger", "Curlew", "Morrow", "Pilgrim", "Raven", "Windward"),
    *("Dawn", "Wolf", "Lantern", "Far", "Kestrel", "Thunder"),
)
_BY_TERRAIN = {
    "grass": ("Clover", "Lark", "Heather", "Barley", "Foxglove", "Hare", "Bramble", "Elder"),
    "rock": ("Granite", "Flint", "Slate", "Eagle", "Grey"),
    "sand": ("Amber", "Saffron", "Jackal", "Sunburnt"),
    "swamp": ("Bittern", "Reed", "Mist", "Eel", "Sedge", "Moss", "Firefly"),
    "dungeon": ("Echo", "Torchlit", "Deep", "Gloom", "Bat"),
    "snow": ("Frost", "Winter", "Ermine", "Rime"),
    "lava-field": ("Ember", "Cinder", "Ash", "Smoke"),
    "asphalt": ("Foundry", "Rust", "Signal", "Tram"),
    "concrete": ("Foundry", "Rust", "Signal", "Tram"),
    "ancient": ("Violet", "Dusk", "Spore", "Forgotten"),
}
_ANY_PLAN = ("Field", "Reach", "March", "Stand", "Watch")
_BY_PLAN = {  # by a word in the plan's name
    "river": ("Ford", "Crossing", "Banks", "Shallows"),
    "lake": ("Mere", "Pool", "Tarn", "Shore"),
    "island": ("Isle", "Holm", "Moat"),
    "ridge": ("Ridge", "Spine", "Edge", "Scarp"),
    "hill": ("Hill", "Knoll", "Heights", "Rise"),
    "valley": ("Vale", "Dale", "Hollow", "Glen"),
    "canyon": ("Gorge", "Cleft", "Gully", "Chasm"),
    "plateau": ("Mesa", "Table", "Upland", "Moor"),
}

_SAID = {"all": "largest", "auto": "any"}  # as the window offers these choices


def departures_text(departures: tuple[str, ...]) -> str:
    return f"Unlike what was asked, it has {series(departures)}, to avoid a warning."


def details_of(draft: Draft, request: Request, rng: Random, departures: tuple[str, ...]) -> Details:
    return Details(
        name=_name(draft, request.seed, rng),
        players=str(request.players),
        notes=_notes(draft, request) + f" {departures_text(departures)}" * bool(departures),
        boxes=boxes_used(draft.field, request.owned.boxes),
        symmetry=draft.land.symmetry,
    )


def _name(draft: Draft, seed: int, rng: Random) -> str:
    terrains = Counter(space.terrain for space in draft.ground.values())
    known = (_BY_TERRAIN[each] for each, _ in terrains.most_common() if each in _BY_TERRAIN)
    nouns = next((v for word, v in _BY_PLAN.items() if word in draft.land.plan), _ANY_PLAN)
    return f"{first_word(next(known, ()), seed)} {rng.choice(nouns)}"


def first_word(of_terrain: tuple[str, ...], seed: int) -> str:
    """Twelve seeds in a row never share one, whatever their terrain."""
    place = seed % len(_ANY_GROUND)
    return of_terrain[place] if place < len(of_terrain) else _ANY_GROUND[place]


def _notes(draft: Draft, request: Request) -> str:
    choices = [
        f"{name} {_SAID.get(value := getattr(request, name), value)}"
        for name in ("size", "symmetry", "relief", "water", "cover")
    ]
    if request.table:
        choices.append("table {:g} × {:g} cm".format(*request.table))
    return (
        f"Generated with seed {request.seed} for {request.players} players from {request.owned}: "
        f"{', '.join(choices)}. Each start zone has {len(draft.land.homes[0])} spaces. "
        "Lay the glyphs face down."
    )
