"""Whether a figure may be attacked, sight apart: Range, engagement and the powers that forbid."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from builder.model.grid import Hex, hex_name
from builder.rules.adjacency import separation
from builder.rules.contest import Contest
from builder.rules.ruling import our_reading
from builder.rules.special_attacks import is_under_overhang, line_through
from builder.support.wording import counted, series

Test = tuple[bool, Callable[[], str]]  # whether it allows the attack, and how to say so


class Targeting:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        board, special = contest.occupancy.board, contest.special
        own, theirs = contest.stances
        self.distance = board.ranges.by(contest.rules).between(own.hexes, theirs.hexes)
        self.range = special.range if special else contest.card.range
        if contest.options.range is not None:
            self.range = contest.options.range
        self._changes: list[Test] = []
        for found in contest.range_effects:
            if more := found.power.range * found.times:
                source = contest.source_of(found, contest.attacker)
                reading = contest.reading_of(found, contest.attacker)
                self._set_range(self.range + more, f"{more:+} Range from {source}.{reading}")
        for at, level in ((at, each.level) for each in (own, theirs) for at in each.hexes):
            cap = board.conditions.range_caps.get((at, level))
            if cap and cap.most < self.range and contest.attacker.card not in cap.ignored_by:
                self._set_range(cap.most, f"Range is at most {cap.most} because of {cap.name}.")
        self.line: list[Hex] = []
        if special and special.area == "line":
            pair = contest.attacker, contest.defender
            self.line = line_through(contest.occupancy, *pair, self.range)

    @property
    def needs_sight(self) -> bool:
        contest, special = self._contest, self._contest.special
        if special and special.d20:
            return special.range > 1
        if special and special.lobbed:
            pair = contest.attacker, contest.defender
            if not any(is_under_overhang(contest.occupancy, each) for each in pair):
                return False
        return bool(contest.apart) or contest.rules.sight_when_adjacent

    def passes(self) -> bool:
        """Every test but that of sight."""
        return all(allows for allows, _ in self.tests())

    def tests(self) -> Iterator[Test]:
        contest = self._contest
        occupancy, attacker, defender = contest.occupancy, contest.attacker, contest.defender
        title, adjacent, special = contest.field.title_of, not contest.apart, contest.special
        yield from self._changes
        if special and special.area == "line":
            yield bool(self.line), self._explain_line
        else:
            yield self._reaches(self.distance), self._explain_range
        yield from self.control_tests()
        is_attack = not (special and special.d20)
        engaged = occupancy.engaged_with(attacker, contest.rules) if is_attack else []
        if engaged and not (adjacent and not attacker.is_friend_of(defender)):
            names = (f"{title(other)} at {hex_name(other.at)}" for other in engaged)
            why = "{} is engaged with {}, and may attack nobody else."
            if all(other.is_neutral for other in engaged):
                why += our_reading("a figure that nobody controls still engages")
            yield False, lambda: why.format(title(attacker), series(names))
        for found in contest.repelling:
            rule = "Because of {}, a normal attack on {} must be adjacent."
            yield False, partial(rule.format, found.power.name, title(defender))
        for part in contest.special_parts:
            if part.times and part.power.forbids:
                rule = "{0.name} may not be used {0.forbids}."
                yield False, partial(rule.format, part.power)

    def control_tests(self) -> Iterator[Test]:
        contest = self._contest
        bars = (contest.attacker, "takes no turn"), (contest.defender, "cannot be destroyed")
        for figure, bar in bars:
            if figure.is_neutral:
                title = contest.field.title_of(figure)
                yield False, partial("Nobody controls {}, so it {}.".format, title, bar)

    def _reaches(self, distance: int | None) -> bool:
        in_range = distance is not None and distance <= self.range and self.range > 1
        return in_range or not self._contest.apart

    def _set_range(self, reach: int, why: str) -> None:
        self.range = reach
        self._changes.append((True, lambda: why))

    def _explain_line(self) -> str:
        return f"It is on {'a' if self.line else 'no'} straight line of {self.range} spaces."

    def _explain_range(self) -> str:
        return self._describe_range() + self._wall_reading() + self._obstacle_reading()

    def _describe_range(self) -> str:
        distance, reach, apart = self.distance, self.range, self._contest.apart
        if not apart:
            return "The figures are adjacent."
        if distance is None:
            return "Out of range: no route of spaces joins them to count Range along."
        why = {
            "height": "one stands the other's Height or more above it",
            "wall": "they are not both taller than the wall between them",
        }.get(apart, "their hexes do not share a side")
        if distance == 1 and reach <= 1:
            return f"Range {reach} reaches only adjacent figures, and {why}."
        count = f"{counted(distance, 'space')} away, with Range {reach}"
        if distance > reach:
            return f"Out of range: {count}."
        if distance == 1:
            shot = our_reading("such a neighbour may be shot at")
            return f"In range: {count}. Not adjacent: {why}.{shot}"
        return f"In range: {count}."

    def _wall_reading(self) -> str:
        contest = self._contest
        other_way = replace(contest.rules, wall_measured_for_each=False)
        if separation(contest.occupancy.board, *contest.stances, other_way) == contest.apart:
            return ""
        reading = "on uneven ground, each figure is measured against the wall from its own level"
        return our_reading(reading, "wall_measured_for_each")

    def _obstacle_reading(self) -> str:
        if not self._reaches(self.distance):
            return ""
        ranges, (own, theirs) = self._contest.occupancy.board.ranges, self._contest.stances
        if self._reaches(ranges.round_obstacles.between(own.hexes, theirs.hexes)):
            return ""
        reading = "Range is counted through plants and other obstacles"
        return our_reading(reading, "range_through_obstacles")
