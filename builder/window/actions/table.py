"""The one table of actions. Menus, toolbars, the command search and the keys are made from it."""

from builder.window.actions.action import Menu
from builder.window.actions.build_menus import BUILD, FIGURES
from builder.window.actions.edit_menus import EDIT, SELECT
from builder.window.actions.file_menu import FILE
from builder.window.actions.help_menu import HELP
from builder.window.actions.mode_menus import ASK, GAME, MODE
from builder.window.actions.view_menu import VIEW

MENUS: list[Menu] = [FILE, EDIT, MODE, ASK, GAME, SELECT, BUILD, FIGURES, VIEW, HELP]
