"""The tables on `euclid grade`."""

import csv
import json
import shutil
import time
import zipfile
from pathlib import Path

from common import BEFORE, EUCLID, FOLDER, PROGRAMS, ROOT, heading, row, timed
from timing import Job

GRADED = [".c", ".cpp", ".java", ".js", ".py"]


def download(name: str, sources: list[Path], first_number: int = 0) -> Path:
    """A zip as Moodle names it. No two students' files are the same, so none shares a result."""
    with zipfile.ZipFile(FOLDER / name, "w") as archive:
        for number, source in enumerate(sources, first_number):
            comment = "#" if source.suffix == ".py" else "//"
            path = f"Student {number}_{number}_assignsubmission_file/{source.name}"
            archive.writestr(path, f"{source.read_text()}\n{comment} {number}\n")
    return FOLDER / name


def new_folder(name: str) -> Path:
    shutil.rmtree(FOLDER / name, ignore_errors=True)
    return FOLDER / name


def decide_every_look(marks: Path) -> int:
    with marks.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    looks = [mark for mark in rows if mark["status"] == "look"]
    for mark in looks:
        mark["override"] = "50"
    with marks.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return len(looks)


def grading(_rounds: int) -> None:
    heading("pass", "students", "seconds", "% of the first")
    programs = sorted(path for path in (PROGRAMS / "class").iterdir() if path.suffix in GRADED)
    on_time, late = download("class.zip", programs[:30]), download("late.zip", programs[30:32], 30)
    marks = FOLDER / "first" / "marks.csv"

    def one_pass(*words: str | Path, out: str, command: Path = EUCLID) -> tuple[str, float]:
        seconds, printed = timed("grade", "--json", *words, "--out", new_folder(out), command=command)
        return str(len({json.loads(line)["student"] for line in printed.splitlines()})), seconds

    students, first = one_pass(on_time, out="first")
    row("the first", students, first, 100)
    looks = decide_every_look(marks)
    passes = {
        f"again, with {looks} looks decided": one_pass(on_time, "--decisions", marks, out="second"),
        "again, with two late students": one_pass(on_time, late, "--decisions", marks, out="third"),
    }
    if BEFORE:
        passes["the first, by `$EUCLID_BEFORE`"] = one_pass(on_time, out="before", command=BEFORE)
    for label, (students, seconds) in passes.items():
        row(label, students, seconds, 100 * seconds / first)


def class_size(_rounds: int) -> None:
    heading("students", "seconds", "MiB")
    sources = [ROOT / "examples" / name for name in ["submission.py", "step_parity.py"]]
    for count in [30, 300]:
        path = download("class.zip", sources * (count // 2))
        started = time.perf_counter()
        mib = Job([EUCLID, "grade", path, "--out", new_folder("marked")], path).peak_mib()
        row(str(count), time.perf_counter() - started, mib)
