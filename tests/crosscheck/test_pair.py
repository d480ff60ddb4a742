"""Verdicts and lines on code as people write it. Line 1 of each port is `import numpy as np`."""

import json
import warnings

import numpy as np
import pytest

from pyport.crosscheck import CouldNotRun, OctaveError, Pair, matfile
from pyport.crosscheck.judge import judge

X = np.array([0.3, 1.7, 2.9, 4.1])
SCALE = "function y = f(x)\na = x * 3;\ny = a + 1;\nend\n"
WRONG_SCALE = "def f(x):\n    a = x * 2\n    y = a + 1\n    return y"


def where(report):
    found = report.divergence
    return report.verdict, found and found.m_line, found and found.py_line


def test_the_report_shows_lines_pass_element_and_values(pair_of):
    pair = pair_of(
        "function s = f(x)\ns = x;\nfor k = 1:5\n  s = s + min(k, 3) * x;\nend\nend",
        "def f(x):\n    s = x\n    for k in range(1, 6):\n        s = s + k * x\n    return s",
    )
    report = pair.check(np.array([0.0, 1.0]))
    found = report.divergence
    assert (found.variable, found.occurrence, where(report)) == ("s", 4, ("differs", 4, 5))
    for part in (
        "f.m:4",
        "s + min(k, 3) * x",
        "f.py:5",
        "s + k * x",
        "s(2), in pass 4",
        "10.0",
        "11.0",
    ):
        assert part in str(report)
    assert json.loads(json.dumps(report.to_dict(), allow_nan=False))["divergence"]["m_line"] == 4
    assert not report
    with pytest.raises(AssertionError, match=r"f\.m:4"):
        pair.assert_agrees(np.array([0.0, 1.0]))


@pytest.mark.parametrize(
    ("port", "line", "said"),
    [
        ("a = x * 3\n    y = a[9]\n    return y", 3, "raises IndexError"),
        ("x *= 3\n    a = x\n    return a + 1", 2, "changes its argument x"),
        ("raise SystemExit", 2, "raises SystemExit"),
        ("a = x * 3", 3, "None"),
    ],
)
def test_a_port_that_misbehaves_differs(pair_of, port, line, said):
    given = X.copy()
    report = pair_of(SCALE, f"def f(x):\n    {port}").check(given)
    assert report.verdict == "differs" and said in str(report)
    assert "SystemExit" in port or report.divergence.m_line == line
    np.testing.assert_array_equal(given, X)


def test_a_port_that_never_ends_is_stopped(pair_of):
    pair = pair_of(SCALE, "def f(x):\n    while True:\n        x = x + 0")
    check = pair.live(X)
    check.timeout = 0.2
    assert judge(check).timed_out


def test_a_missing_toolbox_function_is_named_and_not_the_ports_fault(pair_of):
    with pytest.raises(OctaveError, match=r"fitcsvm.*toolbox.*line 2"):
        pair_of("function y = f(x)\ny = fitcsvm(x);\nend", "def f(x): return x").check(X)


def test_agreement_on_nothing_but_nan_says_so(pair_of):
    report = pair_of(SCALE, WRONG_SCALE).check(np.full(3, np.nan))
    assert report.only_nan and "NaN" in str(report)


def test_a_stated_tolerance_is_shown(pair_of):
    sources = "function y = f(x)\ny = pi * x;\nend", "def f(x): return 3.1416 * x"
    assert pair_of(*sources, rtol=1e-7).check(X).verdict == "differs"
    report = pair_of(*sources, rtol=1e-4).check(X)
    assert report.verdict == "rounding" and "rtol=0.0001" in str(report)


def test_outputs_swapped_missing_and_declared(pair_of):
    matlab = "function [lo, hi] = f(x)\nlo = min(x);\nhi = max(x);\nend"
    swapped, short = "def f(x): return x.max(), x.min()", "def f(x): return x.max()"
    assert "outputs swapped" in pair_of(matlab, swapped).check(X).output.pattern
    assert pair_of(matlab, swapped, output_order="hi, lo").check(X).agrees
    assert "2 outputs are due" in pair_of(matlab, short).check(X).summary
    assert pair_of(matlab, short, output_order="hi").check(X).agrees


