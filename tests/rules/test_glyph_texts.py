from builder.model.catalogue import kinds
from builder.rules.coverage import is_glyph_applied
from builder.rules.glyph_texts import glyph_texts


def test_the_glyphs_with_a_sentence_are_those_that_a_game_applies():
    applied = {kind for kind in kinds() if kind.startswith("glyph-") and is_glyph_applied(kind)}
    assert set(glyph_texts()) == applied - {"glyph-brandar"}  # which only a scenario explains
