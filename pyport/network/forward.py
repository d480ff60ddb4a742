"""Port of matlab_ref/network/forward.m."""

import numpy as np

from pyport.network.perceptron import perceptron


def forward(
    W: list[np.ndarray], b: list[np.ndarray], activations: list[str], X: np.ndarray
) -> tuple[np.ndarray, list[np.ndarray]]:
    """Steps 1 to 4, through any number of layers.

    W, b and activations have an entry per layer. nodes[k] is what layer k takes in, and
    nodes[k + 1] what it gives out.
    """
    nodes = [X] + [np.empty((0, 0))] * len(W)
    for k in range(len(W)):
        nodes[k + 1] = perceptron(W[k], b[k], activations[k], nodes[k])
    output = nodes[-1]
    return output, nodes
