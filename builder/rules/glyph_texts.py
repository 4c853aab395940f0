"""What a glyph does, in a sentence for the player whose figure stands on it."""

from collections.abc import Mapping
from functools import cache

from builder.support.resources import read_asset


@cache
def glyph_texts() -> Mapping[str, str]:
    """By piece kind, for those that a game applies."""
    return dict(read_asset("rules/effects/glyph-texts.yaml"))
