"""A requirement, and the areas that it speaks of, as sentences to fill in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from builder.model.catalogue import terrains
from builder.model.limits import MAX_PIECES
from builder.model.scenarios import EDGES, WALKER, Area, Requirement, Where
from builder.support.errors import HexsightError
from builder.window.scenarios.blanks import (
    Blank,
    Dependent,
    Phrase,
    Several,
    card,
    number,
    one_of,
    tick,
    typed,
)
from builder.window.scenarios.vocabulary import Vocabulary

AreaTest = tuple[str, Any]  # a field of `Area`, and its value; for a distance, one of them

_TESTS = {
    "inside": "in",
    "outside": "outside",
    "terrain": "on the terrain",
    "rim": "on the edge",
    "within": "within",
    "beyond": "more than",
    "beside_jungle": "beside jungle, for",
    "roofed": "under",
    "": "anywhere",
}
_DISTANCES = ("within", "beyond")
_INDENT = 24


def requirement_form(names: Vocabulary, need: Requirement) -> Blank:
    of = names.groups(need.of)
    exact, least = tick("There are exactly", need.count), tick("There are at least", need.at_least)
    multiple = tick("Their number is a multiple of", need.multiple_of)
    counts = Several(partial(number, 0, MAX_PIECES), need.count or [1], "or", 1, per_line=4)
    at_least = number(1, MAX_PIECES, need.at_least)
    multiple_of = number(1, MAX_PIECES, need.multiple_of or 2)
    placed, share = tick("They lie in a certain area", need.where), number(0, 100, need.share, "%")
    where = Dependent(placed, lambda is_ticked: _where(names, need.where) if is_ticked else None)
    even = tick("They are shared equally between areas", need.equal)
    equal = Dependent(even, lambda is_ticked: _shares(names, need.equal) if is_ticked else None)
    covered, cover = tick("They have cover", need.cover), number(1, 100, need.cover or 25, "%")
    reached = tick("A figure can reach them all", need.reach_from)
    walker, origins = card(names.field, need.card), names.groups(need.reach_from or names.sides)

    def is_counted() -> bool:
        return bool(exact.read() or least.read() or multiple.read())

    def read() -> Requirement:
        if not any(box.read() for box in (exact, least, multiple, placed, even, covered, reached)):
            raise HexsightError("tick what these spaces must be like.")
        return Requirement(
            of.read(),
            where.read() if placed.read() else (),
            share.read(),
            counts.read() if exact.read() else (),
            at_least.read() if least.read() else 0,
            multiple_of.read() if multiple.read() else 0,
            equal.read() if even.read() else (),
            cover.read() if covered.read() else 0,
            origins.read() if reached.read() else (),
            walker.read(),
        )

    def under(box: Blank, *parts: str | Blank, upright: bool = False) -> Phrase:
        return Phrase(*parts, shown=box.read, indent=_INDENT, upright=upright)

    return Phrase(
        Phrase("Of the spaces of", of, "this must be true:"),
        Phrase(exact, Phrase(counts, shown=exact.read)),
        Phrase(least, Phrase(at_least, shown=least.read)),
        Phrase(multiple, Phrase(multiple_of, shown=multiple.read)),
        placed,
        under(
            placed,
            Phrase("Count only those that are", shown=is_counted),
            Phrase("At least", share, "of them are", shown=lambda: not is_counted()),
            where,
            upright=True,
        ),
        even,
        under(even, "As many are", equal, upright=True),
        covered,
        under(covered, "At least", cover, "are beside a plant, an obstacle, a wall or a cliff"),
        reached,
        under(reached, Phrase("It moves as", walker), Phrase("from", origins), upright=True),
        read=read,
        upright=True,
    )


def _shares(names: Vocabulary, equal: tuple[Where, ...]) -> Blank:
    first = [(Area(inside=(side,)),) for side in (names.sides[0], names.sides[-1])]
    areas = partial(_where, names)
    return Several(areas, equal or first, "as", (), 1, fewest=2, more="+ as in another area")


def _where(names: Vocabulary, where: Where) -> Blank:
    start = Area(inside=(names.sides[0],))
    areas = partial(_area, names)
    return Several(areas, where or [start], "or", start, per_line=1, more="+ or somewhere else")


def _area(names: Vocabulary, area: Area) -> Blank:
    held = list(_tests_of(area)) or [("", None)]
    new = "terrain", ("grass",)
    tests = Several(partial(_test, names), held, "and", new, per_line=1, more="+ and also")
    return Phrase(tests, read=lambda: _area_of(tests.read()))


def _tests_of(area: Area) -> Iterator[AreaTest]:
    for key in filter(None, _TESTS):
        if key in _DISTANCES:
            yield from ((key, each) for each in getattr(area, key))
        elif getattr(area, key) != getattr(Area(), key):
            yield key, getattr(area, key)


def _area_of(tests: tuple[AreaTest, ...]) -> Area:
    values: dict[str, Any] = {}
    for key, value in tests:
        if key in _DISTANCES:
            values[key] = (*values.get(key, ()), value)
        elif key in values:
            raise HexsightError(f"one area says '{_TESTS[key]}' twice. Take one of them away.")
        elif key:
            values[key] = value
    return replace(Area(), **values)


def _test(names: Vocabulary, test: AreaTest) -> Blank:
    kind = one_of(_TESTS, test[0])
    rest = Dependent(kind, lambda key: _test_blank(names, key, test[1] if key == test[0] else None))
    return Phrase(kind, rest, read=lambda: (kind.read(), rest.read()))


def _test_blank(names: Vocabulary, key: str, held: Any) -> Blank | None:
    match key:
        case "inside" | "outside":
            return names.groups(held or (), "or")
        case "terrain":
            grounds = {key: terrain.name for key, terrain in terrains().items()}
            return Several(partial(one_of, grounds), held or [None], "or")
        case "rim":
            edges = {edge: edge for edge in EDGES}
            return Several(partial(one_of, edges), held or [None], "or", per_line=4)
        case "within" | "beyond":
            origin = names.group(held and held[0], edges=True)
            far = typed(str(held[1] if held else 3), "3", _distance, 50)
            unit = "squares" if names.scenario.table else "spaces"
            joiner = "of" if key == "within" else "from"
            return Phrase(far, f"{unit} {joiner}", origin, read=lambda: (origin.read(), far.read()))
        case "beside_jungle":
            return card(names.field, held or WALKER)
        case "roofed":
            return one_of({True: "a roof", False: "open sky"}, held)
    return None


def _distance(text: str) -> float:
    try:
        return int(far) if (far := float(text)).is_integer() else far
    except ValueError:
        raise HexsightError("a distance is a number, such as 3 or 4.5.") from None
