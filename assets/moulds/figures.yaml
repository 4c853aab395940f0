# What miniatures are made of; docs/reference/extending.md explains the keys. A figure faces +x with
# its left at +y. A humanoid is 36 units tall. A solid that names no `part` is in the Hit Zone.

# Humanoid trunks and legs
torso:
  - {rod: [[0, 0, 16, 3.5, 2.4], [0, 0, 19.2, 3.6, 2.6], [0, 0, 20.6, 3.4, 2.5], [0, 0, 25.5, 4.7, 3.2], [0, 0, 28.2, 4.9, 2.5], [0, 0, 29.6, 1.8, 1.6]], sides: 8, paint: [legs, belt, coat, coat, collar]}
  - {ball: [0, 4.9, 27.6, 2.2, 2.1, 1.8], pair: true, paint: shoulder}
legs:
  - {rod: [[0, 1.8, 18, 2.3], [2.9, 3.3, 10, 1.8], [2.8, 3.8, 7, 1.9], [2.2, 4.5, 1, 1.25]], paint: [legs, legs, boots]}
  - {rod: [[0, -1.8, 18, 2.3], [-0.6, -3.4, 10, 1.8], [-1.8, -4, 7, 1.9], [-3.4, -4.9, 1, 1.25]], paint: [legs, legs, boots]}
  - {rod: [[0.8, 4.4, 1, 1.6, 1.4], [6, 4.9, 0.6, 1.3, 0.8]], sides: 4, paint: boots}
  - {rod: [[-4.6, -4.5, 1, 1.6, 1.4], [0.2, -6, 0.6, 1.3, 0.8]], sides: 4, paint: boots}
seated-legs:
  - {rod: [[0, 2, 17.5, 2.3], [5, 8, 15, 1.9], [4, 10.5, 11, 1.8], [3, 11, 6, 1.4]], sides: 4, pair: true, paint: [legs, legs, boots]}
skirt:
  - {rod: [[0.4, 0, 11.5, 5.8, 4.6], [0.4, 0, 12.6, 5.6, 4.4], [0, 0, 19.2, 3.7, 2.7]], sides: 8, paint: [trim, coat]}
feathered-wings:
  - {rod: [[-2, 1.6, 26, 1.2], [-5.5, 6, 35, 1.6], [-7, 10, 46, 1.5], [-10, 17, 60, 0.2]], sides: 5, pair: true, part: wing, paint: wing}
  - {fan: [[-6.6, 9, 43], [-10, 17, 60], [-11, 17, 53], [-13, 23, 53], [-11, 18, 47], [-13, 24, 44], [-10.5, 16, 40], [-11, 16, 34], [-9.5, 13, 34], [-10.5, 15, 26], [-8.5, 10.5, 29], [-9, 10.5, 19], [-6.5, 7, 26], [-6, 5, 17], [-2, 1.6, 26]], pair: true, part: wing, paint: [wing, feather]}

# Heads
face:
  - {rod: [[0.3, 0, 29, 1.2], [0.3, 0, 30.2, 1.3, 1.6], [0.3, 0, 31.8, 2.3, 2.6], [0.3, 0, 34.4, 2.5, 2.6], [0.3, 0, 35.6, 1.4, 1.5]], sides: 8, paint: skin}
  - {ball: [2.5, 1.05, 32.9, 0.3, 0.6, 0.42], sides: 4, pair: true, paint: eye}
  - {ball: [2.6, 0, 32.1, 0.55, 0.45, 0.8], sides: 4, paint: skin}
hair:
  - {rod: [[-1.4, 0, 31.2, 2.1, 1.3], [-0.7, 0, 33.4, 2.9, 2.5], [0, 0, 35, 2.7, 3], [0, 0, 36, 1.3, 1.6]], sides: 8, paint: hair}

# Gear, held at the origin in a left hand
sword:
  - {rod: [[0, 0, -2.4, 0.7], [0, 0, 1.6, 0.45]], sides: 4, paint: belt}
  - {box: [-0.5, -2.4, 1.4, 0.5, 2.4, 2.2], paint: gold}
  - {rod: [[0, 0, 2.2, 1.2, 0.4], [0, 0, 13, 1.1, 0.35], [0, 0, 15.5, 0]], sides: 4, flat: true, paint: steel}
spear:
  - {rod: [[0, 0, -15, 0.5], [0, 0, 16, 0.5], [0, 0, 16.8, 0.9], [0, 0, 18.4, 1.6, 0.6], [0, 0, 24, 0]], sides: 4, flat: true, paint: [wood, gold, steel, steel]}

# Crawlers, 12 units tall
spider-head:
  - {ball: [4.6, 0, 8.4, 4.2, 3.6, 3.6], sides: 8, paint: skin}
  - {ball: [8, 1.4, 8.6, 0.75], sides: 4, pair: true, paint: eye}
  - {rod: [[7.4, 1.3, 6.8, 0.9], [9, 1.3, 5, 0.7], [8.6, 0.6, 2.6, 0]], sides: 4, pair: true, paint: [skin, bone]}
