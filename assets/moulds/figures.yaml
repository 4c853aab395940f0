# What miniatures are made of; docs/shapes.md explains the keys. A figure faces +x with its left at
# +y. A humanoid is 36 units tall. A solid that names no `part` is in the Hit Zone.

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
robe:
  - {rod: [[0, 0, 0, 7, 6], [0, 0, 1.6, 6.7, 5.7], [0, 0, 10, 5, 4], [0, 0, 19.3, 3.7, 2.7]], sides: 10, paint: [trim, legs, legs]}
  - {rod: [[5.7, 0, 1.6, 2.4, 0.4], [3.9, 0, 10, 1.8, 0.5], [2.6, 0, 19.3, 1.2, 0.4]], sides: 4, flat: true, paint: trim}
  - {ball: [5.9, 2.6, 0.7, 1.8, 1.2, 0.9], sides: 4, pair: true, paint: boots}
skirt:
  - {rod: [[0.4, 0, 11.5, 5.8, 4.6], [0.4, 0, 12.6, 5.6, 4.4], [0, 0, 19.2, 3.7, 2.7]], sides: 8, paint: [trim, coat]}
long-coat:
  - {rod: [[-3, 0, 5, 7.4, 2.6], [-1.6, 0, 13, 5.6, 2.8], [-0.5, 0, 20, 3.9, 2.5]], sides: 8, paint: coat}
shirt-front:
  - {rod: [[2.2, 0, 21, 0.3, 0.3], [2.8, 0, 25.5, 1.5, 0.4], [2.1, 0, 28.6, 1.9, 0.4]], sides: 4, flat: true, paint: trim}
backpack:
  - {box: [-5.6, -3.2, 21, -2, 3.2, 27.6], part: pack, paint: belt}
  - {rod: [[-4.2, -3.8, 28.5, 1.3], [-4.2, 3.8, 28.5, 1.3]], part: pack, paint: legs}
  - {rod: [[2.5, 1.6, 20.5, 0.6, 0.3], [3, 2, 25.5, 0.6, 0.3], [2.1, 2.6, 28.6, 0.6, 0.3]], sides: 4, pair: true, paint: belt}
cape:
  - {rod: [[-8.5, 0, 3, 8.5, 1], [-6, 0, 14, 7, 1.6], [-3.2, 0, 26, 5.4, 1.5], [-1.6, 0, 29.3, 3.4, 1.4]], sides: 8, part: cape, paint: cape}
mantle:
  - {use: cape, part: '', scale: [0.85, 0.95, 1]}
quiver:
  - {rod: [[-3.8, 2, 19, 1.2], [-4, -2.6, 29, 1.5], [-4, -3.2, 30.4, 0.8], [-4, -4.2, 32.6, 1.4]], part: quiver, paint: [belt, wood, '#eeeae0']}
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
long-hair:
  - {use: hair}
  - {rod: [[-3.1, 0, 25, 1.6, 0.6], [-2.2, 0, 30, 3.1, 1.5], [-1.2, 0, 34, 2.7, 2]], paint: hair}
pointed-ears:
  - {rod: [[0.4, 2.1, 32.7, 0.7], [-1, 4, 34.8, 0]], sides: 4, pair: true, paint: skin}
beard:
  - {rod: [[2.9, 0, 27.6, 0.4], [2.1, 0, 30, 2, 1.3], [1.3, 0, 31.8, 2.5, 1.7]], paint: hair}
shades:
  - {box: [1.6, -2.1, 32.5, 2.78, 2.1, 33.35], paint: '#101014'}
helmet:
  - {rod: [[-0.1, 0, 33.7, 3.1, 2.9], [0, 0, 34.5, 3, 3], [0, 0, 35.6, 2.3, 2.4], [0, 0, 36.3, 0.8]], sides: 8, paint: [helm-rim, helm, helm]}
horns:
  - {rod: [[0, 2.4, 34.6, 0.9], [0.3, 4.6, 35.4, 0.7], [0.8, 5.2, 38.4, 0]], sides: 5, pair: true, part: crest, paint: '#efe6cc'}
helm-wings:
  - {fan: [[0.6, 2.8, 34.4], [0, 4, 39.6], [-1, 4, 37.6], [-2.6, 4.8, 38.4], [-2, 3.8, 36], [-3.4, 4.2, 35.4]], pair: true, part: crest, paint: helm-rim}
