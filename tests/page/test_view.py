from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csc_array

from pyport.cli import main
from pyport.crosscheck.values import cell
from pyport.page.excerpts import Excerpt, excerpts
from pyport.page.readings import State
from pyport.page.render import render
from pyport.page.statements import split
from pyport.page.view import view_of

SUM_M = "function s = f(n)\ns = 0;\nfor k = 1:n\n  s = s + k / 8;\nend\nend\n"
SUM_PY = """
def f(n):
    s = 0.0
    for k in range(1, n + 1):
        s = s + k / 8 + (k == 1234)
    return s
"""


def paired(view):
    return [
        (row.m and row.m.code, row.py and row.py.code)
        for listing in view.listings
        for row in listing.rows
    ]


def test_a_long_loop_keeps_its_ends_and_its_fault_within_the_budget(pair_of):
    view = view_of(pair_of(SUM_M, SUM_PY).live(1500), budget=5000)
    assert (view.total, view.opening) == (1500, 1234)
    assert {1, 2, 1233, 1234, 1235, 1500} <= set(view.passes)
    assert len(view.passes) < 200 and max(np.diff(view.passes)) < 50
    (track,) = view.divergent.tracks
    for number, reading in zip(view.passes, track.readings, strict=True):
        assert float(reading.octave.numbers) == number * (number + 1) / 16
        assert float(reading.python.numbers) == number * (number + 1) / 16 + (number >= 1234)
        assert reading.state is (State.AGREES if number < 1234 else State.DIFFERS)


def test_a_helper_goes_beside_its_own_file_and_shows_the_faulty_call(pair_of, write):
    write("half.m", "function y = half(x)\ny = x / 2;\nend\n")
    pair = pair_of(
        "function s = f(x)\na = half(x);\nb = half(a);\ns = half(b);\nend\n",
        """
        def half(x):
            renamed = x / 2 + (x == 5.5)
            return renamed

        def f(x):
            first = half(x)
            second = half(first)
            s = half(second)
            return s
        """,
    )
    view = view_of(pair.live(11.0))
    assert [listing.file.name for listing in view.listings] == ["f.m", "half.m"]
    assert ("a = half(x);", "first = half(x)") in paired(view)
    assert view.listings[1].rows[0].py.code == "def half(x):"
    (reading,) = view.divergent.tracks[0].readings
    assert (reading.run, reading.octave.numbers, reading.python.numbers) == (2, "2.75", "3.75")


def test_a_fault_that_shows_only_in_the_whole_array_is_shown_there(pair_of):
    pair = pair_of(
        "function y = f(x)\ny = zeros(1, 2);\ny(2) = x;\nend\n",
        "def f(x):\n    y = np.zeros(2, int)\n    y[1] = x\n    return y\n",
    )
    readings = [track.readings[0] for track in view_of(pair.live(2.5)).divergent.tracks]
    assert [(r.octave.numbers, r.python.numbers) for r in readings] == [
        ("2.5", "2.5"),
        ("0 2.5", "0 2"),
    ]


def test_without_a_trace_it_shows_both_sources_and_the_reason(pair_of):
    view = view_of(
        pair_of("function y = f(x)\ny = x;\ny += 1;\nend\n", "f = lambda x: x").live(1.0)
    )
    page = render(view, ".html").decode()
    assert "There are no values to show: f.m is not plain MATLAB" in page
    assert {"y += 1;", "f = lambda x: x"} <= {code for row in paired(view) for code in row}


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_a_port_that_raises_leaves_no_folder_in_the_page(pair_of, tmp_path, suffix):
    view = view_of(pair_of(SUM_M, SUM_PY.replace("/ 8", "/ (k - 2)")).live(3))
    page = render(view, suffix).decode()
    assert "ZeroDivisionError" in page and "at f.py:5" in page
    assert tmp_path.name not in page


