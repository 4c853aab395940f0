"""A generated map in words and as data, for the dialog and the command line."""

from collections.abc import Iterator, Mapping
from typing import Any

from builder.building.inventory import stock_table
from builder.building.measures import size_of
from builder.building.stock import Owned
from builder.model.catalogue import kind_named
from builder.publish.balance_data import critique_data
from builder.terrain.generating.generate import GeneratedMap
from builder.terrain.generating.naming import departures_text
from builder.terrain.generating.request import Request

TITLES: Mapping[str, Mapping[Any, str]] = {  # of each choice's values
    "players": {2: "2", 3: "3", 4: "4"},
    "size": {"small": "Small", "medium": "Medium", "large": "Large", "all": "Largest"},
    "symmetry": {
        "auto": "Any that suits",
        "half-turn": "Half turn",
        "mirror": "Mirror",
        "third-turn": "Third turn",
        "two-mirrors": "Two mirrors",
        "none": "None",
    },
    "relief": {"low": "Low", "medium": "Medium", "high": "High"},
    "water": {"none": "None", "low": "Low", "medium": "Medium", "high": "High"},
    "cover": {"low": "Low", "medium": "Medium", "high": "High"},
}


def in_brief(made: GeneratedMap) -> str:
    size = size_of(made.field)
    return f"{size.width_mm / 10:.0f} × {size.depth_mm / 10:.0f} cm, {made.share_used:.0%} of tiles"


def facts(made: GeneratedMap, owned: Owned) -> Iterator[str]:
    yield f"{size_of(made.field)}."
    rows = [r for r in stock_table(made.field, owned).values() if not kind_named(r.kind).is_tile]
    used, held = sum(row.used for row in rows), sum(row.owned for row in rows)
    scenery = f", and {used} of your {held} plants and obstacles" * bool(held)
    yield f"It uses {made.share_used:.0%} of your pieces, counted by hexes{scenery}."
    if made.departures:
        yield departures_text(made.departures)


def critique(made: GeneratedMap) -> list[str]:
    notes = [f"{each.title}. {each.text} {each.advice}".strip() for each in made.critique.findings]
    return notes or ["The critique finds no fault."]


def differences(request: Request, other: Request) -> str:
    """What `request` asks for that `other` does not, such as `3 players, low water`."""
    words = [
        _words(name, value)
        for name in TITLES
        if (value := getattr(request, name)) != getattr(other, name)
    ]
    if request.table != other.table:
        words.append(
            "{:g} × {:g} cm table".format(*request.table) if request.table else "any table"
        )
    return ", ".join(words)


def as_data(made: GeneratedMap, request: Request) -> dict[str, object]:
    size = size_of(made.field)
    return {
        "seed": request.seed,
        "critique": critique_data(made.critique),
        "name": made.field.details.name,
        "choices": {name: getattr(request, name) for name in (*TITLES, "table")},
        "size_cm": [round(size.width_mm / 10, 1), round(size.depth_mm / 10, 1)],
        "share_used": round(made.share_used, 3),
    }


def _words(name: str, value: object) -> str:
    if name == "symmetry" and value not in ("auto", "none"):
        return TITLES[name][value].lower()
    plain = {"none": "no", "auto": "any", "all": "largest"}.get(str(value), value)
    return f"{plain} {name}"
