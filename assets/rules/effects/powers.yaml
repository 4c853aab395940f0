# The card powers that the referee applies, by the id in a card's `powers`.
# The fields are those of `Effect` in builder/rules/effects.py.
swamp-water-strength: {name: Swamp Water Strength, attack: 1, defense: 1, terrain: swamp-water}
thorian-speed: {name: Thorian Speed, repels_shots: true}
ghost-walk: {name: Ghost Walk, passes_figures: true}
disengage: {name: Disengage, disengages: true}
