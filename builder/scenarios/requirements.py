"""Judges a scenario's setup requirements, each in a sentence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from builder.model.catalogue import terrains
from builder.model.grid import SpaceId, location, page_order
from builder.model.scenario_choice import layout_of
from builder.model.scenarios import EDGES, Area, Form, Requirement, Where
from builder.model.spaces import shown_level, space_under
from builder.rules.routes import Journey, journeys
from builder.rules.rule_sets import rule_set_for
from builder.scenarios.regions import Regions
from builder.scenarios.terrain import has_cover
from builder.support.wording import counted, either


class RequirementResult(NamedTuple):
    met: bool
    rule: str
    text: str
    space_id: SpaceId | None = None  # where to look
    need: Requirement | None = None  # what was judged


def requirement_results(regions: Regions) -> list[RequirementResult]:
    """For one of the map's scenarios: what is out of place, then each requirement in turn."""
    checker = RequirementChecker(regions)
    tests = (found for need in regions.scenario.requirements for found in checker.judge(need))
    return [*_misplaced(regions), *tests]


def describe(regions: Regions, where: Where) -> str:
    """Such as `on water and within 12 squares (5 spaces) of the west edge`."""
    return ", or ".join(" and ".join(_phrases(regions, area)) or "anywhere" for area in where)


def demand(regions: Regions, need: Requirement) -> str:
    """What a requirement asks for, whether or not it is met."""
    area, wanted = describe(regions, need.where), _count_wanted(need)
    share = "all" if need.share == 100 else f"at least {need.share}%"
    phrases = [
        (need.counts, f"{wanted} {'space' if wanted.endswith(' 1') else 'spaces'} {area}".strip()),
        (need.where and not need.counts, f"{share} {area}"),
        (need.equal, "as many " + " as ".join(describe(regions, where) for where in need.equal)),
        (need.cover, f"cover on {need.cover}% of its spaces"),
        (need.reach_from, f"reachable from {regions.title(*need.reach_from)}"),
    ]
    return f"{regions.title(*need.of)}: {'; '.join(words for asked, words in phrases if asked)}"


class RequirementChecker:
    def __init__(self, regions: Regions) -> None:
        self._regions = regions
        self._journeys: dict[tuple[str, str], dict[SpaceId, Journey]] = {}

    def judge(self, need: Requirement) -> Iterator[RequirementResult]:
        regions = self._regions
        space_ids, title = regions.group(*need.of), regions.title(*need.of)
        tests = []
        if need.counts:
            tests.append(self._count(need, space_ids))
        elif need.where and space_ids:
            tests.append(self._share(need, space_ids))
        if need.equal:
            tests.append(self._equal_shares(need, space_ids))
        if need.cover:
            tests.append(self._cover(need, space_ids))
        tests += [self._reach(need, space_ids, origin) for origin in need.reach_from if space_ids]
        return (found._replace(text=f"{title}: {found.text}.", need=need) for found in tests)

    def _count(self, need: Requirement, space_ids: set[SpaceId]) -> RequirementResult:
        narrowed = space_ids & self._regions.select(need.where) if need.where else space_ids
        count, each = len(narrowed), need.multiple_of
        met = (
            count in (need.count or (count,))
            and count >= need.at_least
            and not (each and (count % each or not count))
        )
        text = f"{counted(count, 'space')} {describe(self._regions, need.where)}".strip()
        text += f"; it needs {_count_wanted(need)}" * (not met)
        return RequirementResult(met, "count", text, _first(space_ids))

    def _share(self, need: Requirement, space_ids: set[SpaceId]) -> RequirementResult:
        outside = space_ids - self._regions.select(need.where)
        count, total = len(space_ids) - len(outside), len(space_ids)
        met = 100 * count >= need.share * total
        text = f"{count} of {total} {describe(self._regions, need.where)}"
        needs = "all must be" if need.share == 100 else f"at least {need.share}% must be"
        return RequirementResult(met, "place", text if met else f"{text}; {needs}", _first(outside))

    def _equal_shares(self, need: Requirement, space_ids: set[SpaceId]) -> RequirementResult:
        regions = self._regions
        shares = [(space_ids & regions.select(where), where) for where in need.equal]
        met = len({len(share) for share, _ in shares}) == 1
        text = ", ".join(f"{len(share)} {describe(regions, where)}" for share, where in shares)
        most = max((share for share, _ in shares), key=len)
        return RequirementResult(
            met, "shares", text if met else f"{text}; these must be equal", _first(most)
        )

    def _cover(self, need: Requirement, space_ids: set[SpaceId]) -> RequirementResult:
        covered = sum(has_cover(self._regions.field, each) for each in space_ids)
        share = 100 * covered // max(1, len(space_ids))
        met, text = share >= need.cover, f"{share}% of its spaces have cover"
        text += f"; it needs {need.cover}%" * (not met)
        return RequirementResult(met, "cover", text, _first(space_ids))

    def _reach(self, need: Requirement, space_ids: set[SpaceId], origin: str) -> RequirementResult:
        regions = self._regions
        card, start = regions.card(need.card), regions.title(origin)
        if (origin, card.id) not in self._journeys:
            rules, starts = rule_set_for(regions.field), sorted(regions.group(origin))
            self._journeys[origin, card.id] = journeys(regions.board, card, starts, rules)
        found = self._journeys[origin, card.id]
        if cut_off := space_ids - found.keys():
            some = f"{len(cut_off)} of {counted(len(space_ids), 'space')}"
            text = f"{card.name} cannot reach {some} from {start}"
            return RequirementResult(False, "reach", text, _first(cut_off))
        turns, cost = (
            _range(getattr(found[s], key) for s in space_ids) for key in ("turns", "cost")
        )
        text = f"{turns} turn{'s' * (turns != '1')} from {start} for {card.name} (cost {cost})"
        return RequirementResult(True, "reach", text, _first(space_ids))


