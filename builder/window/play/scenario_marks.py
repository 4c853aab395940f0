"""A game's scenario in the scene: its regions, and its markers and tokens as they lie now."""

from builder.editor.playing.places import point_of
from builder.game.game import Game
from builder.game.goals.report import ScenarioMark, goal_report
from builder.game.goals.script import script_of
from builder.model.battlefield import Battlefield
from builder.scenarios.briefing import labels
from builder.scene import marks
from builder.scene.marks import Label, Mark
from builder.scene.scenario_shapes import ScenarioShapes
from builder.window.play.controller import PlayController
from builder.window.view.display import GAME, Display

_LAYER = f"{GAME}scenario"
_SIGNS = {"face-down": "?", "adversary": "Adversary", "marked": "", "held": ""}


class GameScenarioMarks:
    def __init__(self, play: PlayController, display: Display) -> None:
        self._play, self._display = play, display
        self._drawn: object = None

    def refresh(self, field: Battlefield, game: Game) -> None:
        lying = goal_report(game.arena, game.settings, game.state).marks
        top_level = self._display.showing.top_level
        if self._drawn == (wanted := (id(field), game.arena, lying, top_level)):
            return
        self._drawn, script = wanted, script_of(game.arena)
        shapes = ScenarioShapes(script.regions, None, top_level)
        found: list[Mark] = list(shapes.areas())
        letters = {f.name: labels(script.scenario).get(f.id, "") for f in script.scenario.features}
        written = list(shapes.region_names())
        for each in lying:
            colour = self._play.team_colour(each.team) if each.team else each.colour
            x, y, z = point_of(field, each.space)
            if each.kind in ("held", "marked"):
                for place in each.covers or (each.space,):
                    found.append(marks.hex_fill(place[0], point_of(field, place)[2], colour, 0.45))
                found.append(marks.dot((x, y, z + 2), each.colour, 8))
            else:
                found += shapes.tokens([each.space], colour)
            if text := _sign(each, letters):
                written.append(Label(text, (x, y, z + 4)))
        self._display.set_marks(_LAYER, found)
        self._display.set_labels(_LAYER, written)


def _sign(mark: ScenarioMark, letters: dict[str, str]) -> str:
    return _SIGNS.get(mark.kind, letters.get(mark.name, "")) + f"×{mark.count}" * (mark.count > 1)
