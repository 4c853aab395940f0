"""The size and start time of the app that `make app` has built, beside those of the checkout."""

import os
import subprocess
import sys
import tempfile
import time

from benchmarks.measuring import percentile, process_ms, report
from tools.packaging import build
from tools.packaging.first_frame import virtual_screen, wait_for_map

RUNS = 5


def first_frame_seconds(command: list[str], display: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"DISPLAY": display, "HEXSIGHT_HOME": home}
        start = time.perf_counter()
        with subprocess.Popen([*command, "demo"], env=environment) as app:
            try:
                wait_for_map(app, display)
                return time.perf_counter() - start
            finally:
                app.kill()


def report_start(name: str, command: list[str]) -> None:
    report(f"{name}: --version", process_ms(*command, "--version", runs=9) / 1000, "s")
    if sys.platform == "linux":
        with virtual_screen() as display:
            times = [first_frame_seconds(command, display) for _ in range(RUNS)]
        report(f"{name}: start to the first frame of Heron Pool", percentile(times, 0.5), "s")


def main() -> None:
    if not build.PROGRAM.is_file():
        print("There is no app to measure. `make app` builds it.")
        return
    size = sum(path.lstat().st_size for path in build.FOLDER.rglob("*") if not path.is_dir())
    report("App: folder", size / 1e6, "MB")
    if build.ARCHIVE.is_file():
        report("App: archive", build.ARCHIVE.stat().st_size / 1e6, "MB")
    report_start("App", [os.environ.get("HEXSIGHT_COMMAND", str(build.PROGRAM))])
    report_start("Checkout", [sys.executable, "-m", "builder"])


if __name__ == "__main__":
    main()
