"""Applies the rules to a map, and keeps what is both rare among published maps and not trivial."""

from collections.abc import Iterator

from builder.analysis.balance import Balance
from builder.analysis.critique.criteria import CRITERIA, Criterion
from builder.analysis.critique.map_facts import SHOOTING_RANGE, MapFacts, Observation
from builder.analysis.critique.published import standing_of
from builder.analysis.critique.results import Critique, Measure, Remark, Severity
from builder.analysis.race import DEFAULT_CARD, Race, race
from builder.analysis.sightlines import Sightlines
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet
from builder.support.progress import Progress

# The share of published maps that must do better.
WARNING_SHARE, NOTE_SHARE = 5 / 6, 3 / 4
_LEAST_SPACES = 30  # a smaller map is only begun


def critique_of(
    board: Board,
    rules: RuleSet,
    sight: Sightlines | None = None,
    running: Race | None = None,
    progress: Progress | None = None,
) -> Critique:
    """With no `sight`, only the rules that need none. `running` saves running the race again."""
    if board.is_open.sum() < _LEAST_SPACES:
        return Critique((), {}, f"A map is judged once it has {_LEAST_SPACES} spaces.")
    progress = progress or Progress()
    facts = facts_of(board, rules, sight, running, progress)
    measures: dict[str, Measure] = {}
    remarks: list[Remark] = []
    for criterion, observation in observations(facts, progress):
        measure = measures[criterion.id] = _measure(criterion, float(observation.value))
        if severity := _severity(criterion, observation, measure, remarks):
            words = criterion.title, observation.text, criterion.why, criterion.advice
            spaces = board.ids_in(observation.spaces)
            remarks.append(Remark(criterion.id, severity, *words, spaces, measure))
    remarks.sort(key=lambda remark: remark.severity is not Severity.WARNING)
    if len(facts.zones) < 2:
        remarks.append(_no_zones(facts))
    return Critique(tuple(remarks), measures, _basis(facts, sight))


def critique_beside(balance: Balance) -> Critique:
    """From the sight table and the race that a balance report already has."""
    return critique_of(balance.board, balance.rules, balance.sight, balance.race)


def facts_of(
    board: Board, rules: RuleSet, sight: Sightlines | None, running: Race | None, progress: Progress
) -> MapFacts:
    """Moves are always the default card's, as they were on the published maps."""
    card = board.field.card(DEFAULT_CARD)
    if running is None or running.card != card:
        running = race(board, card, rules, progress, grounded=True)
    is_short = sight and sight.limit is not None and sight.limit < SHOOTING_RANGE
    return MapFacts(board, rules, running, None if is_short else sight)


def observations(facts: MapFacts, progress: Progress) -> Iterator[tuple[Criterion, Observation]]:
    for criterion in CRITERIA:
        progress.check()
        lacks_zones = criterion.needs_zones and len(facts.zones) < 2
        lacks_sight = criterion.needs_sight and facts.sight is None
        if not (lacks_zones or lacks_sight) and (observation := criterion.read(facts)):
            yield criterion, observation


def _severity(
    criterion: Criterion, observation: Observation, measure: Measure, earlier: list[Remark]
) -> Severity | None:
    if observation.is_trivial:
        return None
    warned = {remark.rule for remark in earlier if remark.severity is Severity.WARNING}
    if measure.worse_than >= WARNING_SHARE and warned.isdisjoint(criterion.same_cure):
        return Severity.WARNING
    return Severity.NOTE if measure.worse_than >= NOTE_SHARE or observation.is_glaring else None


def _measure(criterion: Criterion, value: float) -> Measure:
    standing = standing_of(criterion, value)
    return Measure(
        criterion.id,
        criterion.label,
        value,
        criterion.show(value),
        criterion.more_is_worse,
        standing.share,
        f"{criterion.than} {standing}.",
    )


def _no_zones(facts: MapFacts) -> Remark:
    return Remark(
        "no-start-zones",
        Severity.NOTE,
        "Start zones are missing",
        f"The map has {'only one start zone' if facts.zones else 'no start zones'}, so it is "
        "judged only on its sight, its height and its size.",
        "Most faults depend on where the armies begin.",
        "Mark 24 low spaces for each side, at opposite ends and away from the hills.",
        facts.board.ids_in(facts.starts),
    )


def _basis(facts: MapFacts, sight: Sightlines | None) -> str:
    basis = (
        f"Judged for a one-hex walker with Move {facts.race.card.move} and shots of Range "
        f"{SHOOTING_RANGE}, against published maps, many of them made for scenarios."
    )
    if sight is None:
        return f"{basis} Sight was not judged."
    if facts.sight is None:
        return f"{basis} Sight was not judged, since it was tried only to Range {sight.limit}."
    basis += " Sight is sampled"
    if sight.card.id != DEFAULT_CARD:
        basis += f", for {sight.card.name}; on the published maps it was {facts.race.card.name}"
    if sight.limit is not None:
        basis += f". The view from peaks was not judged, since sight stops at Range {sight.limit}"
    return f"{basis}."
