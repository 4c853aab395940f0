# What a permanent glyph does for the side of the figure that stands on it, by piece kind.
# The fields are those of `Effect` in builder/rules/effects.py.
glyph-astrid: {name: the Glyph of Astrid, attack: 1}
glyph-gerda: {name: the Glyph of Gerda, defense: 1}
glyph-ivor: {name: the Glyph of Ivor, range: 4, least_range: 4}
glyph-valda: {name: the Glyph of Valda, move: 2, holder: excluded}
glyph-ulaniva: {name: the Glyph of Ulaniva, attack: 1, rarity: unique}
glyph-crevcor: {name: the Glyph of Crevcor, attack: 1, rarity: common}
glyph-thorian: {name: the Glyph of Thorian, repels_shots: true}
glyph-proftaka: {name: the Glyph of Proftaka, traps: true, holder: only}
