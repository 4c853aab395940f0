"""The strip at the foot of the viewport: whose turn it is, what is asked, and its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from builder.window.keyboard.bindings import KeyBindings
from builder.window.play.overlay import MARGIN, ViewBox
from builder.window.play.signs import ink_on
from builder.window.team_icons import SignLabel
from builder.window.widgets import TextLabel, button, clear_layout, configured, row

_WIDEST = 860
_MAIN_WIDTH, _HINT_WIDTH = 120, 66
_BUTTON = """
QPushButton { background: #454e57; color: white; border: 0; border-radius: 5px; padding: 5px 9px; }
QPushButton:hover { background: #5a656f; }
QPushButton:checked { background: #e8ecef; color: #111111; }
"""
_MAIN = """
QPushButton { background: #23905f; color: white; border: 0; border-radius: 5px;
    padding: 10px 14px; font-weight: bold; }
QPushButton:hover { background: #2aa870; }
"""


@dataclass(frozen=True)
class BannerButton:
    title: str
    press: Callable[[], object]
    tip: str = ""
    is_down: bool = False


class Banner(ViewBox):
    def __init__(self, viewport: QWidget, keys: KeyBindings) -> None:
        super().__init__(viewport)
        self._keys = keys
        self.player = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.sign = SignLabel()
        self.heading, self.text = TextLabel(), TextLabel()
        self.heading.setStyleSheet("font-weight: bold")
        # Room for two lines and for the usual titles, so that nothing jumps as the words change.
        self.text.setMinimumHeight(2 * self.text.fontMetrics().lineSpacing())
        self.main = button("", self.press_main)
        configured(self.main, styleSheet=_MAIN, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.hint = button("", self._press_hint)
        configured(self.hint, styleSheet=_BUTTON, focusPolicy=Qt.FocusPolicy.TabFocus)
        self._hint: BannerButton | None = None
        self.buttons: dict[str, QPushButton] = {}
        self._main: BannerButton | None = None
        self._others, self._beside = QGridLayout(), QVBoxLayout()
        self._beside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._others.setSpacing(4)
        head = configured(row(self.sign, self.player, self.heading, stretch=2), spacing=7)
        foot, column = configured(QHBoxLayout(), spacing=6), QVBoxLayout(self)
        foot.addWidget(self.text, 1)
        foot.addStretch()  # for when there is no text
        foot.addLayout(self._beside)
        foot.addWidget(self.hint, 0, Qt.AlignmentFlag.AlignBottom)
        foot.addWidget(self.main, 0, Qt.AlignmentFlag.AlignBottom)
        column.setSpacing(4)
        column.setContentsMargins(10, 8, 10, 8)
        column.addLayout(self._others)  # above, so that the main button keeps its place
        column.addLayout(head)
        column.addLayout(foot)

    def say(self, player: str, colour: str, heading: str, text: str) -> None:
        self.player.setText(player)
        self.player.setVisible(bool(player))
        self.sign.hold(colour)
        self.sign.setVisible(bool(player))
        self.player.setStyleSheet(
            f"background: {colour}; color: {ink_on(colour)}; font-weight: bold;"
            " border-radius: 4px; padding: 2px 8px"
        )
        self.heading.say(heading)
        self.text.say(text)

    def offer(
        self,
        main: BannerButton | None,
        others: Sequence[BannerButton] = (),
        hint: BannerButton | None = None,
    ) -> None:
        self._main, self._hint = main, hint
        self.hint.setVisible(hint is not None)
        if hint:
            configured(self.hint, text=hint.title, toolTip=self._keys.spelled(hint.tip))
            self.hint.setMinimumSize(
                max(_HINT_WIDTH, self.hint.sizeHint().width()), self.main.sizeHint().height()
            )
        self.main.setText(main.title.replace("&", "&&") if main else "")
        self.main.setMinimumWidth(max(_MAIN_WIDTH, self.main.sizeHint().width()))
        self.main.setToolTip(self._keys.names("game.main"))
        self.main.setVisible(main is not None)
        clear_layout(self._others)
        clear_layout(self._beside)
        self.buttons = {each.title: self._button(each) for each in others}
        widest = max((each.sizeHint().width() for each in self.buttons.values()), default=1)
        columns = max(1, (self._width() - 20) // (widest + 4))
        for place, made in enumerate(self.buttons.values()):
            if len(self.buttons) == 1 and widest < self._width() / 4:
                made.setMinimumSize(48, self.main.sizeHint().height())
                self._beside.addWidget(made)
            else:
                self._others.addWidget(made, *divmod(place, columns))
            made.show()
        self.place()

    def press_main(self) -> None:
        if self._main:
            self._main.press()

    def place(self) -> None:
        if layout := self.layout():
            layout.activate()
        width = self._width()
        height = max(self.heightForWidth(width), 40)
        left = (self.viewport.width() - width) // 2
        self.setGeometry(left, self.viewport.height() - height - MARGIN, width, height)

    def _press_hint(self) -> None:
        if self._hint:
            self._hint.press()

    def _width(self) -> int:
        return min(_WIDEST, self.viewport.width() - 2 * MARGIN)

    def _button(self, wanted: BannerButton) -> QPushButton:
        made = button(wanted.title, wanted.press, wanted.tip)
        configured(made, styleSheet=_BUTTON, focusPolicy=Qt.FocusPolicy.TabFocus)
        return configured(made, checkable=wanted.is_down, checked=wanted.is_down)