neck-guard:
  - {rod: [[-1.9, 0, 30.8, 4.4, 2.8], [-0.7, 0, 34, 3, 2.4]], sides: 8, paint: helm}
  - {fan: [[2.4, 0, 35], [2.2, 0, 36], [2, 3.2, 39.4], [2.2, 2, 35.8]], pair: true, part: crest, paint: gold}
mask:
  - {rod: [[0.4, 0, 29.6, 1.8, 2], [0.4, 0, 32.3, 2.6, 2.9]], sides: 8, paint: collar}
  - {rod: [[-2, 0, 35, 0.8], [-4.4, 0, 34.6, 1.2], [-5.6, 1, 27.6, 0.1]], sides: 5, paint: hair}

# The Marro: bone and sinew
skull:
  - {rod: [[0.4, 0, 28, 0.9], [1, 0, 31, 0.9]], sides: 4, paint: sinew}
  - {rod: [[-3.8, 0, 34.6, 0.4], [-1.8, 0, 34, 2.2, 2], [1.2, 0, 33.4, 2.8, 2.6], [3.4, 0, 33.2, 2.3, 2]], sides: 8, paint: bone}
  - {rod: [[2.2, 0, 32, 2, 1.4], [2.4, 0, 30.7, 1.4, 1.2], [2.4, 0, 30.1, 1.3, 1.1], [2.5, 0, 29.2, 1, 0.9]], paint: [bone, eye, bone]}
  - {ball: [3.3, 1.15, 32.8, 0.28, 0.85, 0.8], pair: true, paint: eye}
ribs:
  - {rod: [[0, 0, 16.4, 1.6, 1.3], [0, 0, 18.6, 3.3, 2], [0, 0, 20, 1.5, 1.3], [0, 0, 22, 2, 1.8], [0, 0, 23, 3.4, 2.6], [0, 0, 23.7, 3.3, 2.5], [0, 0, 24.8, 4, 3], [0, 0, 25.5, 3.9, 2.9], [0, 0, 27.6, 4.7, 2.8], [0, 0, 29.2, 1.4]], paint: [bone, skin, sinew, bone, sinew, bone, sinew, bone, skin]}
  - {ball: [0, 4.9, 27.6, 1.8, 2, 1.6], pair: true, paint: bone}
shanks:
  - {rod: [[0, 2, 18, 1.6], [1.8, 3.2, 14, 1.8], [3.4, 4, 10.4, 1.1], [1.6, 4.4, 7, 1.4], [-0.4, 4.8, 2.6, 0.8], [0.8, 5, 0.4, 1]], sides: 5, pair: true, paint: [skin, skin, bone, skin, sinew]}
  - {rod: [[-0.4, 4.9, 0.7, 1.1, 1], [4.6, 5.8, 0.3, 1.7, 0.4]], sides: 4, pair: true, paint: bone}
back-spines:
  - {rod: [[-1.8, 0, 22.4, 0.9], [-5.4, 0, 24.4, 0]], sides: 4, row: [3, -0.2, 0, 2.6], part: spines, paint: bone}
  - {rod: [[0, 5.2, 28.4, 0.9], [-1.4, 7.4, 32.4, 0]], sides: 4, pair: true, part: spines, paint: bone}
carapace:
  - {ball: [-2, 0, 26.6, 3.2, 5, 4.4], paint: shoulder}
  - {ball: [0, 5.6, 28.2, 2.9, 2.9, 2.1], pair: true, paint: shoulder}

# Gear, held at the origin in a left hand
sword:
  - {rod: [[0, 0, -2.4, 0.7], [0, 0, 1.6, 0.45]], sides: 4, paint: belt}
  - {box: [-0.5, -2.4, 1.4, 0.5, 2.4, 2.2], paint: gold}
  - {rod: [[0, 0, 2.2, 1.2, 0.4], [0, 0, 13, 1.1, 0.35], [0, 0, 15.5, 0]], sides: 4, flat: true, paint: steel}
greatsword:
  - {use: sword, scale: 1.25}
katana:
  - {rod: [[0, 0, -3, 0.55], [0, 0, 1.5, 0.55], [0, 0, 1.6, 1.3], [0, 0, 2, 1.3]], paint: [belt, gold, gold]}
  - {rod: [[0, 0, 2, 0.5, 0.7], [-0.3, 0.2, 9, 0.5, 0.7], [-1.3, 0.6, 15, 0.45, 0.6], [-2, 0.8, 17, 0]], sides: 4, flat: true, paint: steel}
