format: 1
name: "Example 5: the jungle die"
author: Hexsight
players: "2"
notes: "Sonlen shoots at the Marro Drudge from four spaces away. The Drudge is a medium figure beside Underbrush, so it defends with 3 dice: its own 2, and 1 for the jungle. The plant need not be between them."
pieces:
  - {kind: swamp-7, at: [1, -2], level: 1}
  - {kind: swamp-3, at: [3, -2], level: 1}
  - {kind: swamp-2, at: [5, -2], level: 1}
  - {kind: swamp-2, at: [4, -1], level: 1, turn: 2}
  - {kind: underbrush-9, at: [5, -1], level: 1}
  - {kind: swamp-2, at: [6, -1], level: 1, turn: 1}
  - {kind: swamp-1, at: [-1, 0], level: 1}
  - {kind: swamp-1, at: [2, 0], level: 1}
  - {kind: swamp-7, at: [4, 0], level: 1}
  - {kind: swamp-3, at: [-1, 1], level: 1}
  - {kind: swamp-water-1, at: [1, 1], level: 1}
  - {kind: swamp-water-1, at: [2, 1], level: 1}
  - {kind: swamp-water-1, at: [0, 2], level: 1}
  - {kind: swamp-water-1, at: [1, 2], level: 1}
  - {kind: swamp-1, at: [2, 2], level: 1}
figures:
  - {card: sonlen, at: [0, 0], level: 1, name: Sonlen, team: Jungle}
  - {card: marro-drudge, at: [4, 0], level: 1, turn: 3, name: Marro Drudge, team: Marro}