spider-body:
  - {rod: [[1.6, 0, 7, 1.8], [-1, 0, 7.4, 4.2, 3.6], [-3.4, 0, 7.6, 5.2, 4.4], [-5, 0, 7.6, 5.3, 4.5], [-7.6, 0, 7.2, 4.6, 4], [-9, 0, 6.8, 3.6, 3.1], [-11.4, 0, 6, 0.6]], sides: 8, paint: [skin, coat, trim, coat, trim, coat]}
  - {use: spider-leg, at: [5, 1, 0], spin: -48, pair: true}
  - {use: spider-leg, at: [4, 1.5, 0], spin: -14, pair: true}
  - {use: spider-leg, at: [3, 1.5, 0], spin: 18, pair: true}
  - {use: spider-leg, at: [2, 2, 0], spin: 48, scale: [1, 1.2, 1], pair: true}
spider-leg:
  - {rod: [[0, 1, 7, 1], [0, 6, 10, 0.9], [0, 8.4, 7, 0.8], [0, 10.6, 0, 0.25]], sides: 4, paint: [skin, trim, skin]}

# Robots, 36 units tall
robot-head:
  - {rod: [[2, 0, 29.5, 3.6], [2, 0, 32.2, 3.9], [2, 0, 33.6, 3.9], [2, 0, 35, 3.2], [2, 0, 36, 1.4]], sides: 8, flat: true, paint: [iron, glow, coat, coat]}
robot-body:
  - {rod: [[0, 0, 14.5, 3, 2.6], [0, 0, 17.5, 4.6, 3.2], [0, 0, 19.5, 2.8, 2.6], [0, 0, 22, 6, 4.6], [0, 0, 27, 7.6, 5.8], [0, 0, 28.4, 7.6, 5.8], [0, 0, 31.4, 5.4, 4]], sides: 8, flat: true, paint: [coat, iron, iron, coat, trim, coat]}
  - {ball: [0, 8.6, 28.6, 3.8, 3.4, 3.4], pair: true, flat: true, paint: shoulder}
  - {rod: [[0, 9, 27, 1.7], [-1, 10.2, 20.5, 1.7]], sides: 4, pair: true, flat: true, paint: iron}
  - {rod: [[0, 3.6, 17, 2.4], [2.4, 5, 11.4, 2.6], [2, 5.2, 9.6, 1.7], [0.6, 5.5, 7.6, 2.7], [-0.4, 5.8, 1.6, 2.2]], pair: true, flat: true, paint: [coat, iron, iron, coat]}
  - {wall: [[-3.6, 0, 1.4], [-2, 0, 2.8], [2, 0, 2.8], [5.4, 0, 1]], across: [3.6, 8], pair: true, paint: shoulder}
  - {box: [-7.6, -3.8, 22, -4, 3.8, 30], paint: iron}
cannon-arm:
  - {rod: [[-3.6, 10.4, 19.6, 1.8], [-2.4, 10.4, 19.6, 2.7], [3.4, 10.4, 19.6, 2.7], [4.4, 10.4, 19.6, 1.9], [9.4, 10.4, 19.6, 1.7], [10.6, 10.4, 19.6, 2.1]], sides: 8, flat: true, part: gun, paint: [iron, coat, trim, iron, steel]}
cannon-arms:
  - {use: cannon-arm, pair: true}

# Beasts for two hexes, in mm at their usual size
raptor-head:
  - {rod: [[18, 0, 86, 6], [24, 0, 88, 9.5, 9], [34, 0, 87, 8, 7], [47, 0, 84, 5, 4]], sides: 8, paint: skin}
  - {rod: [[22, 0, 79, 7, 5], [34, 0, 73, 6, 3], [43, 0, 70, 4, 1.8]], paint: belly}
  - {ball: [31, 7, 90.5, 1.8], sides: 4, pair: true, paint: glow}
  - {rod: [[34, 5, 81.5, 1.1], [34, 5, 77, 0]], sides: 3, row: [4, 3.6, -0.7, -0.1], pair: true, part: teeth, paint: bone}
