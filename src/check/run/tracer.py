"""Runs a program line by line, and ends stderr with its steps: python tracer.py PROGRAM

The command and the page both run this file, on any Python from 3.8.
"""

from __future__ import annotations

import ast
import io
import json
import os
import reprlib
import sys
import threading
from collections import Counter, deque
from types import CodeType, FrameType
from typing import Any, Dict, Hashable, NamedTuple, NoReturn, Union

MARK = "euclid-trace:"
# Enough to see a loop repeat, and few enough to take a fraction of a second.
MOST_STEPS = 3000
# A loop that does not repeat a state is watched for this many more steps, to see whether it ends.
STEPS_TO_WATCH = 300_000
# A number this long comes of a loop that multiplies without end, whose next steps would take for ever.
MOST_BITS = 12_000
STEPS_BETWEEN_LOOKS = 16
# This much of the output is kept, with the lines that printed it.
PRINTED_CHARS = 2000
# A longer trace is cut in the middle.
STEPS_SHOWN = 40
# Enough for a line that sets many variables, and it keeps the whole trace short.
VALUES_SHOWN = 8
# A loop that gets nowhere is shown going round this often.
ROUNDS_SHOWN = 2
# A loop that runs away is shown for this many rounds.
FIRST_ROUNDS = 3
PLAIN = (bool, int, float, str, bytes, type(None))
CONTAINERS = (list, tuple, set, frozenset, dict, deque)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)

Values = Dict[str, str]
Loop = Union[ast.While, ast.For]


class Step(NamedTuple):
    line: int
    changed: Values
    # Which call made it, how deep that call lies, and all that the call could then see.
    call: Call
    state: Values


class Call:
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.values: Values = {}
        # The line that is running, until its changes have been noted.
        self.line: int | None = None


class Describer(reprlib.Repr):
    def repr_instance(self, x: Any, level: int) -> str:
        # An object's own repr would run the student's code, or show an address.
        return repr(x) if type(x) in PLAIN else type(x).__name__


def values_of(names: dict[str, Any]) -> Values:
    values = {}
    for name, value in list(names.items()):
        if name.startswith("__"):
            continue
        if isinstance(value, CONTAINERS):
            plain = next(kind(value) for kind in CONTAINERS if isinstance(value, kind))
            values[name] = DESCRIBER.repr(plain) + (f" ({len(value)})" if len(value) > 6 else "")
        elif type(value) in PLAIN:
            values[name] = DESCRIBER.repr(value)
    return values


DESCRIBER = Describer()
DESCRIBER.maxlevel = 2


def has_a_huge_number(frame: FrameType) -> bool:
    return any(type(value) is int and value.bit_length() > MOST_BITS for value in frame.f_locals.values())


def holds(node: ast.expr, line: int | None, column: int | None) -> bool:
    start, end = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)
    return start <= (line or 0, column or 0) < end


class Output(io.TextIOWrapper):
    """Standard output, which notes the line of the program that writes each piece."""

    def __init__(self, path: str) -> None:
        super().__init__(open(1, "wb", closefd=False), encoding="utf-8")
        self.path = path
        self.pieces: list[tuple[int, str]] = []
        self.room = PRINTED_CHARS

    def write(self, text: str) -> int:
        written = super().write(text)
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if frame and text and self.room > 0:
            self.pieces.append((frame.f_lineno, text[: self.room]))
            self.room -= len(text)
        return written


