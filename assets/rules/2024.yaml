name: Master Game, 2024 edition
description: The second height die comes at 10 levels, whatever the lower figure's Height.
based_on: classic

second_height_die_adds_height: no
