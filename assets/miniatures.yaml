# Our miniatures. `head`, `body` and `extras` list moulds from moulds/figures.yaml; `left` and `right`
# are a pose and the gear held. `top` is a measured head height in mm. See docs/shapes.md.
defaults:
  girth: 1
  body: []
  extras: []
  arm: [1.8, 1.5, 1.5, 1.15]
  poses:
    down: {elbow: [-0.8, 7.2, 22], hand: [1.8, 8.2, 17], pitch: 55}
    hip: {elbow: [-1.6, 7.4, 22], hand: [3.8, 7.6, 19.4], pitch: 4}
    guard: {elbow: [-0.2, 7.8, 22.4], hand: [3.8, 10, 22], pitch: 8}
    raised: {elbow: [0.4, 9.4, 25.4], hand: [2, 11, 30.4], pitch: -14}
    out: {elbow: [1, 8.6, 23.6], hand: [4.6, 11.8, 25], pitch: 0}
  paint: {skin: '#e0ac84', hair: '#5a3a22', eye: '#26222a', coat: '#8793a3', legs: '#59606e', boots: '#3d2c20', belt: '#54381f', trim: gold, collar: coat, shoulder: coat, sleeve: coat, cuff: sleeve, hand: skin, helm: steel, helm-rim: helm, cape: '#8c2a26', wing: '#f3f1ea', feather: '#cfd6e2', belly: '#d9c690', bone: '#e9dfc0', sinew: '#7c3330', gun: '#6d3f6e', glow: '#ffb530', steel: '#c5ccd4', iron: '#34373d', gold: '#ddb348', wood: '#7a5230', ground: '#77683f'}

plans:
  humanoid: {head: [face, hair], body: [torso, legs], eye: [0, 33.6], left: [down], right: [guard, sword]}
  winged: {plan: humanoid, extras: [skirt, feathered-wings], right: [guard, spear]}
  crawler: {head: [spider-head], body: [spider-body], eye: [0, 9.4], paint: {skin: '#4a4340', coat: '#6b625a', eye: '#e0402a'}}
  robot: {head: [robot-head], body: [robot-body], extras: [cannon-arms], eye: [0, 33], paint: {glow: '#f0432e', trim: '#b8bec6', shoulder: '#66707e'}}
  mounted: {head: [raptor-head], body: [raptor-body], eye: [0, 85], saddle: [-5, 0, 42, 1.3], paint: {skin: '#8a7a5c', coat: '#655840'}, rider: {plan: rider}}
  dragon: {head: [dragon-head], body: [dragon-body], eye: [0, 68.4], paint: {skin: '#4f7f58', wing: '#86a468', feather: '#6b8c56'}}
  hive: {head: [hive], eye: [7, 90], paint: {skin: '#b79a6c', shoulder: '#6f6a3c', sinew: '#7a3d3a', glow: '#a6c84a'}}
  # Families that several cards share.
  rider: {plan: humanoid, head: [face], body: [torso, seated-legs], left: [hip], right: [raised, spear]}
  marro: {plan: humanoid, head: [skull], body: [ribs, shanks], eye: [0, 33.9], arm: [1.3, 0.9, 1.25, 0.8], left: [guard, claws], right: [hip, bone-gun], paint: {skin: '#c79a6b', coat: skin, cuff: bone, eye: '#2a1414', glow: '#b5dd48', ground: '#55602f'}}
  viking: {plan: humanoid, girth: 1.15, head: [face, helmet, beard, horns], extras: [skirt], left: [hip, shield], right: [raised, sword], paint: {coat: '#9aa1a8', legs: '#6b5238', shoulder: '#7a5c3c', collar: shoulder, sleeve: skin, cuff: belt, trim: belt}}
  soldier: {plan: humanoid, girth: 1.05, head: [face, helmet], extras: [backpack], left: [guard], right: [hip, rifle], paint: {coat: '#6f7744', legs: '#5d6339', helm: '#4c5530', belt: '#a08d5c'}}
  agent: {plan: humanoid, head: [face, hair, shades], extras: [shirt-front], right: [out, pistol], paint: {coat: '#30343f', legs: coat, boots: '#17171a', belt: boots, trim: '#f0f0f0', hair: '#221c18', ground: '#7d7c78'}}
  kyrie: {plan: winged, girth: 0.9, head: [face, long-hair], paint: {hair: '#e8c867', coat: '#3f6fc0', legs: skin, sleeve: skin, cuff: gold, shoulder: gold, belt: gold, boots: '#d8dce4'}}

