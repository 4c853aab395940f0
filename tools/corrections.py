"""Reads corrections.yaml: what tracing gets wrong on the official cards."""

from pathlib import Path
from typing import Any

import yaml

from builder.shapes.diagrams.corrections import Corrections, Dab

_FILE = Path(__file__).with_suffix(".yaml")


def read_corrections() -> dict[str, Corrections]:
    """By card id. Most cards have none."""
    cards = yaml.safe_load(_FILE.read_text(encoding="utf-8")) or {}
    return {card: _corrections(line) for card, line in cards.items()}


def _corrections(line: dict[str, Any]) -> Corrections:
    return Corrections(
        dots=tuple(map(tuple, line["dots"])) if "dots" in line else None,
        figures=tuple(tuple(map(tuple, points)) for points in line.get("figures", ())),
        dabs=tuple(Dab(ink, (x, y), *radius) for ink, x, y, *radius in line.get("dabs", ())),
        count=line.get("count"),
    )
