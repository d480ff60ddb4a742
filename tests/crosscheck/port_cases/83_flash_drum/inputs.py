import numpy as np

ARGS = (np.array([0.12, 0.23, 0.35, 0.3]), np.array([4.1, 1.8, 0.72, 0.33]))
