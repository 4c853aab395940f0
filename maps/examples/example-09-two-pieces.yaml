format: 1
name: "Example 9: two pieces, one die"
author: Hexsight
players: "2"
notes: "Sonlen shoots up at the Marro Stinger, which is beside both a palm and Underbrush. Several Jungle Pieces still give one die, so the Stinger defends with 5 dice: its own 3, 1 for height advantage and 1 for the jungle."
pieces:
  - {kind: swamp-1, at: [1, -2], level: 1}
  - {kind: swamp-water-1, at: [2, -2], level: 1}
  - {kind: swamp-water-1, at: [3, -2], level: 1}
  - {kind: swamp-2, at: [4, -2], level: 1}
  - {kind: swamp-1, at: [6, -2], level: 1}
  - {kind: swamp-7, at: [0, -1], level: 1}
  - {kind: swamp-water-1, at: [2, -1], level: 1}
  - {kind: swamp-7, at: [3, -1], level: 1}
  - {kind: palm-15, at: [5, -1], level: 1, turn: 5}
  - {kind: swamp-3, at: [6, -1], level: 1, turn: 1}
  - {kind: swamp-3, at: [1, 1], level: 1, turn: 1}
  - {kind: swamp-3, at: [4, 1], level: 1}
  - {kind: swamp-1, at: [-1, 2], level: 1}
  - {kind: swamp-2, at: [2, 2], level: 1}
  - {kind: sand-3, at: [4, 0], level: 2, turn: 1}
  - {kind: underbrush-9, at: [5, 0], level: 2}
  - {kind: sand-2, at: [5, 1], level: 2, turn: 2}
  - {kind: sand-1, at: [3, 2], level: 2}
figures:
  - {card: sonlen, at: [0, 0], level: 1, name: Sonlen, team: Jungle}
  - {card: marro-stingers, at: [4, 0], level: 2, turn: 3, name: Marro Stinger, team: Marro}
