format: 1
name: "Example 8: who is adjacent"
author: Hexsight
players: "2"
notes: "Sonlen shoots at each Drudge in turn, and none gets the jungle die. Marro Drudge 1 is on level 9, even with the height of the Underbrush. Marro Drudge 2 and Marro Drudge 3 are near the palm's canopy, but not beside its trunk. Only Sonlen is adjacent to a Jungle Piece: swap the roles to see him roll the extra die."
pieces:
  - {kind: swamp-2, at: [1, -2], level: 1}
  - {kind: swamp-2, at: [3, -2], level: 1}
  - {kind: swamp-2, at: [5, -2], level: 1}
  - {kind: swamp-3, at: [0, -1], level: 1, turn: 1}
  - {kind: palm-14, at: [1, -1], level: 1, turn: 5}
  - {kind: swamp-7, at: [2, -1], level: 1}
  - {kind: underbrush-9, at: [4, -1], level: 1}
  - {kind: swamp-7, at: [5, -1], level: 1}
  - {kind: swamp-3, at: [-1, 1], level: 1}
  - {kind: swamp-2, at: [3, 1], level: 1, turn: 1}
  - {kind: swamp-water-1, at: [0, 2], level: 1}
  - {kind: swamp-water-1, at: [1, 2], level: 1}
  - {kind: swamp-water-1, at: [2, 2], level: 1}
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
  - {kind: rock-3, at: [4, 0], level: 9}
figures:
  - {card: sonlen, at: [0, 0], level: 1, name: Sonlen, team: Jungle}
  - {card: marro-drudge, at: [2, 0], level: 1, turn: 3, name: Marro Drudge 3, team: Marro}
  - {card: marro-drudge, at: [4, 0], level: 9, turn: 3, name: Marro Drudge 1, team: Marro}
  - {card: marro-drudge, at: [1, 1], level: 1, turn: 3.5, name: Marro Drudge 2, team: Marro}
