"""The Mode menu, and the menus of the Referee and Play modes."""

from builder.window import edit_commands as edit
from builder.window.actions.action import Action, Menu
from builder.window.mode_switch import ModeName
from builder.window.panels.base import Panel
from builder.window.referee.attack_panel import AttackPanel
from builder.window.referee.moves_panel import MovesPanel
from builder.window.referee.sight_panel import SightPanel
from builder.window.workspace import Workspace


def _mode(mode: ModeName, keys: str) -> Action:
    def enter(w: Workspace) -> None:
        w.mode.enter(mode)
        w.mode.remember()

    return Action(
        f"mode.{mode}", mode.title(), enter, keys, checked=lambda w: w.mode.current is mode
    )


def _tab(name: str, title: str, panel: type[Panel], keys: str) -> Action:
    return Action(name, title, lambda w: w.sidebars.show(panel).chosen(), keys)


# fmt: off
MODE: Menu = ("&Mode", [
    _mode(ModeName.DESIGN, "F2"),
    _mode(ModeName.REFEREE, "F3"),
    _mode(ModeName.PLAY, "F4"),
    None,
    _tab("sight", "Settle a line of sight", SightPanel, "L"),
])
ASK: Menu = ("&Ask", [
    _tab("ask.attack", "Attack", AttackPanel, "Shift+A"),
    _tab("ask.move", "Move", MovesPanel, "M"),
    None,
    Action("ask.swap", "Swap sides", lambda w: w.editor.combatants.swap(), "Shift+S",
           lambda w: w.editor.combatants.pair, icon="swap", needs="Choose two figures first"),
    Action("ask.again", "New shot", lambda w: w.editor.combatants.clear(), "",
           lambda w: w.editor.combatants.standing, icon="select", needs="No figure is chosen"),
])
GAME: Menu = ("G&ame", [
    Action("new-game", "New game…", lambda w: w.play.new_game_wanted.emit()),
    Action("game.resume", "Resume a game…", lambda w: w.files.games.choose_kept()),
    Action("game.log", "Save the log as text…", lambda w: w.files.games.save_log(),
           enabled=lambda w: w.play.sitting, needs="Start a game first"),
    None,
    Action("game.main", "Press the green button", lambda w: w.play_view.press_main(),
           "Return Space Ctrl+Return", in_viewport=True),
    Action("game.next", "Next figure", edit.next_figure, "Tab",
           in_viewport=True),
    Action("game.hint", "Hint, or take the hint", lambda w: w.bots.hint(), "Ctrl+H",
           in_viewport=True),
    Action("game.wait", "Wait before each roll", lambda w: w.play.toggle_waiting(),
           enabled=lambda w: w.play.sitting, needs="Start a game first",
           checked=lambda w: w.play.sitting and w.play.sitting.waits_to_roll),
])
# fmt: on
