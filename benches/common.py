"""Where the benchmarks keep their files, how they start the command, and how they print a table."""

import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "target" / "race"
EUCLID = ROOT / "target" / "release" / "euclid"
PROGRAMS = ROOT / "tests" / "programs"
# Another build of the command, to be raced against this one.
BEFORE = Path(os.environ["EUCLID_BEFORE"]) if "EUCLID_BEFORE" in os.environ else None


def row(*cells: str | float) -> None:
    def show(cell: str | float) -> str:
        return cell if isinstance(cell, str) else f"{cell:.{(cell < 100) + (cell < 10)}f}"

    print("|", " | ".join(map(show, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def timed(*words: str | Path, command: Path = EUCLID) -> tuple[float, bytes]:
    started = time.perf_counter()
    printed = subprocess.run([command, *words], stdout=subprocess.PIPE).stdout
    return time.perf_counter() - started, printed