spear:
  - {rod: [[0, 0, -15, 0.5], [0, 0, 16, 0.5], [0, 0, 16.8, 0.9], [0, 0, 18.4, 1.6, 0.6], [0, 0, 24, 0]], sides: 4, flat: true, paint: [wood, gold, steel, steel]}
shield:
  - {rod: [[0, 1, 0, 5], [0, 1.7, 0, 5], [0, 1.9, 0, 4.2], [0, 2.3, 0, 1.4], [0, 3.2, 0, 0.7]], sides: 12, spin: -18, flat: true, paint: [steel, steel, cape, gold]}
bow:
  - {rod: [[-3.6, 0, -13, 0.25], [-0.6, 0, -7, 0.55], [0.3, 0, 0, 0.7], [-0.6, 0, 7, 0.55], [-3.6, 0, 13, 0.25]], sides: 4, paint: wood}
  - {rod: [[-3.6, 0, -13, 0.12], [-3.6, 0, 13, 0.12]], sides: 3, paint: '#e8e2d0'}
pistol:
  - {box: [-0.6, -0.55, 0.8, 5.4, 0.55, 2.2], paint: iron}
rifle:
  - {rod: [[-6, 0, 0, 0.7, 1.7], [-1, 0, 1, 0.8, 1.1], [5, 0, 1.2, 0.8, 1.1], [5.2, 0, 1.4, 0.5], [10, 0, 1.4, 0.5]], sides: 4, flat: true, paint: [wood, iron, iron, iron]}
  - {box: [2.2, -0.4, -2.6, 3.4, 0.4, 0.6], paint: iron}
grapple:
  - {rod: [[-3, 0, 0, 1.7], [3, 0, 0, 1.9], [3.2, 0, 0, 0.5], [7, 0, 0, 0.5]], paint: iron}
  - {rod: [[7, 0, 0, 0.45], [6.4, 1.8, 0, 0.4], [4.6, 2.3, 0, 0]], sides: 4, pair: true, paint: steel}
bone-gun:
  - {rod: [[-5, 0, 0.6, 0.3], [-2, 0, 1.2, 1.6, 1.9], [1.5, 0, 1.2, 1.3, 1.6], [2.8, 0, 1.2, 1.7, 1.9], [4.4, 0, 1.2, 0.8], [8.6, 0, 1.2, 0.6], [10, 0, 1.2, 1.1]], paint: [gun, gun, glow, gun, bone, gun]}
stinger-gun:
  - {use: bone-gun}
  - {rod: [[3, 0, 2.4, 0.8], [7, 0, 3.8, 0.6], [11.6, 0, 2.6, 0]], sides: 4, paint: [gun, bone]}
  - {rod: [[3, 0, 0, 0.8], [7, 0, -1.4, 0.6], [11.6, 0, -0.2, 0]], sides: 4, paint: [gun, bone]}
claws:
  - {rod: [[0.4, -0.9, 0, 0.5], [3, -1.2, 0.2, 0.45], [4.8, -1.2, -2, 0]], sides: 4, row: [3, 0, 1.1, 0], paint: bone}
bone-blade:
  - {rod: [[0, 0, -2, 0.6], [0.4, 0, 4, 1.6, 0.7], [2, 0.6, 10, 1.3, 0.5], [5, 1, 15, 0]], sides: 4, flat: true, paint: bone}
flame:
  - {rod: [[0.3, 0, 1, 0.6], [0.3, 0, 2.4, 1.6], [0, 0, 4, 1], [-0.5, 0, 6.4, 0]], paint: ['#fff2a8', glow, glow]}
small-dragon:
  - {rod: [[-5, 1.4, -5, 0], [-4.4, 1.8, -0.6, 0.5], [-2.2, 0.4, 2, 1.1], [-0.6, 0, 3.8, 1.5], [0.2, 0, 6, 0.7], [0.4, 0, 7.6, 0.7], [1.6, 0, 8.1, 1], [3.8, 0, 7.5, 0.3]], paint: pet}
  - {rod: [[-1.4, 0.8, 3, 0.6], [-0.4, 0.8, 0.6, 0.4]], sides: 4, pair: true, paint: pet}
  - {rod: [[1.2, 0.4, 8.6, 0.3], [-0.4, 0.9, 10.2, 0]], sides: 3, pair: true, paint: gold}
  - {fan: [[-1.6, 2.6, 9], [-0.6, 0.6, 4.6], [-2.4, 0.6, 3], [-3.4, 2.6, 5.2], [-4, 4.6, 5.4], [-3.4, 4.2, 7.6], [-3.6, 6, 10]], pair: true, paint: [pet, gold]}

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
grub-head:
  - {rod: [[3, 0, 9, 2], [5.4, 0, 9.6, 2.9, 2.6], [8.6, 0, 9, 2.1, 1.9]], sides: 8, paint: bone}
  - {ball: [8.4, 1.1, 8.9, 0.3, 0.7, 0.6], sides: 4, pair: true, paint: eye}
  - {rod: [[6.4, 1.9, 7.6, 0.9], [9.2, 2.2, 6, 0.7], [10.2, 0.6, 4.6, 0]], sides: 4, pair: true, paint: [sinew, bone]}