def _misplaced(regions: Regions) -> Iterator[RequirementResult]:
    field, scenario = regions.field, regions.scenario
    for feature in scenario.features:
        for space_id in regions.strays(feature):
            text = f"{feature.name}: there is no space at {location(*space_id)}. Move the marker."
            yield RequirementResult(False, "no-space", text, space_id)
        if feature.form is Form.LINK and len(feature.space_ids) < 2:
            text = f"{feature.name}: a link needs two ends."
            yield RequirementResult(False, "link", text, _first(feature.space_ids))
    # The building rules see to the layout that is in force.
    if layout_of(field, scenario) == scenario.layout:
        for piece in scenario.layout.pieces:
            if not space_under(field, piece):
                text = (
                    f"{piece.title} at {location(piece.at, shown_level(piece))} lies on no space."
                )
                yield RequirementResult(False, "no-space", text, (piece.at, int(piece.level) - 1))


def _count_wanted(need: Requirement) -> str:
    phrases = [
        (need.count, f"exactly {either(map(str, need.count))}"),
        (need.at_least, f"at least {need.at_least}"),
        (need.multiple_of, f"a multiple of {need.multiple_of}"),
    ]
    return " and ".join(words for asked, words in phrases if asked)


def _phrases(regions: Regions, area: Area) -> Iterator[str]:
    if area.inside:
        yield f"in {either(map(regions.title, area.inside))}"
    if area.outside:
        yield f"outside {regions.title(*area.outside)}"
    if area.terrain:
        yield f"on {either(terrains()[terrain].name.lower() for terrain in area.terrain)}"
    if area.rim:
        yield f"on the {either(area.rim)} edge"
    for distances, words in ((area.within, "within {} of {}"), (area.beyond, "over {} from {}")):
        for distance in dict.fromkeys(distance for _, distance in distances):
            origins = [origin for origin, each in distances if each == distance]
            yield words.format(_length(regions, origins[0], distance), _origins(regions, origins))
    if area.beside_jungle:
        yield "adjacent to a Jungle Piece"
    if area.roofed is not None:
        yield "under a roof" if area.roofed else "in the open"


def _length(regions: Regions, origin: str, distance: float) -> str:
    spaces = round(regions.in_spaces(origin, distance), 1)
    on_the_map = f"{spaces:g} space{'s' * (spaces != 1)}"
    return f"{distance:g} squares ({on_the_map})" if regions.scenario.table else on_the_map


def _origins(regions: Regions, origins: list[str]) -> str:
    edges = [origin for origin in origins if origin in EDGES]
    named = [f"the {' and '.join(edges)} edge{'s' * (len(edges) > 1)}"] * bool(edges)
    return " and ".join(named + [regions.title(o) for o in origins if o not in EDGES])


def _range(values: Iterable[int]) -> str:
    low, *others = sorted(set(values))
    return f"{low} to {others[-1]}" if others else str(low)


def _first(space_ids: Iterable[SpaceId]) -> SpaceId | None:
    return min(space_ids, key=page_order, default=None)
