import numpy as np

ARGS = (1e-6 * np.array([1.0, 2, 3, 5, 8, 14]), 820.0)
