"""The functions behind `import builder`. None of them changes the map that it is given."""

from builder.api.card_library import cards, trace
from builder.api.designing import analyse, fit, generate
from builder.api.games import play, playtest, replay
from builder.api.maps import check, load, render, save
from builder.api.refereeing import attack, moves, sight
from builder.model.battlefield import Battlefield
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.pieces import Piece
from builder.support.errors import HexsightError

__all__ = [
    "Battlefield",
    "Edit",
    "Figure",
    "HexsightError",
    "Piece",
    "analyse",
    "attack",
    "cards",
    "check",
    "fit",
    "generate",
    "load",
    "moves",
    "play",
    "playtest",
    "render",
    "replay",
    "save",
    "sight",
    "trace",
]
