# How each terrain looks: the colours of a tile's top and sides, and the pattern on its top
# (grain, stone, ripple or water).
grass: {name: Grass, top: '#6fa843', side: '#8a6240', pattern: grain}
rock: {name: Rock, top: '#a2a3a0', side: '#7d6a58', pattern: stone}
sand: {name: Sand, top: '#dfc57f', side: '#a07a48', pattern: ripple}
swamp: {name: Swamp, top: '#5f7436', side: '#62492f', pattern: grain}
dungeon: {name: Dungeon, top: '#8b8793', side: '#55505e', pattern: stone}
snow: {name: Snow, top: '#f1f5f9', side: '#a9b4c0', pattern: ripple}
lava-field: {name: Lava field, top: '#7d342c', side: '#40302e', pattern: stone}
asphalt: {name: Asphalt, top: '#55585d', side: '#43413f', pattern: grain}
concrete: {name: Concrete, top: '#c8c6be', side: '#8d8a82', pattern: grain}
road: {name: Road, top: '#b3ab9b', side: '#7f7465', pattern: stone}
wall-walk: {name: Wall walk, top: '#b4b4b8', side: '#85858c', pattern: stone}
toxic: {name: Toxic land, top: '#8d9440', side: '#4f4a36', pattern: stone}
ancient: {name: Ancient land, top: '#9a7fa6', side: '#5d4a62', pattern: stone}
wood: {name: Wood, top: '#b5854f', side: '#78522d', pattern: ripple}
generic: {name: Custom land, top: '#c9a9a0', side: '#8a716b', pattern: grain}
water: {name: Water, top: '#3f9bd8', side: '#2c72ad', pattern: water}
wellspring-water: {name: Wellspring water, top: '#8fdbe6', side: '#5fa9bd', pattern: water}
swamp-water: {name: Swamp water, top: '#4f8f78', side: '#37685a', pattern: water}
lava: {name: Molten lava, top: '#f2622a', side: '#b5351b', pattern: water}
ice: {name: Ice, top: '#c3e2f3', side: '#8db8d4', pattern: stone}
shadow: {name: Shadow, top: '#35303f', side: '#221e29', pattern: ripple}
toxic-water: {name: Toxic water, top: '#9fdc3c', side: '#6aa126', pattern: water}
generic-fluid: {name: Custom fluid, top: '#b99ad6', side: '#8468a0', pattern: water}
