"""Recorded cases, and those that someone saved from MATLAB."""

import shlex
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat, savemat

from pyport.cli import main
from pyport.crosscheck import CouldNotRun, Octave, Pair, matfile
from pyport.crosscheck.source import read_source

X = np.array([0.3, 1.7, 2.9])
MATLAB = "function [x, y] = f(x, n)\ny = triple(x(1:n));\nx = x + 1;\nend\n"
PYTHON = "def f(x, n):\n    y = 3 * x[:n]\n    x = x + 1\n    return x, y"
BY_HAND = {"x": X, "n": 2.0, "x_out": X + 1, "y": 3 * X[:2]}


@pytest.fixture
def pair(pair_of, write):
    write("triple.m", "function z = triple(v)\nz = 3 * v;\nend\n")
    return pair_of(MATLAB, PYTHON)


@pytest.fixture
def case(pair, tmp_path):
    pair.record(tmp_path / "case.mat", X, 2)
    return tmp_path / "case.mat"


def test_a_case_is_a_plain_mat_file_named_by_the_signature(case):
    variables = loadmat(case, simplify_cells=True)
    assert {name for name in variables if name[0] != "_"} == {*BY_HAND, "pyport"}
    for name, value in BY_HAND.items():
        np.testing.assert_array_equal(variables[name], value)
    assert variables["pyport"]["format_version"] == 1
    assert variables["pyport"]["engine"].startswith("GNU Octave")


def test_recording_again_gives_the_same_bytes(pair, case):
    before = case.read_bytes()
    pair.record_again(case)
    assert case.read_bytes() == before


@pytest.mark.parametrize("changed", ["f.m", "triple.m"])
def test_a_stale_case_fails_with_the_command_that_mends_it(pair, case, changed):
    source, before = case.with_name(changed), case.read_bytes()
    source.write_bytes(b"\xef\xbb\xbf" + source.read_bytes().replace(b"\n", b"\r\n"))
    assert pair.check_case(case).agrees

    source.write_bytes(source.read_bytes().replace(b";", b" + 1;", 1))
    with pytest.raises(CouldNotRun, match="stale") as stale:
        pair.check_case(case)
    assert case.read_bytes() == before
    assert main(shlex.split(str(stale.value).splitlines()[-1])[1:]) == 0
    assert pair.check_case(case).verdict == "differs"


def test_an_interrupted_recording_leaves_the_old_file(pair, case, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = {path: path.read_bytes() for path in case.parent.glob("*.mat")}
    listed = set(case.parent.iterdir())
    monkeypatch.setattr("os.replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        pair.record(case, 2 * X, 1)
    assert {path: path.read_bytes() for path in before} == before
    assert set(case.parent.iterdir()) == listed


def test_the_port_gets_its_arguments_as_they_were_given(write, tmp_path):
    seen = []
    pair = Pair(
        write("g.m", "function y = g(varargin)\ny = 1;\nend"), lambda *a: seen.append(a) or 1
    )
    args = (3, 3.0, True, "é", [1, 2], (1.5, "a"), X, X[:, None], np.arange(3), {"k": [X, 2]})
    pair.record(tmp_path / "case.mat", *args)
    pair.assert_cases(tmp_path)
    assert repr(seen[-1]) == repr(args)


@pytest.mark.parametrize("version", ["-v6", "-v7"])
def test_one_save_makes_a_case(pair, pair_of, write, tmp_path, version):
    script = f"x = [0.3 1.7 2.9]; n = 2; [x_out, y] = f(x, n); save('{version}', 'hand.mat');"
    with Octave() as octave:
        octave.call(write("make_case.m", script))
    assert pair.check_case(tmp_path / "hand.mat").verdict == "identical"
    report = pair_of(MATLAB, PYTHON.replace("3 *", "2 *")).check_case(tmp_path / "hand.mat")
    assert (report.verdict, report.output.element) == ("differs", "y(1)")
    with pytest.raises(CouldNotRun, match="not recorded by pyport"):
        pair.record_again(tmp_path / "hand.mat")


@pytest.mark.parametrize(("arrays", "forms"), [("1d", [(3,), int]), ("2d", [(1, 3), (1, 1)])])
def test_the_form_of_hand_saved_values_has_a_switch(pair_of, tmp_path, arrays, forms):
    savemat(tmp_path / "hand.mat", BY_HAND)
    args = pair_of(MATLAB, PYTHON, arrays=arrays).recorded(tmp_path / "hand.mat").args
    assert [getattr(arg, "shape", type(arg)) for arg in args] == forms


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda good: b"MATLAB 7.3 MAT-file" + good[19:], "v7.3.*-v7"),
        (lambda good: b"# Created by Octave 7.3.0\n# name: x\n", "text.*-v7"),
        (lambda good: good[:-20], "truncated"),
        (lambda good: good[:100], "truncated"),
        (lambda good: b"", "truncated"),
        (lambda good: good[:128], "lacks x, n, x_out, y: make it with save"),
    ],
)
def test_a_bad_file_gets_advice(pair, tmp_path, spoil, advice):
    path = tmp_path / "hand.mat"
    matfile.write(path, BY_HAND)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(CouldNotRun, match=advice):
        pair.check_case(path)


def test_files_are_read_in_a_fixed_order(write):
    """It numbers the sites of a trace, so a set's order would make each recording differ."""
    names = list("bcdefgh")
    for name in names:
        write(f"{name}.m", f"function {name}()\nend")
    source = read_source(write("z.m", "; ".join(names)))
    assert [path.stem for path in source.files] == ["z", *names]


def test_a_declaration_that_the_check_lacks_is_named(pair, pair_of, tmp_path):
    pair_of(MATLAB, PYTHON, zero_based="n").record(tmp_path / "case.mat", X, 1)
    assert "not here: n" in str(pair.check_case(tmp_path / "case.mat"))


def test_a_later_format_is_refused(pair, tmp_path):
    matfile.write(tmp_path / "new.mat", {"pyport": {"format_version": 2}})
    with pytest.raises(CouldNotRun, match="upgrade pyport"):
        pair.check_case(tmp_path / "new.mat")


def test_a_case_of_format_1_still_opens_whole():
    """format_1/case.mat stands for what users have stored. Never record it again."""
    folder = Path(__file__).with_name("format_1")
    good, bad = (Pair(folder / "orbit.m", f"{folder}/orbit.py:{n}") for n in ("good", "bad"))
    assert good.check_case(folder / "case.mat").verdict == "rounding"
    found = bad.check_case(folder / "case.mat").divergence
    assert (found.m_line, found.loop_pass) == (5, 91)
