format: 1
name: Heron Pool
author: Hexsight
players: "2 or 3"
notes: "A spring winds between two hills and drains into the marsh. Sonlen has found a Marro Stinger across the water, half hidden by the reeds."
boxes: [swarm-of-the-marro, ticalla-jungle]
pieces:
  - {kind: swamp-water-1, at: [8, 0], level: 1}
  - {kind: swamp-water-1, at: [9, 0], level: 1}
  - {kind: swamp-water-1, at: [7, 1], level: 1}
  - {kind: swamp-water-1, at: [8, 1], level: 1}
  - {kind: swamp-2, at: [9, 1], level: 1, turn: 1}
  - {kind: swamp-3, at: [0, 2], level: 1, turn: 5}
  - {kind: swamp-2, at: [7, 2], level: 1, turn: 1}
  - {kind: underbrush-9, at: [8, 2], level: 1}
  - {kind: swamp-7, at: [15, 2], level: 1}
  - {kind: rock-2, at: [1, 3], level: 1}
  - {kind: water-1, at: [6, 3], level: 1}
  - {kind: swamp-water-1, at: [8, 3], level: 1}
  - {kind: swamp-7, at: [-2, 4], level: 1, turn: 5}
  - {kind: water-1, at: [6, 4], level: 1}
  - {kind: water-1, at: [7, 4], level: 1}
  - {kind: swamp-7, at: [8, 4], level: 1, turn: 5}
  - {kind: swamp-7, at: [0, 5], level: 1, turn: 5}
  - {kind: swamp-24, at: [4, 5], level: 1, turn: 3}
  - {kind: underbrush-9, at: [5, 5], level: 1, turn: 3}
  - {kind: swamp-1, at: [6, 5], level: 1}
  - {kind: water-1, at: [7, 5], level: 1}
  - {kind: swamp-1, at: [10, 5], level: 1}
  - {kind: swamp-24, at: [12, 5], level: 1, turn: 3}
  - {kind: swamp-water-1, at: [13, 5], level: 1}
  - {kind: swamp-water-1, at: [4, 6], level: 1}
  - {kind: water-1, at: [5, 6], level: 1}
  - {kind: water-1, at: [6, 6], level: 1}
  - {kind: swamp-water-1, at: [7, 6], level: 1}
  - {kind: swamp-water-1, at: [8, 6], level: 1}
  - {kind: swamp-water-1, at: [9, 6], level: 1}
  - {kind: swamp-water-1, at: [10, 6], level: 1}
  - {kind: swamp-7, at: [-3, 7], level: 1, turn: 5}
  - {kind: swamp-water-1, at: [0, 7], level: 1}
  - {kind: swamp-7, at: [1, 7], level: 1, turn: 5}
  - {kind: water-1, at: [4, 7], level: 1}
  - {kind: underbrush-9, at: [7, 7], level: 1, turn: 3}
  - {kind: swamp-water-1, at: [8, 7], level: 1}
  - {kind: swamp-water-1, at: [9, 7], level: 1}
  - {kind: swamp-7, at: [10, 7], level: 1, turn: 5}
  - {kind: palm-14, at: [-1, 8], level: 1}
  - {kind: swamp-water-1, at: [0, 8], level: 1}
  - {kind: water-1, at: [3, 8], level: 1}
  - {kind: swamp-7, at: [4, 8], level: 1, turn: 5}
  - {kind: swamp-water-1, at: [8, 8], level: 1}
  - {kind: underbrush-9, at: [9, 8], level: 1, turn: 2}
  - {kind: swamp-water-1, at: [-3, 9], level: 1}
  - {kind: swamp-water-1, at: [-2, 9], level: 1}
  - {kind: swamp-water-1, at: [-1, 9], level: 1}
  - {kind: underbrush-9, at: [0, 9], level: 1, turn: 3}
  - {kind: swamp-water-6, at: [1, 9], level: 1}
  - {kind: swamp-3, at: [6, 9], level: 1, turn: 5}
  - {kind: swamp-water-1, at: [8, 9], level: 1}
  - {kind: swamp-water-1, at: [9, 9], level: 1}
  - {kind: swamp-water-1, at: [10, 9], level: 1}
  - {kind: swamp-water-1, at: [-2, 10], level: 1}
  - {kind: swamp-water-1, at: [-1, 10], level: 1}
  - {kind: swamp-water-1, at: [3, 10], level: 1}
  - {kind: grass-2, at: [4, 10], level: 1}
  - {kind: swamp-water-1, at: [6, 10], level: 1}
  - {kind: swamp-water-1, at: [7, 10], level: 1}
  - {kind: swamp-water-1, at: [8, 10], level: 1}
  - {kind: swamp-water-1, at: [0, 11], level: 1}
  - {kind: swamp-water-1, at: [1, 11], level: 1}
  - {kind: swamp-water-1, at: [2, 11], level: 1}
  - {kind: swamp-water-1, at: [3, 11], level: 1}
  - {kind: swamp-water-1, at: [4, 11], level: 1}
  - {kind: swamp-water-1, at: [5, 11], level: 1}
  - {kind: sand-3, at: [3, 0], level: 2}
  - {kind: palm-16, at: [6, 1], level: 2, turn: 1}
  - {kind: sand-7, at: [11, 1], level: 2, turn: 5}
  - {kind: sand-2, at: [1, 2], level: 2, turn: 5}
  - {kind: rock-1, at: [2, 2], level: 2}
  - {kind: sand-7, at: [3, 2], level: 2, turn: 5}
  - {kind: sand-3, at: [9, 3], level: 2, turn: 5}
  - {kind: sand-7, at: [0, 4], level: 2, turn: 5}
  - {kind: underbrush-9, at: [3, 4], level: 2, turn: 4}
  - {kind: palm-15, at: [9, 4], level: 2, turn: 4}
  - {kind: sand-7, at: [10, 4], level: 2, turn: 5}
  - {kind: swamp-7, at: [2, 5], level: 2}
  - {kind: sand-7, at: [4, 9], level: 2, turn: 5}
  - {kind: sand-1, at: [12, 1], level: 3}
  - {kind: swamp-7, at: [2, 2], level: 3, turn: 5}
  - {kind: rock-3, at: [11, 2], level: 3}
  - {kind: rock-7, at: [2, 2], level: 4, turn: 5}
  - {kind: grass-1, at: [12, 2], level: 4}
