name: Basic Game
description: Sight from the head to any part, no jungle die, and one unblocked skull destroys.
based_on: classic

sight_from_head: yes
sight_to_any_part: yes
jungle_dice: 0
shadow_dice: 0
any_wound_destroys: yes
closed_terrain: [lava]
