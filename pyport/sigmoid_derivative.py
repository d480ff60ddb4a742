"""Port of matlab_ref/sigmoid_derivative.m."""

import numpy as np

from pyport.sigmoid import sigmoid


def sigmoid_derivative(x: np.ndarray) -> np.ndarray:
    """The sigmoid's slope, S(x) (1 - S(x)), at the first three elements of the row x."""
    sigmoid_helper_2 = np.zeros((1, 3))
    for i in range(3):  # MATLAB counts from 1, Python from 0
        a = x[0, i]
        sigmoid_helper_2[0, i] = sigmoid(a) * (1.0 - sigmoid(a))
    y = sigmoid_helper_2
    return y
