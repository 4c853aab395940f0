# What obstacles are made of, in mm at turn 0; docs/reference/extending.md explains the keys. A hex is
# 44.45 wide and a level 9.525 high. A straight wall along a row of hex sides lies 19.25 from the
# row's centres.

tree-rocks:
  - {use: boulders, spin: -30, ring: 2}
boulders:
  - {rod: [[44, 0, 0, 13], [44, 0, 6, 11], [44, 0, 10, 5]], sides: 7, flat: true, pattern: grain, paint: '#8a867d'}
  - {rod: [[33, 11, 0, 8], [33, 11, 7, 4]], sides: 5, flat: true, pair: true, pattern: grain, paint: '#76736b'}

# Shroudshrooms; the one they are made from is ten levels tall
shroom:
  - {rod: [[0, 0, 0, 13], [0, 0, 10, 9.5], [1.5, 0, 36, 7.5], [1, 0, 58, 7], [0, 0, 62, 12], [0, 0, 66, 6.5], [0, 0, 74, 7]], sides: 8, paint: ['#a99fb0', '#d8cfd6', '#e4dce0', '#a58cc0', '#cdbbdc', '#e4dce0']}
  - {rod: [[0, 0, 72, 7], [0, 0, 72.5, 22], [0, 0, 75, 22.5], [0, 0, 84, 18], [0, 0, 92, 10], [0, 0, 95.25, 2]], sides: 12, paint: ['#5fd0c8', '#8fe0d8', '#5d3a94', '#6f47a8', '#835cbc']}
  - {ball: [18.6, 0, 80.5, 2.2, 3, 2.6], sides: 4, ring: 7, paint: '#c9f2ea'}
  - {ball: [9, 9, 88.5, 2.6, 2.6, 2], sides: 4, ring: 4, paint: '#c9f2ea'}
  - {rod: [[16.5, 0, 73, 3, 0.9], [17, 0, 60, 2.4, 0.8], [16, 0, 46, 0]], sides: 4, ring: 9, paint: ['#8a6cc0', '#b79fe0']}
button-shroom:
  - {rod: [[0, 0, 0, 4], [0, 0, 16, 2.6], [0, 0, 16.2, 9], [0, 0, 21, 7], [0, 0, 24.5, 1.5]], sides: 8, paint: ['#d8cfd6', '#5fd0c8', '#6f47a8', '#835cbc']}
shroom-bed:
  - {rod: [[0, 0, 0, 21], [0, 0, 3.5, 19], [0, 0, 6, 10]], sides: 10, pattern: grain, paint: '#4a4358'}
  - {use: button-shroom, at: [-9, 10, 2], scale: [1, 1, 1.4]}
  - {use: button-shroom, at: [-4, -13, 2]}
  - {use: button-shroom, at: [14, 3, 2], scale: 0.75}
shroudshroom-7: [{use: shroom, scale: [0.9, 0.9, 0.7]}, {use: shroom-bed}]
shroudshroom-10: [{use: shroom}, {use: shroom-bed}]
shroudshroom-13:
  - {use: shroom, at: [22.2, -12.8, 0], scale: [1.9, 1.9, 1.3]}
  - {use: shroom-bed, row: [2, 44.45, 0, 0]}
  - {use: shroom-bed, at: [22.2, -38.5, 0], spin: 70}

# Ruins: solid to 58, with broken pillars and slots above
ruin-corner:
  - {wall: [[-19, 0, 58], [3, 0, 58], [3.5, 0, 67], [11, 0, 63], [11.5, 0, 58], [15, 0, 58], [24, 0, 30]], across: [-2, 2], spin: 90, at: [-22.2, 0, 0], block: &ashlar [17, 9.7], paint: &ruin ['#a7a398', '#98948a', '#b2aea2', '#8c897f', '#9fa08e']}
  - {wall: [[-25.5, 0, 87], [-19, 0, 84], [-14, 0, 78]], across: [-22.4, -14], block: *ashlar, paint: *ruin}
  - {use: ruin-buttress}
