"""Port of matlab_ref/network/activation_slope.m."""

import numpy as np


@np.errstate(all="ignore")
def activation_slope(node: np.ndarray, activation: str) -> np.ndarray:
    """The derivative of `activate`, worked out from its result."""
    if activation == "sigmoid":
        slope: np.ndarray = node * (1 - node)
    elif activation == "tanh":
        slope = 1 - node * node
    elif activation == "linear":
        slope = np.ones(node.shape)
    return slope
