"""Times whole processes side by side."""

import os
import random
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Protocol


class Route(Enum):
    FILE = "the file as stdin, and /dev/null as stdout"
    PIPES = "cat FILE | COMMAND | cat > /dev/null"


@dataclass(frozen=True)
class Job:
    words: Sequence[str | Path]
    input: Path
    simd: str = ""
    route: Route = Route.FILE

    def start(self, stdout: int, before: Sequence[str] = ()) -> list[subprocess.Popen[bytes]]:
        commands = [[*before, *self.words]]
        if self.route is Route.PIPES:
            commands = [["cat"], *commands, ["cat"]]
        environment = os.environ | {"EUCLID_SIMD": self.simd}
        processes: list[subprocess.Popen[bytes]] = []
        with self.input.open("rb") as file:
            for index, command in enumerate(commands, 1):
                source = processes[-1].stdout if processes else file
                sink = stdout if index == len(commands) else subprocess.PIPE
                processes.append(
                    subprocess.Popen(command, stdin=source, stdout=sink, env=environment)
                )
        return processes

    def output(self) -> bytes:
        processes = self.start(subprocess.PIPE)
        output = processes[-1].communicate()[0]
        finish(processes)
        return output

    def seconds(self) -> float:
        started = time.perf_counter()
        finish(self.start(subprocess.DEVNULL))
        return time.perf_counter() - started

    def peak_mib(self) -> float:
        """By GNU time: a child of Python would report Python's own memory."""
        report = self.input.with_name("memory")
        finish(self.start(subprocess.DEVNULL, ["time", "--format=%M", f"--output={report}"]))
        return int(report.read_text()) / 1024


def finish(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        if process.wait() != 0:
            raise subprocess.CalledProcessError(process.returncode, process.args)


class Timed(Protocol):
    def seconds(self) -> float: ...


def race(jobs: Sequence[Timed], rounds: int) -> list[list[float]]:
    """Each job's time in each round. A round runs every job once, in a shuffled order."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for index in random.sample(range(len(jobs)), len(jobs)):
            times[index].append(jobs[index].seconds())
    return times


def milliseconds(times: list[float]) -> float:
    return 1000 * statistics.median(times)


def ratio(times: list[float], others: list[float]) -> float:
    """The median of the ratios within each round, which a noisy machine disturbs least."""
    return statistics.median(ours / theirs for ours, theirs in zip(times, others))
