format: 1
name: "Example 7: eight levels up"
author: Hexsight
players: "2"
notes: "Sonlen shoots at the Marro Stinger on level 8. That is still below the Underbrush's height of 9, so the Stinger is adjacent to it and defends with 5 dice: its own 3, 1 for height advantage and 1 for the jungle. Raise the rock one level and the jungle die is gone."
pieces:
  - {kind: swamp-7, at: [1, -2], level: 1}
  - {kind: swamp-3, at: [3, -2], level: 1}
  - {kind: swamp-2, at: [5, -2], level: 1}
  - {kind: underbrush-9, at: [4, -1], level: 1}
  - {kind: swamp-7, at: [5, -1], level: 1}
  - {kind: swamp-1, at: [-1, 0], level: 1}
  - {kind: swamp-2, at: [2, 0], level: 1}
  - {kind: swamp-3, at: [-1, 1], level: 1}
  - {kind: swamp-water-1, at: [1, 1], level: 1}
  - {kind: swamp-water-1, at: [2, 1], level: 1}
  - {kind: swamp-3, at: [3, 1], level: 1, turn: 1}
  - {kind: swamp-water-1, at: [0, 2], level: 1}
  - {kind: swamp-water-1, at: [1, 2], level: 1}
  - {kind: swamp-1, at: [4, 2], level: 1}
  - {kind: rock-3, at: [4, 0], level: 2}
  - {kind: sand-2, at: [5, 1], level: 2, turn: 2}
  - {kind: sand-1, at: [3, 2], level: 2}
  - {kind: rock-3, at: [4, 0], level: 3}
  - {kind: sand-2, at: [5, 1], level: 3, turn: 2}
  - {kind: rock-3, at: [4, 0], level: 4}
  - {kind: sand-2, at: [5, 1], level: 4, turn: 2}
  - {kind: rock-3, at: [4, 0], level: 5}
  - {kind: sand-1, at: [5, 1], level: 5}
  - {kind: rock-3, at: [4, 0], level: 6}
  - {kind: sand-1, at: [5, 1], level: 6}
  - {kind: rock-3, at: [4, 0], level: 7}
  - {kind: rock-3, at: [4, 0], level: 8}
figures:
  - {card: sonlen, at: [0, 0], level: 1, name: Sonlen, team: Jungle}
  - {card: marro-stingers, at: [4, 0], level: 8, turn: 3, name: Marro Stinger, team: Marro}
