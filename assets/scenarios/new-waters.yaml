# The numbers are those of the Ticalla Jungle rulebook.
# docs/reference/scenarios.md explains every key.
name: New Waters
description: One army guards a pool of eight water spaces; the other has eight rounds to foul it.
players: 2
points: 500
rounds: 8
goal: Red keeps the pool clean. Blue fouls each of its eight spaces.
setup: >-
  Each player brings or drafts 500 points. Red, the defender, begins in the red zone and Blue, the
  attacker, in the blue zones. Lay eight glyphs beside the map to serve as contamination markers.
special_rules: |-
  Glyphs are nothing but markers here: they have no powers and stop nobody.
  As each of Blue's turns ends, Blue may slip a marker, symbol up, under any blue figure that stands on a clean space of the pool. That space stays fouled for good.
victory: >-
  Whoever destroys the other army wins. Blue also wins the moment that the eighth space is fouled,
  and Red if round 8 ends with a space still clean.
glyphs_are_markers: yes
regions:
  pool: {colour: white, in: {terrain: [water, wellspring-water]}}
sides: [red, blue]
wins:
  - {side: blue, mark: pool, called: fouled}
  - {side: red, survive: yes}
requires:
  - {of: pool, count: 8}
  - {of: pool, in: {terrain: [water, wellspring-water]}}
  - {of: red, at_least: 12}
  - {of: blue, at_least: 12}
  - {of: pool, reach_from: blue}
lay_out:
  - {of: red, count: 16, near: pool, keep: yes}
  - {of: blue, count: 16, far_from: [pool, red], keep: yes}
