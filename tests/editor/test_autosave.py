import subprocess
import sys

from builder.editor.autosave import Autosave
from builder.editor.document import Document
from builder.editor.recovery import abandoned_work
from builder.formats.files import load
from builder.model.pieces import Piece
from builder.support.resources import shipped
from tests.support.editing import lay


def test_autosave_waits_for_a_pause_but_not_for_ever(home):
    now, document = [0.0], Document()
    autosave = Autosave(document, clock=lambda: now[0])
    kept_at = []
    for step in range(40):
        lay(document, step)
        now[0] += 0.125
        autosave.tick()
        if not autosave.is_pending:
            kept_at.append(now[0])
    assert kept_at == [2, 4]
    now[0] += 0.125
    autosave.tick()
    [path] = (home / "autosave").glob("*.yaml")
    assert load(path) == document.field
    autosave.close()
    assert not list((home / "autosave").iterdir())


def test_a_map_that_is_slow_to_save_is_saved_less_often(monkeypatch):
    now, document, saves = [0.0], Document(), []

    def slow_save(*_):
        saves.append(now[0])
        now[0] += 1

    monkeypatch.setattr("builder.formats.files.save", slow_save)
    autosave = Autosave(document, clock=lambda: now[0])
    for step in range(120):
        lay(document, step)
        now[0] += 0.125
        autosave.tick()
    assert saves == [2, 15]
    autosave.close()


WORKER = """
import sys
from builder.editor.autosave import Autosave
from builder.editor.document import Document
from builder.model.edits import Edit
from builder.model.pieces import Piece
document = Document()
autosave = Autosave(document)
document.do(Edit("Lay", added=(Piece("rock-3", (int(sys.argv[1]), 0)),)))
autosave.flush()
print(flush=True)
sys.stdin.read()
"""


def test_killed_work_is_offered_back_and_running_work_is_left_alone():
    def start(q):
        command = [sys.executable, "-c", WORKER, str(q)]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=shipped("maps").parent)

    with start(1) as killed, start(2) as running:
        killed.stdout.readline(), running.stdout.readline()
        assert abandoned_work() == ([], [])
        killed.kill(), killed.wait()
        [work], _ = abandoned_work()
        document = Document()
        autosave = Autosave(document)
        work.restore(document, autosave)
        assert document.field.pieces == [Piece("rock-3", (1, 0))] and document.is_modified
        assert abandoned_work() == ([], [])
        autosave.close()