grub-body:
  - {rod: [[4.4, 0, 8.6, 2], [2, 0, 7.8, 3.6], [0.8, 0, 7.4, 3.1], [-1.2, 0, 6.8, 3.7], [-2.4, 0, 6.4, 3], [-4.4, 0, 5.6, 3.1], [-5.6, 0, 5.2, 2.2], [-8.4, 0, 5.4, 1.4], [-10.6, 0, 8.4, 0]], sides: 8, paint: [skin, sinew]}
  - {rod: [[2.4, 2.4, 7, 1.4], [2, 6, 6, 1.1], [4.6, 6.4, 2.6, 0.8], [6, 6, 0, 0.5]], sides: 5, pair: true, paint: [skin, skin, bone]}
  - {rod: [[-3.6, 2, 5.6, 1.6], [-2, 5.8, 6, 1.2], [-5.4, 6.4, 2.6, 0.8], [-4.8, 6.8, 0, 0.5]], sides: 5, pair: true, paint: [skin, skin, bone]}
  - {rod: [[1.6, 0, 10.6, 0.9], [0, 0, 13.4, 0]], sides: 4, row: [3, -3, 0, -1.2], part: spines, paint: bone}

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
cannon-and-blade:
  - {use: cannon-arm, scale: [1, -1, 1]}
  - {rod: [[-3, 10.4, 20, 2.3], [3, 10.4, 19, 2.1], [3.4, 10.4, 19, 0.6, 2.2], [12, 10.4, 17, 0]], sides: 4, flat: true, part: blade, paint: [coat, iron, steel]}
rocket-pods:
  - {box: [-5, 5.6, 31.4, 0.6, 10.8, 36], pair: true, part: gun, paint: coat}
  - {rod: [[0.6, 7, 33.7, 1], [2, 7, 33.7, 0.2]], row: [2, 0, 2.4, 0], pair: true, part: gun, paint: trim}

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
hivelord-head:
  - {use: skull, scale: 2.6, at: [14, 0, 2.4]}
  - {rod: [[15, 5, 92, 2.6], [8, 11, 98, 2], [-2, 12, 104, 0]], sides: 5, pair: true, part: crest, paint: bone}
hivelord-body:
  - {rod: [[-46, 0, 40, 0.5], [-36, 0, 32, 7], [-24, 0, 33, 13], [-20, 0, 34, 12], [-8, 0, 36, 15], [-4, 0, 37, 13.5], [8, 0, 42, 13], [14, 0, 56, 7]], sides: 8, paint: [skin, shoulder, sinew, shoulder, sinew, shoulder, skin]}
  - {use: ribs, scale: 2.6, at: [14, 0, 2.4]}
  - {rod: [[8, 9, 38, 5], [20, 21, 42, 4], [26, 20, 22, 4.4], [28, 13, 0, 1]], sides: 5, pair: true, paint: [skin, shoulder, bone]}
  - {rod: [[-20, 9, 32, 5], [-24, 22, 38, 4], [-30, 20, 20, 4.4], [-29, 13, 0, 1]], sides: 5, pair: true, paint: [skin, shoulder, bone]}
  - {rod: [[14, 13, 73, 4], [14, 22, 60, 3], [26, 23, 62, 3.4]], sides: 5, pair: true, paint: skin}
  - {rod: [[25, 23, 60, 2, 3], [32, 24, 72, 1.4, 4], [42, 24, 68, 1, 3], [48, 23, 52, 0]], sides: 4, flat: true, pair: true, part: blade, paint: bone}
  - {rod: [[-4, 0, 48, 2, 3.4], [-10, 0, 60, 0]], sides: 4, row: [4, -9, 0, -2.8], part: spines, paint: bone}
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
