"""pyport in someone else's test suite."""

import subprocess
import sys

import pytest

TESTS = """
import numpy as np
import pytest
from hypothesis import given, settings
from pyport.crosscheck import Pair, like

pair = Pair("f.m", "f.py")

@pytest.mark.parametrize("x", [1.5, -2.5])
def test_recorded(recorded, x):
    recorded(pair, x)

@settings(max_examples=5, database=None, deadline=None)
@given(like(np.array([1.5, 2.0])))
def test_live(args):
    pair.assert_agrees(*args)
"""


@pytest.mark.usefixtures("needs_octave")
def test_record_once_then_test_without_octave(pytester, monkeypatch):
    def run(*flags):
        return pytester.runpytest_subprocess("-p", "no:cacheprovider", *flags)

    pytester.makefile(".m", f="function y = f(x)\na = x * 3;\ny = a + 1;\nend")
    pytester.makepyfile(f="def f(x):\n    a = x * 3\n    return a + 1", test_f=TESTS)
    run("--pyport-record").assert_outcomes(passed=3)
    assert len(list(pytester.path.glob("cases/test_f/*.mat"))) == 2

    monkeypatch.setenv("OCTAVE_EXECUTABLE", "absent")
    result = run()
    result.assert_outcomes(passed=2, skipped=1)
    result.stdout.fnmatch_lines(["Skipped 1 *apt install octave*"])

    pytester.makepyfile(f="def f(x):\n    a = x * 2.0\n    return a + 1")
    pytester.makepyfile(test_f=TESTS.replace("-2.5", "-3.5"))
    result = run("--pyport-require-octave")
    result.assert_outcomes(failed=3)
    result.stdout.fnmatch_lines(["*f.m:2*a = x * 3", "*no case*", "*pytest --pyport-record*"])
    result.stdout.no_fnmatch_line("*crosscheck/*.py*")


def test_being_installed_loads_nothing_slow():
    code = "import sys, pytest; known = set(sys.modules); "
    code += "import pyport.crosscheck.pytest_plugin; print(*set(sys.modules) - known)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"pyport"}
