import numpy as np

ARGS = (np.random.default_rng(9).normal(size=500) * np.exp(-np.arange(500) / 200), 0.02, 0.8, 0.05)
