format: 1
name: Hollow Crag
author: Hexsight
players: "2 or more"
notes: "A crag roofs a cave, and overhangs the pool that runs out of it. Lower the level slider to 7 to look inside. At the table, lift the two roof tiles off to move figures under them."
boxes: [rise-of-the-valkyrie, battle-for-the-underdark, caverns-of-valhalla]
pieces:
  - {kind: sand-2, at: [7, 0], level: 1}
  - {kind: grass-1, at: [12, 0], level: 1}
  - {kind: grass-1, at: [14, 0], level: 1}
  - {kind: dungeon-7, at: [4, 1], level: 1, turn: 5}
  - {kind: shadow-1, at: [7, 1], level: 1}
  - {kind: dungeon-7, at: [8, 1], level: 1, turn: 5}
  - {kind: shadow-1, at: [11, 1], level: 1}
  - {kind: rock-3, at: [12, 1], level: 1, turn: 5}
  - {kind: sand-7, at: [1, 2], level: 1, turn: 5}
  - {kind: grass-3, at: [-1, 3], level: 1, turn: 5}
  - {kind: rock-2, at: [3, 3], level: 1}
  - {kind: dungeon-7, at: [5, 3], level: 1, turn: 5}
  - {kind: dungeon-24, at: [9, 3], level: 1, turn: 5}
  - {kind: grass-2, at: [18, 3], level: 1, turn: 1}
  - {kind: grass-3, at: [-2, 4], level: 1}
  - {kind: grass-1, at: [0, 4], level: 1}
  - {kind: grass-24, at: [2, 4], level: 1, turn: 1}
  - {kind: dungeon-3, at: [3, 4], level: 1}
  - {kind: dungeon-2, at: [7, 4], level: 1, turn: 5}
  - {kind: shadow-1, at: [8, 4], level: 1}
  - {kind: grass-1, at: [14, 4], level: 1}
  - {kind: dungeon-2, at: [6, 5], level: 1, turn: 1}
  - {kind: shadow-1, at: [7, 5], level: 1}
  - {kind: dungeon-1, at: [8, 5], level: 1}
  - {kind: dungeon-1, at: [2, 6], level: 1}
  - {kind: sand-7, at: [3, 6], level: 1, turn: 5}
  - {kind: water-1, at: [7, 6], level: 1}
  - {kind: dungeon-2, at: [8, 6], level: 1, turn: 5}
  - {kind: grass-2, at: [12, 6], level: 1, turn: 5}
  - {kind: grass-24, at: [1, 7], level: 1}
  - {kind: water-1, at: [5, 7], level: 1}
  - {kind: water-1, at: [6, 7], level: 1}
  - {kind: water-1, at: [7, 7], level: 1}
  - {kind: sand-7, at: [8, 7], level: 1, turn: 5}
  - {kind: grass-1, at: [11, 7], level: 1}
  - {kind: grass-1, at: [16, 7], level: 1}
  - {kind: sand-1, at: [3, 8], level: 1}
  - {kind: water-1, at: [4, 8], level: 1}
  - {kind: water-1, at: [5, 8], level: 1}
  - {kind: water-1, at: [6, 8], level: 1}
  - {kind: water-1, at: [7, 8], level: 1}
  - {kind: grass-24, at: [12, 8], level: 1, turn: 4}
  - {kind: grass-2, at: [14, 8], level: 1}
  - {kind: water-1, at: [3, 9], level: 1}
  - {kind: water-1, at: [4, 9], level: 1}
  - {kind: water-1, at: [5, 9], level: 1}
  - {kind: water-1, at: [6, 9], level: 1}
  - {kind: rock-7, at: [9, 9], level: 1, turn: 5}
  - {kind: grass-1, at: [13, 9], level: 1}
  - {kind: water-1, at: [4, 10], level: 1}
  - {kind: water-1, at: [5, 10], level: 1}
  - {kind: grass-7, at: [6, 10], level: 1, turn: 5}
  - {kind: grass-2, at: [11, 10], level: 1, turn: 5}
  - {kind: dungeon-1, at: [-2, 11], level: 1}
  - {kind: water-1, at: [4, 11], level: 1}
  - {kind: water-1, at: [5, 11], level: 1}
  - {kind: grass-1, at: [8, 11], level: 1}
  - {kind: grass-2, at: [9, 11], level: 1}
  - {kind: water-1, at: [4, 12], level: 1}
  - {kind: sand-1, at: [5, 12], level: 1}
  - {kind: grass-24, at: [6, 0], level: 2, turn: 1}
  - {kind: dungeon-2, at: [7, 0], level: 2}
  - {kind: grass-1, at: [12, 0], level: 2}
  - {kind: dungeon-1, at: [13, 0], level: 2}
  - {kind: sand-1, at: [14, 0], level: 2}
  - {kind: dungeon-1, at: [14, 1], level: 2}
  - {kind: grass-1, at: [16, 1], level: 2}
  - {kind: sand-7, at: [11, 2], level: 2, turn: 5}
  - {kind: grass-3, at: [14, 2], level: 2, turn: 5}
  - {kind: grass-2, at: [5, 3], level: 2, turn: 5}
  - {kind: outcrop-1, at: [0, 4], level: 2}
  - {kind: outcrop-1, at: [15, 4], level: 2, turn: 2}
  - {kind: sand-3, at: [4, 6], level: 2, turn: 5}
  - {kind: dungeon-3, at: [9, 6], level: 2, turn: 5}
  - {kind: outcrop-1, at: [2, 9], level: 2, turn: 1}
  - {kind: grass-7, at: [9, 9], level: 2, turn: 5}
  - {kind: grass-7, at: [-2, 10], level: 2, turn: 5}
  - {kind: outcrop-1, at: [7, 10], level: 2, turn: 3}
  - {kind: grass-1, at: [5, 0], level: 3}
  - {kind: sand-2, at: [6, 0], level: 3}
  - {kind: grass-1, at: [8, 0], level: 3}
  - {kind: sand-1, at: [12, 0], level: 3}
  - {kind: grass-1, at: [13, 0], level: 3}
  - {kind: dungeon-1, at: [14, 0], level: 3}
  - {kind: rock-2, at: [3, 1], level: 3}
  - {kind: rock-3, at: [14, 1], level: 3}
  - {kind: dungeon-7, at: [4, 2], level: 3, turn: 5}
  - {kind: sand-7, at: [11, 2], level: 3, turn: 5}
  - {kind: rock-7, at: [1, 3], level: 3, turn: 5}
  - {kind: rock-2, at: [5, 5], level: 3, turn: 1}
  - {kind: dungeon-1, at: [4, 6], level: 3}
  - {kind: grass-3, at: [9, 6], level: 3, turn: 5}
  - {kind: ruin-2, at: [11, 9], level: 3, turn: 3}
  - {kind: rock-1, at: [5, 0], level: 4}
  - {kind: grass-3, at: [6, 0], level: 4}
  - {kind: rock-1, at: [8, 0], level: 4}
  - {kind: rock-1, at: [12, 0], level: 4}
  - {kind: grass-1, at: [13, 0], level: 4}
  - {kind: rock-2, at: [14, 0], level: 4, turn: 1}
  - {kind: dungeon-7, at: [3, 2], level: 4, turn: 5}
  - {kind: grass-1, at: [6, 2], level: 4}
  - {kind: dungeon-7, at: [11, 2], level: 4, turn: 5}
  - {kind: grass-1, at: [5, 3], level: 4}
  - {kind: rock-3, at: [4, 6], level: 4, turn: 5}
  - {kind: sand-3, at: [9, 6], level: 4, turn: 5}
  - {kind: rock-1, at: [6, 0], level: 5}
  - {kind: rock-1, at: [7, 0], level: 5}
  - {kind: rock-1, at: [13, 0], level: 5}
  - {kind: sand-2, at: [6, 1], level: 5, turn: 1}
  - {kind: rock-1, at: [14, 1], level: 5}
  - {kind: rock-7, at: [3, 2], level: 5, turn: 5}
  - {kind: rock-7, at: [11, 2], level: 5, turn: 5}
  - {kind: dungeon-1, at: [5, 3], level: 5}
  - {kind: dungeon-3, at: [4, 6], level: 5, turn: 5}
  - {kind: dungeon-3, at: [9, 6], level: 5, turn: 5}
  - {kind: dungeon-7, at: [4, 2], level: 6, turn: 5}
  - {kind: dungeon-7, at: [11, 2], level: 6, turn: 5}
  - {kind: grass-1, at: [10, 5], level: 6}
  - {kind: grass-3, at: [4, 6], level: 6, turn: 5}
  - {kind: dungeon-1, at: [9, 6], level: 6}
  - {kind: sand-1, at: [10, 6], level: 6}
  - {kind: rock-7, at: [4, 2], level: 7, turn: 5}
  - {kind: rock-7, at: [11, 2], level: 7, turn: 5}
  - {kind: rock-3, at: [4, 6], level: 7, turn: 5}
  - {kind: rock-3, at: [9, 6], level: 7, turn: 5}
  - {kind: rock-24, at: [6, 1], level: 8}
  - {kind: rock-24, at: [10, 6], level: 8, turn: 3}
  - {kind: grass-7, at: [6, 1], level: 9}
  - {kind: outcrop-3, at: [12, 1], level: 9}
  - {kind: ruin-3, at: [6, 4], level: 9}
  - {kind: grass-7, at: [7, 5], level: 9}
