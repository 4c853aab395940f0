"""What an edit did to each finding of the critique."""

from dataclasses import dataclass, replace
from enum import StrEnum

from builder.analysis.critique.results import Critique, Measure, Remark, Severity


class Trend(StrEnum):
    GONE = "gone"
    NEW = "new"
    BETTER = "better"
    WORSE = "worse"


@dataclass(frozen=True)
class Development:
    """One finding, with its measure before and after."""

    remark: Remark  # as it last stood, if it is no longer found at all
    trend: Trend | None  # a warning that becomes a note is gone, and the reverse is new
    before: Measure | None
    after: Measure | None
    is_found: bool = True

    @property
    def figures(self) -> str:
        measures = [each for each in (self.before, self.after) if each]
        values = dict.fromkeys(each.shown for each in measures)
        if self.before and not self.after:
            values["not measured"] = None
        return f"{measures[-1].label}: {' → '.join(values)}" if measures else ""


def developments(before: Critique | None, after: Critique) -> list[Development]:
    """A warning that has gone keeps its place in the list."""
    before = before or after
    warned = {remark.rule for remark in before.warnings}
    found = []
    for remark in after.findings:
        was, now = before.measures.get(remark.rule), after.measures.get(remark.rule)
        trend = None
        if (remark.severity is Severity.WARNING) != (remark.rule in warned):
            trend = Trend.GONE if remark.rule in warned else Trend.NEW
        elif was and now and was.shown != now.shown:
            trend = Trend.BETTER if now.is_better_than(was) else Trend.WORSE
        found.append(Development(remark, trend, was, now))
    still = {remark.rule for remark in after.findings}
    for place, remark in enumerate(before.warnings):
        if remark.rule not in still:
            was, now = before.measures.get(remark.rule), after.measures.get(remark.rule)
            gone = Development(replace(remark, spaces=()), Trend.GONE, was, now, is_found=False)
            found.insert(place, gone)
    return found


def summary(found: list[Development], edits: int) -> str:
    trends = [each.trend for each in found]
    counts = ", ".join(f"{trends.count(trend)} {trend}" for trend in Trend if trend in trends)
    return f"Last {'edit' if edits == 1 else f'{edits} edits'}: {counts or 'no new warning'}."
