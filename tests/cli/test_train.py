import os
import shutil

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.io import savemat

from pyport.bundled import matlab_ref
from pyport.cli import main
from pyport.crosscheck import Octave
from pyport.network import fit
from tests.network.examples import XOR_X, XOR_Y


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_xor_prints_the_falling_error_and_the_truth_table(capsys):
    assert main(["train"]) == 0
    printed = capsys.readouterr()
    history, table, verdict = printed.out.split("\n\n")
    errors = np.loadtxt(history.splitlines()[1:])[:, 1]
    assert (np.diff(errors) < 0).all()
    assert_allclose(np.loadtxt(table.splitlines()[1:]), np.c_[XOR_X, XOR_Y, XOR_Y], atol=0.05)
    assert "reached the goal" in verdict
    assert printed.err == ""


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    main(["train", "--epochs", "3"])
    assert "100%" in capsys.readouterr().err


def test_stopping_short_is_told(capsys):
    assert main(["train", "--epochs", "2", "--rule", "listing", "--no-biases"]) == 0
    printed = capsys.readouterr().out
    assert "stopped short of the goal after 2 epochs" in printed
    assert "reached" not in printed


@pytest.mark.skipif(
    not shutil.which(os.environ.get("OCTAVE_EXECUTABLE", "octave-cli")), reason="needs Octave"
)
@pytest.mark.filterwarnings("ignore::pyport.network.StoppedShort")
def test_octave_uses_the_saved_weights(tmp_path):
    X = np.random.default_rng(0).integers(0, 200, (20, 3), dtype=np.uint8)
    Y = X @ np.array([[1.0, 0], [-2, 5], [0, 1]])
    savemat("data.mat", {"X": X, "Y": Y})
    flags = "--hidden 5,4 --activation tanh --output-activation linear --seed 3 --epochs 50"
    assert main(["train", "data.mat", "-o", "weights.mat", *flags.split()]) == 0

    shutil.copytree(matlab_ref() / "network", tmp_path, dirs_exist_ok=True)
    (tmp_path / "use.m").write_text(
        "function Y = use(weights, data)\n"
        "    saved = load(data);\n"
        "    Y = apply_model(load(weights), saved.X);\n"
        "end\n"
    )
    with Octave() as octave:
        outputs = octave.call("use.m", str(tmp_path / "weights.mat"), str(tmp_path / "data.mat"))
    model = fit(X, Y, hidden=(5, 4), activation="tanh", output="linear", seed=3, epochs=50)
    assert_allclose(outputs, model.predict(X), atol=1e-10)


@pytest.mark.parametrize(
    ("variables", "flags", "cause"),
    [
        ({"X": XOR_X, "y": XOR_Y}, "", "must hold X and Y, but holds X, y"),
        ({"X": XOR_X * np.nan, "Y": XOR_Y}, "", "X holds NaN"),
        ({"X": XOR_X, "Y": 5 * XOR_Y}, "", "cannot reach"),
        ({"X": "text", "Y": XOR_Y}, "", "real numbers"),
        ({"X": XOR_X, "Y": XOR_Y}, "--epochs -1", "epochs must be"),
        ({"X": XOR_X, "Y": XOR_Y}, "-o absent/weights.mat", "a folder that exists"),
        ({"X": XOR_X, "Y": XOR_Y}, "-o data.mat", "overwrite the data"),
        ({"X": XOR_X, "Y": XOR_Y}, "-o link.mat", "overwrite the data"),
    ],
)
def test_bad_input_is_refused_and_the_data_kept(variables, flags, cause, tmp_path, capsys):
    data = tmp_path / "data.mat"
    savemat(data, variables)
    (tmp_path / "link.mat").symlink_to(data)
    before = data.read_bytes()
    assert main(["train", str(data), *flags.split()]) == 2
    assert cause in " ".join(capsys.readouterr().err.split())
    assert data.read_bytes() == before
