"""Calls and checks against oct2py, and the article's port against Octave."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose

from pyport.bundled import matlab_ref
from pyport.crosscheck import Octave, Pair
from pyport.mypredict import mypredict
from pyport.sigmoid import sigmoid
from tests.benchmarks.timing import in_turn
from tests.examples import EXAMPLES

SIGMOID, MYPREDICT = matlab_ref() / "sigmoid.m", matlab_ref() / "mypredict.m"
ROW = np.array([[-0.82, 0.77, 0.11]])
ARTICLE = EXAMPLES["mypredict"]["example"]
# oct2py's fastest documented settings: no figures, no start-up file, and files in /dev/shm.
FASTEST = {"OCT2PY_BACKEND": "disable", "OCT2PY_LOAD_OCTAVERC": "false"}
FIRST_RESULT = (
    "from pyport.crosscheck import Octave; Octave().call(sys.argv[1], [1.0, 2, 3])",
    "from oct2py import octave; octave.feval(sys.argv[1], [1.0, 2, 3])",
)


def rows():
    """The work, the peer, our seconds and the peer's, and how many times as fast we aim to be."""
    os.environ.update(FASTEST)
    from oct2py import Oct2Py

    with Octave() as octave, Oct2Py() as peer, tempfile.TemporaryDirectory() as folder:
        echo = Path(folder, "there_and_back.m")
        echo.write_text("function x = there_and_back(x)\nend\n")
        peer.addpath(str(matlab_ref()), folder)
        yield from _calls(octave, peer, echo)
        yield from _checks(peer)
        yield from _article(octave)


def _calls(octave, peer, echo):
    times = in_turn(lambda: octave.call(SIGMOID, ROW), lambda: peer.feval("sigmoid", ROW), 15, 30)
    yield "one call, sigmoid of 1x3", "oct2py `feval`", *times, 10

    calls = [(ROW * k,) for k in range(1000)]
    times = in_turn(
        lambda: octave.call_many(SIGMOID, calls),
        lambda: [peer.feval("sigmoid", *call) for call in calls],
        3,
    )
    yield "1,000 such calls by `call_many`", "oct2py in a loop", *times, 100

    large = np.random.default_rng(0).normal(size=(1000, 1000))
    times = in_turn(lambda: octave.call(echo, large), lambda: peer.feval(echo.stem, large), 15, 3)
    yield "1000x1000 there and back", "oct2py `feval`", *times, 2

    for work, value in (
        ("a struct of 2,000 fields", {f"f{i}": i / 3 for i in range(2000)}),
        ("a cell of 2,000 small arrays", tuple(np.ones(2 + i % 5) for i in range(2000))),
    ):
        times = in_turn(partial(octave.call, echo, value), partial(peer.feval, echo.stem, value), 7)
        yield f"{work} there and back", "oct2py `feval`", *times, 2

    def process(code):
        command = [sys.executable, "-c", f"import sys; {code}", SIGMOID]
        return lambda: subprocess.run(command, check=True, capture_output=True)

    times = in_turn(*map(process, FIRST_RESULT), 7)
    yield "new process, import to first result", "oct2py", *times, 2


def _checks(peer):
    pair = Pair(SIGMOID, sigmoid)

    def by_peer(x):
        assert_allclose(sigmoid(x), peer.feval("sigmoid", x))

    times = in_turn(lambda: pair.assert_agrees(ROW), lambda: by_peer(ROW), 15, 30)
    yield "`pair.check`, agreeing", "oct2py and `assert_allclose`", *times, 8

    def property_test(check):
        @settings(max_examples=500, derandomize=True, database=None, deadline=None)
        @given(arrays(float, (1, 3), elements=st.floats(-50, 50)))
        def test(x):
            check(x)

        return test

    times = in_turn(property_test(pair.assert_agrees), property_test(by_peer), 3)
    yield "500 Hypothesis examples", "the same test on oct2py", *times, 4


def _article(octave):
    def plain():
        octave.call(MYPREDICT, *ARTICLE)

    pair = Pair(MYPREDICT, mypredict)
    times = in_turn(lambda: pair.check(*ARTICLE, lockstep=True), plain, 9)
    yield "lockstep check of the article's example", "its plain run in Octave", *times, 0.1
    times = in_turn(lambda: mypredict(*ARTICLE), plain, 15)
    yield "the port of mypredict", "Octave", *times, 3
