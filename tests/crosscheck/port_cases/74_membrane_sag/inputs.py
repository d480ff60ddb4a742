import numpy as np

ARGS = (np.random.default_rng(6).uniform(40, 90, (11, 14)), 850.0, 0.03)