raptor-body:
  - {rod: [[-58, 0, 34, 0.5], [-44, 0, 33, 4], [-28, 0, 38, 8], [-22, 0, 41, 10], [-10, 0, 47, 13, 14], [8, 0, 56, 12, 14], [16, 0, 70, 8, 9], [21, 0, 85, 7, 8]], sides: 8, paint: [skin, coat, skin, coat, skin, skin, skin]}
  - {rod: [[-8, 9, 50, 5, 8], [-2, 13, 36, 6, 10], [5, 13, 25, 4.5, 5], [-6, 12, 12, 3.2], [-2, 12, 1, 3.6]], pair: true, paint: [skin, skin, coat, skin]}
  - {rod: [[-6, 12, 2, 4, 3], [7, 12, 1.6, 5, 2.4], [13, 12, 0.5, 4, 0.5]], sides: 4, pair: true, paint: [skin, bone]}
  - {rod: [[14, 9, 60, 3], [21, 12, 52, 2.2], [27, 10, 54, 1.8], [31, 9, 50, 0]], sides: 4, pair: true, paint: [skin, skin, bone]}
  - {ball: [-5, 0, 59, 11, 12, 6], sides: 8, part: saddle, paint: cape}
  - {rod: [[-20, 0, 49, 1, 3], [-24, 0, 56, 0]], sides: 4, row: [4, -7, 0, -4.2], part: spines, paint: bone}
dragon-head:
  - {rod: [[21, 0, 70, 4], [26, 0, 71, 6, 5.4], [33, 0, 70, 4.8, 4], [43, 0, 68, 2.8, 2.2]], sides: 8, paint: skin}
  - {rod: [[25, 0, 66, 4.4, 3], [33, 0, 63, 3.6, 1.8], [40, 0, 61, 2, 1]], sides: 5, paint: belly}
  - {ball: [31, 4.3, 72, 1.3], sides: 4, pair: true, paint: glow}
  - {rod: [[25, 3, 74, 1.8], [18, 6, 78, 1.4], [11, 6, 85, 0]], sides: 5, pair: true, part: crest, paint: bone}
dragon-body:
  - {rod: [[-44, 14, 34, 0], [-49, 6, 20, 2.4], [-38, 0, 14, 4.4], [-22, 0, 20, 8], [-6, 0, 26, 11, 12], [10, 0, 33, 10, 12], [17, 0, 47, 6], [16, 0, 60, 4.6], [23, 0, 70, 4.4]], sides: 8, paint: skin}
  - {rod: [[4, 0, 21, 6, 3], [16, 0, 29, 7, 3.4], [19.4, 0, 37, 5.6, 3], [21, 0, 47, 3.6, 2.4], [19.4, 0, 60, 2.6, 1.8]], paint: belly}
  - {rod: [[-18, 6, 24, 4, 6], [-11, 12, 15, 4, 6], [-21, 12, 7, 2.6], [-18, 12, 1.6, 2.8], [-9, 12, 0.4, 3, 0.6]], sides: 5, pair: true, paint: [skin, skin, skin, bone]}
  - {rod: [[10, 8, 32, 4.4], [9, 12, 19, 3.2], [17, 11, 8, 2.4], [19, 11, 1.6, 2.6], [26, 11, 0.4, 3, 0.6]], sides: 5, pair: true, paint: [skin, skin, skin, bone]}
  - {rod: [[4, 7, 40, 2.8], [0, 20, 56, 2], [6, 28, 78, 1.8], [-12, 50, 92, 0.2]], sides: 5, pair: true, part: wing, paint: skin}
  - {fan: [[6, 28, 78], [-12, 50, 92], [-12, 42, 74], [-26, 48, 66], [-18, 33, 58], [-30, 30, 46], [-16, 18, 42], [-14, 6, 31], [4, 7, 40], [0, 20, 56]], pair: true, part: wing, paint: [wing, feather]}
  - {rod: [[2, 0, 40, 1, 3], [-2, 0, 47, 0]], sides: 4, row: [6, -7.6, 0, -4.6], part: spines, paint: bone}

# The hive, in mm: a mound, and two jaws that lean together over an opening
hive:
  - {use: hive-upright, spin: 10}
hive-upright:
  - {rod: [[0, 0, 0, 37, 77], [0, 0, 12, 35, 73], [0, 0, 16, 32, 69], [0, 0, 28, 28, 64], [0, 0, 32, 24, 58], [0, 0, 41, 15, 44]], sides: 14, pattern: grain, paint: [shoulder, sinew, skin, sinew, skin]}
  - {use: hive-jaw, ring: 2}
hive-jaw:
  - {rod: [[42, 0, 20, 26, 26], [45, 0, 48, 23, 21], [46, 0, 54, 20, 18], [45, 0, 72, 20, 19], [43, 0, 78, 17, 16], [37, 0, 98, 17, 17], [34, 0, 104, 14, 14], [21, 0, 122, 12, 13], [8, 0, 133, 7, 8], [-2, 0, 143, 0.5]], sides: 8, pattern: grain, paint: [skin, sinew, skin, sinew, skin, sinew, skin, bone, bone]}
  - {rod: [[31, 7, 56, 4], [19, 9, 60, 0]], sides: 4, row: [3, -2.6, 0, 19], pair: true, paint: bone}
  - {rod: [[60, 0, 62, 3, 6], [72, 0, 78, 0]], sides: 4, row: [2, -11, 0, 36], paint: bone}
  - {ball: [-22, 26, 22, 8, 7, 9], row: [3, 22, 0.5, -1], part: eggs, paint: glow}
