"""Ways in which a wrong port might be handed a pass, and right ones that must keep theirs."""

import itertools

import numpy as np
import pytest

from pyport.crosscheck.judge import judge
from pyport.crosscheck.trace.lockstep import Lockstep

X = np.linspace(0.1, 3, 40)
SINGLES = np.random.default_rng(1).random(10_000).astype(np.float32)
CLOCK = 1.7e9 + np.arange(10_000) / 1000


def check(pair_of, matlab, python, *args):
    lines = "".join(f"    {line}\n" for line in python.split("; "))
    return pair_of(f"function y = f(x)\n{matlab}\nend", f"def f(x):\n{lines}    return y").check(
        *args
    )


@pytest.mark.parametrize(
    ("matlab", "python", "x"),
    [
        ("y = expm1(x);", "y = np.exp(x) - 1", X * 1e-9),
        ("y = var(x);", "y = (np.sum(x**2) - x.sum() ** 2 / x.size) / (x.size - 1)", X + 1e6),
        ("y = pi * x;", "y = 3.14159265359 * x", X),
        ("c = pi; y = sum(c * x);", "c = 3.14159265359; y = np.sum(c * x)", np.full(20_000, 0.1)),
        ("y = round(x / 0.2);", "y = np.round(x / 0.2)", np.array([0.1, 0.5, 0.9])),
        ("y = floor(x * 10);", "y = np.ceil(x * 10) - 1", np.array([0.3, 0.45])),
        ("y = x >= 0.3;", "y = x > 0.3", np.array([0.3, 0.4])),
        ("y = [1e12, 1e-3] .* x;", "y = np.array([1e12, 1.000001e-3]) * x", 0.7),
        ("z = x + 1e-20i; y = imag(z .^ 2);", "z = x - 1e-20j; y = (z**2).imag", X),
        ("a = sqrt(x); y = a * 2;", "a = np.sqrt(x).astype('f4'); y = a.astype(float) * 2", X),
        ("y = std(x);", "y = x.std()", SINGLES[:4096]),
        ("y = sum(x) / numel(x);", "y = x.sum() / (x.size - 1)", SINGLES),
        ("m = mean(x); y = m - x(1);", "m = x[1:].mean(); y = m - x[0]", CLOCK),
        (
            "y = x; for k = 1:200, y = 3.9 * y * (1 - y); end",
            "y = x; for k in range(1, 200): y = 3.9 * (y - y * y)",
            0.31,
        ),
        ("y = fft(x);", "y = np.fft.fft(x) * (1 + 1e-11)", X),
        (
            "y = hilb(4) \\ x(:);",
            "y = np.linalg.solve(1 / (np.add.outer(*[np.arange(4)] * 2) + 1 + 1e-9), x)",
            X[:4],
        ),
        (
            "y = x; for k = 1:200, y = 3.9 * y * (1 - y); end",
            "y = x; for k in range(200): y = (3.9 + 1e-11 * (k == 150)) * (y * (1 - y))",
            0.31,
        ),
    ],
)
def test_a_wrong_port_differs(pair_of, matlab, python, x):
    report = check(pair_of, matlab, python, x)
    assert report.verdict == "differs", report


@pytest.mark.parametrize(
    ("matlab", "python", "x"),
    [
        ("y = 1 - exp(-x / 1000);", "y = -np.expm1(-x / 1000)", X),
        ("y = (x - mean(x)) / 3;", "y = x / 3 - x.mean() / 3", X),
        ("y = 0; for k = 1:numel(x), y = y + x(k); end", "y = x.sum()", np.full(3000, 0.1)),
        (
            "y = real(ifft(fft(x) .^ 2));",
            "y = np.array([x @ np.roll(x[::-1], k + 1) for k in range(40)])",
            X - 1.5,
        ),
        (
            "y = inv(hilb(5)) * x(:);",
            "y = np.linalg.solve(1 / (np.add.outer(*[np.arange(5)] * 2) + 1), x)",
            X[:5],
        ),
        ("y = std(x);", "y = x.std(ddof=1)", SINGLES),
        ("y = sum(x) / numel(x);", "y = x.sum() / x.size", SINGLES),
        ("m = mean(x); y = m - x(1);", "m = x.mean(); y = m - x[0]", CLOCK),
        ("y = x * x';", "y = np.sum(x * x)", np.full(100_000, 0.3)),
        (
            "y = cumsum(x);",
            "y = np.cumsum(x.astype(np.longdouble)).astype(float)",
            np.linspace(-1, 1.1, 50_000),
        ),
        ("y = norm(x);", "y = np.sqrt(sum(x * x))", np.resize([0.1, 0.7], 20_000)),
        ("y = sum(x);", "y = x.sum()", np.exp(-np.arange(20_000, dtype="f4") / 20) + 3e-8),
        ("y = sum(x);", "y = x.sum()", np.linspace(-1, 1.001, 50_000)),
        ("y = 1 - 2.^(-1./x/1e3) + 1e-3./x;", "y = 1e-3 / x - np.expm1(-np.log(2) / x / 1e3)", X),
        ("y = sin(-1:0.1:x);", "y = np.sin(np.linspace(-1, x, 21))", 1),
        ("y = single(x) / 3 + 1;", "y = x / 3 + 1", X),
        (
            "y = -x.^2 + 2^-x(1)' * [x(1) -x(2)] * [1; 2];",
            "y = -x * x + (x[0] - 2 * x[1]) / 2 ** x[0]",
            X,
        ),
    ],
)
def test_a_right_port_that_rounds_otherwise_agrees(pair_of, matlab, python, x):
    report = check(pair_of, matlab, python, x)
    assert report.agrees, report