def test_markdown_keeps_code_inside_its_cell(pair_of):
    pair = pair_of(
        "function y = f(x)\ny = x | 0; % `<b>``\xe9\nend\n".encode("latin-1"), "f = bool"
    )
    page = render(view_of(pair.live(1.0)), ".md").decode()
    assert "| ``` y = x \\| 0; % `<b>``\N{REPLACEMENT CHARACTER} ```<br>`end` |" in page


def test_a_large_array_is_cut_down_to_where_it_differs_most():
    expected = np.ones((1000, 1000))
    actual = expected.copy()
    actual[3, 3], actual[700, 999] = 1 + 2**-52, 1 + 2**-50
    ours, theirs, ulps = excerpts(expected, actual)
    assert ours == Excerpt("(700:703, 997:1000) of 1000x1000", ";".join(["1 1 1 1"] * 4))
    assert theirs.numbers.split(";")[1] == f"1 1 1 {1 + 2**-50}"
    assert ulps == 4


@pytest.mark.parametrize(
    ("expected", "actual", "shown"),
    [
        (np.array([[1 + 2j]]), 1 + 2j, ("", "1+2j")),
        (np.array([[np.nan, -np.inf]]), [np.nan, -np.inf], ("", "nan -inf")),
        (np.zeros((0, 3)), np.zeros((0, 3)), ("empty, 0x3 float64", "")),
        (np.zeros((1, 1, 2)), np.array([[[0, 5.0]]]), ("(1, 1, 2) of 1x1x2", "5")),
        ({"a": cell([np.ones((1, 1))])}, {"a": [2.0]}, (".a{1}", "2")),
        (csc_array(np.eye(2)), 3 * np.eye(2), ("stored entries", "3 3 0")),
        (np.ones((2, 2)), np.ones(3), ("1-D, 3 of float64", "1 1 1")),
        (np.ones((1, 1)), np, ("module", "")),
        ("text", "x" * 1000, ("'" + "x" * 119, "")),
    ],
)
def test_every_kind_of_value_has_an_excerpt(expected, actual, shown):
    assert excerpts(expected, actual)[1] == shown


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("f.m", "clc\na = [1 2 % )\n3 4]';\nb = a' + ...\n1;\nend\n", [[1], [2, 3], [4, 5, 6]]),
        ("f.m", "a = c{1}';\nb = a ';\nc = 1 + ... (\n2;\nd = c';", [[1], [2], [3, 4], [5]]),
        ("f.m", "%{\nx = (\n%}\ny = '(';\nz = 1;", [[4], [5]]),
        (
            "f.py",
            'import os\na = f(\n1)\nb = """\n(\n"""\nc = 1 + \\\n2',
            [[2, 3], [4, 5, 6], [7, 8]],
        ),
    ],
)
def test_a_statement_may_span_lines(name, text, lines):
    assert [[line.number for line in s.lines] for s in split(Path(name), text)] == lines


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["-o", "f.py"], "must end in .html or .md"),
        (["-o", "README.md"], "would overwrite"),
        (["--args", "1", "-o", "new.html"], "need a pair"),
        (["f.m", "-o", "new.html"], "give both"),
        (["-o", "folder.html"], "cannot write"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(
    arguments, complaint, write, tmp_path, monkeypatch, capsys
):
    files = [write(name, "mine") for name in ("f.m", "f.py", "README.md", "folder.html/inside")]
    monkeypatch.chdir(tmp_path)
    assert main(["page", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert {file.read_text() for file in files} == {"mine"}
    assert not (tmp_path / "new.html").exists()


@pytest.mark.usefixtures("needs_octave")
@pytest.mark.parametrize("name", ["f.html", "f.md"])
def test_it_replaces_its_own_page(write, tmp_path, name):
    pair, page = [str(write("f.m", SUM_M)), str(write("f.py", SUM_PY))], tmp_path / name
    assert main(["page", *pair, "--args", "2", "-o", str(page)]) == 0
    write("f.py", SUM_PY.replace("1234", "4321"))
    assert main(["page", *pair, "--args", "2", "-o", str(page)]) == 0
    assert "4321" in page.read_text(encoding="utf-8")
