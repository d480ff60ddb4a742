"""Run a port: on copies of its arguments, silently, and not for ever."""

import contextlib
import copy
import ctypes
import io
import os
import runpy
import sys
import threading
import types
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pyport.crosscheck.errors import CouldNotRun
from pyport.crosscheck.watchdog import Deadline

Function = Callable[..., Any]
Port = Function | Path  # a function, or a script

# Ports run one at a time: their printing is caught, and their code swapped, process-wide.
ONE_AT_A_TIME = threading.RLock()
_imported_beside: set[str] = set()  # the modules that ports given by path have brought in


class PortTimeout(BaseException):
    """Not an Exception, so that the port's own `except` clauses let it through."""


@dataclass
class PortRun:
    result: Any
    args: Sequence[object]  # the copies that it was given, as it left them
    printed: str
    error: BaseException | None


def run_port(function: Function, args: Sequence[object], timeout: float) -> PortRun:
    copies = [copy.deepcopy(arg) for arg in args]
    result, printed = None, io.StringIO()
    error: BaseException | None = None
    thread = ctypes.c_ulong(threading.get_ident())

    def interrupt() -> None:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(PortTimeout))

    with ONE_AT_A_TIME, contextlib.redirect_stdout(printed), _no_warnings():
        try:
            with Deadline(timeout, interrupt):
                result = function(*copies)
        except (Exception, SystemExit, PortTimeout) as raised:
            error = raised
    return PortRun(result, copies, printed.getvalue(), error)


@contextlib.contextmanager
def _no_warnings() -> Iterator[None]:
    """Where warnings are errors, as under many test suites, one would count as a fault."""
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield


def script_function(path: Path, code: types.CodeType | None = None) -> Function:
    """A function that runs the script in its own folder, like Octave, and returns its variables."""

    def run() -> dict[str, object]:
        variables: dict[str, object] = {"__name__": "__main__", "__file__": str(path)}
        with _importing_beside(path), contextlib.chdir(path.parent):
            try:
                exec(code or compile(path.read_bytes(), path, "exec", dont_inherit=True), variables)
            except SystemExit as exit_:
                if exit_.code:
                    raise
        return variables

    return run


def load_port(spec: str | os.PathLike[str], name: str | None) -> Port:
    """The port that `FILE.py` or `FILE.py:function` names. `name` is the .m function's, if any."""
    file, _, chosen = os.fspath(spec).rpartition(":")
    if not chosen.isidentifier() or not file:
        file, chosen = os.fspath(spec), ""
    path = Path(os.path.abspath(file))
    if not path.is_file():
        raise CouldNotRun(f"cannot read {file}: no such file")
    while _imported_beside:  # they may have been edited, or belong to another port's folder
        sys.modules.pop(_imported_beside.pop(), None)
    if name is None and not chosen:
        return path
    sys.path.append(str(path.parent))  # stays, for imports inside its functions
    try:
        with _importing_beside(path), contextlib.redirect_stdout(io.StringIO()):
            defined = runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        raise CouldNotRun(f"cannot import {file}: {type(error).__name__}: {error}") from None
    own = [key for key, item in defined.items() if getattr(item, "__module__", "") == path.stem]
    for candidate in [chosen] if chosen else [name, path.stem, *(own if len(own) == 1 else ())]:
        if callable(function := defined.get(candidate or "")):
            found: Function = function
            return found
    raise CouldNotRun(
        f"{file} has no function {chosen or name}: "
        f"write {file}:NAME, with one of {', '.join(own) or 'its functions'}"
    )


@contextlib.contextmanager
def _importing_beside(path: Path) -> Iterator[None]:
    known, setting = set(sys.modules), sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # a .pyc would miss an edit made within the same second
    sys.path.insert(0, str(path.parent))
    try:
        yield
    finally:
        sys.path.remove(str(path.parent))
        sys.dont_write_bytecode = setting
        for name in sys.modules.keys() - known:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(str(path.parent / name.partition(".")[0])):
                _imported_beside.add(name)
