"""Draws the first screen's pictures from the shipped maps.

python -m tools.draw_first_screen
"""

from dataclasses import replace

import numpy as np
from PIL import Image

from builder.editor.combatants import Combatants
from builder.formats.files import load
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.ready_armies import ready_armies
from builder.model.spaces import all_spaces
from builder.rules.deployment import deploy
from builder.scene import sight_views
from builder.scene.camera import Camera
from builder.scene.map_nodes import Showing
from builder.scene.still import picture, portrait
from builder.scene.table import LIGHT
from builder.shapes.placing import bodies, body_of
from builder.support.resources import shipped
from builder.visibility.close_call import settled
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot
from builder.window.first_screen.gallery import THUMB, shipped_maps
from builder.window.first_screen.job_card import PICTURE
from builder.window.first_screen.pictures import SCALE, picture_path

SIZE = (PICTURE * SCALE).toTuple()
NO_ZONES = Showing(zones=False)


def battlefield(name):
    return load(shipped("maps") / f"{name}.yaml")


def close_up(field, figures, camera, margin, marks=()):
    points = np.concatenate([body_of(field, each).triangles.reshape(-1, 3) for each in figures])
    aimed = camera.framing(points, SIZE, margin)
    return picture(field, SIZE, aimed, frame=False, showing=NO_ZONES, marks=marks)


def design():
    """A map whose eastern side has only its first levels so far."""
    whole = battlefield("hollow-crag")
    middle = np.median([grid.centre(at)[0] for at in whole.hexes])
    built = [p for p in whole.pieces if grid.centre(p.at)[0] < middle + 590 - 110 * p.level]
    field = Battlefield(built)
    points = np.array([(*grid.centre(each.at), each.z) for each in all_spaces(field)])
    aimed = Camera(yaw=20, pitch=30).framing(points, SIZE, 0.95)
    return picture(field, SIZE, aimed, frame=False, showing=NO_ZONES)


def generate():
    sheet, cell = Image.new("RGBA", SIZE, LIGHT.table), (SIZE[0] * 9 // 20, SIZE[1] // 2)
    for place, name in enumerate(("alder-bridge", "lagoon-shrine", "long-vale", "hollow-crag")):
        one = portrait(bodies(battlefield(name)), cell, Camera(yaw=-10, pitch=45), 1.12)
        sheet.alpha_composite(one, (SIZE[0] // 20 + place % 2 * cell[0], place // 2 * cell[1]))
    return sheet


def shot():
    field = battlefield("examples/example-03-seeing-through")
    combatants = Combatants(field)
    combatants.guess()
    asked = Shot(OccluderScene(field), *combatants.pair)
    marks = sight_views.verdict_marks(asked, settled(asked))
    return close_up(field, combatants.pair, Camera(yaw=-8, pitch=20), 1.4, marks)


def play():
    """Two armies face each other across the river."""
    field = battlefield("lagoon-shrine")
    ready = zip(("Red", "Blue"), ready_armies().values(), strict=False)
    armies = {team: army.within(field.cards, 500, False, 24) for team, army in ready}
    everyone = deploy(field, armies).figures
    land = [each for each in all_spaces(field) if each.tile.spec.terrain in ("grass", "sand")]
    middle = np.array(grid.middle([each.at for each in land]))
    figures = []
    for team, side, turn in (("Red", -1, 5.6), ("Blue", 1, 3.4)):
        home = middle + np.array([side * 95, -170])
        places = sorted(land, key=lambda each: np.hypot(*(grid.centre(each.at) - home)))
        own = [f for f in everyone if f.team == team and field.card(f.card).hexes == 1]
        for figure, space in zip(own[::2][:5], places, strict=False):
            figures.append(replace(figure, at=space.at, level=space.level, turn=turn))
    field = Battlefield([*field.pieces, *figures])
    return close_up(field, field.figures, Camera(yaw=-6, pitch=22), 1.15)


def main():
    pictures = {job.__name__: job() for job in (design, generate, shot, play)}
    for path in shipped_maps():
        pictures[path.stem] = portrait(bodies(load(path)), (THUMB * SCALE).toTuple())
    for name, drawn in pictures.items():
        drawn.save(picture_path(name), quality=88, method=6)


if __name__ == "__main__":
    main()
