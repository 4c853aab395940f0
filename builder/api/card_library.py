"""Listing cards, and tracing the user's own."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from builder.api.arguments import flag, path_of
from builder.model.limits import HEAD_MM
from builder.support.values import instance, number, refusal

if TYPE_CHECKING:
    from builder.shapes.diagrams.tracing import Tracing


def cards(word: str = "") -> list[dict[str, Any]]:
    """The shipped cards and the user's library, as `hexsight cards WORD --json` lists them."""
    from builder.model import library
    from builder.publish.card_list import card_list

    library.refresh()
    found = card_list(instance(word, str, "word"))
    for problem in library.problems():
        warnings.warn(f"left out {problem}", stacklevel=2)
    return found


def trace(
    image: Path | str,
    card: str,
    *,
    name: str | None = None,
    height: int | None = None,
    figures: int | None = None,
    hexes: int | None = None,
    head_mm: float | None = None,
    view: Literal["front", "side"] | None = None,
    picture: Path | str | None = None,
    force: bool = False,
) -> "Tracing":
    """Read a card's figures from a picture of it, and keep them in the user's library.

    An id that no card has makes a new card. `picture` is a PNG file to draw what was found in.
    """
    from builder.publish.traced_card import keep_traced
    from builder.shapes.diagrams.card_to_trace import card_to_trace

    source, force = Path(path_of(image, "image")), flag(force, "force")
    target = None if picture is None else Path(path_of(picture, "picture"))
    if view is not None and instance(view, str, "view") not in ("front", "side"):
        raise refusal("view", "'front' or 'side'", view)
    head = None if head_mm is None else number(head_mm, "head_mm", *HEAD_MM)
    chosen, notes = card_to_trace(card, name, height, figures, hexes)
    return keep_traced(source, chosen, notes, head, view, target, force)