ruin-buttress:
  - {wall: [[-17.5, 0, 56], [-12, 0, 42], [-6.3, 0, 22]], across: [-3, 3], spin: 90, at: [22.2, 0, 0], block: *ashlar, paint: *ruin}
ruin-2:
  - {use: ruin-corner}
  - {wall: [[-15, 0, 58], [-5, 0, 58], [-4.5, 0, 87], [5, 0, 82], [5.5, 0, 58], [16, 0, 58], [16.5, 0, 84], [28, 0, 79], [28.5, 0, 58], [39, 0, 58], [39.5, 0, 74], [48, 0, 69], [48.5, 0, 58], [58, 0, 58], [66, 0, 36], [75.5, 0, 12]], across: [-21.25, -17.25], block: *ashlar, paint: *ruin}
ruin-3:
  - {use: ruin-corner}
  - {use: ruin-buttress, at: [44.45, 0, 0]}
  - {wall: [[-15, 0, 58], [-5, 0, 58], [-4.5, 0, 85], [5, 0, 90], [5.5, 0, 58], [16, 0, 58], [16.5, 0, 85], [28, 0, 81], [28.5, 0, 58], [39, 0, 58], [39.5, 0, 78], [50, 0, 83], [50.5, 0, 58], [61, 0, 58], [61.5, 0, 76], [72, 0, 72], [72.5, 0, 58], [83, 0, 58], [83.5, 0, 67], [92, 0, 63], [92.5, 0, 58], [101, 0, 58], [109, 0, 36], [118.5, 0, 12]], across: [-21.25, -17.25], block: *ashlar, paint: *ruin}

fortified-arm:
  - {wall: [[0, 0, 72], [77.8, 0, 72]], across: [-2.5, 2.5], block: [19.45, 9], paint: ['#9b8f7c', '#8d826f', '#a89c88', '#827866']}
  - {box: [0, -3, 68, 77.9, 3, 74], paint: &timber '#6b4a2c'}
  - {box: [21, -3.2, 0, 25, 3.2, 76.2], row: [3, 26.5, 0, 0], paint: *timber}
fortified-wall:
  - {use: fortified-arm, spin: 180, at: [11.1, -19.25, 0]}
  - {use: fortified-arm, spin: 60, at: [11.1, -19.25, 0]}
  - {rod: [[11.1, -19.25, 0, 5], [11.1, -19.25, 76.2, 5]], flat: true, paint: *timber}

road-wall:
  - {wall: [[-22.3, 0, 27], [155.65, 0, 27]], across: [-21.3, -16.3], block: [14.83, 6.75], paint: *ruin}
  - {box: [-22.25, -21.8, 26.5, 155.6, -15.8, 29.5], paint: '#b9b5a9'}
  - {box: [-22.35, -22.2, 0, -15.5, -14.5, 33], row: [3, 85.6, 0, 0], paint: '#8c897f'}
  - {prism: [[-13, -18], [0, -25.6], [13, -18]], between: [0, 9.4], row: [4, 44.45, 0, 0], paint: '#8c897f'}

# The warehouse: a long south wall with a breakable panel, and a short west wall
warehouse-bay:
  - {wall: [[0, 0, 24], [44.5, 0, 24]], across: &brickwork [-2.5, 2.5], block: &brick [14.84, 8], paint: &bricks ['#9a4a38', '#8a4132', '#a85642', '#7e3d30']}
  - {wall: [[0, 24, 48], [12, 24, 48]], across: *brickwork, row: [2, 32.5, 0, 0], block: *brick, paint: *bricks}
  - {box: [10, -3.2, 22.5, 34.5, 3.2, 24.5], row: [2, 0, 0, 25], paint: &concrete '#b4b1a8'}
  - {box: [21.6, -0.6, 24, 22.9, 0.6, 48], paint: &iron '#33363b'}
  - {wall: [[0, 48, 85.2], [44.5, 48, 85.2]], across: *brickwork, block: *brick, paint: *bricks}