def test_each_convention_takes_one_line(pair_of, tmp_path):
    pair = pair_of(
        "function [y, at] = f(A, v, i, big)\ny = A * v; y(i) = 0;\n"
        "[~, at] = max(y * double(big - 9007199254740992));\nend",
        "def f(i, v, A, big):\n    y = A @ v\n    y[i] = 0\n    return y, np.argmax(y)",
        columns="v",
        zero_based=["i", "at"],
        arg_order="i v A big",
        int64="big",
    )
    args = (np.array([0, 3]), X, np.eye(4), 2**53 + 1)
    pair.assert_agrees(*args)
    pair.record(tmp_path / "case.mat", *args)
    pair.assert_cases(tmp_path)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": "z"}, "names z"),
        ({"rtol": -1}, "tolerance"),
        ({"timeout": 0}, "timeout"),
        ({"paths": "/no/such"}, "/no/such"),
    ],
)
def test_bad_options_are_named(pair_of, options, message):
    with pytest.raises(CouldNotRun, match=message):
        pair_of(SCALE, WRONG_SCALE, **options)


@pytest.mark.parametrize(
    "matlab",
    [
        "function y = f(x)\na = x * 3;\ny = a + 1;\n",
        "function y = f(x, k)\nif nargin < 2, k = 3; end, a = x * k;\ny = a + 1\nend",
        "function y = f(varargin)\na = varargin{1} ... times\n  * 3;\ny = a + 1;\nend",
        "function varargout = f(x)\na = x * 3;\nvarargout{1} = a + 1;\nend",
        "function y = f(x)\nS = load('three.mat'); load three.mat; a = x * S.k * (k / 3);\n"
        "y = a + 1;\nend",
        "function y = f(x)\n"
        "a = x * load(fullfile(fileparts(mfilename('fullpath')), 'three.txt'));\ny = a + 1;\nend",
        "function y = f(x)\ng = @(t) t * 3; a = g(x); c = {a, 1}; c(2) = [];\ny = c{:} + 1; "
        "plot(y);\nend",
        "function y = f(x)\ntry, a = x * 3; catch, a = 0; end\nswitch 1, case 1, y = a + 1; "
        "end\nend",
        b"\xef\xbb\xbffunction y = f(x)\r\na = x * 3; % \xc3\xa9\r\ny = a + 1;\r\nend\r\n",
        b"function y = f(x) % caf\xe9\na = x * 3; % \xd6\xd0\xce\xc4\n%{\na = 1;\n%}\n"
        b"y = a + 1;\nend",
    ],
)
def test_real_code_is_followed(pair_of, write, tmp_path, matlab):
    matfile.write(tmp_path / "three.mat", {"k": 3})
    write("three.txt", "3\n")
    assert where(pair_of(matlab, WRONG_SCALE).check(X)) == ("differs", 2, 3)
    assert pair_of(matlab, WRONG_SCALE.replace("* 2", "* 3")).check(X).verdict == "identical"


@pytest.mark.parametrize("folder", ["", "private/", "lib/"])
def test_helpers_in_other_files_are_followed_on_both_sides(pair_of, write, tmp_path, folder):
    helper = write(f"{folder}triple.m", "function z = triple(v)\nk = 3;\nz = k * v;\nend")
    module = f"helpers_{folder[:3]}"
    ported = write(f"{module}.py", "def triple(v):\n    k = 2\n    return k * v")
    pair = pair_of(
        "function y = f(x)\ny = triple(x) + 1;\nend",
        f"import {module}\ndef f(x):\n    return {module}.triple(x) + 1",
        paths=[tmp_path / folder] * (folder == "lib/"),
    )
    found = pair.check(X).divergence
    assert (found.m_file, found.m_line, found.py_file, found.py_line) == (
        str(helper),
        2,
        str(ported),
        2,
    )


@pytest.mark.parametrize(
    ("python", "verdict"),
    [
        (
            "a = 1.5\nfor k in range(3):\n    a = a * 2\nprint(f'{a:.1f}')",
            ("identical", None, None),
        ),
        ("a = 1.5\nfor k in range(3):\n    a = a * 3\nprint(f'{a:.1f}')", ("differs", 4, 4)),
    ],
)
def test_scripts(pair_of, python, verdict):
    matlab = (
        "clear all; close all\na = 1.5;\nfor k = 1:3\n  a = a * 2;\nend\nfprintf('%.1f\\n', a);"
    )
    assert where(pair_of(matlab, python).check()) == verdict


def test_a_script_may_end_in_its_helpers(pair_of):
    matlab = "a = twice(1.5);\nb = a + 1;\n\nfunction y = twice(x)\ny = 2 * x;\nend\n"
    python = "def twice(x):\n    y = {} * x\n    return y\na = twice(1.5)\nb = a + 1"
    assert pair_of(matlab, python.format(2)).check().verdict == "identical"
    assert where(pair_of(matlab, python.format(3)).check()) == ("differs", 5, 3)