cards:
  sonlen: {plan: humanoid, head: [face, long-hair, pointed-ears], body: [torso, robe], extras: [shirt-front, mantle], arm: [1.8, 1.6, 1.9, 2.1], left: [out, small-dragon], right: [guard, flame], paint: {skin: '#edc6a2', hair: '#f1ead2', coat: '#2f6fa8', legs: coat, cuff: gold, belt: gold, shoulder: '#e6e2d4', collar: shoulder, cape: '#1f4573', pet: '#c8402c', glow: '#6fe0f0'}}
  marro-stingers: {plan: marro, girth: 1.15, extras: [back-spines], right: [hip, stinger-gun], paint: {skin: '#cf8f56'}}
  marro-drudge: {plan: marro, girth: 1.2, extras: [carapace], left: [down, claws], paint: {skin: '#8f9a66', shoulder: '#566238', sinew: '#4d3a2c', gun: '#8a5a34'}}
  marro-warriors: {plan: marro, top: 38, left: [out], paint: {skin: '#d6b48c', gun: '#8d4a3c'}}
  ne-gok-sa: {plan: marro, top: 41, girth: 1.15, extras: [carapace, back-spines], right: [guard, bone-blade], paint: {skin: '#b9805e', shoulder: '#5d3f73'}}
  marrden-nagrubs: {plan: marro, head: [grub-head], body: [grub-body], left: [], right: [], eye: [0, 9.7], paint: {skin: '#c98a62'}}
  tor-kul-na: {plan: marro, head: [hivelord-head], body: [hivelord-body], left: [], right: [], eye: [0, 90.5], paint: {skin: '#bd8758', shoulder: '#7b4a35'}}
  marro-hive: {plan: hive, top: 147.8}
  fyorlag-spiders: {plan: crawler, girth: 1.4, paint: {skin: '#3d3148', coat: '#56406b', trim: '#e08a2c', ground: '#55602f'}}
  major-q10: {plan: robot, girth: 1.15, extras: [cannon-arms, rocket-pods], paint: {coat: '#c9873a', shoulder: '#8d5a28', trim: '#e6dcc0', glow: '#6fe0f0'}}
  deathwalker-9000: {plan: robot, top: 57, girth: 1.25, extras: [cannon-and-blade], paint: {coat: '#4d525c', shoulder: '#3b3f47', trim: '#b5322a'}}
  zettian-guards: {plan: robot, extras: [cannon-and-blade], paint: {coat: '#7c8490', shoulder: '#8f2f2a'}}
  raelin-the-kyrie-warrior-rotv: {plan: kyrie, top: 44}
  raelin-the-kyrie-warrior-sotm: {plan: kyrie, head: [face, long-hair, helm-wings], left: [hip, shield], paint: {coat: '#d5dae4', trim: '#3f6fc0', cape: trim, helm-rim: gold}}
  sgt-drake-alexander-rotv: {plan: soldier, top: 40, head: [face, hair], left: [hip, grapple], right: [raised, katana]}
  sgt-drake-alexander-sotm: {plan: soldier, head: [face, hair], extras: [long-coat, shirt-front], left: [hip, pistol], right: [raised, katana], paint: {coat: '#44608f', legs: '#6b6a4a', shoulder: steel, trim: '#d9d2b8'}}
  airborne-elite: {plan: soldier, top: 37}
  agent-carr: {plan: agent, top: 38, girth: 1.1, extras: [long-coat, shirt-front], left: [hip, pistol], right: [raised, greatsword], paint: {skin: '#9a6844', coat: '#4a3a30', legs: '#26262c'}}
  krav-maga-agents: {plan: agent, top: 35}
  shiori: {plan: humanoid, girth: 0.95, head: [face, hair, mask], left: [out], right: [raised, katana], paint: {coat: '#a32a30', legs: '#2a2630', collar: legs, boots: coat, belt: '#e6dcc0', cuff: legs, hair: '#17141a'}}
  izumi-samurai: {plan: humanoid, head: [face, helmet, neck-guard], extras: [skirt], right: [raised, katana], left: [guard], paint: {coat: '#b03a2a', legs: '#2c2c3a', sleeve: legs, cuff: coat, helm: '#2a2628', helm-rim: coat, belt: '#e6dcc0'}}
  finn-the-viking-champion: {plan: viking, top: 39, extras: [skirt, cape], paint: {hair: '#d9ae52', cape: '#a3302a'}}
  thorgrim-the-viking-champion: {plan: viking, head: [face, helmet, beard, helm-wings], extras: [skirt, cape], right: [guard, sword], paint: {hair: '#a5502a', cape: '#2f5590', helm-rim: gold}}
  tarn-viking-warriors: {plan: viking, girth: 1.05, right: [guard, spear], paint: {coat: '#8a6a44', cape: '#3f7a52'}}
  syvarris: {plan: humanoid, top: 42, girth: 0.92, head: [face, long-hair, pointed-ears], extras: [skirt, quiver], left: [out, bow], right: [hip], paint: {hair: '#e6dcb0', coat: '#3f7a45', legs: '#8a7550', shoulder: belt, cuff: belt}}
  grimnak: {plan: mounted, top: 102, paint: {skin: '#7f6a9a', coat: '#574870'}, rider: {plan: rider, paint: {skin: '#6f93a8', coat: '#5a4634', sleeve: skin, shoulder: steel, eye: '#c8281e'}}}
  mimring: {plan: dragon, paint: {skin: '#b5532e', wing: '#d98f4e', feather: '#bd7038'}}
  stand-in: {plan: humanoid, right: [down], paint: {skin: '#c9ccd2', hair: '#8d929c', boots: '#464b56', belt: boots}}
  stand-in-large: {plan: mounted, paint: {skin: '#9aa1ad', coat: '#7a8290', belly: '#c9ccd2', cape: '#59606e'}}
