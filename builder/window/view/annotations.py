"""The scene's standing marks and labels: selection, problems, legal hexes, numbers."""

from builder.editor.combatants import CombatRole
from builder.editor.editor import Editor
from builder.editor.tools.figures import SightTool
from builder.model import grid
from builder.model.battlefield import Battlefield
from builder.model.catalogue import Role
from builder.model.grid import LEVEL_HEIGHT, RAISED_TOP
from builder.model.motions import Placed
from builder.model.pieces import Piece
from builder.model.spaces import all_spaces, standing_z
from builder.scene import marks, outlines
from builder.scene.labels import drops_below_signs, glyph_labels, label_over
from builder.scene.marks import Label
from builder.scene.sight_views import ATTACKER, DEFENDER, figure_rings
from builder.shapes.placing import Body, body_of
from builder.window.mode_switch import ModeSwitch
from builder.window.preferences import Preferences
from builder.window.signals import Changed, Signals
from builder.window.toolbox import Toolbox
from builder.window.view.display import Display
from builder.window.view.ghosts import face_marks

_MOST_PROBLEMS = 300
MOST_PROBLEM_TRIANGLES = 30_000  # they are made again at each step of a drag
_MOST_TINTED = 3000


class Annotations:
    def __init__(
        self,
        editor: Editor,
        signals: Signals,
        display: Display,
        tools: Toolbox,
        preferences: Preferences,
        mode: ModeSwitch,
    ) -> None:
        self._editor, self._display, self._tools = editor, display, tools
        self._field, self._wants, self._mode = editor.field, preferences.get, mode
        seen = Changed.MAP | Changed.SHOWING
        signals.on(seen | Changed.SELECTION, self._mark_selection)
        signals.on(Changed.COMBATANTS | Changed.TOOL | Changed.MAP, self._mark_question)
        signals.on(seen | Changed.PROBLEMS, self._mark_problems)
        # These walk the whole map, so they wait for a gesture to end.
        settled = Changed.MAP | Changed.GESTURE | Changed.PREFERENCES
        signals.on(settled | Changed.PEN | Changed.AIDS, self._mark_legal_hexes)
        signals.on(settled | Changed.SHOWING | Changed.GAME, self._label)

    def _mark_selection(self) -> None:
        selection = self._editor.selection if self._mode.is_design else ()  # Referee has its rings
        shown = list(filter(self._display.showing.shows, selection))[:_MOST_TINTED]
        tiles = {item for item in shown if isinstance(item, Piece) and item.spec.is_tile}
        # All the buried edges would be a tangle, so only the selection's top shows through.
        tops = outlines.uppermost(tiles)
        found = [outlines.edges(self._field, tile, marks.SELECTED, tile in tops) for tile in tiles]
        found += [
            marks.tint(self._body(item), marks.SELECTED, 0.45, through=len(shown) == 1)
            for item in shown
            if item not in tiles
        ]
        self._display.set_marks("selection", found)

    def _mark_question(self) -> None:
        """The two roles by name, their ghosts, and the ring of an attacker with no defender."""
        combatants, found, labels = self._editor.combatants, [], []
        if isinstance(self._tools.tool, SightTool):
            judged = dict(zip(CombatRole, combatants.pair or (), strict=False))
            for role, figure in (combatants.standing | judged).items():
                colour = ATTACKER if role is CombatRole.ATTACKER else DEFENDER
                if not judged:
                    found += figure_rings(self._field, figure, colour)
                z = standing_z(self._field, figure)
                found += [marks.hex_fill(at, z, colour, 0.7) for at in self._field.hexes_of(figure)]
                body = self._body(figure)
                if role in combatants.ghosts:
                    found.append(marks.tint(body, colour, 0.6))
                labels.append(label_over(self._field, body, role.title(), colour))
        self._display.set_marks("question", found)
        self._display.set_labels("question", labels)

    def _mark_problems(self) -> None:
        if self._display.is_game:
            return
        found, left = [], MOST_PROBLEM_TRIANGLES
        for problem in self._editor.checks.problems[:_MOST_PROBLEMS]:
            colour = marks.BAD if problem.severity == "error" else marks.CAUTION
            for item in filter(self._display.showing.shows, problem.items[:1]):
                body = self._body(item)
                if (left := left - len(body.shape)) < 0:
                    found.append(marks.hex_fill(item.at, body.bounds[1, 2], colour))
                    continue
                found.append(marks.tint(body, colour, 0.28, problem.rule == "overlap"))
                if problem.rule == "jungle-faces" and isinstance(item, Piece):
                    found += face_marks(self._field, item)
        self._display.set_marks("problems", found)

    def _body(self, item: Placed) -> Body:
        nodes = self._display.scene.nodes
        return nodes.shown_body(item) if isinstance(item, Piece) else body_of(nodes.field, item)

    def _mark_legal_hexes(self) -> None:
        if self._editor.document.is_previewing:
            return
        tool, found = self._tools.place_tool, []
        holds_plant = self._tools.tool is tool and tool.pen.spec.role is Role.JUNGLE
        is_wanted = holds_plant and self._wants("legal_hexes", True)
        for plant in tool.legal_placements() if is_wanted else ():
            z = (plant.level - 1) * LEVEL_HEIGHT + (RAISED_TOP if plant.level > 1 else 0)
            found += [
                marks.hex_fill(plant.at, z, marks.GOOD, 0.25),
                marks.hex_ring(plant.at, z, marks.GOOD),
            ]
        self._display.set_marks("legal", found)

    def _label(self) -> None:
        if not self._editor.document.is_previewing:
            numbers = self._wants("level_numbers", False), self._wants("coordinates", False)
            self._display.set_labels("hexes", self._hex_labels(*numbers) if any(numbers) else ())
            self._display.set_labels(
                "glyphs", list(glyph_labels(self._display.field, self._display.showing))
            )

    def _hex_labels(self, levels: bool, coordinates: bool) -> list[Label]:
        shows = self._display.showing.shows
        shown = Battlefield(piece for piece in self._display.field.pieces if shows(piece))
        # Two lines have no room below a sign.
        drops = {} if levels and coordinates else drops_below_signs(shown, self._display.showing)
        labels = []
        for space in all_spaces(shown):
            lines = [str(space.level)] * levels + [grid.hex_name(space.at)] * coordinates
            point, drop = (*grid.centre(space.at), space.z), drops.get((space.at, space.level), 0)
            labels.append(Label("\n".join(lines), point, drop=drop))
        return labels
