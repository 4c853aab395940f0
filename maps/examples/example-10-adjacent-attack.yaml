format: 1
name: "Example 10: an adjacent attack"
author: Hexsight
players: "2"
notes: "The Marro Drudge attacks Sonlen from the next space. Sonlen is beside Underbrush, but the jungle helps only against attacks from a distance, so he defends with his own 3 dice."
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
figures:
  - {card: marro-drudge, at: [2, 0], level: 1, name: Marro Drudge, team: Marro}
  - {card: sonlen, at: [3, 0], level: 1, turn: 3, name: Sonlen, team: Jungle}
