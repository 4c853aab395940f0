"""A note over the map for each export: its progress, and then what was written and where."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QProgressBar, QVBoxLayout, QWidget

from builder.support.text import excerpt
from builder.support.wording import counted
from builder.window.exporting.exports import Export, Exports, ExportState
from builder.window.widgets import TextLabel, button, configured, fill, plain_tip, row, stack

_WIDTH, _MARGIN = 400, 10
_STEPS = 1000
_LONGEST_NOTES = 700
_STYLE = """
ExportNotice { background: palette(window); border: 1px solid palette(mid); border-radius: 7px; }
QProgressBar { background: palette(mid); border: 0; }
QProgressBar::chunk { background: palette(highlight); }
"""


def file_lines(files: Sequence[tuple[str, int]], most: int) -> list[str]:
    sized = QLocale(QLocale.Language.English).formattedDataSize
    units = QLocale.DataSizeFormat.DataSizeSIFormat
    lines = [f"{_short(name)} ({sized(size, 1, units)})" for name, size in files[:most]]
    return lines + [f"and {len(files) - most} more"] * (len(files) > most)


def _short(name: str) -> str:
    """The files of one export differ in their ends."""
    return excerpt(name if len(name) <= 60 else f"{name[:36]}…{name[-23:]}")


class ExportNotice(QFrame):
    def __init__(self, export: Export, exports: Exports) -> None:
        super().__init__()
        self.export, self._exports = export, exports
        self.headline, self.place = TextLabel(), TextLabel(role="faint")
        self.headline.setStyleSheet("font-weight: bold")
        self.notes = TextLabel(role="caution")
        self.bar = configured(QProgressBar(), textVisible=False, fixedHeight=6)
        self.cancel = button("Cancel", lambda: exports.cancel(export))
        path = export.path or Path()
        self.open_file = button("Open", lambda: self._open(path))
        self.open_folder = button("Open folder", lambda: self._open(path.parent))
        self.dismiss = button("Close", self.hide)
        buttons = row(self.open_file, self.open_folder, self.dismiss)
        buttons.insertStretch(0)
        top = row(self.headline, self.cancel, stretch=0)
        fill(QVBoxLayout(self), top, self.bar, self.place, self.notes, buttons)
        self.setStyleSheet(_STYLE)

    @property
    def has_ended(self) -> bool:
        return self.export.state in (ExportState.DONE, ExportState.FAILED)

    def refresh(self) -> None:
        export, state = self.export, self.export.state
        is_written = state is ExportState.DONE and export.path is not None
        self.headline.say(self._headline())
        self.bar.setVisible(not self.has_ended and state is not ExportState.WAITING)
        self.bar.setMaximum(0 if export.share is None else _STEPS)
        self.bar.setValue(round((export.share or 0) * _STEPS))
        self.cancel.setVisible(not self.has_ended)
        self.cancel.setEnabled(state is not ExportState.WRITING)
        self.dismiss.setVisible(self.has_ended)
        for each in (self.open_file, self.open_folder):
            each.setVisible(is_written)
        if export.path and is_written:
            others = len(export.files) - 1
            folder = self.fontMetrics().elidedText(
                f"In {export.path.parent}", Qt.TextElideMode.ElideMiddle, _WIDTH - 3 * _MARGIN
            )
            self.place.say(f"With {counted(others, 'other file')}\n" * bool(others) + folder)
            self.place.setToolTip(plain_tip(str(export.path)))
        else:
            quits = self._exports.quits_after and not self.has_ended
            self.place.say("Hexsight will quit afterwards." * quits)
        notes = "\n".join(export.notes)
        self.notes.say(notes if len(notes) <= _LONGEST_NOTES else f"{notes[:_LONGEST_NOTES]}…")
        self.notes.setToolTip(plain_tip(notes))

    def _headline(self) -> str:
        export = self.export
        match export.state:
            case ExportState.WAITING:
                return f"Waiting to export {export.name}"
            case ExportState.FAILED:
                return f"Could not export {export.name}"
            case ExportState.DONE if export.path:
                return f"Wrote {file_lines(export.files, 1)[0]}"
            case ExportState.DONE:
                return "The share link is on the clipboard."
        return f"Exporting {export.name}…"

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute())):
            self.notes.say(f"This computer has no program set to open {path}.")


class ExportNotices(QFrame):
    """In the bottom right corner of `view`. A finished one stays until the next is started."""

    def __init__(self, view: QWidget, exports: Exports) -> None:
        super().__init__(view)
        self._view, self._exports = view, exports
        self.notices: dict[Export, ExportNotice] = {}
        self._column = stack(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.hide()
        view.installEventFilter(self)
        exports.changed.connect(self._show)
        exports.cancelled.connect(self._remove)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def _show(self, export: Export) -> None:
        if export not in self.notices:
            for old in [each for each, notice in self.notices.items() if notice.has_ended]:
                self._remove(old)
            self.notices[export] = ExportNotice(export, self._exports)
            self._column.addWidget(self.notices[export])
            self.notices[export].show()
        self.notices[export].refresh()
        self._place()

    def _remove(self, export: Export) -> None:
        notice = self.notices.pop(export)
        notice.hide()
        notice.deleteLater()
        self._place()

    def _place(self) -> None:
        room = self._view.size()
        width = min(_WIDTH, room.width() - 2 * _MARGIN)
        height = self._column.totalHeightForWidth(width)
        corner = room.width() - width - _MARGIN, room.height() - height - _MARGIN
        self.setGeometry(*corner, width, height)
        self.setVisible(not all(notice.isHidden() for notice in self.notices.values()))
        self.raise_()
