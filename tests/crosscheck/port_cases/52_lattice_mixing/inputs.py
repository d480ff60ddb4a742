import numpy as np

ARGS = (np.array([0.21, 0.47, 0.83, 0.35, 0.62]), 3.97, 0.05, 180)
