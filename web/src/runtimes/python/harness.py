"""Runs Main.py as `python3 Main.py < input` would on 64-bit Linux, or says what it cannot do.

Nothing here cleans up: the worker puts Python's whole memory back after each run.
"""

import ast
import atexit
import contextlib
import errno
import functools
import gc
import importlib
import json
import os
import platform
import re
import signal
import sys
import threading
import traceback
import types
import warnings
from collections.abc import Callable
from os import O_WRONLY, write
from os import open as open_descriptor
from typing import Any, NoReturn

NAME = "Main.py"
# As in files.ts.
FOLDER, OURS = "/tmp/work/_/_/_", "/tmp/ours"
PATH = f"{FOLDER}/{NAME}"
SIGXCPU = 24
# Pyodide's own doors to the browser, which no other Python has.
HIDDEN = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
# These can be imported here, but do not work as they do elsewhere.
UNFAITHFUL = {"asyncio", "concurrent", "ctypes", "multiprocessing", "socket", "subprocess"}
# A judge may well have these.
EXPECTED = {*sys.stdlib_module_names, "numpy"}
# To import these prints or acts, so each run must do it for itself.
NOT_PRELOADED = {"antigravity", "this", "__hello__", "__phello__"}
# What `os` and `signal` have on Linux and not here.
LINUX_ONLY = {"fork", "sched_getaffinity", "nice", "getpriority", "setpriority", "pause"}
# Complaints that come of the 32 bits that a size has here.
NARROW = re.compile(
    r"index-sized|\bC (?:unsigned )?(?:long|s?size_t)|sys\.maxsize|too many items|format requires"
)

# The text of the program that was last prepared.
source = ""


def tell(**word: object) -> NoReturn:
    """The worker ends the run inside this write."""
    write(open_descriptor("/dev/host", O_WRONLY), json.dumps(word).encode())
    raise AssertionError


def lacks(what: str) -> NoReturn:
    tell(kind="lacks", what=what)


def exit_at_once(code: int, crash: dict[str, object] | None = None) -> NoReturn:
    tell(kind="exit", code=code % 256, crash=crash)


def lacking(what: str) -> Callable[..., NoReturn]:
    return lambda *_, **__: lacks(what)


