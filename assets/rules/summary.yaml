# An example of house rules. Copy it, rename it, and set any key that classic.yaml lists.
name: Swarm of the Marro summary
description: Climb up to Height, a die for each level of a fall, and two dice from 10 levels higher.
based_on: classic

climb_beyond_height: 0
second_height_die_adds_height: no
fall_dice: {0: 1}
fall_dice_each_level: 1
d20_fall_adds_height: no
