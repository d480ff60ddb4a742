"""`pyport check`, `record` and `run`. The manual's examples test more: see tests/test_docs.py."""

import json
import shlex

import pytest

from pyport.cli import main
from pyport.crosscheck.octave.session import Octave


@pytest.fixture
def pyport(write, tmp_path, monkeypatch, capsys):
    write("f.m", "function y = f(x)\ny = round(x);\nend")
    write("noisy.m", "function y = noisy(x)\ny = x + rand;\nend")
    write("f.py", "import numpy as np\ndef f(x):\n    y = np.round(x)\n    return y")
    monkeypatch.chdir(tmp_path)

    def pyport(command):
        status = main(shlex.split(command))
        return status, "".join(capsys.readouterr())

    return pyport


@pytest.fixture
def without_octave(monkeypatch):
    monkeypatch.setenv("OCTAVE_EXECUTABLE", "absent")
    monkeypatch.setattr("pyport.crosscheck.original._octave", Octave())


@pytest.mark.usefixtures("needs_octave")
@pytest.mark.parametrize(
    ("command", "status", "verdict"),
    [
        ("f.m f.py --args 1.2", 0, "identical"),
        ("f.m f.py:f --args 2.5", 1, "differs"),
        ("noisy.m f.py --args 1.2", 3, "undecided"),
    ],
)
def test_exit_status_and_json(pyport, command, status, verdict):
    found, printed = pyport(f"check {command} --json")
    assert (found, json.loads(printed)["verdict"]) == (status, verdict)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("check gone.m f.py", "gone.m"),
        ("check f.m gone.py", "gone.py"),
        ("check f.m", "give both"),
        ("check f.py f.m", "not a .m file"),
        ("check f.m f.py:g", "no function g"),
        ("check f.m f.py --args '[1 2]'", "--args is not Python"),
        ("check f.m f.py --args '1, 2'", "f takes x"),
        ("check f.m f.py --args 'object()'", "cannot go to Octave"),
        ("check f.m f.py --args 1 --examples 0", "at least 1"),
        ("check f.m f.py --case .", "no .mat file"),
        ("check f.m f.py --args 1", "apt install octave"),
        ("record f.m --args 1", "-o FILE.mat"),
    ],
)
def test_bad_input_is_one_line(pyport, without_octave, command, cause):
    status, printed = pyport(command)
    assert (status, printed.count("\n")) == (2, 1) and cause in printed


@pytest.mark.usefixtures("needs_octave")
def test_a_search_prints_a_command_and_saves_a_case_that_fail_alike(pyport):
    status, printed = pyport("check f.m f.py --args 'np.ones(3)' --examples 200 --save found/a.mat")
    command = next(line for line in printed.splitlines() if line.startswith("  pyport "))
    again = pyport(command.removeprefix("  pyport "))
    assert status == 1 and printed.startswith(again[1])
    assert pyport("check f.m f.py --case found/a.mat") == again
    assert pyport("check f.m f.py --case found")[0] == 1


@pytest.mark.usefixtures("needs_octave")
def test_recording_never_replaces_a_source(pyport, tmp_path):
    assert pyport("record f.m --args 1 -o f.py")[0] == 2
    assert "def f" in (tmp_path / "f.py").read_text()


def test_run_and_check_work_from_the_fixtures(pyport, without_octave):
    status, printed = pyport("run")
    assert status == 0 and "from the fixtures" in printed
    assert all(printed.count(value) >= 2 for value in ("0.679821", "0.572583", "0.012862"))
    status, printed = pyport("check --json")
    assert status == 0
    assert json.loads(printed)["mypredict"]["assignments"] == [36_005, 36_005]