start_zones:
  - {kind: start-red, at: [-1, 3], level: 2}
  - {kind: start-red, at: [0, 3], level: 2}
  - {kind: start-blue, at: [17, 3], level: 2}
  - {kind: start-blue, at: [18, 3], level: 2}
  - {kind: start-red, at: [-2, 4], level: 2}
  - {kind: start-red, at: [-1, 4], level: 2}
  - {kind: start-blue, at: [17, 4], level: 2}
  - {kind: start-blue, at: [18, 4], level: 2}
  - {kind: start-red, at: [-2, 5], level: 2}
  - {kind: start-red, at: [-1, 5], level: 2}
  - {kind: start-red, at: [0, 5], level: 2}
  - {kind: start-blue, at: [15, 5], level: 2}
  - {kind: start-blue, at: [16, 5], level: 2}
  - {kind: start-blue, at: [17, 5], level: 2}
  - {kind: start-red, at: [-3, 6], level: 2}
  - {kind: start-red, at: [-2, 6], level: 2}
  - {kind: start-red, at: [-1, 6], level: 2}
  - {kind: start-blue, at: [15, 6], level: 2}
  - {kind: start-blue, at: [16, 6], level: 2}
  - {kind: start-blue, at: [17, 6], level: 2}
  - {kind: start-red, at: [-3, 7], level: 2}
  - {kind: start-red, at: [-2, 7], level: 2}
  - {kind: start-red, at: [-1, 7], level: 2}
  - {kind: start-blue, at: [14, 7], level: 2}
  - {kind: start-blue, at: [15, 7], level: 2}
  - {kind: start-blue, at: [16, 7], level: 2}
  - {kind: start-red, at: [-3, 8], level: 2}
  - {kind: start-blue, at: [15, 8], level: 2}
