import numpy as np

ARGS = (
    np.array([35.5, 410.2, 12.0, -75.3, 128.9, -395.0]),
    np.array([4.0, 2.5, 7.1, 3.3, 1.8, 6.0]),
)
