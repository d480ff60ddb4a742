"""Port of matlab_ref/network/listing_rule.m."""

import numpy as np

from pyport.network.activation_slope import activation_slope


@np.errstate(all="ignore")
def listing_rule(
    W: list[np.ndarray], activations: list[str], nodes: list[np.ndarray], margin: np.ndarray
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """The update of mypredict, for one hidden layer, one output and one sample.

    This is NOT the gradient: it divides twice where `backpropagate` multiplies.
    """
    output_delta = activation_slope(nodes[2], activations[1]) * margin
    hidden_delta = (output_delta / W[1].T) * activation_slope(nodes[1], activations[0])
    dW = [nodes[0].T @ hidden_delta, output_delta / nodes[1].T]
    # The listing has no biases. Each is treated as the weight of a node that is always 1.
    db = [hidden_delta, output_delta]
    return dW, db
