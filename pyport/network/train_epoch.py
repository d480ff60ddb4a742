"""Port of matlab_ref/network/train_epoch.m."""

from typing import Any

import numpy as np

from pyport.network.backpropagate import backpropagate
from pyport.network.forward import forward
from pyport.network.listing_rule import listing_rule


@np.errstate(all="ignore")
def train_epoch(
    W: list[np.ndarray],
    b: list[np.ndarray],
    activations: list[str],
    X: np.ndarray,
    Y: np.ndarray,
    rate: float,
    options: dict[str, Any],
) -> tuple[list[np.ndarray], list[np.ndarray], np.ndarray]:
    """One pass over the rows in order, with an update after each batch.

    seen holds each row's output just before the update that it took part in. The options:
        rule        "gradient" or "listing"
        batch_size  rows per update; len(X) or more is full batch
        biases      False leaves b as it is: with zeros, there are no biases
        decay       each update shrinks the weights by this share, times the rate (up to 5)
    """
    # MATLAB's = copies. With Python's, the *= and += below would change the caller's weights.
    W_new = [weights.astype(float) for weights in W]
    b_new = list(b)
    n = X.shape[0]
    batch_size = min(options["batch_size"], n)
    # Capped, or the high rates that finish off an easy problem would wipe out the weights
    kept = 1 - options["decay"] * min(rate, 5)
    seen = np.zeros(Y.shape)
    for first in range(0, n, batch_size):
        last = min(first + batch_size, n)
        output, nodes = forward(W_new, b_new, activations, X[first:last, :])
        seen[first:last, :] = output
        # Step 5. The rate goes in here, where there are far fewer numbers than in dW.
        margin = (rate / batch_size) * (Y[first:last, :] - output)
        if options["rule"] == "gradient":
            dW, db = backpropagate(W_new, activations, nodes, margin)
        elif options["rule"] == "listing":
            dW, db = listing_rule(W_new, activations, nodes, margin)
        for k in range(len(W)):
            W_new[k] *= kept
            W_new[k] += dW[k]
            if options["biases"]:
                b_new[k] = b_new[k] + db[k]
    return W_new, b_new, seen
