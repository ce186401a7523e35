"""Runs a program inside one long-lived Python as `python3 Main.py < input` would in a new one."""

import atexit
import builtins
import contextlib
import contextvars
import gc
import linecache
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any

NAME = "Main.py"
INPUT = "/tmp/input"
# High numbers, since a program may close 0, 1 and 2.
OUTPUTS = {fd: os.dup2(fd, 100 + fd) for fd in (1, 2)}
FRESH = [(module, dict(vars(module))) for module in (builtins, sys, os)]


def syntax_error(source: str) -> str | None:
    try:
        compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Programs start one only for its larger stack."""
    thread.run()


def reset(source: str, text: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.close()
    for module, names in FRESH:
        vars(module).update(names)
    sys.setrecursionlimit(1000)
    sys.set_int_max_str_digits(4300)
    atexit._clear()
    # The last run's files must close now, and not under this run's feet.
    sys.modules["__main__"] = types.ModuleType("__main__")
    gc.collect()
    with open(INPUT, "w") as file:
        file.write(text)
    opened = os.open(INPUT, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    for fd, kept in OUTPUTS.items():
        os.dup2(kept, fd)
    for name, fd, mode in (("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")):
        stream = open(fd, mode, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    vars(os)["_exit"] = sys.exit
    sys.argv = [NAME]
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)


def execute(source: str) -> int | str:
    names: dict[str, Any] = vars(sys.modules["__main__"])
    names["__file__"] = NAME
    try:
        exec(compile(source, NAME, "exec", dont_inherit=True), names)
    except SystemExit as wish:
        if wish.code is None or isinstance(wish.code, int):
            return (wish.code or 0) % 256
        print(wish.code, file=sys.stderr)
        return 1
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in {*sys.stdlib_module_names, "numpy"}:
            return str(error.name)
        traceback.print_exception(error.with_traceback(error.__traceback__ and error.__traceback__.tb_next))
        return 1
    return 0


def run(source: str, text: str, depth: int, start: Callable[[], None], stop: Callable[[], None]) -> int | str:
    reset(source, text)
    if depth:
        sys.setrecursionlimit(depth)
        vars(sys)["setrecursionlimit"] = lambda _: None
    start()
    # A new context has a new `decimal` precision.
    code = contextvars.Context().run(execute, source)
    atexit._run_exitfuncs()
    stop()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with contextlib.suppress(Exception):
            stream and stream.flush()
    vars(sys.modules["__main__"]).clear()
    return code


for name, stand_in in (("start", run_at_once), ("join", lambda *_: None)):
    setattr(threading.Thread, name, stand_in)
vars(threading)["stack_size"] = lambda *_: 0
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
gc.freeze()