@pytest.mark.parametrize(
    ("matlab", "python", "x", "cause"),
    [
        ("y = (x + 1e13) - 1e13;", "y = x + 0.001", 0.3, "half its digits"),
        ("y = x + 1e15;", "y = x + 1e15 + 1", 3, "half its digits"),
        ("y = std(x);", "y = x.std(ddof=1)", np.full(20_000, 0.3), "half its digits"),
        (
            "s = 0; for k = 1:numel(x), s = s + x(k); end; m = s / numel(x); y = m - x(1);",
            "m = x[1:].mean(); y = m - x[0]",
            1.7e9 + np.arange(4000) / 5000,
            "amplifies",
        ),
        ("r = x / 0.1; y = floor(r);", "r = x * 10; y = np.floor(r)", np.array([0.3, 0.7]), "tips"),
        (
            "c = eye(2) \\ x(:); y = c(2);",
            "c = x * [1, -1]; y = c[1]",
            np.array([1e9, 1e-7]),
            "amplifies",
        ),
        ("a = x * 3; y = a > 0.3;", "a = 0.3; y = a > 0.3", 0.1, "tips"),
        (
            "[y, ~] = eig([2 x; x 3]);",
            "y = -np.linalg.eigh([[2, x], [x, 3]])[1][:, ::-1]",
            0.7,
            "arbitrary",
        ),
        (
            "a = x; for k = 1:200, a = 3.9 * a * (1 - a); end; y = a;",
            "from functools import reduce; "
            "y = reduce(lambda a, _: 3.9 * (a * (1 - a)), range(200), x)",
            0.31,
            "amplifies",
        ),
    ],
)
def test_too_few_digits_is_never_a_pass(pair_of, matlab, python, x, cause):
    report = check(pair_of, matlab, python, x)
    assert report.verdict == "undecided" and cause in report.summary, report
    assert report.divergence.m_line == 2


def test_a_port_edited_after_its_import_is_not_judged_by_its_new_text(pair_of, write):
    pair = pair_of("function y = f(x)\ny = x * 3;\nend", "def f(x):\n    y = x * 2\n    return y")
    write("f.py", "import numpy as np\ndef f(x):\n    y = x * 3\n    return y")
    report = pair.check(X)
    assert report.verdict == "differs" and "edited" in str(report)


def test_handing_over_leaves_the_ports_constants_alone(pair_of):
    pair = pair_of(
        "function y = f(x)\nw = x / 10;\ny = (w - 0.03) * 1e3;\nend",
        "W = np.array([0.03, 0.07]) * (1 + 2e-16)\ndef f(x):\n    w = W\n"
        "    return (w - 0.03) * 1e3",
    )
    before = pair.port.__globals__["W"].copy()
    assert pair.check(np.array([0.3, 0.7])).verdict == "rounding"
    assert pair.port.__globals__["W"].tobytes() == before.tobytes()


def test_a_lockstep_that_runs_out_of_time_is_no_fault(pair_of, monkeypatch):
    pair = pair_of(
        "function y = f(x)\ny = 1 - exp(-x / 1000);\nend",
        "def f(x): return -np.expm1(-x / 1000)",
    )
    check = pair.live(X)
    check.timeout = 0.2
    monkeypatch.setattr(Lockstep, "meet", lambda *_: any(n < 0 for n in itertools.count()))
    report = judge(check)
    assert report.agrees and "did not finish" in str(report)


def test_noise_that_cannot_be_measured_is_not_taken_for_none(pair_of):
    matlab = "k = nchoosek(4, x(1) + 1.9); y = 1 - exp(-k / 7000);"
    report = check(pair_of, matlab, "y = -np.expm1(-6 / 7000)", X)
    assert report.verdict == "undecided" and "with rounding errors added" in str(report), report


def test_a_loop_that_jitter_keeps_from_converging_is_ended(pair_of):
    matlab = "y = x; z = 0; while any(y ~= z), z = y; y = 0.3 * z + x; end"
    pair = pair_of(f"function y = f(x)\n{matlab}\nend", "def f(x): return x / 0.6", timeout=5)
    report = pair.check(X[:8])
    assert report.verdict == "differs" and report.divergence
