"""Drawn networks of any shape, depth and mix of activations, with data to fit."""

from itertools import pairwise

import numpy as np
from hypothesis import strategies as st

activations = st.sampled_from(["sigmoid", "tanh", "linear"])
sizes = st.integers(1, 4)
# Drawing each element would favour zeros and repeats, behind which a transposed index can hide
generators = st.integers(0, 2**32).map(np.random.default_rng)


@st.composite
def problems(draw, listing=False):
    """W, b, activations, X and Y; for the listing's rule, one hidden layer and one output."""
    if listing:
        widths = [draw(sizes), draw(sizes), 1]
    else:
        widths = draw(st.lists(sizes, min_size=2, max_size=5))
    rows, random = draw(st.integers(1, 6)), draw(generators)
    W = [random.uniform(-1.5, 1.5, shape) for shape in pairwise(widths)]
    b = [random.uniform(-1, 1, (1, width)) for width in widths[1:]]
    X, Y = random.normal(size=(rows, widths[0])), random.random((rows, widths[-1]))
    return W, b, [draw(activations) for _ in W], X, Y