scenarios:
  - name: Adversary race
    players: 2
    points: 150
    goal: "Together, gather one token of each kind and get out before the adversary does."
    setup: "The players are allies. Each brings or drafts 150 points and begins in the red zone. Stand a spare figure on the adversary's start, and lay the tokens and exits as on the plan."
    special_rules: |-
      The adversary takes one turn after all the players, holds no cards and cannot be hurt. Roll a die for it and read the table.
      It takes the shortest path to the nearest token of a kind that it lacks, and when it has them all, to the nearest exit. Climbs cost it nothing. Anyone who lands on a token takes it and stops there.
      A hazard is an attack of 2 dice on the figure where it hurts most, at any range. No player suffers more than one in a turn.
      On a shift, the adversary moves an exit to a neighbouring space: away from the players, or towards itself once it has every token.
      If it ends a move on a glyph, roll again. On a 5 or 6 it takes a token from one player.
    victory: The players win when one of their figures reaches an exit while they hold one token of each kind. They lose if the adversary gets out first.
    markers:
      adversary:
        name: Adversary's start
        colour: white
        spaces: [[17, 6, 1]]
      sun:
        name: Sun tokens
        spaces: [[6, 2, 9], [10, 8, 2]]
      moon:
        name: Moon tokens
        colour: cyan
        spaces: [[8, 2, 1], [-1, 10, 2]]
      flame:
        name: Flame tokens
        colour: orange
        spaces: [[7, 6, 9], [16, 1, 2]]
      night:
        name: Night tokens
        colour: violet
        spaces: [[1, 12, 1], [8, 11, 1]]
      exits:
        name: Exits
        colour: lime
        spaces: [[9, 0, 1], [5, 12, 1]]
    requires:
      - {of: adversary, count: 1}
      - {of: sun, at_least: 2}
      - {of: moon, at_least: 2}
      - {of: flame, at_least: 2}
      - {of: night, at_least: 2}
      - {of: exits, at_least: 1}
      - {of: red, at_least: 6}
      - {of: [sun, moon, flame, night], reach_from: [red, adversary]}
      - {of: exits, reach_from: [red, adversary]}
    adversary:
      start: adversary
      tokens:
        sun: 1
        moon: 1
        flame: 1
        night: 1
      exits: exits
      die:
        - {from_players: 1, moves: [0, 3, 4, 5, 6, 0], hazards: [2, 0, 0, 0, 0, 0], shifts: [0, 0, 0, 0, 0, 1]}
        - {from_players: 3, moves: [0, 4, 4, 5, 6, 0], hazards: [3, 0, 0, 0, 0, 0], shifts: [0, 0, 0, 0, 0, 1]}
        - {from_players: 5, moves: [0, 4, 5, 5, 6, 0], hazards: [3, 0, 0, 0, 0, 0], shifts: [0, 0, 0, 0, 0, 1]}
        - {from_players: 7, moves: [0, 5, 5, 6, 6, 0], hazards: [4, 0, 0, 0, 0, 0], shifts: [0, 0, 0, 0, 0, 1]}
    start_zones:
      - {kind: start-red, at: [-2, 4], level: 2}
      - {kind: start-red, at: [-1, 4], level: 2}
      - {kind: start-red, at: [-2, 5], level: 2}
      - {kind: start-red, at: [-1, 5], level: 2}
      - {kind: start-red, at: [-3, 6], level: 2}
      - {kind: start-red, at: [-2, 6], level: 2}
      - {kind: start-red, at: [-3, 7], level: 2}
      - {kind: start-red, at: [-2, 7], level: 2}
  - name: Underground
    players: 2
    points: 400
    rounds: 10
    goal: "Find the way down, and hold the vault."
    setup: "Each player brings or drafts 400 points. Shuffle three tokens, one of them marked, and lay one face down on each of the hidden shaft's three entrances. Lay a pair of matching markers on the two ends of the ladder."
    special_rules: |-
      An attack from or into the caves has a Range of 1 at most. Syvarris and Deathwalker 9000, the sniper and the tank, ignore this.
      Nobody may enter a black space, not even in flight.
      The two ends of a link are one space apart, for moving and for counting Range.
      A figure that ends its move on a face-down token turns it over. The marked one is joined to the foot of the shaft from then on; the others lead nowhere.
    victory: "You win if you destroy the other army, or if your figure stands on the vault when round 10 ends. If the vault is empty then, the most points on the battlefield win."
    regions:
      caves:
        name: Caves
        colour: violet
        range_at_most: 1
        range_ignored_by: [syvarris, deathwalker-9000]
        spaces: [[7, 1, 0], [8, 1, 1], [9, 1, 1], [10, 1, 1], [11, 1, 0], [7, 2, 1], [8, 2, 1], [9, 2, 1], [10, 2, 1], [6, 3, 1], [7, 3, 1], [8, 3, 1], [9, 3, 1], [10, 3, 1], [4, 4, 1], [5, 4, 1], [6, 4, 1], [7, 4, 1], [8, 4, 0], [9, 4, 1], [10, 4, 1], [11, 4, 1], [4, 5, 1], [6, 5, 1], [7, 5, 0], [8, 5, 1], [9, 5, 1], [11, 5, 1], [3, 6, 1], [6, 6, 1], [7, 6, 0], [8, 6, 1], [6, 7, 0], [7, 7, 0]]
      black-spaces:
        name: Black spaces
        colour: black
        closed: true
        spaces: [[7, 1, 0], [11, 1, 0], [8, 4, 0], [7, 5, 0]]
    markers:
      vault:
        name: Vault
        spaces: [[8, 2, 1]]
    links:
      ladder:
        name: Ladder
        colour: cyan
        spaces: [[10, 3, 1], [9, 3, 8]]
      shaft:
        name: Hidden shaft
        colour: magenta
        drawn: 2
        spaces: [[9, 1, 1], [-2, 10, 2], [3, 12, 1], [10, 10, 2]]
    requires:
      - {of: caves, at_least: 7}
      - {of: vault, count: 1}
      - {of: vault, reach_from: [red, blue], in: caves}
      - {of: ladder, count: 1, in: caves}
      - {of: shaft, count: 1, in: caves}
      - {of: shaft, count: 3, in: {outside: caves}}
      - {of: red, at_least: 10}
      - {of: blue, at_least: 10}