start_zones:
  - {kind: start-blue, at: [14, 0], level: 2}
  - {kind: start-blue, at: [15, 0], level: 2}
  - {kind: start-red, at: [1, 1], level: 2}
  - {kind: start-blue, at: [14, 1], level: 2}
  - {kind: start-red, at: [0, 2], level: 2}
  - {kind: start-blue, at: [13, 2], level: 2}
  - {kind: start-blue, at: [14, 2], level: 2}
  - {kind: start-blue, at: [15, 2], level: 2}
  - {kind: start-blue, at: [16, 2], level: 2}
  - {kind: start-red, at: [-1, 3], level: 2}
  - {kind: start-red, at: [0, 3], level: 2}
  - {kind: start-blue, at: [13, 3], level: 2}
  - {kind: start-blue, at: [14, 3], level: 2}
  - {kind: start-blue, at: [15, 3], level: 2}
  - {kind: start-blue, at: [16, 3], level: 2}
  - {kind: start-red, at: [-2, 4], level: 2}
  - {kind: start-red, at: [-1, 4], level: 2}
  - {kind: start-blue, at: [13, 4], level: 2}
  - {kind: start-blue, at: [14, 4], level: 2}
  - {kind: start-blue, at: [15, 4], level: 2}
  - {kind: start-red, at: [-2, 5], level: 2}
  - {kind: start-red, at: [-1, 5], level: 2}
  - {kind: start-blue, at: [12, 5], level: 2}
  - {kind: start-red, at: [-2, 6], level: 2}
  - {kind: start-red, at: [-1, 6], level: 2}
  - {kind: start-red, at: [-3, 7], level: 2}
  - {kind: start-red, at: [-2, 7], level: 2}
  - {kind: start-red, at: [-1, 7], level: 2}
  - {kind: start-red, at: [-3, 8], level: 2}
  - {kind: start-red, at: [-2, 8], level: 2}
figures:
  - {card: marro-stingers, at: [8, 4], level: 1, turn: 2.68, name: Marro Stinger, team: Marro}
  - {card: sonlen, at: [2, 6], level: 2, turn: 5.68, name: Sonlen, team: Jungle}
