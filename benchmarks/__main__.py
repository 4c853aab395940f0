"""Runs every benchmark, each in a process of its own."""

import os
import platform
import subprocess
import sys
from pathlib import Path

here = Path(__file__).parent
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
failed = False
for script in sorted([*here.glob("*.py"), *here.glob("*/__main__.py")]):
    if 'if __name__ == "__main__":\n' in script.read_text(encoding="utf-8"):
        name = script.stem if script.parent == here else script.parent.name
        print(f"\n== {name}", flush=True)
        run = subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=here.parent)
        failed |= run.returncode != 0
sys.exit(failed)
