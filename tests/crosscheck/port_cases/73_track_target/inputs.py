import numpy as np

Z = 12 + 0.9 * np.arange(40) + np.random.default_rng(4).normal(0, 0.7, 40)
Z[[7, 8, 23]] = np.nan
ARGS = (Z, 0.3, 0.4, 0.49)
