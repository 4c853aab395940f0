"""Speed and memory, each beside a baseline in one run. `python -m benchmarks` runs them all."""
