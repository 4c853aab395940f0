# Jungle Pieces. The fields are those of `Kind` in builder/model/catalogue.py.
palm-14: {name: Palm tree 14, role: jungle, group: Jungle, height: 14, base: swamp, shape: {recipe: palm, layers: 3}, hexoscape: tp14, hsc: 24014, hsc_id: gale_palm_14}
palm-15: {name: Palm tree 15, role: jungle, group: Jungle, height: 15, base: swamp, shape: {recipe: palm, layers: 3}, hexoscape: tp15, hsc: 24015, hsc_id: gale_palm_15}
palm-16: {name: Palm tree 16, role: jungle, group: Jungle, height: 16, base: swamp, shape: {recipe: palm, layers: 4}, hexoscape: tp16, hsc: 24016, hsc_id: gale_palm_16}
underbrush-9: {name: Underbrush 9, role: jungle, group: Jungle, height: 9, base: swamp, shape: {recipe: underbrush}, hexoscape: tb9, hsc: 24002, hsc_id: gale_bush}
laur-tree-13: {name: Laur jungle tree 13, role: jungle, group: Jungle, height: 13, base: grass, shape: {recipe: palm, layers: 2, lean: 7, fronds: 7, frond_width: 17, reach: 38, hue: '#2f8f6b'}, hexoscape: lp13}
laur-tree-14: {name: Laur jungle tree 14, role: jungle, group: Jungle, height: 14, base: grass, shape: {recipe: palm, layers: 2, lean: 7, fronds: 7, frond_width: 17, reach: 38, hue: '#2f8f6b'}, hexoscape: lp14}
laur-tree-15: {name: Laur jungle tree 15, role: jungle, group: Jungle, height: 15, base: grass, shape: {recipe: palm, layers: 2, lean: 7, fronds: 7, frond_width: 17, reach: 38, hue: '#2f8f6b'}, hexoscape: lp15}
laur-underbrush-10: {name: Laur underbrush 10, role: jungle, group: Jungle, height: 10, base: grass, shape: {recipe: underbrush, hue: '#2f8f6b'}, hexoscape: lb10}
swamp-underbrush-10: {name: Swamp underbrush 10, role: jungle, group: Jungle, height: 10, base: swamp, shape: {recipe: underbrush, hue: '#7d8a35'}, hexoscape: sb10}
