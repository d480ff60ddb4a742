"""`Octave`: call .m files, each call as if in a fresh Octave."""

import itertools
import os
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np

from pyport.crosscheck import limits
from pyport.crosscheck.errors import CouldNotRun, OctaveError
from pyport.crosscheck.octave.process import Process
from pyport.crosscheck.source import Source, read_source
from pyport.crosscheck.values import Value, cell, to_matlab

# Code with one of these words can leave something behind, and Octave is swept after it.
_LEAVES_STATE = frozenset(
    """addpath assignin cd chdir classdef eval evalc evalin feval fopen format global lasterr
    lastwarn output_precision path persistent rand rande randg randn randp rmpath rng run source
    str2func warning""".split()
)
# What these leave, only a new process is rid of.
_NEEDS_RESTART = frozenset(
    """atexit autoload classdef dbstop debug_on_error diary fftw lsode_options mlock pkg putenv
    quad_options restoredefaultpath setappdata setenv spparms svd_driver unsetenv""".split()
)


@dataclass(frozen=True)
class Probing:
    """Run probed copies in place of the source. pyport_run_probed.m reads the settings."""

    entry: str
    functions: Mapping[str, bytes]
    settings: dict[str, object]


@dataclass(frozen=True)
class Reply:
    outputs: np.ndarray  # a row per call; a script's one output is the struct of its variables
    printed: str
    drew_random: bool
    skipped: tuple[str, ...]  # plotting functions
    traces: list[Value]


@dataclass
class _Loaded:
    """What the running process has been told."""

    setup: tuple[object, ...] = ()
    names: frozenset[str] = frozenset()
    files: dict[Path, bytes] = field(default_factory=dict)
    probed: set[str] = field(default_factory=set)
    private: object = None


class Octave:
    """One long-lived Octave, started on first use. Safe to share between threads.

    >>> with Octave() as octave:
    ...     y = octave.call("matlab_ref/sigmoid.m", x)
    """

    def __init__(
        self, timeout: float = limits.TIMEOUT, paths: Iterable[str | os.PathLike[str]] = ()
    ) -> None:
        self.timeout = checked_timeout(timeout)
        self.paths = absolute_folders(paths)
        self.version = ""  # known after the first call
        self._lock = threading.RLock()
        self._process: Process | None = None
        self._loaded = _Loaded()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            if self._process:
                self._process.stop()
            self._process = None

    def call(
        self, path: str | os.PathLike[str], *args: object, nargout: int | None = None
    ) -> Value:
        """A function's output, a tuple if it has several, or a script's variables as a dict."""
        return self.call_many(path, [args], nargout=nargout)[0]

    def call_many(
        self,
        path: str | os.PathLike[str],
        calls: Iterable[Sequence[object]],
        nargout: int | None = None,
    ) -> list[Value]:
        """`call` for each tuple of arguments, in one round trip and under one timeout."""
        source = read_source(path, self.paths)
        if nargout is None:
            nargout = len(source.signature.output_names()) if source.signature else 1
        results = []
        batches = [list(alike) for _, alike in itertools.groupby(map(_arguments, calls), len)]
        if source.words & _NEEDS_RESTART:
            batches = [[call] for batch in batches for call in batch]
        for batch in batches:
            for outputs in self.run(source, batch, nargout).outputs.tolist():
                results.append(outputs[0] if nargout == 1 else tuple(outputs) or None)
        return results

    def run(
        self,
        source: Source,
        calls: Sequence[Sequence[Value]],
        nargout: int,
        timeout: float | None = None,
        probing: Probing | None = None,
    ) -> Reply:
        """Make calls that have equally many arguments, already in MATLAB's form."""
        if source.signature is None and calls[0]:
            raise CouldNotRun(f"{source.path.name} is a script, and takes no arguments")
        arguments = [argument for call in calls for argument in call]
        request: dict[str, Value] = {"calls": cell(arguments, (len(calls), len(calls[0])))}
        if probing:
            request["probing"] = to_matlab(probing.settings, "settings")
        with self._lock:
            # Octave remembers a private folder after it has left it.
            outdated = self._loaded.private not in (None, (source.folders, source.names))
            if outdated or not (self._process and self._process.alive):
                self.close()
                self._process, self._loaded = Process(), _Loaded()
            request |= self._setup(self._process, source, nargout, probing)
            try:
                reply, printed = self._process.exchange(request, timeout or self.timeout)
            finally:
                if source.words & _NEEDS_RESTART:
                    self.close()
            self.version = reply.get("version", self.version)
            if "failure" in reply:
                self._loaded.setup = ()  # it may have been the setup that failed
                raise _error(reply["failure"], source, len(calls))
        return Reply(
            reply["outputs"],
            printed.decode("utf-8", "surrogateescape").replace("\r\n", "\n"),
            "drew" in reply,
            tuple(reply["skipped"].flat) if "skipped" in reply else (),
            list(reply["traces"].flat) if probing else [],
        )

    def _setup(
        self, process: Process, source: Source, nargout: int, probing: Probing | None
    ) -> dict[str, Value]:
        """What Octave must be told first. Mostly nothing: finding code again takes it 4 ms."""
        loaded = self._loaded
        reload = source.names != loaded.names or any(
            loaded.files.get(path, code) != code for path, code in source.files.items()
        )
        if reload:
            loaded.names, loaded.files = source.names, {}
        loaded.files |= source.files
        if probing and probing.entry not in loaded.probed:
            process.add_code(probing.functions)
            loaded.probed.add(probing.entry)
            reload = True
        entry = process.code_folder / f"{probing.entry}.m" if probing else source.path
        is_script = source.signature is None
        sweep = is_script or bool(source.words & _LEAVES_STATE)
        setup = (entry, source.folders, nargout, sweep)
        if setup == loaded.setup and not reload:
            return {}
        loaded.setup = setup
        if (source.path.parent / "private").is_dir():
            loaded.private = source.folders, source.names
        definitions = ""
        if is_script and "function" in source.words:
            # MATLAB wants a script's functions at its end, and Octave before their first use.
            from pyport.crosscheck.matlab_syntax import local_functions

            code = probing.functions[probing.entry] if probing else source.files[source.path]
            process.add_code({"pyport_definitions": local_functions(source.path, code)})
            definitions = str(process.code_folder / "pyport_definitions.m")
        fields = {
            "folder": str(source.path.parent),
            "paths": os.pathsep.join(map(str, source.folders[1:])),
            "entry": str(entry) if is_script else entry.stem,
            "definitions": definitions,
            "flags": [is_script, sweep, reload, nargout],
        }
        return {"setup": to_matlab(fields, "setup")}


