"""The article's ports: against live Octave on drawn inputs, and their mathematics alone."""

import copy
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_equal

from pyport import bundled
from pyport.crosscheck.conventions import PRINTED
from pyport.mypredict import mypredict
from pyport.sigmoid import sigmoid
from pyport.sigmoid_derivative import sigmoid_derivative
from tests.examples import EXAMPLES

any_number = st.floats(-50, 50) | st.floats()
weight = st.floats(0.01, 5) | st.floats(-5, -0.01)


def rows(elements):
    return arrays(float, (1, 3), elements=elements, fill=st.nothing())


ARGUMENTS = {
    "sigmoid": st.tuples(arrays(float, array_shapes(min_dims=2, min_side=0), elements=any_number)),
    "sigmoid_derivative": st.tuples(rows(any_number)),
    # Small weights and large inputs make the dividing rule chaotic: only lockstep can judge those.
    "mypredict": st.tuples(
        arrays(float, (2, 3), elements=weight, fill=st.nothing()),
        rows(weight),
        arrays(float, (1, 2), elements=st.floats(-10, 10), fill=st.nothing()),
    ),
}


@pytest.mark.usefixtures("needs_octave")
@pytest.mark.parametrize(
    ("name", "examples"), [("sigmoid", 200), ("sigmoid_derivative", 200), ("mypredict", 12)]
)
def test_port_agrees_with_octave(name, examples):
    pair, finite = bundled.pair(name), []

    @settings(max_examples=examples)
    @given(ARGUMENTS[name])
    def agrees(arguments):
        pair.assert_agrees(*arguments)
        finite.append(np.isfinite(pair.port(*arguments)).all())

    agrees()
    assert np.mean(finite) > 0.7, "NaN on both sides shows little"


@pytest.mark.parametrize("name", ARGUMENTS)
def test_ports_neither_warn_nor_change_their_arguments(name):
    for arguments in EXAMPLES[name].values():
        given_away = copy.deepcopy(arguments)
        with np.errstate(all="raise"):
            bundled.pair(name).port(*given_away)
        assert_equal(given_away, arguments)


def test_a_zero_weight_gives_nan_as_in_the_original():
    assert np.isnan(mypredict(*EXAMPLES["mypredict"]["zero_weight"]))


def test_execution_prints_what_the_script_prints():
    ours = subprocess.check_output([sys.executable, "-X", "utf8", "-m", "pyport.execution"])
    assert ours.decode().split() == ["反向传播最终输出:", "0.012862"]
    assert ours.decode().replace("\r", "") == bundled.pair("execution").live().expected[PRINTED]


@given(rows(st.floats(allow_nan=False)))
def test_sigmoid_stays_between_0_and_1_and_is_symmetric(x):
    assert ((sigmoid(x) >= 0) & (sigmoid(x) <= 1)).all()
    assert sigmoid(x) + sigmoid(-x) == pytest.approx(1, abs=5e-16)


@given(rows(st.floats(-20, 20)), st.floats(1e-3, 10))
def test_sigmoid_rises(x, step):
    assert (sigmoid(x + step) > sigmoid(x)).all()


@given(rows(st.floats(-30, 30)))
def test_the_derivative_matches_finite_differences(x):
    step = 1e-5  # central differences err by about step^2 + eps / step
    slope = (sigmoid(x + step) - sigmoid(x - step)) / (2 * step)
    assert sigmoid_derivative(x) == pytest.approx(slope, abs=1e-10)
