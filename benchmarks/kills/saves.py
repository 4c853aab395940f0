"""Saves that are killed halfway."""

import random
import subprocess
import sys
import time

from benchmarks.measuring import report
from builder.formats.files import load
from builder.support.errors import HexsightError
from builder.support.resources import shipped

SAVER = """
import sys
from builder.formats.native import map_file as native
from builder.support.atomic import write_atomically
from builder.formats.files import load
versions = [native.dumps(load(path)) for path in sys.argv[2:]]
write_atomically(sys.argv[1], versions[0])
print(flush=True)
while True:
    for data in versions:
        write_atomically(sys.argv[1], data)
"""
MAPS = sorted(shipped("maps").rglob("*.yaml"))


def killed_saves(folder):
    """Only the writing is looped, so that every kill lands inside it."""
    sources, chance = MAPS[-2:], random.Random(1)
    versions, broken = [load(path) for path in sources], 0
    for _ in range(100):
        command = [sys.executable, "-c", SAVER, folder / "map.yaml", *sources]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            saver.kill()
        try:
            broken += load(folder / "map.yaml") not in versions
        except HexsightError:
            broken += 1
    report("Files not whole after 100 kills during saves", broken, "", 0)
