"""The inputs of the fixtures. The article's [1 1] hides faults, so most use others."""

import numpy as np

from tests.network.examples import EXAMPLES as NETWORK

W1 = np.array([[-0.5, 1.01, 0.23], [-0.32, -0.24, -0.12]])
W2 = np.array([[0.15, 1.32, -0.37]])


def row(*values):
    return np.array([values], float)


ROWS = {
    "example": (row(-0.82, 0.77, 0.11),),
    "zeros": (row(0, -0.0, 0),),
    "saturated": (row(-800, 37, 800),),
    "nan_and_inf": (row(np.nan, np.inf, -np.inf),),
}

EXAMPLES = {
    "execution": {"example": ()},
    "mypredict": {
        "example": (W1, W2, row(1, 1)),
        "uneven_input": (W1, W2, row(0.3, -1.7)),
        "zero_input": (W1, W2, row(0, 0)),
        "zero_weight": (W1, row(0.15, 0, -0.37), row(1, 0.5)),
        "saturated": (W1, row(30, 20, 25), row(40, -35)),
        "nan_input": (W1, W2, row(np.nan, 1)),
        "inf_input": (W1, W2, row(np.inf, 1)),
    },
    "sigmoid": ROWS | {"matrix": (W1,), "empty": (np.zeros((0, 3)),)},
    "sigmoid_derivative": ROWS,
    **NETWORK,
}
