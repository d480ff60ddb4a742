"""Port of matlab_ref/sigmoid.m."""

import numpy as np


# exp overflows for very negative x. The result, 0, is right, and Octave says nothing.
@np.errstate(all="ignore")
def sigmoid(x: np.ndarray) -> np.ndarray:
    """Squash each element into the range 0 to 1."""
    y: np.ndarray = 1.0 / (1.0 + np.exp(-x))
    return y