warehouse-open-broken:
  - {use: warehouse-bay, at: [-33.3, -57.75, 0], row: [2, 44.4, 0, 0]}
  - {use: warehouse-bay, spin: 120, at: [-33.3, -57.75, 0], row: [2, -22.2, 38.45, 0]}
  - {wall: [[55.5, 0, 85.2], [59, 0, 85.2], [59.5, 36, 85.2], [67, 58, 85.2], [84, 66, 85.2], [100, 56, 85.2], [108, 32, 80], [108.5, 0, 80], [120, 0, 66], [133, 0, 28]], across: [-60.25, -55.25], block: *brick, paint: *bricks}
  - {rod: [[-33.3, -57.75, 0, 4.6], [-33.3, -57.75, 85.725, 4.6]], flat: true, paint: *concrete}
warehouse-open:
  - {use: warehouse-open-broken}
  - {wall: [[58, 0, 68], [109.5, 0, 68]], across: [-59.8, -55.7], block: *brick, paint: *bricks}
floor-hex:
  - {prism: [[22.225, 12.832], [0, 25.663], [-22.225, 12.832], [-22.225, -12.832], [0, -25.663], [22.225, -12.832]], between: [81.5, 85.725], part: floor, paint: *concrete}
warehouse-floor:
  - {use: floor-hex, row: [2, -44.45, 0, 0]}
  - {use: floor-hex, at: [-22.225, -38.495, 0], row: [4, 44.45, 0, 0]}
warehouse: [{use: warehouse-open}, {use: warehouse-floor}]
warehouse-broken: [{use: warehouse-open-broken}, {use: warehouse-floor}]

# The fortress
gate:
  - {wall: [[21.5, 46, 88], [24, 60, 88], [29, 70, 88], [36, 77, 88], [44.45, 80, 88], [52.9, 77, 88], [59.9, 70, 88], [64.9, 60, 88], [67.4, 46, 88]], across: [-12.5, 12.5], block: [15.3, 9.525], paint: &castle ['#a3a29b', '#96958f', '#8b8a84', '#abaaa3']}
gate-with-door:
  - {use: gate}
  - {wall: [[21, 0, 82], [67.9, 0, 82]], across: [-2, 2], block: [7.82, 82], part: door, paint: ['#74502e', '#5f4025', '#82592f']}
  - {box: [21.5, -2.5, 14, 67.4, 2.5, 17.5], row: [3, 0, 0, 21], part: door, paint: *iron}
  - {ball: [60, 2.4, 27, 2, 1.4, 2], sides: 4, pair: true, part: door, paint: &brass '#d0a544'}
# Mitred along the sides of its own hex, so that battlements meet round a corner.
battlement:
  - {prism: [[22.4, -12.9], [22.4, 12.9], [17.2, 15.9], [17.2, -15.9]], between: [0, 20], paint: '#96958f'}
  - {prism: [[22.4, 5], [22.4, 12.9], [17.2, 15.9], [17.2, 5]], between: [20, 28.575], pair: true, paint: '#abaaa3'}
ladder:
  - {box: [18.6, 7, 0, 21.6, 9.4, 19.05], pair: true, paint: *timber}
  - {box: [19.2, -7.2, 3.8, 21, 7.2, 5.8], row: [2, 0, 0, 9.525], paint: '#93693c'}
flag:
  - {rod: [[20.4, 0, 0, 1.6], [20.4, 0, 90, 1.3], [20.4, 0, 91.5, 2.4], [20.4, 0, 95.25, 0]], paint: [*timber, *brass, *brass]}
  - {box: [17.6, -12, 85, 19.4, 12, 87], paint: *timber}
  - {fan: [[18, 0, 66], [18.4, -11, 85], [18.4, 11, 85], [17, 11, 66], [18.2, 11, 42], [17, 0, 51], [18.2, -11, 42], [17, -11, 66], [18.4, -11, 85]], paint: '#a82c2c'}
  - {ball: [17.8, 0, 68, 1.2, 6, 8], sides: 4, flat: true, paint: *brass}

