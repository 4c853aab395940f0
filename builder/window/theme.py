"""The light and dark looks, and icons in their colours."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from builder.scene.table import DARK, LIGHT, Backdrop
from builder.support.resources import read_asset, shipped


@dataclass(frozen=True)
class Theme:
    window: str
    base: str
    text: str
    faint: str
    line: str
    accent: str
    wash: str  # behind what is chosen
    backdrop: Backdrop


THEMES = {
    "light": Theme(
        "#f4f3ef", "#ffffff", "#22262a", "#666d73", "#d5d3cb", "#1f7a52", "#d7ebdf", LIGHT
    ),
    "dark": Theme(
        "#262b30", "#1d2125", "#e6e9eb", "#9aa3aa", "#3d444b", "#3aa876", "#27493b", DARK
    ),
}
_STYLE = """
QToolBar {{ border: 0; border-bottom: 1px solid {line}; padding: 3px; spacing: 1px; }}
QToolBar#options {{ padding: 1px 3px; spacing: 4px; }}
QToolBar::separator {{ width: 1px; margin: 5px; background: {line}; }}
QToolButton {{ border: 0; border-radius: 5px; padding: 4px 3px; }}
QToolButton:hover {{ background: {line}; }}
QToolButton:checked {{ background: {wash}; }}
QToolButton[role="mode"] {{ border: 1px solid {line}; padding: 4px 5px; font-weight: bold; }}
QToolButton[role="mode"]:checked {{ background: {accent}; border-color: {accent}; color: white; }}
QPushButton[role="next"] {{ background: {wash}; border: 2px solid {accent}; border-radius: 5px;
    padding: 6px; font-weight: bold; }}
QToolButton[role="brush"] {{ border: 1px solid {line}; padding: 5px 0; }}
QToolButton[role="brush"]:checked {{ border-color: {accent}; }}
QToolButton::menu-indicator {{ image: none; }}
QTabWidget::pane {{ border: 0; border-top: 1px solid {line}; }}
QTabBar::tab {{ padding: 7px 7px; border: 0; color: {faint}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom: 2px solid {accent}; }}
QStatusBar {{ border-top: 1px solid {line}; }}
QStatusBar::item {{ border: 0; }}
QMainWindow::separator {{ width: 3px; background: {window}; }}
QLabel[role="faint"] {{ color: {faint}; }}
QLabel[role="title"] {{ font-weight: bold; font-size: 17px; }}
QLabel[role="heading"] {{ font-weight: bold; padding-top: 6px; }}
QLabel[role="good"], QLabel[role="bad"], QLabel[role="close"], QLabel[role="offer"],
QLabel[role="neutral"] {{
    font-weight: bold; font-size: 15px; padding: 7px 10px; border-radius: 6px; color: white; }}
QLabel[role="good"] {{ background: #1c7d54; }}
QLabel[role="bad"] {{ background: #b93723; }}
QLabel[role="close"] {{ background: #9a6200; }}
QLabel[role="offer"] {{ background: #2467a8; }}
QLabel[role="neutral"] {{ background: {line}; color: {text}; }}
QLabel[role="caution"] {{ background: #f7dd94; color: #3b2c00;
    padding: 5px 8px; border-radius: 5px; }}
QListView::item:selected, QTreeView::item:selected {{ background: {wash}; color: {text}; }}
QCheckBox, QRadioButton {{ min-height: 19px; }}
QCheckBox::indicator, QRadioButton::indicator {{
    border: 1px solid {faint}; border-radius: 3px; background: {base}; width: 12px; height: 12px; }}
QRadioButton::indicator {{ border-radius: 7px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked {{
    background: {accent}; border-color: {accent}; image: url("{tick}"); }}
QCheckBox::indicator:disabled {{ border-color: {line}; }}
QSlider::groove:vertical {{ width: 4px; border-radius: 2px; background: {line}; }}
QSlider::add-page:vertical:enabled {{ border-radius: 2px; background: {accent}; }}
QSlider::handle:vertical {{ height: 14px; margin: 0 -6px; border-radius: 7px;
    background: {text}; border: 1px solid {window}; }}
QSlider:vertical {{ min-width: 18px; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""


def system_theme() -> str:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return "dark" if is_dark else "light"


def apply_theme(theme: Theme) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.window), QColor(theme.window))
    for roles, colour in (
        ((role.Base,), theme.base),
        ((role.AlternateBase,), theme.window),
        ((role.Text, role.WindowText, role.ButtonText), theme.text),
        ((role.PlaceholderText,), theme.faint),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Mid,), theme.line),
        ((role.Midlight,), theme.wash),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8b9095"))
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setStyleSheet("")
    app.setStyle("Fusion")
    app.setPalette(palette)
    app.setStyleSheet(
        _STYLE.format(**vars(theme), tick=(shipped("assets") / "tick.svg").as_posix())
    )


def icon(name: str, theme: Theme) -> QIcon:
    made = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.3)):
        svg = (
            f'<svg viewBox="0 0 24 24"><path d="{_outlines()[name]}" fill="none" '
            f'stroke="{theme.text}" stroke-opacity="{opacity}" stroke-width="1.7" '
            'stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        for side in (20, 40, 60):
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                QSvgRenderer(QByteArray(svg.encode())).render(painter)
            made.addPixmap(pixmap, mode)
    return made


def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(4, 4, 24, 24)
    return QIcon(pixmap)


@cache
def _outlines() -> dict[str, str]:
    return read_asset("icons.yaml")
