"""Tries small edits of a program, and prints those that pass: python repair.py PROGRAM < TASK

The task is JSON with the `source`, the problem's `words`, any `crashing_line`, and `tests`. A test is an
input with the CRC-32 of its answers, so that an edited program cannot read the answers themselves.
Every bound here counts steps and not seconds, so any machine finds the same edits. The command and the
page both run this file, on any CPython from 3.8.
"""

from __future__ import annotations

import binascii
import builtins
import io
import json
import os
import re
import sys
import threading
import time
from collections import Counter
from types import CodeType, FrameType
from typing import Any

from euclid_edits import KINDS, LAYOUT_KINDS, Edit, Program

NAME = "<repaired>"
LIBRARY = ("<frozen", os.path.dirname(os.__file__))
# A step is a line that is run. The whole search may take so many, and to compile a node costs these.
MOST_STEPS = 700_000
STEPS_TO_COMPILE_A_NODE = 4
STEPS_TO_START_A_RUN = 40
# One line can fill a long list, so each run also costs a step for this many items of the longest.
ITEMS_FOR_A_STEP = 100
# One run may take these, and more for each character of its input: a longer number is a longer game.
STEPS_FOR_ANY_RUN = 100
STEPS_FOR_A_CHARACTER = 40
# What the program itself takes to get going is allowed too, if it is no more than this.
MOST_STEPS_TO_GET_GOING = 3000
# A loop that multiplies makes numbers that take for ever, so their size is looked at this often.
STEPS_BETWEEN_LOOKS = 16
MOST_BITS = 512
FINDS_FOR_A_LINE = 2
# Nobody has read an edited program, and this process is not confined on every system. So of all that
# Python audits, it may do only these, which change nothing outside the process, and open files to read.
HARMLESS_EVENTS = (
    *("array.", "builtins.", "code.", "function.", "marshal.", "object.", "sys."),
    *("compile", "exec", "import", "os.listdir", "os.scandir", "os.putenv", "resource.setrlimit"),
)
FLAGS_THAT_WRITE = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC


class OutOfSteps(BaseException):
    pass


class Forbidden(BaseException):
    pass


class Output(io.BytesIO):
    def close(self) -> None:
        """What was printed is read after the program has closed it."""


