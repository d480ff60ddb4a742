"""Mazur's figures and the article's listing, retraced in each language."""

import importlib
import os
import shutil

import numpy as np
import pytest
from hypothesis import example, given, settings

from pyport.bundled import matlab_ref
from pyport.crosscheck import Octave
from pyport.mypredict import mypredict
from pyport.network.train_network import train_network
from tests.network.examples import LISTING, PLAIN, SIGMOIDS, B, W
from tests.network.strategies import generators

THOUSAND_PASSES = LISTING | {"epochs": 1000, "tolerance": 0}


@pytest.fixture(scope="module")
def octave():
    if not shutil.which(os.environ.get("OCTAVE_EXECUTABLE", "octave-cli")):
        pytest.skip("needs Octave")
    with Octave() as session:
        yield session


@pytest.fixture(params=["python", "octave"])
def call(request):
    """Calls a function of the network, by name, in one language."""
    if request.param == "python":
        return lambda name, *args: getattr(importlib.import_module(f"pyport.network.{name}"), name)(
            *args
        )
    octave = request.getfixturevalue("octave")
    return lambda name, *args: octave.call(matlab_ref() / f"network/{name}.m", *args)


def assert_digits(values, published):
    for value, figure in zip(values, published.split(), strict=True):
        assert f"{value:.{len(figure) - 1}f}" == "0" + figure


def test_mazur_reproduces_to_every_published_digit(call):
    """Matt Mazur, "A Step by Step Backpropagation Example"."""
    W = [np.array([[0.15, 0.25], [0.20, 0.30]]), np.array([[0.40, 0.50], [0.45, 0.55]])]
    b = [np.full((1, 2), 0.35), np.full((1, 2), 0.60)]
    X, Y = np.array([[0.05, 0.10]]), np.array([[0.01, 0.99]])

    output, _ = call("forward", W, b, SIGMOIDS, X)
    assert_digits(output.flat, ".75136507 .772928465")
    assert_digits(np.ravel(call("sse", Y, output)), ".298371109")

    options = PLAIN | {"rate": 0.5, "biases": False, "epochs": 1}
    W_new, *_ = call("train_network", W, b, SIGMOIDS, X, Y, options)
    hidden, last = W_new.flat if isinstance(W_new, np.ndarray) else W_new
    assert_digits(hidden.T.flat, ".149780716 .19956143 .24975114 .29950229")
    assert_digits(last.T.flat, ".35891648 .408666186 .511301270 .561370121")


def draw_start(random):
    if random is None:
        return W, np.ones((1, 2))
    return [random.uniform(-2, 2, w.shape) for w in W], random.uniform(-2, 2, (1, 2))


def last_output(errors):
    return np.sqrt(2 * errors[0, 1000])  # the target is 0


@settings(max_examples=8)
@example(None)
@given(generators)
def test_listing_rule_retraces_mypredict_on_any_input(random):
    W, x = draw_start(random)
    *_, errors = train_network(W, B, SIGMOIDS, x, np.zeros((1, 1)), THOUSAND_PASSES)
    # A change of one ulp in the weights can move mypredict's result by 3e-11
    assert last_output(errors) == pytest.approx(mypredict(W[0], W[1].T, x).item(), rel=1e-9)


def test_listing_rule_retraces_mypredict_in_octave(octave):
    W, x = draw_start(np.random.default_rng(0))
    *_, errors = octave.call(
        matlab_ref() / "network/train_network.m", W, B, SIGMOIDS, x, 0, THOUSAND_PASSES
    )
    expected = octave.call(matlab_ref() / "mypredict.m", W[0], W[1].T, x)
    assert last_output(errors) == pytest.approx(expected.item(), rel=1e-9)
