"""Measures the shipped cards' figures from their diagrams, into `assets/miniatures`.

    python -m tools.measure_cards FOLDER [ID]...

FOLDER holds ID.jpg, the right-hand corner of each card. corrections.yaml says what tracing gets
wrong, and sizes.yaml what a diagram cannot tell.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from builder.model.cards import shipped_cards
from builder.model.miniature_files import miniature_entry, shipped_path
from builder.shapes.diagrams.colours import Diagram, separate
from builder.shapes.diagrams.corrections import NONE, corrected_figures
from builder.shapes.diagrams.figures import Sizing, miniatures_of
from builder.support.yaml_text import inline
from tools.corrections import read_corrections

SIZES = yaml.safe_load(Path(__file__).with_name("sizes.yaml").read_text("utf-8"))
CORRECTIONS = read_corrections()


def cards_in(folder: Path, wanted: list[str]) -> list[str]:
    return wanted or sorted(card for card in shipped_cards() if (folder / f"{card}.jpg").exists())


def diagrams_of(folder: Path, card_id: str) -> list[Diagram]:
    corner = np.array(Image.open(folder / f"{card_id}.jpg").convert("RGB"))
    count = shipped_cards()[card_id].figure_count
    return corrected_figures(separate(corner), count, CORRECTIONS.get(card_id, NONE))


def measure(folder: Path, card_id: str) -> None:
    card, lines = shipped_cards()[card_id], []
    given = {"flying": card.flying, **SIZES.get(card_id, {})}
    sizing = Sizing(card.height, card.hexes, **given)
    for miniature in miniatures_of(diagrams_of(folder, card_id), sizing):
        entry = miniature_entry(miniature)
        rods = [f"    - {inline(rod)}" for rod in entry.pop("rods")]
        first, *others = (f"{key}: {inline(value)}" for key, value in entry.items())
        lines += [f"- {first}", *(f"  {line}" for line in others), "  rods:", *rods]
    shipped_path(card_id).write_text("\n".join([*lines, ""]), "utf-8")


if __name__ == "__main__":
    pictures = Path(sys.argv[1])
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(measure, pictures), cards_in(pictures, sys.argv[2:])))
