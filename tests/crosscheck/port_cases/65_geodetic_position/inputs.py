import numpy as np

ARGS = (
    np.array([48.14, -33.92, 35.68, 64.13]),
    np.array([11.58, 18.42, 139.69, -21.9]),
    np.array([519.0, 25, 40, 61]),
)
