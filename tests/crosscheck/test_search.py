"""The search from one example, and its strategy."""

import numpy as np
import pytest
from hypothesis import given, settings

from pyport.crosscheck import CouldNotRun, like
from pyport.crosscheck.literals import as_python
from tests.benchmarks.search import HARMLESS
from tests.crosscheck.samples import arguments, expected, pair

X = np.array([0.3, 1.7, 2.9])


@pytest.mark.parametrize("name", HARMLESS)
def test_it_finds_the_fault_from_a_harmless_example(name):
    faulty = pair(name, "bad")
    assert faulty.check(*HARMLESS[name]).agrees
    found = faulty.search(*HARMLESS[name], examples=500)
    assert (found.report.verdict, found.report.divergence.m_line) == (
        "differs",
        expected(name)["m_line"],
    )
    assert pair(name, "good").check(*found.args).agrees


@pytest.mark.parametrize("name", ["02_adc_model", "14_top_bids", "26_clock_jitter"])
def test_it_finds_none_in_a_right_port(name):
    found = pair(name, "good").search(*arguments(name), examples=80)
    assert found, found.report
    assert sum(found.counts.values()) == 80


def test_a_seed_gives_the_same_search(pair_of):
    wrong = pair_of("function y = f(x)\ny = fix(x);\nend", "def f(x): return np.floor(x)")
    first, second = (wrong.search(X, seed=3) for _ in range(2))
    assert (first.counts, repr(first.args)) == (second.counts, repr(second.args))
    assert first.args[0].size == 1


def test_inputs_that_octave_rejects_are_set_aside_but_not_most(pair_of):
    matlab = "function y = f(x)\nif {}, error('no'); end\ny = x;\nend"
    found = pair_of(matlab.format("numel(x) == 1"), "def f(x): return x").search(X, examples=60)
    assert found and found.counts["rejected by Octave"]
    with pytest.raises(CouldNotRun, match="could not run most"):
        pair_of(matlab.format("sum(x) ~= 4.9 || numel(x) ~= 3"), "def f(x): return x").search(X)


def test_inputs_that_octave_cannot_finish_are_set_aside(pair_of, monkeypatch):
    monkeypatch.setattr("pyport.crosscheck.search._LEAST_SECONDS", 0.5)
    monkeypatch.setattr("pyport.crosscheck.search._PATIENCE", 0)
    matlab = "function y = f(n)\nwhile n == 2, end\ny = n;\nend"
    found = pair_of(matlab, "def f(n): return n").search(3, examples=50)
    assert found and found.counts["unfinished in Octave"]


@settings(max_examples=60)
@given(like(np.ones((4, 3)), X, 4, 7, "mode", {"on": True, "c": X * 1j}, X.astype("f4"), [1, 2, 5]))
def test_variations_keep_what_ties_the_example_together(args):
    matrix, vector, rows, count, text, options, single, listed = args
    assert matrix.shape == (rows, len(vector))
    assert len(vector) == len(options["c"]) == len(single) == len(listed)
    assert type(count) is int and count > 0
    assert (text, type(options["on"]), single.dtype) == ("mode", bool, np.float32)
    assert repr(eval(as_python(args), {"np": np})) == repr(args)
