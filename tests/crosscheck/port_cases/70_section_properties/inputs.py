import numpy as np

ARGS = (np.array([1.1, 9.3, 9.3, 2.7, 2.7, 1.1]), np.array([0.7, 0.7, 2.2, 2.2, 12.9, 12.9]))
