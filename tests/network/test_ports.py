"""The mathematics of the ports. Agreeing with Octave cannot show a fault that both sides share."""

import copy
import importlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal, assert_equal

from pyport.network.backpropagate import backpropagate
from pyport.network.forward import forward
from pyport.network.sse import sse
from pyport.network.standardise import standardise
from pyport.network.train_epoch import train_epoch
from pyport.network.train_network import train_network
from pyport.network.weight_range import weight_range
from tests.network.examples import EXAMPLES, LINEAR_OUTPUT, PLAIN, SIGMOIDS, XOR_X, XOR_Y, B, W
from tests.network.strategies import problems


@settings(max_examples=60)
@given(problems())
def test_gradient_matches_finite_differences(problem):
    W, b, activations, X, Y = problem
    output, nodes = forward(W, b, activations, X)
    dW, db = backpropagate(W, activations, nodes, Y - output)

    def error_with(parameter, index, value):
        parameter[index] = value
        return sse(Y, forward(W, b, activations, X)[0])

    step = 1e-6  # central differences err by about step^2 + eps * error / step
    for parameter, change in zip(W + b, dW + db, strict=True):
        assert change.shape == parameter.shape
        for index, value in np.ndenumerate(parameter):
            above, below, error = (
                error_with(parameter, index, value + d) for d in (step, -step, 0)
            )
            slope = (above - below) / (2 * step)
            assert -change[index] == pytest.approx(slope, rel=1e-7, abs=1e-8 * (1 + error))


@pytest.mark.parametrize("scale", [1, 1e-300, 1e300])
def test_standardising_divides_by_n_minus_one(scale):
    Z, centre, spread = standardise(scale * np.array([[1.0], [2], [3]]))
    assert_allclose(Z, [[-1], [0], [1]], atol=1e-15)
    assert_allclose([centre.item(), spread.item()], [2 * scale, scale], rtol=1e-15)


@given(st.floats(-1e300, 1e300, allow_subnormal=False), st.integers(1, 50))
def test_a_constant_column_becomes_zeros(value, rows):
    Z, _, spread = standardise(np.full((rows, 1), value))
    assert not Z.any()
    assert spread == 1


def test_weight_range_is_the_articles():
    assert weight_range(2, 4) == 4
    assert weight_range(90, 6) == 1


def test_mini_batches_are_successive_updates_in_which_each_row_counts_the_same():
    together = train_epoch(W, B, SIGMOIDS, XOR_X, XOR_Y, 3.0, PLAIN | {"batch_size": 3})
    first = train_epoch(W, B, SIGMOIDS, XOR_X[:3], XOR_Y[:3], 3.0, PLAIN)
    second = train_epoch(*first[:2], SIGMOIDS, XOR_X[3:], XOR_Y[3:], 1.0, PLAIN)
    assert_equal(together[:2], second[:2])
    assert_array_equal(together[2], np.vstack([first[2], second[2]]))


def test_backing_off_rescues_a_rate_that_diverges():
    problem = (LINEAR_OUTPUT, XOR_X, XOR_Y)
    options = PLAIN | {"rate": 1000.0, "epochs": 500}
    *_, fixed = train_network(W, B, *problem, options | {"adapt": False})
    assert np.isinf(fixed[0, -1])
    assert np.isfinite(fixed[0, :-1]).all()

    W_new, b_new, errors = train_network(W, B, *problem, options)
    assert (errors[0, 1:] <= errors[0, :-1] * (1 + 1e-12)).all()
    assert errors[0, -1] == sse(XOR_Y, forward(W_new, b_new, LINEAR_OUTPUT, XOR_X)[0]) < 0.01


@pytest.mark.parametrize("batch_size", [1, 4])
def test_training_stops_once_near(batch_size):
    options = PLAIN | {"epochs": 5000, "batch_size": batch_size, "tolerance": 0.2}
    W_new, b_new, errors = train_network(W, B, LINEAR_OUTPUT, XOR_X, XOR_Y, options)
    assert errors.size < 5000
    assert 0.1 < np.abs(XOR_Y - forward(W_new, b_new, LINEAR_OUTPUT, XOR_X)[0]).max() <= 0.2


@pytest.mark.parametrize("name", EXAMPLES)
def test_ports_leave_their_arguments_alone(name):
    module = importlib.import_module("pyport." + name.replace("/", "."))
    for arguments in EXAMPLES[name].values():
        given_away = copy.deepcopy(arguments)
        getattr(module, name.removeprefix("network/"))(*given_away)
        assert_equal(given_away, arguments)
