"""The words and the chart of an evidence sheet, round the room left for its two pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from builder.model.figures import Figure
from builder.publish import attack_text, sight_text
from builder.publish.drawing import (
    INK,
    WHITE,
    Box,
    Drawing,
    Line,
    Mark,
    Text,
    shortened,
    text_width,
)
from builder.publish.page import QUIET, map_title
from builder.rules.rule_sets import RuleSet
from builder.rules.ruling import Ruling
from builder.visibility.verdict import Shot, Verdict

_WIDTH, _LEFT, _RIGHT, _SECOND_COLUMN = 1000, 30, 970, 450
OVERVIEW_BOX: Box = (_LEFT, 150, _RIGHT, 650)
EYE_BOX: Box = (_LEFT, 700, 420, 1000)
_RED = "#b93723"
_BODY = 16.0
_MOST_BARS = 9


@dataclass(frozen=True)
class Case:
    shot: Shot
    found: Verdict
    found_back: Verdict
    legend: str  # of the view from the Target Point
    ruling: Ruling
    rules: RuleSet
    ghosts: Sequence[Figure] = ()  # figures that are only supposed to stand where they are shown


class _Column:
    def __init__(self, left: float, right: float, top: float) -> None:
        self.left, self.right, self.y = left, right, top
        self.marks: list[Mark] = []

    def heading(self, words: str) -> None:
        self.y += 10
        self._line(words, 19, INK, bold=True)

    def paragraphs(self, texts: Iterable[str], colour: str = INK) -> None:
        for text in filter(None, texts):
            line = ""
            for word in text.split():
                if line and text_width(f"{line} {word}", _BODY, False) > self.right - self.left:
                    self._line(line, _BODY, colour)
                    line = ""
                line = f"{line} {word}".strip()
            self._line(line, _BODY, colour)
            self.y += 5

    def _line(self, words: str, size: float, colour: str, bold: bool = False) -> None:
        fitted = shortened(words, size, self.right - self.left, bold)
        self.marks.append(Text((self.left, self.y + size / 2), fitted, size, colour, bold, False))
        self.y += size * 1.38


def lay_out(case: Case) -> Drawing:
    shot, field, found, ruling = case.shot, case.shot.occluders.field, case.found, case.ruling
    top = _Column(_LEFT, _RIGHT, 88)
    where = (sight_text.describe_item(field, figure) for figure in (shot.attacker, shot.defender))
    top.paragraphs([shortened("{}, looking at {}.".format(*where), _BODY, _RIGHT - _LEFT, False)])
    about = f"{map_title(field)} · {case.rules.name}"
    if case.ghosts:
        about = f"{sight_text.what_if(field, case.ghosts)} · {about}"
    top.paragraphs([shortened(about, _BODY, _RIGHT - _LEFT, False)], QUIET)
    banner: list[Mark] = [
        _rectangle((_LEFT, 22, _RIGHT, 76), sight_text.banner_colour(found)),
        Text((_LEFT + 16, 49), sight_text.headline(found), 27, WHITE, centred=False),
    ]

    left = _Column(_LEFT, EYE_BOX[2], OVERVIEW_BOX[3] + 10)
    left.heading("From the Target Point")
    left.y = EYE_BOX[3] + 8
    left.paragraphs([case.legend], QUIET)
    left.heading("Chance of each number of wounds")
    left.marks += _chart(ruling.odds, (left.left, left.y + 22, left.right, left.y + 130))
    left.y += 162
    left.paragraphs([sight_text.odds(ruling), attack_text.risk(ruling), *ruling.not_applied])

    right = _Column(_SECOND_COLUMN, _RIGHT, OVERVIEW_BOX[3] + 10)
    right.heading("Sight")
    right.paragraphs(sight_text.particulars(shot, found, case.found_back))
    right.heading(sight_text.attack_headline(ruling))
    is_said = ruling.sight == found  # above, unless that is a what-if
    findings = sight_text.besides_sight(ruling) if is_said else ruling.findings
    right.paragraphs(finding.reason for finding in findings)
    for heading, reasons in attack_text.sides(ruling):
        right.heading(heading)
        right.paragraphs(reasons)
    if ruling.hits:
        right.heading(attack_text.OTHERS)
        right.paragraphs(" ".join(attack_text.hit_lines(field, hit, ruling)) for hit in ruling.hits)

    foot = _Column(_LEFT, _RIGHT, max(left.y, right.y) + 14)
    foot.paragraphs(
        ["Hexsight's plants and figures are likenesses: the plastic on your table varies."], QUIET
    )
    return Drawing(
        (0, 0, _WIDTH, foot.y + 16), [banner, top.marks, left.marks, right.marks, foot.marks]
    )


def _chart(odds: Sequence[Fraction], box: Box) -> list[Mark]:
    left, top, right, bottom = box
    bars = sight_text.odds_bars(odds, _MOST_BARS)
    pitch, tallest = (right - left) / len(bars), max(chance for _, chance in bars)
    marks: list[Mark] = []
    for place, (label, chance) in enumerate(bars):
        middle, height = left + (place + 0.5) * pitch, (bottom - top) * chance / tallest + 1
        bar = (middle - pitch * 0.38, bottom - height, middle + pitch * 0.38, bottom)
        marks.append(_rectangle(bar, _RED if place else "#9a9791"))
        marks.append(
            Text((middle, bottom - height - 11), sight_text.short_percent(chance), 13, bold=False)
        )
        marks.append(Text((middle, bottom + 14), label, 14))
    return marks


def _rectangle(box: Box, colour: str) -> Line:
    left, top, right, bottom = box
    return Line([(left, top), (right, top), (right, bottom), (left, bottom)], fill=colour)
