"""`python -m benchmarks.endurance [ACTIONS [SEED]]`. It prints memory as it goes."""

import sys
import tempfile
from pathlib import Path

from benchmarks.screen import use_virtual_screen

if __name__ == "__main__":
    use_virtual_screen()
    from benchmarks.endurance.random_use import random_use

    given = [int(word) for word in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        random_use(Path(scratch), *given, *[10_000, 1][len(given) :])
