"""Time and peak memory at one and ten times a size, and each command from start to end.

Every measurement has a process of its own, so that its peak is its own. It needs a Unix.
"""

import contextlib
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import numpy as np

from pyport.crosscheck import Pair
from pyport.crosscheck.original import _octave
from tests.benchmarks.timing import duration

FILES = {
    "same.m": "function x = same(x)\nend\n",
    "same.py": "def same(x):\n    return x\n",
    "fill.m": "function x = fill(n, slip)\nx = zeros(1, n);\nfor i = 1:n\n  x(i) = i / 7;\nend\n",
    "fill.py": (
        "import numpy as np\n"
        "def fill(n, slip):\n"
        "    x = np.zeros(n)\n"
        "    for i in range(n):\n"
        "        x[i] = (i + 1) / (7 + (i + 1 == slip))\n"
        "    return x\n"
    ),
}
COMMANDS = (
    "--help",
    "check same.m same.py --args 1",
    "check fill.m fill.py --args 10,5",
    "record fill.m --args 10,5 -o case.mat",
    "check fill.m fill.py --case case.mat",
    "page fill.m fill.py --args 10,5 -o pair.html",
    "run",
    "check",
    "page -o lesson.html",
    "train",
)


def agreeing(make):
    def prepare(size):
        value = make(size)
        return lambda: Pair("same.m", "same.py").assert_agrees(value)

    return prepare


def located(report, loop_pass):
    assert report.divergence.loop_pass == loop_pass


def agreeing_in_lockstep(size):
    def work():
        report = Pair("fill.m", "fill.py").check(size, 0, lockstep=True)
        assert report.assignments == (size + 1, size + 1)

    return work


def locating(faulty):
    return lambda n: lambda: located(Pair("fill.m", "fill.py").check(n, faulty(n)), faulty(n))


def recording(size):
    return lambda: Pair("fill.m", "fill.py").record(f"{size}.mat", size, size)


def replaying(size):
    return lambda: located(Pair("fill.m", "fill.py").check_case(f"{size}.mat"), size)


def paging(size):
    from pyport.page.render import render
    from pyport.page.view import view_of

    return lambda: render(view_of(Pair("fill.m", "fill.py").live(size, size)), ".html")


WORK = {
    "check a matrix of n elements": (agreeing(lambda n: np.ones((1000, n // 1000))), 1_000_000),
    "check a struct of n fields": (agreeing(lambda n: {f"f{i}": i / 3 for i in range(n)}), 3000),
    "check a list of n structs": (agreeing(lambda n: [{"a": 0.5, "b": "text"}] * n), 3000),
    "check n small arrays": (agreeing(lambda n: [np.ones(2 + i % 5) for i in range(n)]), 10_000),
    "lockstep of n assignments that agree": (agreeing_in_lockstep, 100_000),
    "locate a fault in the 2nd of n assignments": (locating(lambda n: 2), 100_000),
    "locate a fault in the last of them": (locating(lambda n: n), 10_000),
    "record n assignments": (recording, 10_000),
    "replay them, and locate the fault": (replaying, 10_000),
    "write their page": (paging, 10_000),
}


def measure(name, size):
    work = WORK[name][0](size)
    Pair("same.m", "same.py").check(1)
    seconds = timeit.timeit(work, number=1, setup="import gc; gc.enable()")
    _octave.close()  # a child's peak is known only once it has ended
    unit = 1e6 if sys.platform == "darwin" else 1e3
    peaks = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return seconds, *(resource.getrusage(who).ru_maxrss / unit for who in peaks)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text)
        print("\n| Work | n | Time | At 10 n | Peak MB, Python and Octave | At 10 n |")
        print("| --- " * 6 + "|")
        for name, (_, size) in WORK.items():
            runs = [_in_own_process(folder, name, n) for n in (size, 10 * size)]
            cells = [duration(seconds) for seconds, _, _ in runs]
            cells += [f"{python:.0f}, {octave:.0f}" for _, python, octave in runs]
            print(f"| {name} | {size:,} | {' | '.join(cells)} |", flush=True)
        print("\n| Command | Time |\n| --- | --- |")
        for command in COMMANDS:
            seconds = statistics.median(_seconds(folder, command) for _ in range(3))
            print(f"| `pyport {command}` | {duration(seconds)} |", flush=True)


def _in_own_process(folder, name, size):
    command = [sys.executable, "-m", __spec__.name, folder, name, str(size)]
    return json.loads(subprocess.check_output(command))


def _seconds(folder, command):
    start = time.perf_counter()
    ended = subprocess.run(
        [sys.executable, "-m", "pyport", *command.split()], cwd=folder, capture_output=True
    )
    assert ended.returncode in (0, 1), ended.stderr
    return time.perf_counter() - start


if __name__ == "__main__":
    with contextlib.chdir(sys.argv[1]):
        print(json.dumps(measure(sys.argv[2], int(sys.argv[3]))))