def _arguments(args: Sequence[object]) -> list[Value]:
    if not isinstance(args, tuple | list):
        raise CouldNotRun(f"call_many takes a tuple of arguments per call, not {type(args)}")
    return [to_matlab(arg, f"argument {i}") for i, arg in enumerate(args, 1)]


def _error(failure: dict[str, Value], source: Source, calls: int) -> OctaveError:
    message = f"Octave failed: {failure['message'].strip()}"
    undefined = re.match(r"'(\w+)' undefined", failure["message"])
    if undefined and source.signature and undefined[1] in source.signature.inputs:
        takes = ", ".join(source.signature.inputs)
        message += f". Was it left out? {source.signature.name} takes {takes}"
    elif failure["identifier"] == "Octave:undefined-function":
        message += (
            ". If that is a function, Octave does not have it: supply a .m file, "
            "for a toolbox function too, in a folder given as `--path` or `paths`"
        )
    if "arguments" in source.words and (undefined or "parse error" in message):
        message += ". Octave ignores the defaults in an `arguments` block, and cannot parse some"
    if calls > 1:
        message += f", in call {int(failure['call'].item())} of {calls}"
    own = {os.path.realpath(path): str(path) for path in source.files}
    for file, line in zip(failure["files"].flat, failure["lines"].flat, strict=True):
        if os.path.realpath(file) in own and line > 0:
            return OctaveError(message, own[os.path.realpath(file)], int(line))
    if place := re.search(r"near line (\d+)(?:, column \d+)? (?:of|in) file '?(.*\.m)", message):
        return OctaveError(message, place[2], int(place[1]))  # a parse error has no stack
    return OctaveError(message)


def checked_timeout(seconds: float) -> float:
    if not seconds > 0:
        raise CouldNotRun(f"the timeout must be a positive number of seconds, not {seconds}")
    return seconds


def absolute_folders(paths: Iterable[str | os.PathLike[str]]) -> tuple[Path, ...]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    return tuple(Path(os.path.abspath(path)) for path in listed)