scenarios:
  - name: Jungle Guardians
    players: 3
    points: 325
    rounds: 8
    goal: "Outlast both rivals, with the totem's spiders on your side if you can get them."
    setup: "Each player brings or drafts 325 points, with no Fyorlag Spiders among them, and begins in the red, the blue or the green zone. The Glyph of Brandar lies power side up as the Spider Totem. Keep three Fyorlag Spiders and their card beside the map."
    special_rules: |-
      When a figure lands on the totem for the first time, its owner may at once put the three spiders on empty spaces adjacent to Jungle Pieces: the spider spaces of the plan.
      While your figure stands on the totem, you may give a turn of its Army Card to the spiders instead.
      While the totem is empty the spiders are neutral: they cannot be destroyed, and they make no leaving attacks.
      As a round begins, before Order Markers, whoever holds the totem may return destroyed spiders to empty spider spaces.
    victory: "Destroy every rival figure to win at once. When round 8 ends, the player with the most points on the battlefield wins; the spiders score for nobody."
    regions:
      spider-spaces:
        name: Spider spaces
        colour: violet
        in:
          beside_jungle: fyorlag-spiders
    requires:
      - {of: brandar, count: 1}
      - {of: spider-spaces, at_least: 3}
      - {of: red, at_least: 9}
      - {of: blue, at_least: 9}
      - {of: green, at_least: 9}
      - {of: brandar, reach_from: [red, blue, green]}
    start_zones:
      - {kind: start-blue, at: [14, 0], level: 2}
      - {kind: start-blue, at: [15, 0], level: 2}
      - {kind: start-blue, at: [14, 1], level: 2}
      - {kind: start-red, at: [0, 2], level: 2}
      - {kind: start-blue, at: [14, 2], level: 2}
      - {kind: start-blue, at: [15, 2], level: 2}
      - {kind: start-blue, at: [16, 2], level: 2}
      - {kind: start-red, at: [-1, 3], level: 2}
      - {kind: start-blue, at: [14, 3], level: 2}
      - {kind: start-blue, at: [15, 3], level: 2}
      - {kind: start-blue, at: [16, 3], level: 2}
      - {kind: start-red, at: [-2, 4], level: 2}
      - {kind: start-red, at: [-1, 4], level: 2}
      - {kind: start-blue, at: [15, 4], level: 2}
      - {kind: start-red, at: [-2, 5], level: 2}
      - {kind: start-red, at: [-1, 5], level: 2}
      - {kind: start-red, at: [-2, 6], level: 2}
      - {kind: start-red, at: [-3, 7], level: 2}
      - {kind: start-red, at: [-2, 7], level: 2}
      - {kind: start-red, at: [-3, 8], level: 2}
      - {kind: start-green, at: [1, 10], level: 2}
      - {kind: start-green, at: [2, 10], level: 2}
      - {kind: start-green, at: [6, 10], level: 2}
      - {kind: start-green, at: [7, 10], level: 2}
      - {kind: start-green, at: [0, 11], level: 2}
      - {kind: start-green, at: [1, 11], level: 2}
      - {kind: start-green, at: [2, 11], level: 2}
      - {kind: start-green, at: [3, 11], level: 2}
      - {kind: start-green, at: [4, 11], level: 2}
      - {kind: start-green, at: [5, 11], level: 2}
    glyphs:
      - {kind: glyph-brandar, at: [6, 2], level: 2}
    figures: []
  - name: New Waters
    players: 2
    points: 500
    rounds: 8
    goal: Red keeps the pool clean. Blue fouls each of its eight spaces.
    setup: "Each player brings or drafts 500 points. Red, the defender, begins in the red zone and Blue, the attacker, in the blue zones. Lay eight glyphs beside the map to serve as contamination markers."
    special_rules: |-
      Glyphs are nothing but markers here: they have no powers and stop nobody.
      As each of Blue's turns ends, Blue may slip a marker, symbol up, under any blue figure that stands on a clean space of the pool. That space stays fouled for good.
    victory: "Whoever destroys the other army wins. Blue also wins the moment that the eighth space is fouled, and Red if round 8 ends with a space still clean."
    glyphs_are_markers: true
    regions:
      pool:
        name: Pool
        colour: cyan
        in:
          terrain: [water, wellspring-water]
    requires:
      - {of: pool, count: 8}
      - {of: pool, in: {terrain: [water, wellspring-water]}}
      - {of: red, at_least: 12}
      - {of: blue, at_least: 12}
      - {of: pool, reach_from: blue}
    start_zones:
      - {kind: start-red, at: [6, 2], level: 2}
      - {kind: start-red, at: [7, 2], level: 2}
      - {kind: start-blue, at: [14, 2], level: 2}
      - {kind: start-blue, at: [15, 2], level: 2}
      - {kind: start-blue, at: [16, 2], level: 2}
      - {kind: start-red, at: [5, 3], level: 2}
      - {kind: start-blue, at: [14, 3], level: 2}
      - {kind: start-blue, at: [15, 3], level: 2}
      - {kind: start-blue, at: [16, 3], level: 2}
      - {kind: start-red, at: [4, 4], level: 2}
      - {kind: start-red, at: [5, 4], level: 2}
      - {kind: start-blue, at: [13, 4], level: 2}
      - {kind: start-blue, at: [14, 4], level: 2}
      - {kind: start-blue, at: [15, 4], level: 2}
      - {kind: start-red, at: [4, 5], level: 2}
      - {kind: start-blue, at: [11, 6], level: 2}
      - {kind: start-blue, at: [12, 6], level: 2}
      - {kind: start-red, at: [3, 7], level: 2}
      - {kind: start-blue, at: [10, 7], level: 2}
      - {kind: start-blue, at: [11, 7], level: 2}
      - {kind: start-blue, at: [12, 7], level: 2}
      - {kind: start-red, at: [1, 8], level: 2}
      - {kind: start-red, at: [2, 8], level: 2}
      - {kind: start-blue, at: [10, 8], level: 2}
      - {kind: start-blue, at: [11, 8], level: 2}
      - {kind: start-red, at: [2, 5], level: 3}
      - {kind: start-red, at: [3, 5], level: 3}
      - {kind: start-red, at: [1, 6], level: 3}
      - {kind: start-red, at: [2, 6], level: 3}
      - {kind: start-red, at: [3, 6], level: 3}
      - {kind: start-red, at: [1, 7], level: 3}
      - {kind: start-red, at: [2, 7], level: 3}
    figures: []
