"""Port of matlab_ref/network/activate.m."""

import numpy as np


@np.errstate(all="ignore")
def activate(sigma: np.ndarray, activation: str) -> np.ndarray:
    """Apply "sigmoid", "tanh" or "linear" to each weighted sum."""
    if activation == "sigmoid":
        node: np.ndarray = 1 / (1 + np.exp(-sigma))
    elif activation == "tanh":
        node = np.tanh(sigma)
    elif activation == "linear":
        node = sigma
    return node
