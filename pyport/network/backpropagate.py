"""Port of matlab_ref/network/backpropagate.m."""

import numpy as np

from pyport.network.activation_slope import activation_slope


@np.errstate(all="ignore")
def backpropagate(
    W: list[np.ndarray], activations: list[str], nodes: list[np.ndarray], margin: np.ndarray
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """Steps 6 to 9 by the chain rule: what to add to each weight and bias.

    nodes comes from `forward`. With margin = Y - output, the result is minus the gradient of
    the SSE. It is proportional to margin.
    """
    dW = [np.empty((0, 0))] * len(W)
    db = [np.empty((0, 0))] * len(W)
    for k in reversed(range(len(W))):
        delta = activation_slope(nodes[k + 1], activations[k]) * margin
        dW[k] = nodes[k].T @ delta
        db[k] = delta.sum(axis=0, keepdims=True)
        if k > 0:  # the inputs have no error to correct
            margin = delta @ W[k].T
    return dW, db
