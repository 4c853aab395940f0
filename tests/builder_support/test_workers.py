import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from builder.support.errors import HexsightError
from builder.support.progress import Cancelled, Progress
from builder.support.workers import Workers
from tests.support.worker_tasks import obey, roll, square

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def run(work, tasks, count):
    with Workers(work, count) as workers:
        workers.add(tasks)
        return list(workers.outcomes(Progress()))


def test_each_task_tells_its_early_result_and_then_its_last():
    outcomes = run(square, [2, 3, 4], 2)
    for task, early, last in ((2, -2, 4), (3, -3, 9), (4, -4, 16)):
        heard = [(each.result, each.is_final) for each in outcomes if each.task == task]
        assert heard == [(early, False), (last, True)]


@pytest.mark.parametrize("count", [1, 3])
def test_results_do_not_depend_on_the_number_of_workers(count):
    found = {each.task: each.result for each in run(roll, range(7), count)}
    assert found == {seed: random.Random(seed).random() for seed in range(7)}


def test_one_worker_serves_its_tasks_in_order_with_the_urgent_ones_first():
    shares = []
    with Workers(obey, 1) as workers:
        workers.add("ab")
        workers.add("cd", first=True)
        outcomes = list(workers.outcomes(Progress(shares.append)))
    assert [each.task for each in outcomes] == list("acdb")
    assert len({each.result for each in outcomes} - {os.getpid()}) == 1
    assert shares == [0.25, 0.5, 0.75, 1]


def test_a_task_that_fails_or_dies_leaves_the_others_to_run():
    refused, faulty, dead, last = run(obey, ["refuse", "divide", "die", "live"], 1)
    assert isinstance(refused.error, HexsightError)
    assert str(refused.error) == "no such luck."
    assert isinstance(faulty.error, ZeroDivisionError)
    assert "worker_tasks.py" in faulty.error.__notes__[0]
    assert "ended unexpectedly" in str(dead.error)
    assert (last.error, last.is_final) == (None, True)


@posix
def test_stopping_ends_work_that_never_asks_whether_to_stop():
    progress = Progress()
    with Workers(obey, 1) as workers:
        workers.add(["spin", "never begun"])
        outcomes = workers.outcomes(progress)
        pid = next(outcomes).result
        assert is_alive(pid)
        progress.stopped.set()
        with pytest.raises(Cancelled):
            next(outcomes)
        assert not is_alive(pid)
        assert workers.running == []


@posix
def test_one_task_can_be_cancelled_and_closing_ends_the_rest():
    with Workers(obey, 2) as workers:
        workers.add(["wait 1", "wait 2", "quick"])
        outcomes = workers.outcomes(Progress())
        pids = {each.task: each.result for each in (next(outcomes), next(outcomes))}
        workers.cancel(lambda task: task == "wait 1")
        pids["quick"] = next(outcomes).result
        assert [is_alive(pids[task]) for task in ("wait 1", "wait 2", "quick")] == [0, 1, 1]
    assert not any(map(is_alive, pids.values()))


def test_an_idle_worker_serves_again_until_it_has_waited_too_long(monkeypatch):
    with Workers(obey, 1) as workers:
        pids = []
        for _ in range(2):
            workers.add(["quick"])
            pids += [outcome.result for outcome in workers.outcomes(Progress())]
        assert pids[0] == pids[1]
        monkeypatch.setattr("builder.support.workers.IDLE_SECONDS", 0)
        workers.poll()
        assert not psutil.pid_exists(pids[0])


STUCK_OR_STARTING = """
import os, signal
from builder.support.progress import Progress
from builder.support.workers import Workers
from tests.support.worker_tasks import obey

workers = Workers(obey, 2)
workers.add(["hold the interpreter"])
workers.poll(120)
workers.add(["hold the interpreter"])
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux kills a process with its parent")
def test_a_worker_that_is_stuck_in_a_library_or_still_starting_dies_with_its_parent():
    command = [sys.executable, "-c", STUCK_OR_STARTING]
    parent = subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True)
    try:  # the workers and the resource tracker share this pipe
        assert parent.communicate(timeout=120)[1] == b""
    except BaseException:
        os.killpg(parent.pid, signal.SIGKILL)
        raise
    assert parent.returncode == -signal.SIGKILL


PARENT = """
from builder.support.progress import Progress
from builder.support.workers import Workers
from tests.support.worker_tasks import obey

try:
    with Workers(obey, 3) as workers:
        workers.add(["spin", "wait", "idle"])
        for outcome in workers.outcomes(Progress()):
            print(outcome.result, flush=True)
except KeyboardInterrupt:
    print("interrupted")
"""


@posix
@pytest.mark.parametrize("how", ["killed", "interrupted"])
def test_no_worker_outlives_its_parent(how):
    parent = subprocess.Popen(
        [sys.executable, "-c", PARENT],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    try:
        assert all(is_alive(int(parent.stdout.readline())) for _ in range(3))
        if how == "killed":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)  # as a terminal does
        # The workers share these pipes, which therefore end only when they all have.
        said = parent.communicate(timeout=120)
    except BaseException:
        os.killpg(parent.pid, signal.SIGKILL)
        raise
    assert said == ("interrupted\n" * (how == "interrupted"), "")
