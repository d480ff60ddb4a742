"""Port of matlab_ref/network/weight_range.m."""

import numpy as np


def weight_range(inputs: int, outputs: int) -> float:
    """A layer's starting weights are drawn uniformly from -w to w."""
    w: float = 4 * np.sqrt(6 / (inputs + outputs))
    return w
