# Obstacles and pieces on hex sides. The fields are those of `Kind` in builder/model/catalogue.py.
evergreen-10: {name: Evergreen 10, role: obstacle, group: Trees and shrooms, height: 10, clearance: 9, hexoscape: tr10, hsc: 10011}
evergreen-11: {name: Evergreen 11, role: obstacle, group: Trees and shrooms, height: 11, hexoscape: tr11, hsc: 10012}
evergreen-12: {name: Evergreen 12, role: obstacle, group: Trees and shrooms, height: 12, clearance: 11, hexoscape: tr12, hsc: 10013}
evergreen-15: {name: Large evergreen 15, role: obstacle, group: Trees and shrooms, footprint: four, height: 15, hexoscape: tr15, hsc: 10004}
snow-evergreen-10: {name: Snow evergreen 10, role: obstacle, group: Trees and shrooms, height: 10, hexoscape: str10, hsc_id: snow_tree_10}
snow-evergreen-12: {name: Snow evergreen 12, role: obstacle, group: Trees and shrooms, height: 12, hexoscape: str12, hsc_id: snow_tree_12}
shroudshroom-7: {name: Shroudshroom 7, role: obstacle, group: Trees and shrooms, height: 7, hexoscape: m7}
shroudshroom-10: {name: Shroudshroom 10, role: obstacle, group: Trees and shrooms, height: 10, hexoscape: m10}
shroudshroom-13: {name: Ancient shroudshroom 13, role: obstacle, group: Trees and shrooms, footprint: three, height: 13, hexoscape: m13}
outcrop-1: {name: 'Rock outcrop, 1-hex', role: obstacle, group: 'Rocks, glaciers and hive', height: 7, base: shadow, stock: {outcrop-1: 1, shadow-1: 1}, hexoscape: o1, hsc: 27001}
outcrop-3: {name: 'Rock outcrop, 3-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: three, height: 9, cell_heights: [5, 9, 7], base: shadow, stock: {outcrop-3: 1, shadow-1: 3}, hexoscape: o3, hsc: 27003, hsc_id: cov_outcrop_3}
lava-outcrop-1: {name: 'Lava rock outcrop, 1-hex', role: obstacle, group: 'Rocks, glaciers and hive', height: 7, base: lava, stock: {lava-outcrop-1: 1, lava-1: 1}, hexoscape: ol1, hsc_id: lava_outcrop_1}
lava-outcrop-3: {name: 'Lava rock outcrop, 3-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: three, height: 9, cell_heights: [5, 9, 7], base: lava, stock: {lava-outcrop-3: 1, lava-1: 3}, hexoscape: ol3, hsc_id: lava_outcrop_3}
toxic-outcrop-1: {name: 'Toxic outcrop, 1-hex', role: obstacle, group: 'Rocks, glaciers and hive', height: 7, base: toxic-water, stock: {toxic-outcrop-1: 1, toxic-water-1: 1}, hexoscape: ot1}
toxic-outcrop-3: {name: 'Toxic outcrop, 3-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: three, height: 9, cell_heights: [5, 9, 7], base: toxic-water, stock: {toxic-outcrop-3: 1, toxic-water-1: 3}, hexoscape: ot3}
glacier-1: {name: 'Glacier, 1-hex', role: obstacle, group: 'Rocks, glaciers and hive', height: 7, base: ice, stock: {glacier-1: 1, ice-1: 1}, hexoscape: og1, hsc: 13001}
glacier-3: {name: 'Glacier, 3-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: three, height: 9, cell_heights: [5, 9, 7], base: ice, stock: {glacier-3: 1, ice-3: 1}, hexoscape: og3, hsc: 13003}
glacier-4: {name: 'Glacier, 4-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: four, height: 11, cell_heights: [7, 11, 11, 9], base: ice, stock: {glacier-4: 1, ice-4: 1}, hexoscape: og4, hsc: 13004}
glacier-6: {name: 'Glacier, 6-hex', role: obstacle, group: 'Rocks, glaciers and hive', footprint: six, height: 17, cell_heights: [17, 17, 9, 9, 17, 17], base: ice, stock: {glacier-6: 1, ice-6: 1}, hexoscape: og6, hsc: 13006}
hive: {name: Marro hive, role: obstacle, group: 'Rocks, glaciers and hive', footprint: six, height: 17, base: swamp-water, stock: {hive: 1, swamp-water-6: 1}, hexoscape: h, hsc: 23006}
ruin-2: {name: 'Ruin, short', role: edge, group: Ruins and walls, height: 6, edges: [[0, 0, 3], [0, 0, 2], [0, 0, 1], [1, 0, 2], [1, 0, 1]], barrier: true, hexoscape: rs2, hsc: 11002}
ruin-3: {name: 'Ruin, long', role: edge, group: Ruins and walls, height: 6, edges: [[0, 0, 3], [0, 0, 2], [0, 0, 1], [1, 0, 2], [1, 0, 1], [2, 0, 2], [2, 0, 1]], barrier: true, hexoscape: rs3, hsc: 11003}
fortified-wall: {name: Fortified wall, role: edge, group: Ruins and walls, height: 8, edges: [[-1, 0, 2], [-1, 0, 1], [0, 0, 2], [0, 0, 1], [0, 0, 0], [1, 0, 4], [1, -1, 0]], barrier: true, hexoscape: fw}
road-wall: {name: Road wall, role: edge, group: Ruins and walls, height: 3, edges: [[0, 0, 2], [0, 0, 1], [1, 0, 2], [1, 0, 1], [2, 0, 2], [2, 0, 1], [3, 0, 2], [3, 0, 1]], barrier: true, clips_on: true, hexoscape: rw, hsc: 12004}
warehouse: {name: Warehouse ruin, role: obstacle, group: Ruins and walls, footprint: warehouse, height: 9, hollow: [[0, 0], [-1, 0], [-1, 1], [0, 1], [1, 1], [2, 1]], hexoscape: rm, hsc: 11006}
warehouse-broken: {name: 'Warehouse ruin, wall broken', role: obstacle, group: Ruins and walls, footprint: warehouse, height: 9, hollow: [[0, 0], [-1, 0], [-1, 1], [0, 1], [1, 1], [2, 1]], stock: {warehouse: 1}, hexoscape: rmb, hsc: 11007}
warehouse-open: {name: 'Warehouse ruin, no upper floor', role: obstacle, group: Ruins and walls, footprint: warehouse, height: 9, hollow: [[0, 0], [-1, 0], [-1, 1], [0, 1], [1, 1], [2, 1]], stock: {warehouse: 1}, hexoscape: rmn}
warehouse-open-broken: {name: 'Warehouse ruin, no upper floor, wall broken', role: obstacle, group: Ruins and walls, footprint: warehouse, height: 9, hollow: [[0, 0], [-1, 0], [-1, 1], [0, 1], [1, 1], [2, 1]], stock: {warehouse: 1}, hexoscape: rmnb}
fortress-base-corner: {name: 'Fortress base, corner', role: obstacle, group: Fortress, height: 1, bears: true, hexoscape: cbc, hsc: 16101}
fortress-base-straight: {name: 'Fortress base, straight', role: obstacle, group: Fortress, height: 1, bears: true, hexoscape: cbs, hsc: 16102}
fortress-base-end: {name: 'Fortress base, end', role: obstacle, group: Fortress, height: 1, bears: true, hexoscape: cbe, hsc: 16103}
fortress-wall-corner: {name: 'Fortress wall, corner', role: obstacle, group: Fortress, height: 9, bears: true, hexoscape: cwc, hsc: 16201}
fortress-wall-straight: {name: 'Fortress wall, straight', role: obstacle, group: Fortress, height: 9, bears: true, hexoscape: cws, hsc: 16202}
fortress-wall-end: {name: 'Fortress wall, end', role: obstacle, group: Fortress, height: 9, bears: true, hexoscape: cwe, hsc: 16203}
fortress-door: {name: Fortress doorway, role: obstacle, group: Fortress, footprint: row-3, height: 10, bears: true, hollow: [[1, 0]], hexoscape: ca, hsc: 16401}
fortress-arch: {name: 'Fortress doorway, no door', role: obstacle, group: Fortress, footprint: row-3, height: 10, bears: true, hollow: [[1, 0]], stock: {fortress-door: 1}, hexoscape: cab, hsc: 16404}
battlement: {name: Battlement, role: edge, group: Fortress, height: 3, edges: [[0, 0, 0]], barrier: true, clips_on: true, hexoscape: bt, hsc: 16301, hsc_turn: 5}
ladder: {name: Ladder segment, role: edge, group: Fortress, height: 2, edges: [[0, 0, 0]], clips_on: true, climbable: true, hexoscape: ld, hsc: 16402, hsc_turn: 5}
flag: {name: Fortress flag, role: edge, group: Fortress, height: 10, edges: [[0, 0, 0]], clips_on: true, hsc: 16403, hsc_turn: 5}
laur-pillar: {name: Laur square pillar, role: obstacle, group: Laur walls, height: 12, clearance: 8, ports: [0, 1.5, 3, 4.5], bears: true, hexoscape: lwp}
laur-pillar-stackable: {name: 'Laur square pillar, stackable', role: obstacle, group: Laur walls, height: 12, clearance: 8, ports: [0, 1.5, 3, 4.5], bears: true, hexoscape: lwp2}
laur-pillar-triangle: {name: Laur triangle pillar, role: obstacle, group: Laur walls, height: 12, clearance: 8, turns: any, ports: [0, 2, 4], bears: true, hexoscape: lwt}
laur-wall-short: {name: Laur short wall, role: span, group: Laur walls, height: 10, edges: [[0, 0, 0]], barrier: true, far_pillar: [1, 0], hexoscape: lws}
laur-wall-short-stackable: {name: 'Laur short wall, stackable', role: span, group: Laur walls, height: 10, edges: [[0, 0, 0]], barrier: true, far_pillar: [1, 0], hexoscape: lws2}
laur-wall-long: {name: Laur long wall, role: span, group: Laur walls, height: 10, turns: half, edges: [[1, 0, 2]], barrier: true, far_pillar: [1, 1], hexoscape: lwl}
laur-wall-long-stackable: {name: 'Laur long wall, stackable', role: span, group: Laur walls, height: 10, turns: half, edges: [[1, 0, 2]], barrier: true, far_pillar: [1, 1], hexoscape: lwl2}
laur-arch: {name: Laur arch, role: span, group: Laur walls, height: 10, turns: half, edges: [[1, 0, 2]], far_pillar: [1, 1], hexoscape: lwa}
laur-ruin-1: {name: Laur wall ruin, role: span, group: Laur walls, height: 8, turns: any, hexoscape: lwr}
laur-ruin-2: {name: 'Laur wall ruin, style 2', role: span, group: Laur walls, height: 12, turns: any, hexoscape: lwr2}
laur-ruin-3: {name: 'Laur wall ruin, style 3', role: span, group: Laur walls, height: 12, turns: any, hexoscape: lwr3}
ship-wall: {name: Ship wall, role: obstacle, group: Ship, footprint: row-3, height: 9, deck: [[1, -1], [2, -1]], deck_height: 6, hexoscape: sl}
ship-bow: {name: Ship bow, role: obstacle, group: Ship, footprint: bow, height: 13, cell_heights: [12, 10, 9, 12, 10], deck: [[1, -1], [2, -1]], deck_height: 6, hexoscape: sb}
cannon: {name: Cannon, role: obstacle, group: Ship, height: 3, turns: any, hexoscape: cn}
rope-ladder: {name: Rope ladder, role: edge, group: Ship, height: 7, edges: [[0, 0, 0]], clips_on: true, climbable: true, hangs: true, hexoscape: rl}
pylon-2: {name: Two-way pylon, role: obstacle, group: Void and pylons, height: 10, ports: [1.5, 4.5], hexoscape: vc2}
pylon-3: {name: Three-way pylon, role: obstacle, group: Void and pylons, height: 10, ports: [0.5, 2.5, 4.5], hexoscape: vc3}
deflector-shield: {name: Deflector shield, role: span, group: Void and pylons, height: 10, turns: half, edges: [[1, 0, 2]], barrier: true, far_pillar: [1, 1], hexoscape: vc4}
void-mat: {name: Void mat, role: mat, group: Void and pylons, footprint: mat, height: 0, hexoscape: vc1}
void-marker: {name: Void marker, role: mat, group: Void and pylons, height: 0, hexoscape: vc5}
unknown: {name: Unknown piece, role: unknown, height: 1}
