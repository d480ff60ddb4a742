import numpy as np

ARGS = (np.array([2.4, 0.6, 0.9]), 0.03, np.array([0.012, 0.009, 0.011]), 1.5, 60)
