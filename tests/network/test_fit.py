import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pyport.network import Diverged, StoppedShort, fit
from tests.network.examples import XOR_X, XOR_Y
from tests.network.figures import accuracy, solved

may_stop_short = pytest.mark.filterwarnings("ignore::pyport.network.StoppedShort")


@may_stop_short
def test_defaults_solve_xor():
    assert solved(XOR_X, XOR_Y) >= 98


@may_stop_short
@pytest.mark.parametrize(
    ("name", "scikit_learn"),
    [("iris", 0.907), ("wine", 0.972), ("breast_cancer", 0.979), ("digits", 0.972)],
)
def test_accuracy_is_within_a_point_of_scikit_learn(name, scikit_learn):
    assert accuracy(name) >= scikit_learn - 0.01


@pytest.mark.parametrize(
    "settings",
    [{"hidden": (8, 6)}, {"hidden": 32}, {"activation": "tanh"}, {"batch_size": 2}],
    ids=str,
)
def test_other_networks_learn_xor(settings):
    model = fit(XOR_X, XOR_Y, **settings)
    assert model.reached_goal
    assert_allclose(model.predict(XOR_X), XOR_Y, atol=0.05)


def test_tanh_output_reaches_negative_targets():
    assert_allclose(fit(XOR_X, -XOR_Y, output="tanh").predict(XOR_X), -XOR_Y, atol=0.05)


def test_biases_can_be_turned_off():
    model = fit(XOR_X, XOR_X[:, 0], biases=False)
    assert not any(b.any() for b in model.parameters["b"])


@pytest.mark.parametrize("scale", [1e-200, 1, 1e200])
def test_linear_output_learns_quantities_of_any_scale(scale):
    x = np.linspace(-1, 1, 40)
    X, y = np.column_stack([x / scale, np.full(40, 0.1)]), 500 + 30 * x**2
    model = fit(X, y * scale, output="linear", tolerance=0.3)
    assert_allclose(model.predict(X) / scale, y, atol=0.3 * y.std(ddof=1))


@pytest.mark.parametrize("kind", [bool, np.uint8, int, np.float32])
def test_any_real_type_and_lists_give_the_same_model(kind):
    model = fit(XOR_X.astype(kind), XOR_Y.astype(kind).tolist())
    assert_array_equal(model.predict(XOR_X.astype(kind)), fit(XOR_X, XOR_Y).predict(XOR_X))


def test_flat_sequences_are_one_column():
    assert fit([1, 2, 3, 4], [0, 0, 1, 1]).predict([0, 5]).round().tolist() == [0, 1]


def test_the_seed_fixes_the_result():
    first, again, other = (fit(XOR_X, XOR_Y, seed=seed).errors.tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_each_epoch_is_reported():
    heard = []
    model = fit(XOR_X, XOR_Y, epochs=400, report=lambda *news: heard.append(news))
    assert heard == [(epoch, 400, error) for epoch, error in enumerate(model.errors)]
    assert model.errors[-1] == pytest.approx(((model.predict(XOR_X) - XOR_Y) ** 2).sum() / 2)


def test_stopping_short_is_told():
    with pytest.warns(StoppedShort, match="after 3 epochs: the worst output is 0"):
        model = fit(XOR_X, XOR_Y, epochs=3)
    assert not model.reached_goal
    assert len(model.errors) == 4


@may_stop_short
def test_the_rule_is_chosen_by_name():
    gradient, listing = (
        fit(XOR_X, XOR_Y, rule=rule, batch_size=1, epochs=3, adapt=False).errors
        for rule in ("gradient", "listing")
    )
    assert not np.allclose(gradient, listing, rtol=0.01)


@pytest.mark.parametrize("epochs", [5, 1000], ids=["still finite", "overflowed"])
def test_divergence_is_an_error(epochs):
    with pytest.raises(Diverged, match="lower the rate from 50"):
        fit(XOR_X, XOR_Y, output="linear", rate=50, adapt=False, epochs=epochs)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [[0, 0], [0, 1], [1, np.nan], [1, 1]]}, "X holds NaN in row 3, column 2"),
        ({"Y": [0, np.inf, 1, 0]}, "Y holds inf in row 2"),
        ({"X": XOR_X * -1e308}, "X holds -1e[+]308"),
        ({"Y": XOR_Y.T}, "X is 4x2 and Y is 1x4"),
        ({"Y": [0, 1, 2, 0]}, "sigmoid output cannot reach outside 0 to 1"),
        ({"Y": [0, 1, -2, 0], "output": "tanh"}, "tanh output cannot reach"),
        ({"X": [[0, 0], [1]]}, "rows of X differ in length"),
        ({"X": []}, "X must be a table"),
        ({"X": np.zeros((4, 2, 2))}, "X must be a table"),
        ({"X": XOR_X * 1j}, "real numbers, not of complex"),
        ({"Y": list("abba")}, "real numbers, not of str"),
        ({"hidden": (4, 0)}, "each size in hidden"),
        ({"activation": "relu"}, "activation must be one of sigmoid, tanh"),
        ({"output": "softmax"}, "output must be one of"),
        ({"rule": "adam"}, "rule must be one of"),
        ({"epochs": 2.5}, "epochs must be a whole number"),
        ({"batch_size": 0}, "batch_size must be"),
        ({"rate": 0}, "rate must be a number above 0"),
        ({"tolerance": np.nan}, "tolerance must be"),
        ({"decay": 1}, "decay must be"),
        ({"seed": -1}, "seed must be"),
        ({"rule": "listing", "hidden": (3, 3)}, "one hidden layer, not 2"),
        ({"rule": "listing", "Y": XOR_X}, "one output, not 2"),
        ({"rule": "listing", "batch_size": 4}, "one sample per batch, not 4"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        fit(**{"X": XOR_X, "Y": XOR_Y} | change)


@pytest.mark.parametrize(
    ("X", "cause"),
    [
        ([0, 1], "a row per sample and 2 column"),
        ([[0, 1, 1]], "a row per sample and 2 column"),
        ([[0, np.nan]], "NaN in row 1, column 2"),
        ([[1e200, -1e200]], "overflows"),
    ],
)
def test_predict_refuses_bad_input(X, cause):
    with pytest.raises(ValueError, match=cause):
        fit(XOR_X * 1e-200, XOR_Y).predict(X)


def test_fit_needs_neither_scipy_nor_the_harness():
    code = "import sys; from pyport.network import fit; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "sklearn", "pyport.crosscheck"} & set(modules)
