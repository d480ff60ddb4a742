"""A .m file and the files that it calls, as they are on disk now.

This reads words, not syntax, so that it also works on files that cannot be traced.
"""

import hashlib
import os
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pyport.crosscheck.errors import CouldNotRun

_BLOCK_COMMENT = re.compile(rb"^[ \t]*[%#]\{[ \t]*$.*?^[ \t]*[%#]\}[ \t]*$", re.M | re.S)
_COMMENT_LINE = re.compile(rb"^[ \t]*[%#].*", re.M)
_HEADER = re.compile(rb"\s*function\b\s*(?:(\[[^\]]*\]|\w+)\s*=\s*)?([\w.]+)[ \t]*(?:\(([^)]*)\))?")
RANDOM_FUNCTIONS = frozenset(
    "normrnd rand rande randg randi randn randp randperm sprand sprandn sprandsym unifrnd".split()
)
# With one of these, a file may call a function whose name it does not spell out.
_CALLS_BY_NAME = frozenset({"eval", "evalc", "evalin", "feval", "run", "source", "str2func"})


@dataclass(frozen=True)
class Signature:
    name: str
    inputs: tuple[str, ...]  # may end in "varargin"
    outputs: tuple[str, ...]  # may end in "varargout"

    def input_names(self, count: int) -> list[str]:
        return _spell_out(self.inputs, "varargin", count)

    def output_names(self, count: int | None = None) -> list[str]:
        """By default, every named output, or one of varargout if there is nothing else."""
        if count is None:
            count = len(self.outputs) - (self.outputs[1:][-1:] == ("varargout",))
        return _spell_out(self.outputs, "varargout", count)


def _spell_out(names: tuple[str, ...], rest: str, count: int) -> list[str]:
    named = [f"unused{i + 1}" if name == "~" else name for i, name in enumerate(names)]
    named = [name for name in named if name != rest]
    return (named + [f"{rest}{i + 1}" for i in range(count - len(named))])[:count]


@dataclass(frozen=True)
class Source:
    path: Path
    folders: tuple[Path, ...]  # its own, then the extra ones
    files: dict[Path, bytes]  # itself first; without BOM, with \n line ends
    names: frozenset[str]  # of all that could be called in those folders
    words: frozenset[str]

    @property
    def signature(self) -> Signature | None:
        """None for a script."""
        return _scan(self.files[self.path])[1]

    def digest(self) -> str:
        """The same on every machine, wherever the files are."""
        called = sorted(hashlib.sha256(code).digest() for code in self.files.values())
        return hashlib.sha256(b"".join([self.files[self.path], *called])).hexdigest()


def read_source(path: str | os.PathLike[str], paths: tuple[Path, ...] = ()) -> Source:
    entry = Path(os.path.abspath(path))
    if entry.suffix != ".m":
        raise CouldNotRun(f"{path} is not a .m file")
    folders = (entry.parent, *paths)
    try:
        files = {entry: _read(entry)}
        callable_files = _index(folders)
        words: frozenset[str] = frozenset()
        waiting = [entry]
        while waiting:
            caller = waiting.pop()
            found = _scan(files[caller])[0]
            words |= found
            if "addpath" in found:
                callable_files = _index(_added_folders(caller, files[caller])) | callable_files
            for name in callable_files.keys() if words & _CALLS_BY_NAME else words:
                for file in map(Path, callable_files.get(name, ())):
                    if file not in files:
                        files[file] = _read(file)
                        waiting.append(file)
    except OSError as error:
        raise CouldNotRun(f"cannot read {error.filename}: {error.strerror}") from None
    # The order numbers a trace's sites, and must not follow that of a set.
    files = {path: files[path] for path in (entry, *sorted(files))}
    return Source(entry, folders, files, frozenset(callable_files), words)


def _read(path: Path) -> bytes:
    code = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    if b"\0" in code[:200]:
        raise CouldNotRun(f"{path} is UTF-16 or binary, which Octave cannot run: save it as UTF-8")
    return code.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


@lru_cache(maxsize=4096)
def _scan(code: bytes) -> tuple[frozenset[str], Signature | None]:
    code = _COMMENT_LINE.sub(b"", _BLOCK_COMMENT.sub(b"", code))
    words = frozenset(word.decode() for word in re.findall(rb"[A-Za-z_]\w*", code))
    if header := _HEADER.match(re.sub(rb"\.\.\..*\n", b" ", code)):
        outputs, name, inputs = (part.decode("latin-1") for part in header.groups(b""))
        inputs = re.sub(r"=[^,]*", "", inputs)  # Octave's default values
        return words, Signature(name, _names(inputs), _names(outputs))
    if classdef := re.match(rb"\s*classdef\s*(?:\([^)]*\))?\s*(\w+)", code):
        return words, Signature(classdef[1].decode(), ("varargin",), ("varargout",))
    return words, None


def _names(listed: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+|~", listed))


def _index(folders: tuple[Path | str, ...]) -> dict[str, list[str]]:
    """For each callable name, the files behind it. The first folder wins, as in Octave."""
    index: dict[str, list[str]] = {}
    for folder in reversed(folders):
        entries = os.listdir(folder)
        for entry in entries:
            if entry.endswith(".m") and not entry.startswith("."):
                index[entry[:-2]] = [f"{folder}{os.sep}{entry}"]
            elif entry[0] in "+@":
                index[entry[1:]] = sorted(map(str, Path(folder, entry).rglob("*.m")))
        if "private" in entries and os.path.isdir(private := f"{folder}{os.sep}private"):
            index |= _index((private,))
    return index


def _added_folders(caller: Path, code: bytes) -> tuple[Path, ...]:
    """The folders that the file's own `addpath` calls name, relative to the file."""
    folders: list[Path] = []
    for call in re.findall(rb"addpath.*", code):
        parts = [os.fsdecode(part) for part in re.findall(rb"[^\s'\"(),;]+", call)[1:]]
        quoted = [os.fsdecode(part) for part in re.findall(rb"['\"]([^'\"]+)['\"]", call)]
        joined = os.sep.join(part for part in quoted if part != "fullpath")
        for part in {*parts, *quoted, joined}:
            if os.path.isdir(folder := os.path.normpath(caller.parent / part)):
                below = [top for top, _, _ in os.walk(folder)] if b"genpath" in call else [folder]
                folders += map(Path, below)
    return tuple(sorted(folders))
