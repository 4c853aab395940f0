format: 1
name: Two Faces
author: Hexsight
players: "2"
notes: |-
  A small map for learning two rules of the Ticalla Jungle.

  Two faces. A plant needs two of its six faces attached to tiles or plants in its own layer. Three plants here have exactly two: the palm at 1,0 holds on to land, the underbrush at -2,5 to swamp water, and the palm at 5,1 to the sand beside it on level 2, for the tile underneath does not count. Erase the swamp water at -1,5 and that underbrush is flagged; undo, and all is well.

  Line of sight. Sonlen has three Marro Stingers in range. He sees In the open plainly. He sees Half hidden between the leaves, which is enough to shoot, though the plants beside it add a defense die. Hidden stands behind several plants and cannot be seen. Drag any figure to find where the answer changes.
boxes: [swarm-of-the-marro, ticalla-jungle]
pieces:
  - {kind: palm-14, at: [1, 0], level: 1, turn: 3}
  - {kind: swamp-water-1, at: [3, 0], level: 1}
  - {kind: swamp-7, at: [4, 0], level: 1}
  - {kind: swamp-7, at: [0, 1], level: 1}
  - {kind: swamp-water-1, at: [2, 1], level: 1}
  - {kind: swamp-water-1, at: [6, 1], level: 1}
  - {kind: underbrush-9, at: [2, 2], level: 1, turn: 1}
  - {kind: swamp-7, at: [5, 2], level: 1}
  - {kind: swamp-7, at: [1, 3], level: 1}
  - {kind: underbrush-9, at: [3, 3], level: 1, turn: 3}
  - {kind: swamp-water-1, at: [-1, 4], level: 1}
  - {kind: underbrush-9, at: [3, 4], level: 1, turn: 2}
  - {kind: underbrush-9, at: [-2, 5], level: 1, turn: 1}
  - {kind: swamp-water-1, at: [-1, 5], level: 1}
  - {kind: swamp-water-1, at: [2, 5], level: 1}
  - {kind: swamp-water-1, at: [3, 5], level: 1}
  - {kind: sand-3, at: [4, 0], level: 2}
  - {kind: palm-15, at: [5, 1], level: 2}
  - {kind: sand-2, at: [6, 2], level: 2, turn: 1}
figures:
  - {card: sonlen, at: [1, 1], level: 1, turn: 0.23, name: Sonlen, team: Jungle}
  - {card: marro-stingers, at: [4, 2], level: 1, turn: 3.23, name: Half hidden, team: Marro}
  - {card: marro-stingers, at: [4, 4], level: 1, turn: 3.5, name: Hidden, team: Marro}
  - {card: marro-stingers, at: [0, 5], level: 1, turn: 4.23, name: In the open, team: Marro}
