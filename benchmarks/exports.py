"""The longest that the window stands still during each export of the largest published map."""

import sys
import tempfile
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil

from benchmarks.files import LARGEST
from benchmarks.measuring import median_ms, real_map, report
from benchmarks.screen import open_window, pump, use_virtual_screen
from builder.model.edits import Edit
from builder.model.figures import Figure
from builder.model.spaces import all_spaces

MOST_STALL_MS = 100


def watched(begin, is_over):
    """The longest gap in the event loop in ms, the seconds in all, and the workers' peak in MB."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer = QEventLoop(), QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    ticks, peak = [time.perf_counter()], [0]

    def tick():
        ticks.append(time.perf_counter())
        if len(ticks) % 40 == 0:
            with suppress(psutil.Error):
                workers = [p for p in psutil.Process().children() if p.name() != "Xvfb"]
                peak.append(max((each.memory_info().rss for each in workers), default=0))
        if is_over():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    begin()
    loop.exec()
    timer.stop()
    stall = max(after - before for before, after in pairwise(ticks))
    return stall * 1000, ticks[-1] - ticks[0], max(peak) / 1e6


def settle(workspace):
    pump(0.5)
    while not (workspace.jobs.is_idle and workspace.viewport.frames.is_idle):
        pump(0.2)


def exporting(workspace, name, begin):
    stall, seconds, memory = watched(begin, lambda: workspace.jobs.is_idle)
    export = [*workspace.export_notices.notices][-1]
    assert export.state.name == "DONE", export.notes
    what = f"Export {name}, {seconds:.1f} s with a worker of {memory:.0f} MB: longest stall"
    report(what, stall, "ms", MOST_STALL_MS)


def formats(workspace, wanted):
    from builder.window.actions.file_menu import export_dialog
    from builder.window.exporting.kinds import EXPORT_KINDS

    for kind in (kind for kinds in EXPORT_KINDS.values() for kind in kinds):
        for format_id in (each for each in kind.formats if each in wanted or not wanted):
            dialog = export_dialog(workspace, format_id)
            stall, seconds, _ = watched(dialog.show, lambda d=dialog: not d.preview.is_waiting)
            what = f"Preview {format_id}, {seconds:.1f} s" + ", refused" * dialog.preview.is_refused
            report(f"{what}: longest stall", stall, "ms", MOST_STALL_MS)
            if dialog.preview.is_refused:
                dialog.reject()
            else:
                exporting(workspace, format_id, dialog.accept)
            dialog.deleteLater()
    if "poster" in wanted or not wanted:
        dialog = export_dialog(workspace, "picture")
        dialog.picture.width.setValue(10_000)
        dialog.picture.height.setValue(6_400)
        exporting(workspace, "10,000 x 6,400", dialog.accept)


def evidence(workspace):
    spaces = all_spaces(workspace.editor.field)
    ends = zip(("sonlen", "syvarris"), (spaces[0], spaces[40]), strict=True)
    figures = tuple(Figure(card, space.at, space.level) for card, space in ends)
    workspace.editor.document.do(Edit("Add figures", added=figures))
    workspace.editor.combatants.guess()
    settle(workspace)
    exporting(workspace, "evidence", lambda: workspace.referee.save_evidence(workspace.exports))


def top_view(workspace):
    from builder.scene.relief import Relief

    def relief():
        found = Relief(workspace.editor.field, workspace.display.showing)
        return list(found.marks()), found.labels()

    report("Top view: heights and seams, worked out after each edit", median_ms(relief), "ms", 30)


def main():
    use_virtual_screen()
    workspace, wanted = open_window().workspace, sys.argv[1:]
    workspace.files.load(real_map(LARGEST))
    settle(workspace)
    until = time.perf_counter() + 3
    idle, _, _ = watched(lambda: None, lambda: time.perf_counter() > until)
    report("baseline: longest stall with no export", idle, "ms")
    top_view(workspace)
    with tempfile.TemporaryDirectory() as folder:
        # A folder each, since one kind of file refuses to replace another of the same name.
        workspace.prompts.file_to_write = lambda _, kinds, stem: Path(
            tempfile.mkdtemp(dir=folder), stem + max(kinds)
        )
        formats(workspace, wanted)
        if "evidence" in wanted or not wanted:
            evidence(workspace)
    workspace.close()


if __name__ == "__main__":
    main()