def on_raise(code: types.CodeType, _: int, error: BaseException) -> None:
    """Sees each exception that reaches the program, even one that it goes on to catch."""
    if code.co_filename != NAME and not code.co_filename.startswith(FOLDER):
        return
    if isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] in EXPECTED:
        lacks(f"import {error.name}")
    if isinstance(error, OverflowError | ValueError) and NARROW.search(str(error)):
        lacks(f"64-bit sizes ({error})")
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        lacks(str(error))
    if isinstance(error, AttributeError) and error.obj in (os, signal) and error.name in LINUX_ONLY:
        lacks(f"{error.obj.__name__}.{error.name}")
    if isinstance(error, MemoryError):
        tell(kind="limit", ending="memory-limit")


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Programs start one for its larger stack, and that comes to the same."""
    if thread.daemon:
        lacks("threading.Thread(daemon=True)")
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        show(error)


def imitate_linux() -> None:
    vars(sys).update(maxsize=2**63 - 1, platform="linux", argv=[PATH], dont_write_bytecode=True)
    # The program's folder comes last, since the command too lets no file of it hide the library.
    sys.path[:] = [*filter(None, sys.path), FOLDER]
    vars(platform).update(system=lambda: "Linux")
    vars(os).update(_exit=exit_at_once, system=lacking("os.system"), abort=lacking("os.abort"))
    vars(signal).update(alarm=lacking("signal.alarm"), setitimer=lacking("signal.setitimer"))
    vars(threading).update(stack_size=lambda *_: 0)
    for owner, name, stand_in in (
        (threading.Thread, "start", run_at_once),
        (threading.Thread, "join", lambda *_, **__: None),
        (threading.Condition, "wait", lacking("threads that wait for each other")),
    ):
        setattr(owner, name, stand_in)
    for name in list(sys.modules):
        if name.partition(".")[0] in HIDDEN:
            del sys.modules[name]
    sys.modules.update(dict.fromkeys(HIDDEN))  # type: ignore[arg-type]
    sys.setrecursionlimit(1000)
    warnings.simplefilter("ignore")
    signal.signal(SIGXCPU, lambda *_: tell(kind="signalled"))


def prepare() -> None:
    """Compiles the program, and imports what it will ask for."""
    global source
    with open(PATH, encoding="utf-8", newline="") as file:
        # The text is UTF-8 by now, whatever its first lines say.
        source = re.sub(r"\A((?:.*\n)??[ \t]*#.*?)coding([:=])", r"\1was\2", file.read())
    try:
        compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        said = traceback.format_exception_only(error)
        write(2, "".join(said).encode())
        line = getattr(error, "lineno", None)
        exit_at_once(1, {"kind": "own", "lines": [line] if line else [], "cause": said[-1].strip()})
    preload_for(source, set())
    gc.freeze()


def preload_for(text: str | bytes, seen: set[str]) -> None:
    """Imports the library's modules that a text asks for, itself or through the student's helpers."""
    names: set[str] = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    for name in sorted(names - seen):
        seen.add(name)
        preload(name)
        # A helper that is missing or broken fails when the program imports it.
        with (
            contextlib.suppress(OSError, SyntaxError, ValueError),
            open(f"{FOLDER}/{name.replace('.', '/')}.py", "rb") as file,
        ):
            preload_for(file.read(), seen)


def preload(name: str) -> None:
    package = name.partition(".")[0]
    if package in UNFAITHFUL:
        lacks(f"import {name}")
    if package in sys.stdlib_module_names - NOT_PRELOADED:
        # The program meets the same error itself, if it gets that far.
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def begin() -> None:
    for name, fd, mode, buffering in (("stdin", 0, "r", -1), ("stdout", 1, "w", -1), ("stderr", 2, "w", 1)):
        stream = open(fd, mode, buffering, encoding="utf-8", newline="\n", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    if "random" in sys.modules:
        sys.modules["random"].seed()
    sys.modules["__main__"] = types.ModuleType("__main__")
    sys.monitoring.use_tool_id(sys.monitoring.PROFILER_ID, "euclid")
    sys.monitoring.register_callback(sys.monitoring.PROFILER_ID, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.set_events(sys.monitoring.PROFILER_ID, sys.monitoring.events.RAISE)


def show(error: BaseException) -> dict[str, object]:
    """Prints the traceback without our own frames, and gives the crash."""
    shown = traceback.TracebackException.from_exception(error)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename != __file__]
    write(2, "".join(shown.format()).encode(errors="replace"))
    lines = [frame.lineno for frame in reversed(shown.stack) if frame.filename == NAME and frame.lineno]
    is_ours = isinstance(error, RecursionError) and "Stack overflow" in str(error)
    cause = "".join(shown.format_exception_only()).splitlines()[0]
    return {"kind": "full-stack" if is_ours else "own", "lines": lines, "cause": cause}


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()


def run() -> NoReturn:
    begin()
    names: dict[str, Any] = vars(sys.modules["__main__"])
    names["__file__"] = PATH
    code, crash = 0, None
    try:
        exec(compile(source, NAME, "exec", dont_inherit=True), names)
    except SystemExit as wish:
        if wish.code is None or isinstance(wish.code, int):
            code = wish.code or 0
        else:
            code = 1
            print(wish.code, file=sys.stderr)
    except BaseException as error:
        code, crash = 1, show(error)
    atexit._run_exitfuncs()
    flush()
    # Files that the program left open are flushed as they are dropped.
    names.clear()
    sys.stdout = sys.__stdout__
    gc.collect()
    flush()
    exit_at_once(code, crash)


def run_under(script: str) -> None:
    """Runs one of our own scripts, which takes the program as its argument."""
    begin()
    sys.monitoring.set_events(sys.monitoring.PROFILER_ID, 0)
    sys.argv = [script, PATH]
    sys.path.insert(0, OURS)
    with open(f"{OURS}/{script}", encoding="utf-8") as file:
        exec(compile(file.read(), script, "exec"), vars(sys.modules["__main__"]))


# The cache that is written in C recurs on the browser's small stack. Its twin in Python does not.
del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
importlib.reload(functools)
