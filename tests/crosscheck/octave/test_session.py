"""Whatever the .m code does, the next call is as in a fresh Octave."""

import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pyport.crosscheck import Octave, OctaveError, OctaveNotFound, OctaveTimeout
from pyport.crosscheck.octave import process


@pytest.fixture(scope="module")
def octave():
    with Octave(timeout=30) as octave:
        yield octave


@pytest.fixture
def function(write):
    return lambda body, name="f": write(
        f"{name}.m", f"function y = {Path(name).name}(x)\n{body}\nend\n"
    )


def test_outputs_and_batches(octave, write):
    two = write(
        "two.m", "function [a, b] = two(x, y)\nif nargin < 2, y = 10; end\na = x + y; b = x * y;"
    )
    assert octave.call(two, 2, 3) == (5, 6)
    assert octave.call(two, 2, 3, nargout=1) == 5
    calls = [(n, 2) for n in range(40)] + [(7,)]
    assert octave.call_many(two, calls) == [(n + 2, n * 2) for n in range(40)] + [(17, 70)]
    assert octave.call_many(two, []) == []


def test_a_script_gives_its_variables(octave, write):
    assert octave.call(write("01 first.m", "clear all\na = 1;")) == {"a": 1}
    assert octave.call(write("second.m", "b = exist('a', 'var');")) == {"b": 0}


def test_an_error_gives_message_file_and_line(octave, function):
    helper = function("y = 1;\nerror('my:id', 'no good: %d', x);", "helper")
    with pytest.raises(OctaveError, match="no good: 4") as caught:
        octave.call(function("y = helper(x);"), 4)
    assert (caught.value.file, caught.value.line) == (str(helper), 3)


def test_a_parse_error_gives_its_line(octave, function):
    with pytest.raises(OctaveError) as caught:
        octave.call(function("y = 1;\ny = 2 +* 3;"), 4)
    assert (Path(caught.value.file).name, caught.value.line) == ("f.m", 3)


@pytest.mark.parametrize(
    "code",
    [
        "disp(1); fprintf('no newline')",
        "clear all",
        "close all; clc",
        "fclose('all')",
        "cd ..",
        "figure; plot(1:3); hold on",
        "pause(0.001)",
    ],
)
def test_harmless_habits(octave, function, code):
    assert octave.call_many(function(f"{code}\ny = 5;"), [(1,), (2,)]) == [5, 5]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("exit(3)", "calls exit"),
        ("y = input('?')", "calls input"),
        ("keyboard", "calls keyboard"),
        ("pause", "calls pause"),
        ("builtin('quit')", "died"),
        ("kill(getpid(), 9); pause(5)", "died"),
    ],
)
def test_the_next_call_works_after(octave, function, code, message):
    with pytest.raises(OctaveError, match=message):
        octave.call(function(code), 1)
    assert octave.call(function("y = x + 1;"), 1) == 2


def test_the_next_call_works_after_a_timeout(function):
    with Octave(timeout=1) as octave:
        with pytest.raises(OctaveTimeout, match="1 s"):
            octave.call(function("while true, end"), 1)
        octave.timeout = 30
        assert octave.call(function("y = x + 1;"), 1) == 2


@pytest.mark.parametrize(
    "code",
    [
        "global g; g(end + 1) = 1; y = numel(g);",
        "persistent p; p(end + 1) = 1; y = numel(p);",
        "y = rand() + randn() + randi(1e6) + rande();",
        "y = randperm(1e4, 1);",
        "y = rand(); rand('seed', 4);",
        "y = numel(pwd()); cd ..",
        "y = numel(path()); addpath(tempdir());",
        "y = numel(evalc('pi')); format long",
        "y = fopen(which('f'));",
        "mlock(); persistent p; p(end + 1) = 1; y = numel(p);",
        "y = numel(getenv('LEFT')); setenv('LEFT', 'behind');",
    ],
)
def test_no_call_sees_what_another_left(octave, function, code):
    path = function(code)
    first = octave.call(path, 1)
    assert [octave.call(path, 1), *octave.call_many(path, [(1,)] * 2)] == [first] * 3


def test_edited_and_namesake_code_is_never_stale(octave, function):
    caller = function("y = helper(x);")
    for n in range(5):
        function(f"y = {n};", "helper")
        assert octave.call(caller, 0) == n
    assert [octave.call(function(f"y = {n};", f"in{n}/f"), 0) for n in range(3)] == [0, 1, 2]
    caller = function("y = hypot(x, 4);")
    assert octave.call(caller, 3) == 5
    shadow = function("y = -1;", "hypot")
    shadow.write_text("function y = hypot(a, b)\ny = -1;\nend")
    assert octave.call(caller, 3) == -1
    shadow.unlink()
    assert octave.call(caller, 3) == 5


def test_the_users_folder_may_shadow_whatever_the_server_calls(octave, function):
    server = "".join(path.read_text() for path in Path(process.__file__).parent.glob("m/*.m"))
    for name in set(re.findall(r"builtin\('(\w+)'", server)):
        function("y = 0;", name)
    assert octave.call_many(function("global g; y = {x, 'é'};"), [("ü",)] * 2)[1].tolist() == [
        ["ü", "é"]
    ]


def test_paths_are_text_not_code(octave, function):
    assert octave.call(function("y = 3;", "it's é %d; exit/f"), 0) == 3


def test_threads_share_one_octave(octave, function):
    path = function("y = 2 * x;")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: octave.call(path, n), range(60))) == list(range(0, 120, 2))


def test_a_missing_octave_says_how_to_get_one(monkeypatch, function):
    monkeypatch.setenv("OCTAVE_EXECUTABLE", "no-such-octave")
    with pytest.raises(OctaveNotFound, match=r"no-such-octave.*apt install octave"):
        Octave().call(function("y = 1;"), 0)


def is_running(pid):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_nothing_outlives_python(needs_octave, function, tmp_path, ending):
    busy = function(
        "f = fopen('pid', 'w'); fprintf(f, '%d\\n', getpid()); fclose(f); while true, end"
    )
    scratch, pid = tmp_path / "scratch", tmp_path / "pid"
    scratch.mkdir()
    code = "import sys; from pyport.crosscheck import Octave; Octave().call(sys.argv[1], 0)"
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(
        [sys.executable, "-c", code, busy], env=environment, stderr=subprocess.DEVNULL
    ) as python:
        wait_until(lambda: pid.exists() and pid.read_text().endswith("\n"))
        assert is_running(int(pid.read_text()))
        python.send_signal(getattr(signal, ending))
    wait_until(lambda: not is_running(int(pid.read_text())) and not any(scratch.iterdir()))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["f.m", "pid", "scratch"]
