"""The tables on `euclid check`."""

import json
import os
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from common import BEFORE, EUCLID, FOLDER, PROGRAMS, ROOT, heading, row, timed
from timing import Job, milliseconds, race, ratio

TIME_LIMIT = 2
# No repair is sought for a longer source, so a comment of this length switches the search off.
SEARCH_LIMIT_BYTES = 16 << 10


@dataclass(frozen=True)
class Check:
    """One use of the command, whatever its verdict."""

    words: list[str | Path]
    command: Path = EUCLID

    def seconds(self) -> float:
        return timed(*self.words, command=self.command)[0]

    def verdict(self) -> str:
        return str(json.loads(timed(self.words[0], "--json", *self.words[1:])[1])["verdict"])


@dataclass(frozen=True)
class PlainLoop:
    """What a student could do without us: run the program once on each test file in turn."""

    source: Path

    def seconds(self) -> float:
        return sum(Job(["python3", self.source], path).seconds() for path in test_files())


@cache
def test_files() -> list[Path]:
    folder = FOLDER / "tests"
    shutil.rmtree(folder, ignore_errors=True)
    timed("tests", folder, "--layout", "oj")
    return sorted(folder.glob("*.in"))


def verdicts(rounds: int) -> None:
    heading("program", "verdict", "ms", "ms, the plain loop", "time over the loop's")
    for name in ["submission.py", "wrong/step_parity.py"]:
        source = ROOT / "examples" / name
        check = Check(["check", source])
        ours, loop = race([check, PlainLoop(source)], rounds)
        row(f"`{name}`", check.verdict(), milliseconds(ours), milliseconds(loop), ratio(ours, loop))


def against_before(rounds: int) -> None:
    if BEFORE:
        heading("program", "ms", "speed-up over `$EUCLID_BEFORE`")
        examples = ["submission.py", "submission.cpp", "Main.java", "wrong/step_parity.py"]
        others = ["class/gcd_count.java", "class/trial_division.py", "kinds/every_multiple.c"]
        for path in [ROOT / "examples" / name for name in examples] + [PROGRAMS / name for name in others]:
            ours, before = race([Check(["check", path]), Check(["check", path], BEFORE)], rounds)
            row(f"`{path.name}`", milliseconds(ours), ratio(before, ours))


def repairs(rounds: int) -> None:
    heading("program", "repairs", "ms", "ms of those for the search")
    for name in ["ideas/own_strategy.py", "lines/no_return.py", "lines/broken_swap.py"]:
        source, padded = PROGRAMS / name, FOLDER / "padded.py"
        padded.write_text(f"{source.read_text()}\n#{' ' * SEARCH_LIMIT_BYTES}\n")
        found = json.loads(timed("check", "--json", source)[1])["repairs"]
        ours, without = race([Check(["check", source]), Check(["check", padded])], rounds)
        extra = milliseconds([mine - other for mine, other in zip(ours, without)])
        row(f"`{name}`", str(len(found)), milliseconds(ours), extra)


def slow_verdicts(_rounds: int) -> None:
    heading("program", "verdict", "seconds", "time limits")
    for name in ["faults/hangs.cpp", "faults/never_moves.py", "faults/parity_by_subtraction.py"]:
        seconds, printed = timed("check", "--json", PROGRAMS / name)
        row(f"`{name}`", json.loads(printed)["verdict"], seconds, seconds / TIME_LIMIT)


def confinement(rounds: int) -> None:
    heading("runs", "ms", "ms, `--unconfined`", "ms more for each")
    words: list[str | Path] = [
        "check",
        "--judge",
        "kattis-blockgame2",
        ROOT / "benches" / "baselines" / "one_pair.c",
    ]
    runs = int(re.findall(r"in (\d+) runs", timed(*words, "--lang", "en")[1].decode())[0])
    # On one core the runs come one by one, so that their costs add up.
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    confined, free = race([Check(words), Check([*words, "--unconfined"])], rounds)
    os.sched_setaffinity(0, cores)
    extra = milliseconds([ours - other for ours, other in zip(confined, free)]) / runs
    row(str(runs), milliseconds(confined), milliseconds(free), extra)
