"""Measures published maps by each rule of the critique, and writes the sorted values.

    python -m tools.measure_maps FOLDER... [--cache FOLDER]

Only the distributions are kept: no name and nothing of a map's design.
"""

import hashlib
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import yaml

from builder.analysis.critique.criteria import CRITERIA
from builder.analysis.critique.judging import facts_of, observations
from builder.analysis.critique.map_facts import MapFacts
from builder.analysis.critique.published import ASSET, DIGITS
from builder.analysis.landmarks import start_zones
from builder.analysis.race import DEFAULT_CARD
from builder.analysis.sightlines import Sightlines, all_pairs
from builder.formats.files import load
from builder.rules.board import Board
from builder.rules.rule_sets import RuleSet, rule_set_for
from builder.scenarios.regions import board_of
from builder.support.errors import HexsightError
from builder.support.progress import Progress
from builder.support.resources import shipped
from builder.visibility.sampled.poses import Pairs

# Sheets that show off an editor's pieces or test its files, and were never meant for play.
_NOT_FOR_PLAY = re.compile(r"sample|test|bagel|elements|^gen\d|^old-|^expected|^index", re.I)
_LEAST_SPACES = 80
_SAME_MAP = 0.97  # the share of levels that two copies of a map have in common
_HEADER = """\
# Each rule's measure on published maps, sorted. Written by tools/measure_maps.py.
# {maps} maps, of which {zoned} have two or more start zones.
# docs/reference/critique.md has the method.
"""


def published_boards(folders: list[Path]) -> Iterator[tuple[Path, Board]]:
    """Each playable map once. Of two copies, the one with start zones is kept."""
    boards = []
    for path in sorted(path for folder in folders for path in folder.rglob("*")):
        if path.suffix in (".json", ".hsc") and not _NOT_FOR_PLAY.search(path.name):
            with warnings.catch_warnings(action="ignore"):
                try:
                    boards.append((path, board_of(load(path))))
                except HexsightError as error:
                    click.echo(f"Left out: {error}", err=True)
    kept: list[Board] = []
    for path, board in sorted(boards, key=lambda each: -len(start_zones(each[1]))):
        if len(board) >= _LEAST_SPACES and not any(_is_copy(board, other) for other in kept):
            kept.append(board)
            yield path, board


def _is_copy(one: Board, other: Board) -> bool:
    """By how many spaces of each terrain are on each level, which turning a map does not change."""
    a, b = (Counter((s.terrain, s.level) for s in board.spaces) for board in (one, other))
    return (a & b).total() >= _SAME_MAP * max(len(one), len(other))


def facts_for(path: Path, board: Board, cache: Path | None) -> MapFacts:
    rules = rule_set_for(board.field)
    return facts_of(board, rules, _sight(path, board, rules, cache), None, Progress())


def _sight(path: Path, board: Board, rules: RuleSet, cache: Path | None) -> Sightlines:
    card = board.field.card(DEFAULT_CARD)
    kept = cache and cache / f"{hashlib.sha256(path.read_bytes()).hexdigest()[:16]}.npy"
    if kept and kept.is_file():
        *clear, is_open = np.load(kept)
        return Sightlines(board, card, None, Pairs(*clear), is_open.astype(bool), 0, 0)
    sight = all_pairs(board, card, rules)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        np.save(kept, np.array([*sight.clear, sight.is_open]))
    return sight


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--cache", type=click.Path(path_type=Path), help="Keep the sight tables here.")
def main(folders: list[Path], cache: Path | None) -> None:
    samples: dict[str, list[float]] = {criterion.id: [] for criterion in CRITERIA}
    maps = zoned = 0
    for path, board in published_boards(folders):
        facts = facts_for(path, board, cache)
        maps, zoned = maps + 1, zoned + (len(facts.zones) > 1)
        click.echo(path.name)
        for criterion, observation in observations(facts, Progress()):
            samples[criterion.id].append(round(float(observation.value), DIGITS))
    values = {rule: sorted(sample) for rule, sample in samples.items()}
    text = yaml.safe_dump(values, default_flow_style=None, sort_keys=False, width=96)
    (shipped("assets") / ASSET).write_text(_HEADER.format(maps=maps, zoned=zoned) + text, "utf-8")


if __name__ == "__main__":
    main()
