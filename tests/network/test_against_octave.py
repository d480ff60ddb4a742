"""Every port against its .m file, on drawn arguments."""

import importlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from pyport.bundled import matlab_ref
from pyport.crosscheck import Pair
from pyport.network.forward import forward
from pyport.network.standardise import standardise
from tests.network.strategies import activations, problems

tables = arrays(float, array_shapes(min_dims=2, max_dims=2), elements=st.floats(-50, 50))
counts = st.integers(1, 1000)


@st.composite
def columns_of_any_scale(draw):
    *_, X, _ = draw(problems())
    constant = np.full((len(X), 1), draw(st.floats(-1e3, 1e3)))
    return (np.hstack([X * 10.0 ** draw(st.integers(-250, 250)), constant]),)


def layers():
    return problems().map(lambda p: (p[0][0], p[1][0], p[2][0], p[3]))


def targets_and_outputs():
    return problems().map(lambda p: (p[4], forward(*p[:4])[0]))


@st.composite
def updates(draw, listing):
    W, b, names, X, Y = draw(problems(listing))
    rows = 1 if listing else len(X)
    output, nodes = forward(W, b, names, X[:rows])
    return W, names, nodes, Y[:rows] - output


@st.composite
def trainings(draw):
    listing = draw(st.booleans())
    options = {
        "rule": "listing" if listing else "gradient",
        "batch_size": 1 if listing else draw(st.integers(1, 7)),
        "biases": draw(st.booleans()),
        "decay": draw(st.sampled_from([0, 0.01])),
        "epochs": draw(st.integers(0, 3)),
        "tolerance": draw(st.sampled_from([0, 0.4])),
        "rate": draw(st.sampled_from([0.05, 0.5, 6])),
        "adapt": draw(st.booleans()),
    }
    return *draw(problems(listing)), options


@st.composite
def models(draw):
    W, b, names, X, Y = draw(problems())
    model = {"W": W, "b": b, "activations": names}
    _, model["X_centre"], model["X_spread"] = standardise(X)
    _, model["Y_centre"], model["Y_spread"] = standardise(Y)
    return model, X


ARGUMENTS = {
    "activate": st.tuples(tables, activations),
    "activation_slope": st.tuples(tables, activations),
    "apply_model": models(),
    "backpropagate": updates(listing=False),
    "forward": problems().map(lambda p: p[:4]),
    "is_near": st.builds(lambda pair, near: (*pair, near), targets_and_outputs(), st.floats(0, 2)),
    "listing_rule": updates(listing=True),
    "perceptron": layers(),
    "sse": targets_and_outputs(),
    "standardise": columns_of_any_scale(),
    "train_epoch": trainings().map(lambda t: (*t[:5], t[5]["rate"], t[5])),
    "train_network": trainings(),
    "weight_range": st.tuples(counts, counts),
}


def is_finite(result):
    if isinstance(result, tuple | list):
        return all(map(is_finite, result))
    return np.isfinite(result).all()


@pytest.mark.usefixtures("needs_octave")
@pytest.mark.parametrize("m_file", sorted(matlab_ref().glob("network/*.m")), ids=lambda m: m.stem)
def test_port_agrees(m_file):
    port = getattr(importlib.import_module(f"pyport.network.{m_file.stem}"), m_file.stem)
    pair = Pair(m_file, port)
    finite = []

    @settings(max_examples=25)
    @given(ARGUMENTS[m_file.stem])
    def agrees(arguments):
        pair.assert_agrees(*arguments)
        finite.append(is_finite(port(*arguments)))

    agrees()
    assert np.mean(finite) > 0.8, "NaN on both sides shows little"
