import numpy as np

ARGS = (
    np.array([[1.0, 2], [1, 3], [1, 5], [1, 8]]),
    np.array([3.0, 4.5, 7.0, 11.0]),
    np.array([[0.4], [1.3]]),
    0.1,
)
