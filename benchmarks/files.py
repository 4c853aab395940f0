"""Opening and exporting the largest published map and ten copies of it, and refusing bad files."""

import gc
import gzip
import struct
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import yaml

from benchmarks.measuring import median_ms, milliseconds, process_ms, real_map, report
from builder.formats import files
from builder.formats.exchange import Options
from builder.model.battlefield import Battlefield
from builder.support.errors import HexsightError
from builder.support.resources import SafeLoader

LARGEST = "virtualscape/a-la-vie-a-la-mort.hsc"
ON_ONE_SHEET = "virtualscape/the-west-barbican-of-idona-castle.hsc"  # the largest map is too large
PIECE = b"  - {kind: grass-1, at: [0, 0], level: 1}\n"
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
BAD_FILES: dict[str, Callable[[], bytes]] = {
    "33 MB": lambda: b"#" * (33 << 20),
    "100,001 pieces": lambda: b"pieces:\n" + PIECE * 100_001,
    "750,000 pieces": lambda: b"pieces:\n" + PIECE * 750_000,
    "Hexoscape, 1,500,000 pieces": lambda: (
        b'{"boardPieces":[%b""]}' % (b'"0~0~0~0~g1",' * 1_500_000)
    ),
    "deep nesting": lambda: b"pieces: " + b"[" * 1_000_000,
    "YAML aliases": ALIASES.encode,
    "gzip of 1 GB": lambda: gzip.compress(bytes(1 << 24)) * 64,
    "a length of 4 GB": lambda: struct.pack("<d", 0.0007) + b"\xff\xfe\xff\xff\xff\xff\0\0\0\x7f",
}


def peak_mb(work: Callable[[], object]) -> float:
    gc.collect()  # empties the free lists, which would hide most of a small map
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def process_seconds(*arguments: object) -> float:
    return process_ms(sys.executable, "main.py", *arguments, runs=3) / 1000


def report_growth(
    what: str, once: Callable[[], object], tenfold: Callable[[], object], runs: int
) -> None:
    once()
    # Timed in pairs, so that a change in the machine's speed falls on both alike.
    pairs = [(milliseconds(once), milliseconds(tenfold)) for _ in range(runs)]
    report(what, median(small for small, _ in pairs), "ms")
    growth = median(large / small for small, large in pairs)
    report("  ten times the map: time", growth, "times", at_most=12)
    report("  ten times the map: memory", peak_mb(tenfold) / peak_mb(once), "times", at_most=12)


def refuse(path: Path) -> None:
    try:
        files.load(path)
    except HexsightError:
        return
    sys.exit(f"{path} should have been refused.")


def main(folder: Path) -> None:
    largest = real_map(LARGEST)
    field = files.load(largest)
    places = [(32 * (n % 3) - 17 * (n // 3), 34 * (n // 3)) for n in range(10)]
    tenfold = Battlefield(piece.moved(place) for place in places for piece in field.pieces)

    report("Baseline: `--version`, whole process", process_seconds("--version"), "s")
    seconds = process_seconds("convert", largest, folder / "map.yaml")
    report("Open the largest map and save it, whole process", seconds, "s", at_most=0.5)
    seconds = process_seconds("convert", largest, folder / "map.pdf")
    report("Its build guide with the balance page, whole process", seconds, "s", at_most=4)
    seconds = process_seconds("convert", largest, folder / "map.pdf", "--balance=no")
    report("The same without that page", seconds, "s", at_most=3)
    sheet = real_map(ON_ONE_SHEET), folder / "sheet.pdf", "--format=sheet"
    seconds = process_seconds("convert", *sheet)
    report("A castle of 209 pieces on one sheet, whole process", seconds, "s", at_most=3)

    text = (folder / "map.yaml").read_bytes()
    report(
        "Baseline: PyYAML's C loader on it", median_ms(lambda: yaml.load(text, SafeLoader)), "ms"
    )
    for suffix in (".yaml", ".hsc", ".json"):
        small, large = folder / f"small{suffix}", folder / f"large{suffix}"
        files.save(field, small)
        files.save(tenfold, large)
        report_growth(f"Open {suffix}", partial(files.load, small), partial(files.load, large), 15)
    guide = partial(files.save, path=folder / "guide.pdf", options=Options(balance="no"))
    report_growth("Build guide", partial(guide, field), partial(guide, tenfold), 1)

    for name, content in BAD_FILES.items():
        (folder / "bad").write_bytes(content())
        work = partial(refuse, folder / "bad")
        report(f"Refuse {name}", milliseconds(work), "ms", at_most=1000)
        report("  memory allocated", peak_mb(work), "MB", at_most=200)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