def test_a_script_must_print_the_same_and_have_something_to_compare(pair_of):
    report = pair_of("a = 1; disp('one')", "a = 1; print('One')").check()
    assert (report.verdict, report.output.element) == ("differs", "printed text")
    assert pair_of("a = 1;", "b = 2").check().verdict == "undecided"


@pytest.mark.parametrize(
    "matlab",
    [
        "function y = f(x)\ny = x * 3; y += 1;\nend",
        "function y = f(x)\n# sum\ny = x * 3 + 1;\nendfunction",
    ],
)
def test_octaves_dialect_is_compared_without_a_line(pair_of, matlab):
    report = pair_of(matlab, WRONG_SCALE).check(X)
    assert where(report) == ("differs", None, None) and "dialect" in str(report)
    assert pair_of(matlab, "def f(x): return x * 3 + 1").check(X).agrees
    assert pair_of(matlab, "def f(x): return x * 3 + 1 + 1e-14").check(X).verdict == "undecided"


def test_a_compiled_port_is_compared_without_a_line(write):
    matlab = write("f.m", "function y = f(x)\ny = sum(x);\nend")
    assert Pair(matlab, np.sum).check(np.full(10_000, 0.1)).verdict == "rounding"
    report = Pair(matlab, np.prod).check(X)
    assert where(report) == ("differs", None, None) and "compiled" in str(report)


def test_past_the_trace_limit_the_outputs_are_still_compared(pair_of):
    report = pair_of(SCALE, WRONG_SCALE, trace_limit=0.01).check(np.ones(5000))
    assert where(report) == ("differs", None, None) and "trace_limit" in str(report)


@pytest.mark.parametrize(
    ("draw", "ported"),
    [
        ("rand(1, 4)", "random(4)"),
        ("randn(1, 4)", "normal(size=4)"),
        ("randi(9, 1, 4)", "integers(1, 10, 4)"),
        ("randperm(4) + 9", "permutation(4)"),
    ],
)
def test_random_draws_are_undecided_but_hide_no_other_fault(pair_of, draw, ported):
    matlab = f"function [y, z] = f(x)\nr = {draw};\ny = x + r;\nz = x * 3;\nend"
    python = (
        f"def f(x):\n    r = np.random.default_rng().{ported}\n    y = x + r\n    z = x * 3\n"
        f"    return y, z"
    )
    report = pair_of(matlab, python).check(X)
    assert where(report) == ("undecided", 2, 3) and "pass them to both" in report.summary
    assert where(pair_of(matlab, python.replace("* 3", "* 2")).check(X)) == ("differs", 4, 5)


def test_a_loose_match_says_so(pair_of):
    report = pair_of(
        "function y = f(x)\na = x + 1;\nb = a .^ 2;\nc = b - 1;\ny = c / 2;\nend",
        "def f(x):\n    a = x + 1\n    return np.polyval([0.5, 1.1, 0], x)",
    ).check(X)
    found = report.divergence
    assert (found.loose, found.last_agreed.number, found.first_unmatched.number) == (True, 2, 3)


def test_a_long_loop_that_fills_an_array_has_a_linear_trace(pair_of):
    pair = pair_of(
        "function x = f(n)\nx = zeros(1, n);\nfor i = 1:n\n  x(i) = i / 7;\nend\nend",
        "def f(n):\n    x = np.zeros(n)\n    for i in range(n):\n"
        "        x[i] = (i + 1) / (7 + (i == 4000))\n    return x",
        trace_limit=5,  # all of x in every pass would be 200 MB
    )
    report = pair.check(5000)
    assert (*where(report), report.divergence.loop_pass) == ("differs", 4, 5, 4001)


def test_a_ports_warnings_are_not_its_fault(pair_of):
    pair = pair_of("function y = f(x)\ny = max(x);\nend", "def f(x): return np.nanmax(x)")
    with warnings.catch_warnings(action="error"):
        assert pair.check(np.full(2, np.nan)).agrees


@pytest.mark.parametrize("second", ["", "'b': x > 1.7"])
def test_a_missing_or_wrong_field_is_put_on_its_line(pair_of, second):
    matlab = "function s = f(x)\ns.a = x + 1;\ns.b = x >= 1.7;\nend"
    report = pair_of(matlab, f"def f(x): return {{'a': x + 1, {second}}}").check(X)
    assert where(report) == ("differs", 3, 2) and report.output.element.startswith("s.b")