class Bench:
    """Runs a program within this process, and counts its steps."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.spent = 0
        self.most = 0
        self.lines_run: set[int] = set()
        self.longest_list = 0
        self.has_trespassed = False
        self.is_over = False
        self.builtins = {**vars(builtins), "open": self.open}

    def open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        stream = {0: sys.stdin, "/dev/stdin": sys.stdin, 1: sys.stdout, "/dev/stdout": sys.stdout}.get(file)
        if stream is None:
            if not set(mode) <= set("rbt"):
                self.has_trespassed = True
            raise PermissionError(file)
        return stream.buffer if "b" in mode else stream

    def on_audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event.startswith(HARMLESS_EVENTS) or self.is_over:
            return
        if event == "open" and not arguments[2] & FLAGS_THAT_WRITE:
            return
        self.has_trespassed = True
        raise Forbidden(event)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        return None if frame.f_code.co_filename.startswith(LIBRARY) else self.on_step

    def on_step(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        self.spent += 1
        if not self.spent % STEPS_BETWEEN_LOOKS:
            if self.spent > self.most:
                raise OutOfSteps
            for value in frame.f_locals.values():
                if type(value) is int and value.bit_length() > MOST_BITS:
                    raise OutOfSteps
        return self.on_step

    def note_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if self.on_call(frame, event, argument) is None:
            return None
        self.on_step(frame, event, argument)
        self.lines_run.add(frame.f_lineno)
        for value in frame.f_locals.values():
            if type(value) in (list, dict, set):
                self.longest_list = max(self.longest_list, len(value))
        return self.note_line

    def run(self, code: CodeType, given: bytes, most: int, tracer: Any) -> bytes | None:
        """What it printed, if it ended well."""
        self.spent += STEPS_TO_START_A_RUN + self.longest_list // ITEMS_FOR_A_STEP
        self.most = self.spent + most
        self.has_trespassed = False
        output = Output()
        stdout = io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)
        sys.stdin, sys.stdout, sys.stderr = (
            io.TextIOWrapper(io.BytesIO(given), "utf-8"),
            stdout,
            io.StringIO(),
        )
        names = {"__name__": "__main__", "__file__": self.path, "__builtins__": self.builtins}
        sys.settrace(tracer)
        try:
            exec(code, names)
        except SystemExit as wish:
            if wish.code:
                return None
        except BaseException:
            return None
        finally:
            sys.settrace(None)
        # A find is run again with no such guard, so one that has got past a refusal must not count.
        return None if self.has_trespassed else output.getvalue()


def compiled(source: bytes) -> CodeType | None:
    # Python stops counting steps once it has raised this exception, so the program must not catch it.
    source = re.sub(rb"\bexcept(\s+BaseException)?\s*:", b"except (Exception, SystemExit):", source)
    try:
        return compile(source.decode(), NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return None


def checksum(output: bytes) -> int:
    return binascii.crc32(b"".join(line.rstrip() + b"\n" for line in output.rstrip().splitlines()))


def search(task: dict[str, Any], bench: Bench) -> None:
    source = task["source"].encode()
    ending = b"" if source.endswith(b"\n") else b"\n"
    program = Program(source + ending, task["words"])
    tests = [(given.encode(), answers) for given, answers in task["tests"]]
    original = compiled(source)
    if original is None:
        return
    bench.run(original, tests[0][0], MOST_STEPS_TO_GET_GOING, bench.note_line)
    to_get_going = 2 * bench.spent if bench.spent < MOST_STEPS_TO_GET_GOING else 0
    sys.addaudithook(bench.on_audit)

    def passes(code: CodeType, tracer: Any) -> bool:
        for given, answers in tests:
            most = STEPS_FOR_ANY_RUN + to_get_going + STEPS_FOR_A_CHARACTER * len(given)
            printed = bench.run(code, given, most, tracer)
            if printed is None or checksum(printed) != answers:
                return False
        return True

    def only_avoids_the_crash(edit: Edit, repaired: bytes, code: CodeType) -> bool:
        """Whether the crashing line is left as it was, and no test reaches it any more."""
        line = task["crashing_line"]
        if line is None or line in (edit.line, edit.and_line):
            return False
        crashing, lines = source.split(b"\n")[line - 1].strip(), repaired.split(b"\n")
        copies = {number for number, text in enumerate(lines, 1) if text.strip() == crashing}
        bench.lines_run.clear()
        passes(code, bench.note_line)
        return bool(copies) and not copies & bench.lines_run

    # A change within a statement that the failure never reached cannot fix it.
    unreached = {node.lineno for node in program.statements if node.lineno not in bench.lines_run}
    tried = {program.source}
    finds: Counter[int] = Counter()
    for kind in KINDS:
        for edit in kind(program):
            repaired = program.source[: edit.start] + edit.text + program.source[edit.end :]
            is_in_vain = edit.line in unreached and kind not in LAYOUT_KINDS
            if is_in_vain or repaired in tried or finds[edit.line] == FINDS_FOR_A_LINE:
                continue
            tried.add(repaired)
            bench.spent += STEPS_TO_COMPILE_A_NODE * len(program.nodes)
            if bench.spent > MOST_STEPS:
                return
            code = compiled(repaired)
            if code and passes(code, bench.on_call) and not only_avoids_the_crash(edit, repaired, code):
                finds[edit.line] += 1
                text = repaired[: len(repaired) - len(ending)].decode()
                os.write(
                    1,
                    json.dumps({"line": edit.line, "and_line": edit.and_line, "source": text}).encode()
                    + b"\n",
                )


def main() -> None:
    # Other interpreters, such as PyPy, do not tell an audit hook of every file that is opened.
    if sys.implementation.name != "cpython":
        return
    path = sys.argv[1]
    sys.argv = [path]
    sys.dont_write_bytecode = True
    sys.path[0] = os.path.dirname(path)
    # Programs start a thread for its larger stack, and the steps are counted in this one.
    for name, stand_in in (("start", lambda thread: thread.run()), ("join", lambda *_: None)):
        setattr(threading.Thread, name, stand_in)
    vars(time).update(sleep=lambda _: None)
    bench = Bench(path)
    try:
        search(json.loads(sys.stdin.read()), bench)
    finally:
        # The page ends a process by writing a file. Nothing that an edit has left for the exit is run.
        bench.is_over = True
        os._exit(0)


main()
