"""The log of a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from builder.game.events import GameEvent
from builder.game.game import Game
from builder.publish.game_log import Rank, log_entry
from builder.window.steady import with_room_to_scroll

_INDENTS: dict[Rank, int] = {"round": 0, "turn": 0, "event": 8, "detail": 18}
_SPACE_ABOVE: dict[Rank, int] = {"round": 9, "turn": 6, "event": 2, "detail": 0}
MOST_SHOWN = 600  # events; stepping back shows the earlier ones


class GameLog(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumHeight(70)
        self.setAccessibleName("Log")
        self._written: list[GameEvent] = []
        self._end = 0
        with_room_to_scroll(self).verticalScrollBar().rangeChanged.connect(self._keep_up)

    def follow(self, game: Game) -> None:
        """Adds what is new. After an undo or a step back it begins again."""
        events, known = game.events, len(self._written)
        if events[:known] != self._written or not known:
            self.clear()
            known = max(0, len(events) - MOST_SHOWN)
        for event in events[known:]:
            entry = log_entry(game.table, event)
            self._write(entry.text, entry.rank)
            for reason in entry.reasons:
                self._write(reason, "detail")
        self._written = list(events)

    def forget(self) -> None:
        self._written = []

    def _keep_up(self, _: int, end: int) -> None:
        """With the latest line, unless the user has scrolled back to read."""
        bar = self.verticalScrollBar()
        if bar.value() >= min(self._end, end):
            bar.setValue(end)
        self._end = end

    def _write(self, text: str, rank: Rank) -> None:
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setLeftMargin(_INDENTS[rank])
        block.setTopMargin(_SPACE_ABOVE[rank])
        if rank in ("round", "turn"):
            letters.setFontWeight(QFont.Weight.Bold)
        if rank in ("round", "detail"):
            palette = self.palette()
            letters.setForeground(palette.link() if rank == "round" else palette.placeholderText())
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if self.document().isEmpty():
            cursor.setBlockFormat(block)
        else:
            cursor.insertBlock(block)
        cursor.insertText(text.replace("(level ", "(level\N{NO-BREAK SPACE}"), letters)
