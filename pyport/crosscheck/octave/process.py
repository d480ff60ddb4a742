"""One Octave process: a request goes in as a MAT-file, and a reply comes back as one."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Mapping
from pathlib import Path

from pyport.crosscheck import limits
from pyport.crosscheck.errors import INSTALL_OCTAVE, OctaveError, OctaveNotFound, OctaveTimeout
from pyport.crosscheck.octave.shims import SHIMS
from pyport.crosscheck.values import Value
from pyport.crosscheck.watchdog import Deadline

_HERE = Path(__file__).parent
# Paths go through the environment, so that no character in them can be read as code.
_START = (
    "warning('off', 'Octave:shadowed-function');"
    "addpath(getenv('PYPORT_SERVER'), getenv('PYPORT_CODE')); pyport_serve"
)


def find_octave() -> str:
    chosen = os.environ.get("OCTAVE_EXECUTABLE")
    if found := shutil.which(chosen or "octave-cli"):
        return os.path.abspath(found)
    problem = f"OCTAVE_EXECUTABLE is {chosen}, which is no program" if chosen else "no Octave found"
    raise OctaveNotFound(f"{problem}: {INSTALL_OCTAVE}")


class Process:
    def __init__(self) -> None:
        executable = find_octave()
        self._mark = os.urandom(16).hex().encode()
        self.folder = Path(tempfile.mkdtemp(prefix="pyport-"))
        # Sessions of their own keep Ctrl-C from both: the janitor must outlive us.
        self._janitor = subprocess.Popen(
            [sys.executable, "-I", "-S", _HERE / "janitor.py", self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        self._children = [self._janitor]
        self.stop = weakref.finalize(self, _stop, self._children)
        _living.add(self)
        self.code_folder = self.folder / "code"
        self.code_folder.mkdir()
        self.add_code({name: code.encode() for name, code in SHIMS.items()})
        self._errors = self.folder / "stderr"
        with self._errors.open("ab") as errors:
            try:
                self._octave = subprocess.Popen(
                    [executable, "--norc", "--quiet", "--no-history", "--eval", _START],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    bufsize=0,
                    cwd=self.code_folder,
                    env=self._environment(executable),
                    start_new_session=True,
                )
            except OSError as error:
                self.stop()
                raise OctaveNotFound(f"cannot start {executable}: {error.strerror}") from None
        self._children.append(self._octave)
        self.pid = self._octave.pid
        _tell(self._janitor, b"%d\n" % self.pid)

    def _environment(self, executable: str) -> dict[str, str]:
        environment = dict(
            os.environ,
            PYPORT_SERVER=str(_HERE / "m"),
            PYPORT_CODE=str(self.code_folder),
            PYPORT_FOLDER=str(self.folder),
            PYPORT_MARK=self._mark.decode(),
            TMPDIR=str(self.folder),
        )
        prefix = Path(executable).resolve().parent.parent
        if (prefix / "conda-meta").is_dir():  # conda's build finds its library only when activated
            environment.setdefault("OCTAVE_HOME", str(prefix))
        return environment

    @property
    def alive(self) -> bool:
        return self.stop.alive and self._octave.poll() is None

    def add_code(self, functions: Mapping[str, bytes]) -> None:
        for name, code in functions.items():
            (self.code_folder / f"{name}.m").write_bytes(code)

    def exchange(self, request: Mapping[str, Value], timeout: float) -> tuple[Value, bytes]:
        """Octave's reply, and what it printed. After any failure, this process is gone."""
        from pyport.crosscheck import matfile  # scipy loads while Octave starts

        request_file, reply_file = f"{self.folder}/request.mat", f"{self.folder}/reply.mat"
        try:
            with open(request_file, "wb") as file:
                matfile.dump(file, request)
            with Deadline(timeout, lambda: _tell(self._janitor, b"!")) as deadline:
                _tell(self._octave, b"!")
                printed = self._read_to_mark()
            if deadline.expired:
                raise OctaveTimeout(f"Octave did not finish in {timeout:g} s (see `timeout`)")
            if printed is None:
                last_words = self._errors.read_bytes()[-500:].decode(errors="replace").strip()
                raise OctaveError(f"Octave died during the call. {last_words}".strip())
            with open(reply_file, "rb") as file:
                reply = matfile.load(file)
            os.unlink(request_file)
            os.unlink(reply_file)
            if self._errors.stat().st_size:
                os.truncate(self._errors, 0)
        except BaseException:  # Ctrl-C too: a late reply must never answer the next request
            self.stop()
            raise
        return reply, printed

    def _read_to_mark(self) -> bytes | None:
        assert self._octave.stdout
        printed = bytearray()
        while chunk := self._octave.stdout.read(65536):
            printed += chunk
            end = printed.find(self._mark, max(0, len(printed) - len(chunk) - len(self._mark)))
            if end >= 0:
                return bytes(printed[:end])
            if len(printed) > limits.PRINTED_BYTES:
                raise OctaveError(f"the code printed over {limits.PRINTED_BYTES // 10**6} MB")
        return None

    def disown(self) -> None:
        """In a forked child: this Octave is the parent's, and our copy of the pipes must close."""
        self.stop.detach()
        for child in self._children:
            _close_pipes(child)
            child.returncode = 0


def _tell(child: subprocess.Popen[bytes], message: bytes) -> None:
    assert child.stdin
    with contextlib.suppress(OSError, ValueError):  # it has ended, which reading will show
        child.stdin.write(message)


def _close_pipes(child: subprocess.Popen[bytes]) -> None:
    for pipe in filter(None, (child.stdin, child.stdout)):
        pipe.close()


def _stop(children: list[subprocess.Popen[bytes]]) -> None:
    for child in children:  # the janitor first: it ends Octave
        _close_pipes(child)
        child.wait()


def _disown_all() -> None:
    for process in _living:
        process.disown()


_living: weakref.WeakSet[Process] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
