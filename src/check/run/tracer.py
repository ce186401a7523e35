"""Runs a program line by line, and ends stderr with its steps: python tracer.py PROGRAM

The command and the page both run this file, on any Python from 3.8.
"""

from __future__ import annotations

import ast
import json
import os
import reprlib
import sys
import threading
from collections import Counter, deque
from types import FrameType
from typing import Any, Dict, Hashable, NamedTuple

MARK = "euclid-trace:"
# Enough to see a loop repeat, and few enough to take a fraction of a second.
MOST_STEPS = 3000
# A longer trace is cut in the middle.
STEPS_SHOWN = 40
# Enough for a line that sets many variables, and it keeps the whole trace short.
VALUES_SHOWN = 8
# A loop that gets nowhere is shown going round this often.
ROUNDS_SHOWN = 2
PLAIN = (bool, int, float, str, bytes, type(None))
CONTAINERS = (list, tuple, set, frozenset, dict, deque)

Values = Dict[str, str]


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
        # The line that is running, until we have noted what it changed.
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


class Tracer:
    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path = path
        self.tree = tree
        self.steps: list[Step] = []
        self.calls: dict[FrameType, Call] = {}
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
        if event == "call":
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
        if len(self.steps) >= MOST_STEPS:
            self.finish(is_unfinished=True)
        return self.on_event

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

    def endless_loop(self) -> ast.While | None:
        """The `while` loop in which the later half of the steps only go round."""
        later = self.steps[len(self.steps) // 2 :]
        depth = min(step.call.depth for step in later)
        later = [step for step in later if step.call.depth == depth]
        if any(step.call is not later[0].call for step in later):
            return None
        first, last = min(step.line for step in later), max(step.line for step in later)
        loops = [node for node in ast.walk(self.tree) if isinstance(node, ast.While)]
        loops = [loop for loop in loops if loop.lineno <= first and last <= (loop.end_lineno or 0)]
        if not loops:
            return None
        loop = max(loops, key=lambda loop: loop.lineno)
        states = states_of(later, loop)
        middle = len(states) // 2
        goes_round = middle > 0 and set(states[middle:]) <= set(states[:middle])
        return loop if goes_round else None

    def finish(self, is_unfinished: bool) -> None:
        sys.settrace(None)
        loop = self.endless_loop() if is_unfinished else None
        if loop:
            del self.steps[steps_to_go_round(self.steps, loop) :]
        steps: list[dict[str, Any]] = [
            {"line": step.line, "values": dict(list(step.changed.items())[:VALUES_SHOWN])}
            for step in self.steps
        ]
        if len(steps) > STEPS_SHOWN:
            left_out = len(steps) - STEPS_SHOWN
            del steps[STEPS_SHOWN // 2 : -STEPS_SHOWN // 2]
            steps[STEPS_SHOWN // 2]["left_out"] = left_out
        lines = [loop.lineno, loop.end_lineno] if loop else None
        trace = {"steps": steps, "is_unfinished": is_unfinished, "endless_loop": lines}
        os.write(2, f"\n{MARK}{json.dumps(trace)}\n".encode())
        os._exit(0)


def states_of(steps: list[Step], loop: ast.While) -> list[Hashable]:
    """All that decides what the loop does after each step."""
    idle = counters_of(loop)
    return [
        (step.line, step.call, frozenset(item for item in step.state.items() if item[0] not in idle))
        for step in steps
    ]


def steps_to_go_round(steps: list[Step], loop: ast.While) -> int:
    """How many of the steps it takes to see the loop come back to where it was, and again."""
    visits: Counter[Hashable] = Counter()
    for index, state in enumerate(states_of(steps, loop)):
        visits[state] += 1
        if steps[index].line == loop.lineno and visits[state] > ROUNDS_SHOWN:
            return index + 1
    return len(steps)


def counters_of(loop: ast.While) -> set[str]:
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
