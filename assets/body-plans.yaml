# Body plans, for cards with no diagram.
# `head`, `body` and `extras` list moulds from moulds/figures.yaml; `left` and `right`
# are a pose and the gear held. `top` is a measured head height in mm. See docs/reference/extending.md.
defaults:
  body: []
  extras: []
  arm: [1.8, 1.5, 1.5, 1.15]
  poses:
    down: {elbow: [-0.8, 7.2, 22], hand: [1.8, 8.2, 17], pitch: 55}
    hip: {elbow: [-1.6, 7.4, 22], hand: [3.8, 7.6, 19.4], pitch: 4}
    guard: {elbow: [-0.2, 7.8, 22.4], hand: [3.8, 10, 22], pitch: 8}
    raised: {elbow: [0.4, 9.4, 25.4], hand: [2, 11, 30.4], pitch: -14}
  paint: {skin: '#e0ac84', hair: '#5a3a22', eye: '#26222a', coat: '#8793a3', legs: '#59606e', boots: '#3d2c20', belt: '#54381f', trim: gold, collar: coat, shoulder: coat, sleeve: coat, cuff: sleeve, hand: skin, cape: '#8c2a26', wing: '#f3f1ea', feather: '#cfd6e2', belly: '#d9c690', bone: '#e9dfc0', sinew: '#7c3330', glow: '#ffb530', steel: '#c5ccd4', iron: '#34373d', gold: '#ddb348', wood: '#7a5230', ground: '#77683f'}

plans:
  humanoid: {head: [face, hair], body: [torso, legs], eye: [0, 33.6], left: [down], right: [guard, sword]}
  winged: {plan: humanoid, extras: [skirt, feathered-wings], right: [guard, spear]}
  crawler: {head: [spider-head], body: [spider-body], eye: [0, 9.4], paint: {skin: '#4a4340', coat: '#6b625a', eye: '#e0402a'}}
  robot: {head: [robot-head], body: [robot-body], extras: [cannon-arms], eye: [0, 33], paint: {glow: '#f0432e', trim: '#b8bec6', shoulder: '#66707e'}}
  mounted: {head: [raptor-head], body: [raptor-body], eye: [0, 85], saddle: [-5, 0, 42, 1.3], paint: {skin: '#8a7a5c', coat: '#655840'}, rider: {plan: rider}}
  dragon: {head: [dragon-head], body: [dragon-body], eye: [0, 68.4], paint: {skin: '#4f7f58', wing: '#86a468', feather: '#6b8c56'}}
  hive: {head: [hive], eye: [7, 90], paint: {skin: '#b79a6c', shoulder: '#6f6a3c', sinew: '#7a3d3a', glow: '#a6c84a'}}
  rider: {plan: humanoid, head: [face], body: [torso, seated-legs], left: [hip], right: [raised, spear]}

cards:
  marro-hive: {plan: hive, top: 147.8}
  stand-in: {plan: humanoid, right: [down], paint: {skin: '#c9ccd2', hair: '#8d929c', boots: '#464b56', belt: boots}}
  stand-in-large: {plan: mounted, paint: {skin: '#9aa1ad', coat: '#7a8290', belly: '#c9ccd2', cape: '#59606e'}}
