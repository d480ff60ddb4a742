"""Port of matlab_ref/network/is_near.m."""

import numpy as np


@np.errstate(all="ignore")
def is_near(Y: np.ndarray, output: np.ndarray, tolerance: float) -> bool:
    """Step 11: is every output within the tolerance of its target? NaN is not."""
    near = bool((np.abs(Y - output) <= tolerance).all())
    return near
