"""Port of matlab_ref/network/perceptron.m."""

import numpy as np

from pyport.network.activate import activate


@np.errstate(all="ignore")
def perceptron(W: np.ndarray, b: np.ndarray, activation: str, X: np.ndarray) -> np.ndarray:
    """One layer: weighted sums, then the activation.

    W is inputs x units, b is 1 x units, and X has a row per sample.
    """
    sigma = X @ W + b
    node = activate(sigma, activation)
    return node
