"""Port of matlab_ref/network/sse.m."""

import numpy as np


@np.errstate(all="ignore")
def sse(Y: np.ndarray, output: np.ndarray) -> float:
    """Half the sum of squared errors, over all samples and outputs."""
    total: float = ((Y - output) ** 2).sum() / 2
    return total
