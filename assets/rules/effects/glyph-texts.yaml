# What each glyph that a game applies does, for the log and for pointing at it. No rule reads this.
glyph-astrid: Your figures roll one more die on normal attacks.
glyph-ulaniva: Your unique and uncommon figures roll one more die on normal attacks.
glyph-crevcor: Your common figures roll one more die on normal attacks.
glyph-sola-astrid: One normal attack of your choice on each order marker gets one more die.
glyph-gerda: Your figures roll one more defense die.
glyph-jalgard: Your figures roll two more defense dice.
glyph-ivor: Your figures with Range 4 or more get 4 more Range on normal attacks.
glyph-thorian: Normal attacks on your figures must come from an adjacent space.
glyph-dagmar: Your initiative roll gets 8 more.
glyph-lodin: Your d20 rolls get 1 more.
glyph-valda: Your other figures get 2 more Move.
glyph-yadulkia: Your figures take no leaving attacks.
glyph-rannveig: No figure can fly.
glyph-proftaka: The figure on it is trapped, unless a friend is adjacent.
glyph-wannok: At each round's end an opponent wounds a figure of theirs, but a d20 of 1 wounds yours.
glyph-xenithrax-vines: A figure on them that is not huge has one attack die and two defense dice fewer.
glyph-zipline: A small or medium figure may ride it up to 6 spaces.
glyph-kelda: Once, it heals all the wounds of the figure that stops on it.
glyph-haukeland: Once, it heals up to 3 wounds among your figures.
glyph-erland: Once, it brings a figure of your choice beside yours.
glyph-quillivon: Once, three of your other figures move up to 5 spaces.
glyph-mitonsoul: Once, every figure rolls the d20, and a 1 destroys it.
glyph-sturla: Once, every destroyed figure rolls the d20, and returns on 19 or more.
glyph-felaron: Once, it removes another glyph.
glyph-nilrend: Once, a d20 of 5 or more takes the powers from an enemy's unique card.
glyph-oreld: Once, a d20 of 10 or more takes an unrevealed order marker from an enemy.
