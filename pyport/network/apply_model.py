"""Port of matlab_ref/network/apply_model.m."""

from typing import Any

import numpy as np

from pyport.network.forward import forward


@np.errstate(all="ignore")
def apply_model(model: dict[str, Any], X: np.ndarray) -> np.ndarray:
    """A trained network's outputs for the rows of X, in the units of its data."""
    Z = (X.astype(float) - model["X_centre"]) / model["X_spread"]
    output = forward(model["W"], model["b"], model["activations"], Z)[0]
    Y: np.ndarray = output * model["Y_spread"] + model["Y_centre"]
    return Y
