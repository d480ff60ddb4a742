"""Port of matlab_ref/network/train_network.m."""

from typing import Any

import numpy as np

from pyport.network.forward import forward
from pyport.network.is_near import is_near
from pyport.network.sse import sse
from pyport.network.train_epoch import train_epoch


@np.errstate(all="ignore")
def train_network(
    W: list[np.ndarray],
    b: list[np.ndarray],
    activations: list[str],
    X: np.ndarray,
    Y: np.ndarray,
    options: dict[str, Any],
) -> tuple[list[np.ndarray], list[np.ndarray], np.ndarray]:
    """Steps 10 and 11: repeat, back off when the error rises, stop when near Y.

    An epoch measures the error of the weights that it starts from, on its way, so new weights
    are on trial until the next one. Hence the extra pass: errors[0, 0] is epoch 0.
    Takes the options of `train_epoch`, and:
        epochs     the most epochs to train for
        tolerance  stop once every output is this near its target
        rate       the learning rate to start with
        adapt      False skips step 10: the rate is fixed, and every update is kept
        report     optional: a function of the epoch and its error, called after each
    """
    rate = options["rate"]
    # A rise this small is rounding or, with mini-batches, the jitter between updates
    slack = 1e-12 + 0.01 * (options["batch_size"] < X.shape[0])
    standing = sse(Y, forward(W, b, activations, X)[0])
    errors = np.zeros((1, options["epochs"] + 1))
    W_trial = W
    b_trial = b
    for epoch in range(options["epochs"] + 1):
        W_next, b_next, seen = train_epoch(W_trial, b_trial, activations, X, Y, rate, options)
        measured = sse(Y, seen)
        if measured <= standing * (1 + slack) or not options["adapt"]:
            if measured < standing * (1 - 1e-12) and options["adapt"]:
                rate = rate * 1.1
            W = W_trial
            b = b_trial
            W_trial = W_next
            b_trial = b_next
            standing = measured
        else:  # the error rose, or is NaN
            rate = rate / 2
            W_trial = W
            b_trial = b
            standing = sse(Y, forward(W, b, activations, X)[0])
        errors[0, epoch] = standing
        if "report" in options:
            options["report"](epoch, standing)
        if not np.isfinite(standing):
            break
        # seen costs nothing, but it mixes the weights of many updates: confirm it
        if is_near(Y, seen, options["tolerance"]):  # noqa: SIM102
            if is_near(Y, forward(W, b, activations, X)[0], options["tolerance"]):
                break
    errors = errors[:, : epoch + 1]
    return W, b, errors