class Tracer:
    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path = path
        self.tree = tree
        self.output = Output(path)
        self.steps: list[Step] = []
        # After the last step that is noted, the tracer only watches whether this call leaves this loop.
        self.watched: tuple[Call, Loop] | None = None
        self.steps_watched = 0
        self.calls: dict[FrameType, Call] = {}
        self.comprehensions = [node for node in ast.walk(tree) if isinstance(node, COMPREHENSIONS)]
        # The comprehensions that hold each instruction.
        self.holders: dict[tuple[CodeType, int], list[ast.expr]] = {}
        # Python says that a call starts at the function's first decorator, not at its `def`.
        self.definitions = {
            node.decorator_list[0].lineno: node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef) and node.decorator_list
        }

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        name = frame.f_code.co_name
        # A comprehension or a lambda is part of the line that holds it.
        if frame.f_code.co_filename != self.path or (name.startswith("<") and name != "<module>"):
            return None
        if event == "line" and self.is_in_a_comprehension(frame):
            return self.on_event
        if self.watched:
            self.watch(frame, event, *self.watched)
        elif has_a_huge_number(frame):
            self.finish_in(self.current_loop())
        elif event == "call":
            if frame.f_back in self.calls:
                self.note(frame.f_back)
            call = self.calls[frame] = Call(len(self.calls))
            if name != "<module>":
                call.line = self.definitions.get(frame.f_lineno, frame.f_lineno)
        elif event == "line":
            self.note(frame)
            self.calls[frame].line = frame.f_lineno
        elif event == "return":
            self.note(frame, {} if argument is None else values_of({"return": argument}))
            del self.calls[frame]
        if len(self.steps) >= MOST_STEPS and not self.watched:
            self.watched = self.current_loop()
            if not self.watched or goes_round(self.later_steps(), self.watched[1]):
                self.finish_in(self.watched)
        return self.on_event

    def is_in_a_comprehension(self, frame: FrameType) -> bool:
        """From Python 3.12 a comprehension has no frame of its own, and each round is a line event."""
        call = self.calls.get(frame)
        if sys.version_info < (3, 12) or not call or call.line is None:
            return False
        place = (frame.f_code, frame.f_lasti)
        if place not in self.holders:
            line, _, column, _ = list(frame.f_code.co_positions())[frame.f_lasti // 2]
            self.holders[place] = [node for node in self.comprehensions if holds(node, line, column)]
        return any(node.lineno <= call.line <= (node.end_lineno or 0) for node in self.holders[place])

    def watch(self, frame: FrameType, event: str, call: Call, loop: Loop) -> None:
        is_inside = event != "return" and loop.lineno <= frame.f_lineno <= (loop.end_lineno or 0)
        if self.calls.get(frame) is call and not is_inside:
            self.finish_in(None)
        self.steps_watched += 1
        is_time_to_look = self.steps_watched % STEPS_BETWEEN_LOOKS == 0
        if self.steps_watched == STEPS_TO_WATCH or (is_time_to_look and has_a_huge_number(frame)):
            self.finish_in(self.watched)

    def note(self, frame: FrameType, more: Values | None = None) -> None:
        """Adds a step for the line that the frame was running."""
        call, values = self.calls[frame], values_of(frame.f_locals)
        changed = {name: text for name, text in values.items() if call.values.get(name) != text}
        changed.update(more or {})
        call.values = values
        # A line that made a call is noted before the call, and again if it then changes anything.
        is_repeated = bool(self.steps) and self.steps[-1].call.depth > call.depth
        if call.line is not None and (changed or not is_repeated):
            state = values if frame.f_locals is frame.f_globals else {**values_of(frame.f_globals), **values}
            self.steps.append(Step(call.line, changed, call, state))

    def later_steps(self) -> list[Step]:
        """The later half of the steps, without those of the functions that they call."""
        later = self.steps[len(self.steps) // 2 :]
        depth = min((step.call.depth for step in later), default=0)
        return [step for step in later if step.call.depth == depth]

    def current_loop(self) -> tuple[Call, Loop] | None:
        """The innermost loop that holds all the later steps, with the call that runs it."""
        later = self.later_steps()
        if not later or any(step.call is not later[0].call for step in later):
            return None
        first, last = min(step.line for step in later), max(step.line for step in later)
        loops = [node for node in ast.walk(self.tree) if isinstance(node, (ast.While, ast.For))]
        loops = [loop for loop in loops if loop.lineno <= first and last <= (loop.end_lineno or 0)]
        return (later[0].call, max(loops, key=lambda loop: loop.lineno)) if loops else None

    def finish_in(self, endless: tuple[Call, Loop] | None) -> NoReturn:
        """Ends the trace of a program that is still running, in this loop if it is one that never ends."""
        if not endless:
            self.finish(is_unfinished=True)
        loop = endless[1]
        repeats = goes_round(self.later_steps(), loop)
        shown = steps_to_go_round(self.steps, loop) if repeats else steps_of_first_rounds(self.steps, loop)
        del self.steps[shown:]
        course = "repeats" if repeats else "runs-away"
        self.finish(is_unfinished=True, loop={"lines": [loop.lineno, loop.end_lineno], "course": course})

    def finish(self, is_unfinished: bool, loop: dict[str, object] | None = None) -> NoReturn:
        sys.settrace(None)
        steps: list[dict[str, Any]] = [
            {"line": step.line, "values": dict(list(step.changed.items())[:VALUES_SHOWN])}
            for step in self.steps
        ]
        if len(steps) > STEPS_SHOWN:
            left_out = len(steps) - STEPS_SHOWN
            del steps[STEPS_SHOWN // 2 : -STEPS_SHOWN // 2]
            steps[STEPS_SHOWN // 2]["left_out"] = left_out
        printed = self.output.pieces
        trace = {"steps": steps, "is_unfinished": is_unfinished, "endless_loop": loop, "printed": printed}
        os.write(2, f"\n{MARK}{json.dumps(trace)}\n".encode())
        os._exit(0)


def goes_round(steps: list[Step], loop: Loop) -> bool:
    """Whether the second half of the steps only repeats states of the first."""
    states = states_of(steps, loop)
    middle = len(states) // 2
    # A `for` loop also has the state of its iterator, which is not visible.
    return isinstance(loop, ast.While) and middle > 0 and set(states[middle:]) <= set(states[:middle])


def steps_of_first_rounds(steps: list[Step], loop: Loop) -> int:
    starts = [index for index, step in enumerate(steps) if step.line == loop.lineno]
    return starts[FIRST_ROUNDS] if len(starts) > FIRST_ROUNDS else len(steps)


def states_of(steps: list[Step], loop: Loop) -> list[Hashable]:
    """All that decides what the loop does after each step."""
    idle = counters_of(loop)
    return [
        (step.line, step.call, frozenset(item for item in step.state.items() if item[0] not in idle))
        for step in steps
    ]


def steps_to_go_round(steps: list[Step], loop: Loop) -> int:
    """How many of the steps it takes to see the loop come back to where it was, and again."""
    visits: Counter[Hashable] = Counter()
    for index, state in enumerate(states_of(steps, loop)):
        visits[state] += 1
        if steps[index].line == loop.lineno and visits[state] > ROUNDS_SHOWN:
            return index + 1
    return len(steps)


def counters_of(loop: Loop) -> set[str]:
    """The names that the loop changes but never acts on, such as a count of turns."""
    changed: set[str] = set()
    used: set[str] = set()
    pending: list[ast.AST] = [loop]
    while pending:
        node = pending.pop()
        target: ast.AST | None = node.target if isinstance(node, ast.AugAssign) else None
        if isinstance(node, ast.Assign) and len(node.targets) == 1:
            target = node.targets[0]
        if isinstance(target, ast.Name):
            changed.add(target.id)
            used |= {name.id for name in ast.walk(node) if isinstance(name, ast.Name)} - {target.id}
        elif isinstance(node, ast.Name):
            used.add(node.id)
        else:
            pending.extend(ast.iter_child_nodes(node))
    return changed - used


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as file:
        tree = ast.parse(file.read())
    tracer = Tracer(path, tree)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    program = compile(tree, path, "exec", dont_inherit=True)
    sys.stdout = tracer.output
    threading.settrace(tracer.on_event)
    sys.settrace(tracer.on_event)
    try:
        exec(program, {"__name__": "__main__", "__file__": path})
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    finally:
        tracer.finish(is_unfinished=False)


main()
