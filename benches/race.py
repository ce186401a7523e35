#!/usr/bin/env python3
"""Races euclid against the baselines, and prints the tables of docs/performance.md.

Needs Linux, Python 3.11, g++, Java, Node.js, GNU time and GMP's headers.
Its files go to target/race (2 GB).
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from checking import against_before, confinement, repairs, slow_verdicts, verdicts
from common import EUCLID, FOLDER, ROOT, heading, row
from grading import against_before_grading, class_size, grading, regrading
from timing import Job, Route, milliseconds, race, ratio
from workload import workload

ONE_THREAD = ["--threads", "1"]


@cache
def baseline(name: str, *libraries: str) -> Path:
    source = ROOT / "benches" / "baselines" / f"{name}.cpp"
    subprocess.run(
        ["g++", "-O3", "-march=native", source, "-o", FOLDER / name, *libraries], check=True
    )
    return FOLDER / name


def require_agreement(ours: Job, *others: Job) -> None:
    answers = ours.output()
    if not answers or any(other.output() != answers for other in others):
        sys.exit(f"the answers differ on {ours.input.name}")


def has(simd: str) -> bool:
    probe = ["env", f"EUCLID_SIMD={simd}", str(EUCLID), "/dev/null"]
    return subprocess.run(probe, stderr=subprocess.DEVNULL).returncode == 0


def judge_input(rounds: int) -> None:
    heading("settings", "input", "ms", "× tuned.cpp", "× `wc -l`", "MiB")
    names = ["random", "fibonacci", "mixed", "crlf", "wide", "odd-lines"]
    cases: list[tuple[str, str, list[str], str, Route]]
    cases = [("default", name, [], "", Route.FILE) for name in names[:3]]
    cases += [
        (f"{label}, one thread", name, ONE_THREAD, simd, Route.FILE)
        for label, simd in [("AVX-512", "avx512"), ("AVX2", "avx2")]
        for name in names
    ]
    cases += [
        ("portable, one thread", "random", ONE_THREAD, "portable", Route.FILE),
        ("a pipe at both ends", "random", [], "", Route.PIPES),
    ]
    for label, name, options, simd, route in cases:
        if not has(simd):
            continue
        path = workload(name, FOLDER)
        ours = Job([EUCLID, *options], path, simd, route)
        tuned = Job([baseline("tuned")], path, route=route)
        require_agreement(ours, tuned)
        times, *rivals = race([ours, tuned, Job(["wc", "-l"], path, route=route)], rounds)
        speeds = (ratio(rival, times) for rival in rivals)
        row(label, f"`{name}`", milliseconds(times), *speeds, ours.peak_mib())


def as_json(rounds: int) -> None:
    heading("settings", "input", "ms", "× tuned.cpp", "MiB")
    path = workload("random", FOLDER)
    job = Job([EUCLID, "--json"], path)
    ours, tuned = race([job, Job([baseline("tuned")], path)], rounds)
    row("`--json`", "`random`", milliseconds(ours), ratio(tuned, ours), job.peak_mib())


def scaling(rounds: int) -> None:
    heading("settings", "time of 10⁷ games over 10⁶", "MiB, 10⁶", "MiB, 10⁷")
    for label, options in [
        ("one thread", ONE_THREAD),
        ("32 threads", ["--threads", "32"]),
        ("`--json`", ["--json"]),
    ]:
        jobs = [
            Job([EUCLID, *options], workload(name, FOLDER)) for name in ["random-tenth", "random"]
        ]
        few, many = race(jobs, rounds)
        row(label, ratio(many, few), *(job.peak_mib() for job in jobs))


def start_up(rounds: int) -> None:
    heading("input", "ms", "ms, typical.cpp", "difference, ms")
    jobs = [Job([program], workload("sample", FOLDER)) for program in [EUCLID, baseline("typical")]]
    require_agreement(*jobs)
    ours, theirs = race(jobs, 50 * rounds)
    extra = milliseconds([mine - other for mine, other in zip(ours, theirs)])
    row("two games", milliseconds(ours), milliseconds(theirs), extra)


def long_numbers(rounds: int) -> None:
    heading("input", "ms", "ms, gmp.cpp", "× gmp.cpp", "MiB")
    for name in ["long-random", "long-fibonacci"]:
        programs = [EUCLID, baseline("gmp", "-lgmpxx", "-lgmp")]
        jobs = [Job([program], workload(name, FOLDER)) for program in programs]
        require_agreement(*jobs)
        ours, theirs = race(jobs, rounds)
        row(
            f"`{name}`",
            milliseconds(ours),
            milliseconds(theirs),
            ratio(theirs, ours),
            jobs[0].peak_mib(),
        )


TABLES: dict[str, Callable[[int], None]] = {
    table.__name__.replace("_", "-"): table
    for table in [
        judge_input,
        scaling,
        start_up,
        as_json,
        long_numbers,
        verdicts,
        against_before,
        repairs,
        slow_verdicts,
        confinement,
        grading,
        against_before_grading,
        class_size,
        regrading,
    ]
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, action="append", help="default: all")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    FOLDER.mkdir(exist_ok=True)
    for name in arguments.table or TABLES:
        TABLES[name](arguments.rounds)
