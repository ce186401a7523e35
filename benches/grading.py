"""The tables on `euclid grade`."""

import csv
import json
import shutil
import time
import zipfile
from pathlib import Path
from statistics import median

from common import BEFORE, EUCLID, FOLDER, PROGRAMS, ROOT, heading, row, timed
from timing import Job, ratio

GRADED = [".c", ".cpp", ".java", ".js", ".py"]
THREE_SUBTASKS = """
[[subtask]]
max-number = 100
points = 20
[[subtask]]
max-number = 1000000
points = 30
[[subtask]]
points = 50
"""
# Nine students in each of Java, Python, C and C++. Half of the class is correct.
MIXED_CLASS = [
    *["right.java", "class/right_garbage.java", "kinds/package_line.java", "kinds/byte_order_mark.java"],
    *["kinds/online_judge_guard.java", "class/gcd_count.java", "class/doubles_an_int.java"],
    *["class/memo_table.java", "kinds/no_flush.java"],
    *["right.py", "right/backward.py", "right/ratio.py", "right/turns.py", "class/asks_first.py"],
    *["class/three_places.py", "class/equal_divides_by_zero.py", "lines/no_return.py"],
    "class/trial_division.py",
    *["right.c"] * 4,
    *["kinds/void_main.c", "class/broken_swap.c", "class/stops_at_one.c", "class/hundred_games.c"],
    "kinds/coarse_ratio.c",
    *["class/right_ranges.cpp", "kinds/boj_guard.cpp", "kinds/global_named_numbers.cpp"],
    *["../../examples/submission.cpp"] * 2,
    *["class/no_swap.cpp", "class/int_squares.cpp", "class/map_search.cpp", "class/stan_backwards.cpp"],
]


def download(name: str, sources: list[Path], first_number: int = 0) -> Path:
    """A zip as Moodle names it. No two students' files are the same, so none shares a result."""
    with zipfile.ZipFile(FOLDER / name, "w") as archive:
        for number, source in enumerate(sources, first_number):
            comment = "#" if source.suffix == ".py" else "//"
            path = f"Student {number}_{number}_assignsubmission_file/{source.name}"
            archive.writestr(path, f"{source.read_text()}\n{comment} {number}\n")
    return FOLDER / name


def graded_programs() -> list[Path]:
    return sorted(path for path in (PROGRAMS / "class").iterdir() if path.suffix in GRADED)


def new_folder(name: str) -> Path:
    shutil.rmtree(FOLDER / name, ignore_errors=True)
    return FOLDER / name


def decide_every_review(marks: Path, status: str = "look") -> int:
    with marks.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    chosen = [line for line in rows if line["status"] == status]
    for line in chosen:
        line["override"] = "50"
    with marks.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return len(chosen)


def grading(_rounds: int) -> None:
    heading("pass", "students", "seconds", "% of the first")
    programs = graded_programs()
    on_time, late = download("class.zip", programs[:30]), download("late.zip", programs[30:32], 30)
    folder = new_folder("graded")

    def one_pass(*words: str | Path) -> tuple[str, float]:
        seconds, printed = timed(*words, "--json")
        return str(len({json.loads(line)["student"] for line in printed.splitlines()})), seconds

    students, first = one_pass("grade", on_time, "--out", folder)
    row("`grade`", students, first, 100)
    decided = decide_every_review(folder / "marks.csv")
    passes = {
        f"`regrade`, with {decided} rows decided": one_pass("regrade", folder),
        "`regrade`, with two late students": one_pass("regrade", folder, late),
    }
    for label, (students, seconds) in passes.items():
        row(label, students, seconds, 100 * seconds / first)


def against_before_grading(rounds: int) -> None:
    """Each round grades the class with both builds, in turn."""
    if not BEFORE:
        return
    heading("class", "seconds", "seconds, `$EUCLID_BEFORE`", "speed-up")
    problem = FOLDER / "subtasks.toml"
    problem.write_text(THREE_SUBTASKS)
    mixed = download("mixed.zip", [PROGRAMS / name for name in MIXED_CLASS])
    classes: dict[str, list[str | Path]] = {
        f"{len(MIXED_CLASS)} students, three subtasks": [mixed, "--problem", problem],
        "30 students, no subtasks": [download("class.zip", graded_programs()[:30])],
    }
    for label, words in classes.items():
        ours, before = [], []
        for _ in range(max(1, rounds // 5)):
            ours.append(timed("grade", *words, "--out", new_folder("graded"))[0])
            before.append(timed("grade", *words, "--out", new_folder("graded"), command=BEFORE)[0])
        row(label, median(ours), median(before), ratio(before, ours))


def class_size(_rounds: int) -> None:
    heading("students", "`grade`, seconds", "MiB", "`regrade`, seconds", "MiB")
    sources = [ROOT / "examples" / name for name in ["submission.py", "wrong/step_parity.py"]]
    for count in [30, 300]:
        path, folder = download("class.zip", sources * (count // 2)), new_folder("graded")
        first = seconds_and_mib(["grade", path, "--out", folder], path)
        row(str(count), *first, *seconds_and_mib(["regrade", folder], path))


def regrading(_rounds: int) -> None:
    """Everyone submits the same program, so the first pass is quick. Every row is then edited."""
    heading("students", "seconds, no edit", "seconds, every row edited", "MiB")
    source = (ROOT / "examples" / "wrong/step_parity.py").read_text()
    for count in [300, 1000, 10_000]:
        path, roster, folder = FOLDER / "class.zip", FOLDER / "roster.csv", new_folder("graded")
        with zipfile.ZipFile(path, "w") as archive:
            for number in range(count):
                name = f"Student {number}_{number}_assignsubmission_file/main.py"
                archive.writestr(name, source)
        roster.write_text("id,name\n" + "".join(f"{10**6 + n},Student {n}\n" for n in range(count)))
        timed("grade", path, "--roster", roster, "--out", folder)
        unedited = timed("regrade", folder)[0]
        decide_every_review(folder / "marks.csv", "sure")
        row(str(count), unedited, *seconds_and_mib(["regrade", folder], path))


def seconds_and_mib(words: list[str | Path], beside: Path) -> tuple[float, float]:
    started = time.perf_counter()
    mib = Job([EUCLID, *words], beside).peak_mib()
    return time.perf_counter() - started, mib