# Laur. Above the shoulder at eight levels everything is slimmer, to fit inside a piece stacked on it.
laur-foot:
  - {rod: [[0, 0, 0, 25.4], [0, 0, 4.4, 25.4], [0, 0, 6, 22]], spin: 30, flat: true, paint: '#7f8672'}
laur-pillar:
  - {use: laur-foot}
  - {rod: [[0, 0, 5, 21], [0, 0, 13, 21], [0, 0, 16, 18], [0, 0, 38, 18], [0, 0, 43, 18], [0, 0, 66, 18], [0, 0, 70, 20.5], [0, 0, 76.2, 20.5], [0, 0, 77, 16], [0, 0, 97, 16], [0, 0, 100, 17.6], [0, 0, 104, 17.6], [0, 0, 114.3, 8]], sides: 4, flat: true, paint: &pillar ['#8d927e', '#a9ab97', '#b3b29e', '#5f9483', '#aaa995', '#8d927e', '#bdbca8', '#8d927e', '#b3b29e', '#8d927e', '#5f9483', '#bdbca8']}
laur-pillar-triangle:
  - {use: laur-foot}
  - {rod: [[0, 0, 5, 23], [0, 0, 13, 23], [0, 0, 16, 20], [0, 0, 38, 20], [0, 0, 43, 20], [0, 0, 66, 20], [0, 0, 70, 22.5], [0, 0, 76.2, 22.5], [0, 0, 77, 18], [0, 0, 97, 18], [0, 0, 100, 19.6], [0, 0, 104, 19.6], [0, 0, 114.3, 8]], sides: 3, spin: 30, flat: true, paint: *pillar}
laur-wall-short:
  - {wall: [[5, 0, 76.2], [39.45, 0, 76.2]], across: &laur-wall [-4.5, 4.5], block: &laur-block [22.4, 12.7], paint: &laur ['#aaa995', '#9b9d88', '#b6b5a1', '#8b977a', '#a3a28e']}
  - {box: [5, -3.6, 76, 39.45, 3.6, 95.25], paint: '#b3b29e'}
  - {box: [5, -5.5, 70.5, 39.45, 5.5, 75.5], paint: &verdigris '#5f9483'}
laur-long-top:
  - {box: [5, -3.6, 76, 72, 3.6, 95.25], paint: '#b3b29e'}
  - {box: [5, -5.5, 70.5, 72, 5.5, 75.5], paint: *verdigris}
laur-wall-long:
  - {wall: [[5, 0, 76.2], [72, 0, 76.2]], across: *laur-wall, block: *laur-block, paint: *laur}
  - {use: laur-long-top}
laur-arch:
  - {wall: [[5, 0, 76.2], [17, 0, 76.2], [17.5, 44, 76.2], [21, 56, 76.2], [28, 64, 76.2], [38.5, 69, 76.2], [49, 64, 76.2], [56, 56, 76.2], [59.5, 44, 76.2], [60, 0, 76.2], [72, 0, 76.2]], across: *laur-wall, block: *laur-block, paint: *laur}
  - {use: laur-long-top}
laur-ruin-1:
  - {wall: [[5, 0, 76.2], [15, 0, 74], [17, 0, 52], [22, 0, 49], [23.5, 0, 27], [28, 0, 22]], across: *laur-wall, block: *laur-block, paint: *laur}
laur-ruin-2:
  - {wall: [[5, 0, 114.3], [14, 0, 110], [16, 0, 88], [21, 0, 84], [22.5, 0, 50], [28, 0, 38]], across: *laur-wall, block: *laur-block, paint: *laur}
