"""The panels, tools and actions of each mode. An action that no mode lists belongs to them all."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from builder.editor.playing.tool import PlayTool
from builder.editor.tools.base import Tool
from builder.editor.tools.centre import CentreTool
from builder.editor.tools.erase import EraseTool
from builder.editor.tools.figures import AddFigureTool, SightTool
from builder.editor.tools.half import CopyHalfTool
from builder.editor.tools.move import MoveTool
from builder.editor.tools.place import PlaceTool
from builder.editor.tools.scenario_spaces import FeatureTool
from builder.editor.tools.sculpt import SculptTool
from builder.editor.tools.select import SelectTool
from builder.editor.tools.stamp import StampTool
from builder.window.balance.panel import CritiquePanel
from builder.window.fitting.panel import FitPanel, start_fit
from builder.window.mode_switch import ModeName
from builder.window.palette.panel import PalettePanel
from builder.window.panels.base import Panel
from builder.window.panels.details import DetailsPanel
from builder.window.panels.problems import ProblemsPanel
from builder.window.play_panels.armies_panel import ArmiesPanel
from builder.window.play_panels.by_hand_panel import ByHandPanel
from builder.window.play_panels.game_panel import GamePanel
from builder.window.play_panels.goals_panel import GoalsPanel
from builder.window.playtest.panel import PlaytestPanel
from builder.window.referee.attack_panel import AttackPanel
from builder.window.referee.moves_panel import MovesPanel
from builder.window.referee.sight_panel import SightPanel
from builder.window.scenarios.panel import ScenariosPanel
from builder.window.sculpting.panel import SculptPanel
from builder.window.workspace import Workspace


@dataclass(frozen=True)
class WindowMode:
    name: ModeName
    panels: Mapping[type[Panel], Callable[[Workspace], Panel]]  # and how to make each
    tools: tuple[type[Tool], ...]
    actions: str  # ids, up to the first dot, separated by spaces
    rest: Callable[[Workspace], object]  # takes up the tool that holds nothing


_EDITS = "new export redo delete figures armies card trace"  # of the open map, in either mode

# fmt: off
DESIGN = WindowMode(ModeName.DESIGN, {
    PalettePanel: lambda w: PalettePanel(w.editor, w.signals, w.prompts, w.tools, w.preferences),
    SculptPanel: lambda w: SculptPanel(
        w.editor, w.signals, w.tools, w.preferences,
        w.prompts.guarded(partial(start_fit, w.sidebars))),
    DetailsPanel: lambda w: DetailsPanel(
        w.editor, w.signals, w.prompts, w.rules, w.display, partial(start_fit, w.sidebars)),
    ScenariosPanel: lambda w: ScenariosPanel(
        w.editor, w.signals, w.prompts, w.tools, w.scenario_marks),
    ProblemsPanel: lambda w: ProblemsPanel(
        w.editor, w.signals, w.prompts, w.display, partial(start_fit, w.sidebars)),
    CritiquePanel: lambda w: CritiquePanel(
        w.editor, w.signals, w.prompts, w.exports, w.tools, w.rules, w.display, w.jobs, w.mode,
        w.warning_count, w.use_select_tool),
    PlaytestPanel: lambda w: PlaytestPanel(
        w.editor, w.signals, w.prompts, w.rules, w.display, w.jobs, w.playtests, w.play),
    FitPanel: lambda w: FitPanel(w.editor, w.signals, w.prompts, w.display, w.jobs),
}, (SelectTool, PlaceTool, EraseTool, StampTool, CentreTool, FeatureTool, AddFigureTool,
    SculptTool, CopyHalfTool),
    "cut copy paste duplicate stamp raise lower move terrain all invert same-level "
    "same-kind connected select place erase search pick-up pen symmetry lock legal_hexes boxes "
    "fit pin level fix-all guide play frame-selection left_panel sculpt brush hill "
    "playtest scenario " + _EDITS,
    Workspace.use_select_tool)
REFEREE = WindowMode(ModeName.REFEREE, {
    SightPanel: lambda w: SightPanel(
        w.editor, w.signals, w.prompts, w.tools, w.referee, w.display, w.exports),
    AttackPanel: lambda w: AttackPanel(
        w.editor, w.signals, w.prompts, w.tools, w.referee, w.rules),
    MovesPanel: lambda w: MovesPanel(w.editor, w.signals, w.prompts, w.tools, w.rules, w.display),
}, (SightTool, MoveTool, AddFigureTool), "ask evidence " + _EDITS,
    lambda w: w.sidebars["right"].panel.chosen())
PLAY = WindowMode(ModeName.PLAY, {
    ArmiesPanel: lambda w: ArmiesPanel(w.editor, w.signals, w.play),
    GamePanel: lambda w: GamePanel(w.editor, w.signals, w.play),
    GoalsPanel: lambda w: GoalsPanel(w.editor, w.signals, w.play),
    ByHandPanel: lambda w: ByHandPanel(w.editor, w.signals, w.play),
}, (PlayTool,), "game left_panel", lambda w: w.tools.use(w.play_view.tool))
# fmt: on
MODES = (DESIGN, REFEREE, PLAY)


def offers(mode: WindowMode, action_id: str) -> bool:
    owners = [each for each in MODES if action_id.partition(".")[0] in each.actions.split()]
    return not owners or mode in owners
