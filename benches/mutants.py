#!/usr/bin/env python3
"""Checks mutants of the right programs in tests/programs/right, and holds each report to account.

It exits with 1 on a false name or a repair that fails, or if too few reports give the changed line.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from mutation import Mutant, mutants
from proofs import PROOFS, Game, Program

ROOT = Path(__file__).resolve().parent.parent
# Many mutants hang, and each then costs this.
TIME_LIMIT = "0.5"


def games_in(given: str) -> list[Game]:
    numbers = [int(word) for word in given.split()]
    return list(zip(numbers[:-2:2], numbers[1:-2:2]))


def passes_every_test(program: Program, tests: Path) -> bool:
    for path in sorted(tests.glob("*.in")):
        done = program.run(path.read_text())
        if (
            not done
            or done.returncode
            or done.stdout.rstrip() != path.with_suffix(".out").read_text().rstrip()
        ):
            return False
    return True


def account(mutant: Mutant, euclid: Path, folder: Path) -> list[str]:
    """The counts that this mutant adds to."""
    program, repaired = Program(folder / "mutant.py"), Program(folder / "repaired.py")
    program.path.write_text(mutant.source)
    command = [str(euclid), "check", "--json", "--time-limit", TIME_LIMIT, str(program.path)]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    if report["verdict"] == "accepted":
        return []
    counts = ["failing"]
    names = [name for name in [report["likely_mistake"], *report["other_mistakes"]] if name]
    counts += ["named"] if names else []
    counts += ["false name" for name in names if not PROOFS[name](program, games_in(report["input"]))]
    repairs = report.get("repairs", [])
    counts += ["repaired"] if repairs else []
    for repair in repairs:
        repaired.path.write_text(repair["source"])
        counts += [] if passes_every_test(repaired, folder / "tests") else ["repair that fails"]
    given = {place["line"] for place in [report["location"], *repairs] if place}
    counts += ["changed line given"] if given & mutant.lines else []
    if {"false name", "repair that fails"} & set(counts) or not given & mutant.lines:
        print(
            f"{counts}: {names}, lines {sorted(given)} for {sorted(mutant.lines)}\n{mutant.source}",
            file=sys.stderr,
        )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--euclid", type=Path, default=ROOT / "target" / "release" / "euclid")
    parser.add_argument("--count", type=int, default=300, help="how many failing mutants")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--least-percent", type=int, default=90, help="of changed lines given")
    arguments = parser.parse_args()
    sources = [path.read_text() for path in sorted((ROOT / "tests" / "programs" / "right").glob("*.py"))]
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(
            [arguments.euclid, "tests", folder / "tests", "--layout", "oj"],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        for source in sources:
            (folder / "right.py").write_text(source)
            if not passes_every_test(Program(folder / "right.py"), folder / "tests"):
                sys.exit(f"this program is not right:\n{source}")
        for mutant in mutants(sources, arguments.seed):
            counts.update(account(mutant, arguments.euclid, folder))
            if counts["failing"] == arguments.count:
                break
    columns = ["failing", "changed line given", "repaired", "repair that fails", "named", "false name"]
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    print("|", " | ".join(str(counts[column]) for column in columns), "|")
    has_too_few = 100 * counts["changed line given"] < arguments.least_percent * counts["failing"]
    sys.exit(bool(counts["false name"] or counts["repair that fails"] or has_too_few))


if __name__ == "__main__":
    main()