laur-ruin-3:
  - {wall: [[5, 0, 114.3], [17, 0, 108], [17.5, 62, 108], [22, 76, 100], [28, 83, 94]], across: *laur-wall, block: *laur-block, paint: *laur}
  - {wall: [[17, 0, 30], [22, 0, 24], [28, 0, 11]], across: *laur-wall, block: *laur-block, paint: *laur}

# The ship's fittings
ship-wall:
  - {box: [-21, -19.5, 57, -16, -11, 85.725], row: [4, 42, 0, 0], paint: *timber}
  - {box: [-5.5, -21.8, 37, 5.5, -16, 48], row: [3, 44.45, 0, 0], paint: '#1d1612'}
ship-bow:
  - {use: figurehead, spin: 210, at: [-20, 14.1, 0]}
figurehead:
  - {rod: [[8, 0, 1, 3], [16, 0, 30, 3, 4], [22, 0, 62, 3, 4], [24, 0, 92, 4, 6], [28, 0, 112, 4, 5], [36, 0, 118, 5, 6], [50, 0, 113, 2.6]], paint: [*timber, *timber, *brass, *brass, *brass, *brass]}
  - {rod: [[34, 3, 119, 2], [26, 6, 123.8, 0]], sides: 4, pair: true, paint: '#7e2a26'}
cannon:
  - {rod: [[-17, 0, 17, 1.6], [-15, 0, 17.4, 5.6], [-6, 0, 19, 5.6], [-4, 0, 19.4, 5], [16, 0, 23, 4], [17, 0, 23.2, 5], [20, 0, 23.7, 5], [20.1, 0, 23.72, 3], [20.2, 0, 23.74, 0.1]], sides: 8, paint: [*iron, *iron, *brass, *iron, *brass, *brass, *brass, '#0c0c0e']}
  - {wall: [[-16, 4, 9], [-6, 4, 13], [0, 4, 19], [10, 4, 19]], across: [3, 6.5], pair: true, paint: *timber}
  - {box: [-14, -4, 4.5, 9, 4, 8], paint: *timber}
  - {rod: [[-10, 6.5, 6.4, 5.2], [-10, 9.5, 6.4, 5.2]], sides: 8, flat: true, row: [2, 17, 0, 0], pair: true, paint: '#93693c'}
# It hooks on the tile in its own layer, and hangs down outside.
rope-ladder:
  - {rod: [[23.6, 7, -57, 0.9], [23.6, 7, 9, 0.9], [22.4, 7, 11.4, 0.9], [18.5, 7, 11.4, 0.9]], sides: 4, pair: true, paint: '#c4ad7c'}
  - {box: [22.6, -8.5, -52, 24.6, 8.5, -50.2], row: [7, 0, 0, 9.525], paint: '#93693c'}

# Pylons, with a fin towards each port
pylon:
  - {rod: [[0, 0, 0, 24], [0, 0, 5, 24], [0, 0, 12, 13], [0, 0, 38, 10.5], [0, 0, 44, 10], [0, 0, 72, 8], [0, 0, 76, 11], [0, 0, 78, 5], [0, 0, 85, 8], [0, 0, 95.25, 0]], spin: 30, flat: true, paint: ['#3a3f4c', '#565d6e', '#6c7486', &field '#62d8f0', '#6c7486', '#3a3f4c', '#3a3f4c', *field, *field]}
pylon-fin:
  - {wall: [[4, 4, 76], [13, 4, 70], [19, 4, 14]], across: [-2.4, 2.4], paint: '#454b5a'}
pylon-2: [{use: pylon}, {use: pylon-fin, spin: -90, ring: 2}]
pylon-3: [{use: pylon}, {use: pylon-fin, spin: -30, ring: 3}]
deflector-shield:
  - {wall: [[3, 0, 78], [20, 0, 90], [38.5, 0, 95.25], [57, 0, 90], [74, 0, 78]], across: [-1, 1], block: [14.2, 12], paint: [*field, '#7fe2f5', '#52c6e6']}
  - {box: [3, -2, 0, 74, 2, 5], paint: '#3a3f4c'}
