"""The one Export dialog: what is wanted, a preview of it, and its few choices."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QListWidget, QListWidgetItem, QWidget

from builder.bots.playtesting.report import PlaytestReport
from builder.building.stock import Owned
from builder.editor.document import Document
from builder.formats.exchange import MM_PER_UNIT, MOST_SPACES_UNASKED, PAPERS, Options
from builder.formats.table import format_named
from builder.model.limits import MIN_PIXELS, require_picture_within_limits
from builder.publish import export_tasks as tasks
from builder.publish.map_picture import PictureOptions
from builder.publish.pictures import ANIMATION_SIZE, is_animation
from builder.support.errors import HexsightError
from builder.support.wording import counted
from builder.window.dialog import Dialog
from builder.window.exporting.exports import Exports
from builder.window.exporting.kinds import EXPORT_KINDS, IN_3D, ExportKind
from builder.window.exporting.picture_form import PictureForm
from builder.window.exporting.preview import PreviewPane
from builder.window.jobs import Jobs
from builder.window.preferences import Preferences
from builder.window.prompts import file_stem
from builder.window.widgets import Choice, TextLabel, check_box, configured, sentence, stack

_SIZE = QSize(1120, 640)
_LIST_WIDTH, _FORM_WIDTH = 175, 270
_BALANCE = {"auto": "Unless the map is huge", "yes": "Always", "no": "Leave it out"}
_GUIDES = {"sheet": True, "sheet-png": True, "pdf": False}  # whether each is one sheet


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        exports: Exports,
        jobs: Jobs,
        preferences: Preferences,
        view: PictureOptions,
        format_id: str = "",
        owned: Owned | None = None,
        report: PlaytestReport | None = None,
    ) -> None:
        """`view` is what the window shows."""
        super().__init__(parent, "Export", "Export…")
        self._field, self._title = document.field.copy(), document.title
        self._exports, self._preferences = exports, preferences
        self._owned, self._report = owned, report
        self.kinds = configured(QListWidget(), fixedWidth=_LIST_WIDTH, accessibleName="Export")
        self._rows: dict[int, ExportKind] = {}
        self.preview = PreviewPane(jobs)
        self.heading, self.purpose = TextLabel(role="title"), TextLabel(role="faint")
        self.formats = Choice(chosen=lambda _: self._refresh())
        self.choices = {
            "unit": Choice((unit, unit) for unit in MM_PER_UNIT),
            "paper": Choice((paper, paper.title()) for paper in PAPERS),
            "balance": Choice(_BALANCE.items()),
        }
        self.playtest = check_box(
            f"Add the playtest of {counted(report.games, 'game')}" if report else "Add a playtest",
            lambda _: None,
            "" if report else "Finish one in the Playtest tab first",
        )
        configured(self.playtest, enabled=bool(report), checked=bool(report))
        self._form = self._made_form()
        self.picture = PictureForm(self._form, view, self._refresh)
        self._list_kinds()
        self._lay_out()
        self.kinds.currentRowChanged.connect(lambda _: self._take_kind())
        self.kinds.itemDoubleClicked.connect(lambda _: self.accept())
        self.finished.connect(lambda _: self.preview.stop())
        self.preview.displayed.connect(
            lambda: self.buttons.buttons()[0].setEnabled(not self.preview.is_refused)
        )
        self.choose(format_id or preferences.get("export", "sheet"))

    def choose(self, format_id: str) -> None:
        rows = [row for row, kind in self._rows.items() if format_id in kind.formats]
        self.kinds.setCurrentRow(rows[0] if rows else min(self._rows))
        self._take_kind(format_id)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()  # only now does the preview have its size

    def carry_out(self) -> bool:
        if self.preview.is_refused:
            return False
        format_id, field = self.formats.key, self._field
        chosen = {name: each.key for name, each in self.choices.items() if name in self._offered}
        for name, key in (chosen | {"export": format_id}).items():
            if key != self._preferences.get(name, ""):  # each change waits for the disk
                self._preferences.set(name, key)
        if format_id == "link":
            self._exports.start(None, partial(tasks.share_link, field))
            return True
        if suffix := IN_3D.get(format_id):
            write = partial(tasks.picture_file, field, self._picture_options())
        else:
            report = self._report if self.playtest.isChecked() and format_id == "pdf" else None
            suffix, options = format_named(format_id).suffix, self._options()
            write = partial(
                tasks.map_file, field, format_id, replace(options, playtest=report or 0)
            )
        return self._exports.save_as("Export", {suffix: self._kind.title}, self._stem, write)

    @property
    def _stem(self) -> str:
        """An OBJ file cannot name a picture with a space, which would get a checksum instead."""
        stem = file_stem(self._title + self._kind.ending)
        return "-".join(stem.split()) if self.formats.key in ("tts", "obj") else stem

    @property
    def _kind(self) -> ExportKind:
        return self._rows[self.kinds.currentRow()]

    @property
    def _offered(self) -> Collection[str]:
        """The names of the choices that this format has."""
        return () if self.formats.key in IN_3D else format_named(self.formats.key).options

    @property
    def _is_turning(self) -> bool:
        return is_animation(IN_3D.get(self.formats.key, ""))

    def _options(self) -> Options:
        unit, paper, balance = (choice.key for choice in self.choices.values())
        return Options(unit, paper, balance, owned=self._owned)

    def _picture_options(self) -> PictureOptions:
        options = self.picture.options
        require_picture_within_limits(self.picture.size, options.frames if self._is_turning else 1)
        return options

    def _made_form(self) -> QFormLayout:
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow("Save as", self.formats)
        for name, choice in self.choices.items():
            choice.setCurrentIndex(max(0, choice.findData(self._preferences.get(name, ""))))
            choice.activated.connect(lambda _: self._refresh())
            form.addRow(name.title(), choice)
        self.choices["balance"].setToolTip(
            f"The page on balance. A huge map has over {MOST_SPACES_UNASKED:,} spaces."
        )
        form.addRow(self.playtest)
        return form

    def _list_kinds(self) -> None:
        height = self.fontMetrics().height()
        for group, kinds in EXPORT_KINDS.items():
            heading, bold = QListWidgetItem(group, self.kinds), self.font()
            bold.setBold(True)
            heading.setFont(bold)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setForeground(self.palette().text())
            heading.setSizeHint(QSize(0, height + 20))
            for kind in kinds:
                self._rows[self.kinds.count()] = kind
                QListWidgetItem(f"   {kind.title}", self.kinds).setSizeHint(QSize(0, height + 12))

    def _lay_out(self) -> None:
        side, across = configured(QWidget(), fixedWidth=_FORM_WIDTH), QHBoxLayout()
        stack(side, self.heading, self.purpose, self._form, None).setSpacing(10)
        across.setSpacing(12)
        for widget in (self.kinds, self.preview, side):
            across.addWidget(widget, int(widget is self.preview))
        self.column.addLayout(across)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(20, 60)))

    def _take_kind(self, format_id: str = "") -> None:
        self.heading.say(self._kind.title)
        self.purpose.say(self._kind.purpose)
        self.formats.offer(self._kind.formats.items(), format_id)
        self._refresh()

    def _refresh(self) -> None:
        format_id, form = self.formats.key, self._form
        self.error.say("")
        self.buttons.buttons()[0].setText("Copy link" if format_id == "link" else "Export…")
        form.setRowVisible(self.formats, self.formats.count() > 1)
        for name, choice in self.choices.items():
            form.setRowVisible(choice, name in self._offered)
        form.setRowVisible(self.playtest, format_id == "pdf")
        self.picture.offer(format_id in IN_3D, self._is_turning)
        if self.isVisible():
            try:
                self._ask_for_preview(format_id)
            except HexsightError as error:
                self.preview.display(sentence(str(error)))

    def _ask_for_preview(self, format_id: str) -> None:
        field, options, pane = self._field, self._options(), self.preview
        if format_id in IN_3D:
            is_turning = self._is_turning
            room = QSize(*(ANIMATION_SIZE if is_turning else pane.room))
            fitted = QSize(*self.picture.size).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            size = max(MIN_PIXELS, fitted.width()), max(MIN_PIXELS, fitted.height())
            wanted = self._picture_options()
            small = replace(wanted, size=size, frames=0, seconds=0)
            task = partial(tasks.picture_preview, field, small, is_turning)
            pane.want((small, is_turning), task, wanted.seconds)
        elif format_id in _GUIDES:
            one_sheet = _GUIDES[format_id]
            task = partial(tasks.page_preview, field, options, one_sheet, pane.room)
            pane.want((one_sheet, options.paper), task)
        elif format_id in ("png", "svg"):
            pane.want("top view", partial(tasks.top_view_preview, field, pane.room))
        elif format_id == "link":
            pane.want(format_id, partial(tasks.link_preview, field))
        else:
            task = partial(tasks.files_preview, field, format_id, options, self._stem)
            pane.want((format_id, options.unit), task)
