"""`make soak`: 100,000 calls on one Octave, then 100 kills of Octave at random moments."""

import contextlib
import os
import random
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil

from pyport.crosscheck import Octave, OctaveError, OctaveTimeout

CALLS, KILLS = 100_000, 100
FLAT_MB = 5


def own_octaves():
    return [child for child in psutil.Process().children() if "octave" in child.name()]


def call_and_check(octave, function, number, size=3):
    assert (octave.call(function, np.full((1, size), float(number))) == 2 * number).all()


def many_calls(octave, function, folder):
    def state():
        sizes = [process.memory_info().rss / 1e6 for process in (psutil.Process(), *own_octaves())]
        return np.array(sizes), set(folder.rglob("*"))

    for number in range(CALLS):
        call_and_check(octave, function, number)
        if number == 1000:
            early, files = state()
    late, files_left = state()
    print(f"{CALLS:,} calls: Python and Octave went from {early.round()} to {late.round()} MB")
    assert (late - early).max() < FLAT_MB and files_left == files


def kills(octave, function):
    moments, outcomes = random.Random(0), Counter()

    def kill():
        for process in own_octaves():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
                outcomes["kills"] += 1

    while outcomes["kills"] < KILLS:
        killer = threading.Timer(moments.uniform(0, 0.5), kill)  # also while Octave starts
        killer.start()
        while killer.is_alive():
            try:
                size = moments.choice((3, 3, 300_000))
                call_and_check(octave, function, outcomes.total(), size)
                outcomes["right answers"] += 1
            except OctaveError as error:
                assert not isinstance(error, OctaveTimeout), "it hung"
                outcomes["errors"] += 1
    print(", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.items()))
    assert outcomes["errors"] <= outcomes["kills"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        start, folder = time.perf_counter(), Path(name)
        tempfile.tempdir = name
        function = folder / "twice.m"
        function.write_text("function y = twice(x)\ny = 2 * x;\nend\n")
        with Octave(timeout=30) as octave:
            many_calls(octave, function, folder)
            kills(octave, function)
        assert not psutil.Process().children(recursive=True)
        assert os.listdir(folder) == [function.name]
        print(f"No process or file is left, after {time.perf_counter() - start:.0f} s.")
