"""Timing and reporting that the benchmarks share."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

REAL_MAPS = Path(__file__).resolve().parents[2] / "shared" / "maps"


def real_map(name: str) -> Path:
    """A published map from the folder beside the checkout, such as `virtualscape/test.hsc`."""
    if not (REAL_MAPS / name).is_file():
        sys.exit(f"This benchmark needs the published map {REAL_MAPS / name}.")
    return REAL_MAPS / name


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def median_ms(work: Callable[[], object], runs: int = 9) -> float:
    return percentile([milliseconds(work) for _ in range(runs)], 0.5)


def process_ms(*command: object, runs: int = 5) -> float:
    """The median time of a whole process, which must succeed."""
    words = [str(word) for word in command]
    return median_ms(lambda: subprocess.run(words, check=True, capture_output=True), runs)


def report(
    what: str, value: float, unit: str, at_most: float | None = None, at_least: float | None = None
) -> None:
    """Print one figure, and whether it meets its target. A baseline has no target."""
    target = ""
    if at_most is not None:
        target = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        target = f"at least {at_least:g}: {'met' if value >= at_least else 'MISSED'}"
    print(f"{what:<72}{value:>11,.2f} {unit:<10}{target}", flush=True)
