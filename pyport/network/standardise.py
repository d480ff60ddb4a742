"""Port of matlab_ref/network/standardise.m."""

import numpy as np


@np.errstate(all="ignore")
def standardise(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give each column mean 0 and standard deviation 1, taken with n - 1.

    A constant column becomes zeros. Also returns the rows that were subtracted and divided by.
    """
    n = X.shape[0]
    # Scaled to at most 1, squares stay in range and a constant column has an exact mean
    peak = np.maximum(np.abs(X).max(axis=0, keepdims=True), np.finfo(float).tiny)
    scaled = X / peak
    middle = scaled.sum(axis=0, keepdims=True) / n
    centre = middle * peak
    deviation = np.sqrt(((scaled - middle) ** 2).sum(axis=0, keepdims=True) / max(n - 1, 1)) * peak
    spread = deviation + (deviation == 0)
    Z = (X - centre) / spread
    return Z, centre, spread