def test_an_inlined_helper_is_not_blamed_for_a_wrong_stop(pair_of):
    pair = pair_of(
        "function x = f(x)\nfor k = 1:99\n  r = slope(x);\n  if abs(r) < 1e-6, break, end\n"
        "  x = x - 0.4 * r;\nend\nend\nfunction g = slope(z)\ng = 2 * z - 1;\nend",
        "def f(x):\n    for k in range(99):\n        r = 2 * x - 1\n        if r * r < 1e-6:\n"
        "            break\n        x = x - 0.4 * r\n    return x",
    )
    assert where(pair.check(3.0)) == ("differs", 4, 5)


def test_a_missing_argument_is_named(pair_of):
    with pytest.raises(OctaveError, match=r"left out.*f takes x"):
        pair_of(SCALE, WRONG_SCALE).check()


@pytest.mark.parametrize(
    ("python", "verdict"),
    [
        ("n = 3\nk = 30", "identical"),
        ("n = 3\nk = 33", "differs"),
        ("n = 3\nresult = 33", "undecided"),
    ],
)
def test_a_scripts_result_must_be_among_what_is_compared(pair_of, python, verdict):
    assert pair_of("n = 3;\nfor k = 1:n\nend\nk = k * 10;", python).check().verdict == verdict


def test_a_new_pair_imports_the_ports_helpers_anew(pair_of, write):
    for factor, verdict in ((3, "identical"), (4, "differs")):
        write("helper.py", f"def scale(x): return x * {factor}")
        port = "from helper import scale\ndef f(x): return scale(x) + 1"
        assert pair_of(SCALE, port).check(X).verdict == verdict


def test_a_list_for_a_char_matrix_is_judged(pair_of):
    pair = pair_of("function y = f()\ny = ['ab '; 'cde'];\nend", "def f(): return ['ab', 'cde']")
    assert where(pair.check()) == ("differs", 2, 2)


def test_a_wrong_bound_of_an_inner_loop_is_put_on_the_loop(pair_of):
    pair = pair_of(
        "function D = f(x)\nD = zeros(4);\nfor i = 1:4\n  for j = max(i - 1, 1):4\n"
        "    D(i, j) = x(i) / x(j) + i / 7;\n  end\nend\nD = cumsum(D);\nend",
        "def f(x):\n    D = np.zeros((4, 4))\n    for i in range(4):\n"
        "        for j in range(i, 4):\n            D[i, j] = x[i] / x[j] + (i + 1) / 7\n"
        "    return D.cumsum(0)",
    )
    assert where(pair.check(X))[:2] == ("differs", 4)


def test_a_fault_before_an_early_return_is_not_put_on_the_loop(pair_of):
    pair = pair_of(
        "function x = f(x)\nfor k = 1:50\n  if x < 0.01, return, end\n  x = x * 0.3;\nend\nend",
        "def f(x):\n    for k in range(50):\n        if x < 0.01:\n            return x\n"
        "        x = x * 0.6\n    return x",
    )
    assert where(pair.check(1.7)) == ("differs", 4, 6)


@pytest.mark.parametrize(
    ("matlab", "verdict"),
    [
        ("[n, y] = max([n 1]);", "undecided"),
        ("z = n + 1; y = n * 2;", "undecided"),
        ("z = numel(sprintf('%4d', n)); y = n * 2;", "undecided"),
        ("if n > 1 y = n * 2; end", "undecided"),
        ("y = n * 2; plot(y);", "undecided"),
        ("y = 2 * 3;", "undecided"),
        ("for z = 1:2, end; [z, ~] = max([n 1]);", "differs"),
        ("for z = 1:2, x(z) = z; end; n = 3;", "undecided"),
        ("a = n; for k = 1:2, b = a; a = b + 1; end", "undecided"),
        ("y = n * 2; z = y - 2;", "identical"),
        ("for k = 1:n, z = n + 1; end; h = plot(n);", "identical"),
    ],
)
def test_a_script_does_not_pass_on_its_inputs_alone(pair_of, matlab, verdict):
    assert pair_of(f"n = 3;\n{matlab}", "n = 3\nz = 4").check().verdict == verdict


@pytest.mark.parametrize(("shown", "verdict"), [("y", "identical"), ("6", "undecided")])
def test_printing_proves_only_what_it_shows(pair_of, shown, verdict):
    matlab = f"n = 3;\ny = n * 2;\nfprintf('y = %d\\n', {shown});"
    assert pair_of(matlab, "n = 3\nprint('y = 6')").check().verdict == verdict
